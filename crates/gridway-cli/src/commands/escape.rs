//! `escape`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use gridway::{Cell, Escape, Grid, Person, Status};
use gridway_formats::internal::{Feature, Geometry, Samples};
use gridway_render::{Answer, Caption, Scene, TimeUnit, duration, number};
use serde::Serialize;
use serde_json::json;

use crate::Outcome;
use crate::args::{Cli, EscapeArgs, TIME_UNITS};
use crate::files::Files;
use crate::json::{Cells, Number, object};
use crate::load::{Loaded, joined};
use crate::output::{show, summary};

/// Beyond this, the words list only the most urgent people.
const MOST_LISTED: usize = 20;

#[derive(Serialize)]
struct Report<'a> {
    found: bool,
    people: Vec<PersonReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latest_arrival: Option<Number>,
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
    if args.map.walk.is_some() && args.arrival.is_some() && args.arrival_unit.is_none() {
        bail!("--walk gives seconds, so the unit of --arrival must be said: --arrival-unit s, min or h");
    }
    let loaded = Loaded::new(cli, &args.map, &common.steps)?;
    let maps_only = args.deadlines.is_some() || args.status.is_some() || common.show.picture.is_some();
    let people = if maps_only { loaded.given_people(&common.places.from) } else { loaded.starts(&common.places.from) };
    let (people, exits) = (joined(&people?), loaded.goals(&common.places.to)?);
    let mut query = loaded.map.escape(&people, &exits).speed(args.speed).fire_speed(args.fire_speed);
    query = query.depart(args.depart).margin(args.margin);
    let mut latest_arrival = None;
    if let Some(path) = &args.arrival {
        let times = in_seconds(loaded.raster(path)?, args.arrival_unit.as_deref())?;
        latest_arrival = Some(Number(
            times
                .values()
                .filter(|time| time.is_finite())
                .fold(f64::NAN, |last, time| if last > time { last } else { time }),
        ));
        query = query.arrival(times);
    }
    let mut files = Files::new(&loaded);
    let (deadlines, status) = (files.raster(args.deadlines.as_deref())?, files.raster(args.status.as_deref())?);
    let out = files.features(args.out.as_deref())?;
    let picture = files.claims.picture(common.show.picture.as_deref())?;
    let escape = loaded.solve(20, |workspace| query.solve_with(workspace))?;

    files.write_raster(deadlines, Samples::Floats(&escape.deadlines().to_slice()))?;
    if status.is_some() {
        files.write_raster(
            status,
            Samples::Classes(&escape.statuses().map(|status| status as u8).collect::<Vec<_>>()),
        )?;
    }
    let starts: Vec<Cell> = people.cells().collect();
    files.write_features(out, || escape.people().iter().zip(starts.chunks(1)).enumerate().map(feature).collect())?;
    let scene =
        Scene { map: &loaded.map, starts: &people, goals: &exits, answer: Answer::escape(&escape, args.depart) };
    let seconds = args.map.walk.is_some() || args.arrival_unit.is_some();
    let time = if seconds { duration } else { number };
    let words = |out: &mut dyn Write| {
        tell(out, &escape, args.depart, time)?;
        if maps_only { tell_cells(out, &escape) } else { Ok(()) }
    };
    let horizon = summary(|out| tell_horizon(out, latest_arrival, time));
    let times = if seconds { TimeUnit::Seconds } else { TimeUnit::Plain };
    let caption = || Caption { times, ..loaded.caption("Escape", format!("{} {horizon}", summary(words))) };
    files.claims.write_picture(picture, &scene, caption, |workspace| query.flow_field(workspace))?;
    files.finish()?;

    let people = escape.people().iter().map(PersonReport::from).collect();
    let report = Report { found: escape.found(), people, latest_arrival };
    show(&common.show, &scene, &report, |out| words(out).and_then(|()| tell_horizon(out, latest_arrival, time)))?;
    Ok(escape.found().into())
}

fn tell_horizon(out: &mut dyn Write, latest_arrival: Option<Number>, time: fn(f64) -> String) -> io::Result<()> {
    match latest_arrival {
        Some(Number(last)) if last.is_nan() => {
            writeln!(out, "The arrival file holds no times: the hazard never comes.")
        }
        Some(Number(last)) => {
            writeln!(out, "The arrival times end at {}; \"no hurry\" means not by then.", time(last))
        }
        None => Ok(()),
    }
}

fn in_seconds(times: Grid<'static>, unit: Option<&str>) -> Result<Grid<'static>> {
    let Some(&(_, scale)) = TIME_UNITS.iter().find(|known| Some(known.0) == unit && known.1 != 1.0) else {
        return Ok(times);
    };
    let (rows, cols, mut times) = (times.rows(), times.cols(), times.into_vec());
    for time in &mut times {
        *time *= scale;
    }
    Ok(Grid::new(rows, cols, times)?)
}

/// A person's way, or their start if they have none.
fn feature<'a>((number, (person, start)): (usize, (&'a Person, &'a [Cell]))) -> Feature<'a> {
    let PersonReport { found, reason, time, deadline, .. } = person.into();
    let properties =
        object(&json!({"person": number, "found": found, "reason": reason, "time": time, "deadline": deadline}));
    Feature {
        properties,
        cells: person.path().unwrap_or(start),
        geometry: if found { Geometry::Way } else { Geometry::Points },
    }
}

fn tell_cells(out: &mut dyn Write, escape: &Escape) -> io::Result<()> {
    let mut counts = [0_usize; 5];
    escape.statuses().for_each(|status| counts[status as usize] += 1);
    let [_, no_route, too_late, in_time, no_hurry] = counts;
    writeln!(out, "Cells: {in_time} in time, {no_hurry} in no hurry, {too_late} too late, {no_route} with no route.")
}

fn tell(out: &mut dyn Write, escape: &Escape, depart: f64, time: fn(f64) -> String) -> io::Result<()> {
    let mut people: Vec<&Person> = escape.people().iter().collect();
    let (all, safe) = (people.len(), people.iter().filter(|person| person.found()).count());
    match all {
        0 | 1 => {}
        2 if safe == all => writeln!(out, "Both people get out.")?,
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
