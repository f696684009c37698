//! `escape`.

use std::io::{self, Write};

use anyhow::Result;
use gridway::{Escape, Person, Status};
use gridway_render::{Answer, Scene, number};
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, EscapeArgs};
use crate::json::{Cells, Number};
use crate::load::Loaded;
use crate::output::show;

/// Beyond this, the words list only the most urgent people.
const MOST_LISTED: usize = 20;

#[derive(Serialize)]
struct Report<'a> {
    found: bool,
    people: Vec<PersonReport<'a>>,
}

#[derive(Serialize)]
struct PersonReport<'a> {
    start: [usize; 2],
    found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Number>,
    deadline: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Cells<'a>>,
}

impl<'a> From<&'a Person> for PersonReport<'a> {
    fn from(person: &'a Person) -> Self {
        Self {
            start: [person.start().row, person.start().col],
            found: person.found(),
            reason: match person.status() {
                Status::NoRoute => Some("no-route"),
                Status::TooLate => Some("too-late"),
                _ => None,
            },
            time: person.time().map(Number),
            deadline: Number(person.deadline()),
            path: person.path().map(Cells),
        }
    }
}

pub fn run(cli: &Cli, args: &EscapeArgs) -> Result<Outcome> {
    let common = &args.common;
    let loaded = Loaded::new(cli, &args.map, &common.steps)?;
    let (people, exits) = (loaded.starts(&common.places.from)?, loaded.goals(&common.places.to)?);
    let query = loaded.map.escape(&people, &exits).speed(args.speed).fire_speed(args.fire_speed);
    let query = query.depart(args.depart).margin(args.margin);
    let escape = query.solve_with(&mut loaded.workspace()).map_err(|error| loaded.explain(error))?;

    let scene = Scene { map: &loaded.map, starts: &people, goals: &exits, answer: Answer::Escape(&escape) };
    let report = Report { found: escape.found(), people: escape.people().iter().map(PersonReport::from).collect() };
    show(&common.show, (&scene, args.depart), &report, |out| tell(out, &escape, args.depart, &number))?;
    Ok(escape.found().into())
}

fn tell(out: &mut dyn Write, escape: &Escape, depart: f64, time: &dyn Fn(f64) -> String) -> io::Result<()> {
    let mut people: Vec<&Person> = escape.people().iter().collect();
    let (all, safe) = (people.len(), people.iter().filter(|person| person.found()).count());
    match all {
        0 | 1 => {}
        _ if safe == all => writeln!(out, "All {all} people get out.")?,
        _ => writeln!(out, "{safe} of {all} people {} out.", if safe == 1 { "gets" } else { "get" })?,
    }
    if all > MOST_LISTED {
        writeln!(out, "These are the {MOST_LISTED} with the least time; --json lists everyone.")?;
        people.sort_by(|a, b| a.deadline().total_cmp(&b.deadline()));
    }
    for person in people.into_iter().take(MOST_LISTED) {
        let deadline = person.deadline();
        let fate = match (person.time(), person.status()) {
            (Some(taken), Status::NoHurry) => format!("gets out in {}, and need not hurry", time(taken)),
            (Some(taken), _) => format!("gets out in {}, and must leave before {}", time(taken), time(deadline)),
            (None, Status::NoRoute) => "has no way out at any time".to_owned(),
            (None, _) if deadline == depart => format!("is just too late: they had to leave before {}", time(deadline)),
            (None, _) => {
                format!(
                    "is too late: they had to leave more than {} earlier, before {}",
                    time(depart - deadline),
                    time(deadline)
                )
            }
        };
        writeln!(out, "The person at {} {fate}.", person.start())?;
    }
    Ok(())
}
