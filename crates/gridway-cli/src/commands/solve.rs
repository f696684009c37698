//! `solve`.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Result, bail};
use gridway::{Rank, Workspace};
use gridway_contest::{Case, Input, Working, explain, say};
use gridway_formats::internal::Fault;
use gridway_render::{Answer, Caption, PictureFormat, Scene};
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, SolveArgs};
use crate::files::{Claims, Target};
use crate::output::{print, print_json, warn};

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
    Ok((Box::new(std::fs::File::open(path).map_err(|error| Fault::from(error).in_file(&name))?), name))
}

pub fn run(cli: &Cli, args: &SolveArgs) -> Result<Outcome> {
    let (file, name) = open(&args.file)?;
    let named = |error: Fault| error.in_file(&name);
    let mut input = Input::new(args.problem, file, args.strict).map_err(named)?.max_cells(cli.max_cells);
    if let Some(case) = args.case.filter(|case| case.get() > input.count()) {
        bail!("{name}: there is no case {case}; --case takes 1 to {}", input.count());
    }
    let mut claims = Claims::new(&[args.file.clone(), "/dev/stdin".into()]);
    let (picture, mut explanations, mut first) = (claims.picture(args.picture.as_deref())?, Vec::new(), None);
    let (answers, outcome) = if args.explain || args.case.is_some() || picture.is_some() {
        let mut answers = Vec::new();
        let outcome = each_case(&mut input, args, |number, case| {
            answers.push(case.solve(args.strict)?);
            first.get_or_insert_with(|| (number, case.clone()));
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
    if let Some((number, case)) = first.filter(|_| picture.is_some() && outcome.is_ok()) {
        if answers.len() > 1 {
            warn("the picture shows the first case; pick another with --case");
        }
        draw(&mut claims, picture, &format!("{}, case {number}", args.problem), &case)?;
        claims.staging.commit()?;
    }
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

fn draw(claims: &mut Claims, picture: Target<'_, PictureFormat>, title: &str, case: &Case) -> Result<()> {
    let (map, starts, goals) = (case.map(), case.people().into(), case.goals());
    let working = case.work(&map)?;
    let answer = match &working {
        Working::Connect(network) => Answer::connect(network.as_ref()),
        Working::Route(route) => Answer::route(Some(route)),
        Working::Escape(escape) => Answer::escape(escape, 0.0),
    };
    let directions = |workspace: &mut Workspace| match &working {
        Working::Connect(_) => map.connect(&starts, &goals).minimize(Rank::Doors).flow_field(workspace),
        Working::Route(_) => map.route(&starts, &goals).flow_field(workspace),
        Working::Escape(_) => map.escape(&starts, &goals).flow_field(workspace),
    };
    let (title, summary) = (title.to_owned(), format!("Answer: {}", working.answer()));
    let caption = || Caption { title, summary, quantity: "ticks".to_owned(), ..Caption::default() };
    claims.write_picture(picture, &Scene { map: &map, starts: &starts, goals: &goals, answer }, caption, directions)
}

/// Visits all cases with their numbers, or the one of `--case`.
fn each_case(
    input: &mut Input<impl Read>,
    args: &SolveArgs,
    mut visit: impl FnMut(usize, &Case) -> Result<(), Fault>,
) -> Result<(), Fault> {
    for number in 1..=args.case.map_or(input.count(), usize::from) {
        let case = input.next_case()?.expect("a case is left");
        if args.case.is_none_or(|picked| picked.get() == number) {
            visit(number, &case).map_err(input.locate())?;
        }
    }
    Ok(())
}
