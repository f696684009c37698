//! `solve`.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Result, bail};
use gridway_contest::{Case, Input, explain, say};
use gridway_formats::Error;
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, SolveArgs};
use crate::output::{print, print_json};

const LARGEST_TABLE: usize = 100;

#[derive(Serialize)]
struct Report {
    answers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanations: Option<Vec<String>>,
}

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
    if let Some(case) = args.case.filter(|case| case.get() > input.count()) {
        bail!("{name}: there is no case {case}; --case takes 1 to {}", input.count());
    }
    let mut explanations = Vec::new();
    let (answers, outcome) = if args.explain || args.case.is_some() {
        let mut answers = Vec::new();
        let outcome = each_case(&mut input, args, |number, case| {
            answers.push(case.solve(args.strict)?);
            if args.explain {
                let heading = say!(args.language.get(), "Case {number}", "케이스 {number}");
                explanations.push(format!("== {heading} ==\n{}", explain(case, args.language.get(), LARGEST_TABLE)?));
            }
            Ok(())
        });
        (answers, outcome)
    } else {
        gridway_contest::solve(&mut input, cli.threads())
    };
    if args.json {
        let answers = answers.iter().map(ToString::to_string).collect();
        print_json(&Report { answers, explanations: args.explain.then_some(explanations) })?;
    } else if args.explain {
        print(|out| write!(out, "{}", explanations.join("\n")))?;
    } else {
        print(|out| answers.iter().try_for_each(|answer| writeln!(out, "{answer}")))?;
    }
    outcome.map_err(named)?;
    // Someone who types a case should not have to end the input too.
    if args.case.is_none() && !(args.file == Path::new("-") && io::stdin().is_terminal()) {
        input.finish().map_err(named)?;
    }
    Ok(Outcome::Yes)
}

/// Visits all cases with their numbers, or the one of `--case`.
fn each_case(
    input: &mut Input<impl Read>,
    args: &SolveArgs,
    mut visit: impl FnMut(usize, &Case) -> Result<(), Error>,
) -> Result<(), Error> {
    for number in 1..=args.case.map_or(input.count(), usize::from) {
        let case = input.next_case()?.expect("a case is left");
        if args.case.is_none_or(|picked| picked.get() == number) {
            visit(number, &case).map_err(input.locate())?;
        }
    }
    Ok(())
}
