//! `solve`.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::Result;
use gridway_contest::Input;
use gridway_formats::Error;

use crate::Outcome;
use crate::args::{Cli, SolveArgs};
use crate::output::{print, print_json};

/// A file or standard input, with its name for messages.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, String)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), "standard input".to_owned()));
    }
    let name = path.display().to_string();
    Ok((Box::new(std::fs::File::open(path).map_err(|error| Error::from(error).in_file(&name))?), name))
}

pub fn run(cli: &Cli, args: &SolveArgs) -> Result<Outcome> {
    let (file, name) = open(&args.file)?;
    let named = |error: Error| error.in_file(&name);
    let mut input = Input::new(args.problem, file, args.strict).map_err(named)?.max_cells(cli.max_cells);
    let (answers, outcome) = gridway_contest::solve(&mut input, cli.threads());
    if args.json {
        print_json(&serde_json::json!({ "answers": answers.iter().map(ToString::to_string).collect::<Vec<_>>() }))?;
    } else {
        print(|out| answers.iter().try_for_each(|answer| writeln!(out, "{answer}")))?;
    }
    outcome.map_err(named)?;
    // Someone who types a case should not have to end the input too.
    if !(args.file == Path::new("-") && io::stdin().is_terminal()) {
        input.finish().map_err(named)?;
    }
    Ok(Outcome::Yes)
}
