//! `scen`.

use anyhow::Result;
use gridway_app::{ReadOptions, ScenarioRequest};

use crate::args::{Cli, ScenArgs};
use crate::host::Console;
use crate::outcome::Outcome;
use crate::output::{print_json, print_lines};
use crate::progress::Progress;
use crate::wording::worded;

pub fn run(cli: &Cli, args: &ScenArgs) -> Result<Outcome> {
    let request = ScenarioRequest {
        file: args.file.clone(),
        map: args.map.clone(),
        reading: ReadOptions { max_cells: cli.max_cells, ..ReadOptions::default() },
        steps: args.steps.options(),
    };
    let report = {
        let progress = Progress::new("searching");
        request.run(&Console::new(cli.threads()), &progress.gauge()).map_err(worded)?
    };
    if args.json {
        print_json(&report)?;
    } else {
        print_lines(&report.words())?;
    }
    Ok(report.agrees().into())
}
