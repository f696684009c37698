//! `info`.

use anyhow::Result;
use gridway_app::{InfoReport, Inputs, StepOptions, load_map};

use crate::args::{Cli, InfoArgs};
use crate::host::Console;
use crate::outcome::Outcome;
use crate::output::{print_json, print_lines};
use crate::wording::worded;

pub fn run(cli: &Cli, args: &InfoArgs) -> Result<Outcome> {
    let host = Console::new(cli.threads());
    let mut inputs = Inputs::new(&host, &args.map.reading(cli.max_cells)).map_err(worded)?;
    let map = load_map(args.map.request(StepOptions::default()), &mut inputs).map_err(worded)?;
    let report = InfoReport::of(&map);
    if args.json {
        print_json(&report)?;
    } else {
        print_lines(&report.words())?;
    }
    Ok(Outcome::Yes)
}
