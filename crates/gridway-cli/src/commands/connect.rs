//! `connect`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use gridway::{Network, Places, Rank};
use gridway_render::{Answer, Scene, number};
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, ConnectArgs, Moves};
use crate::json::{Cells, Found, Number};
use crate::load::Loaded;
use crate::output::{counted, show, warn};

const MOST_LISTED: usize = 20;

#[derive(Serialize)]
struct Report<'a> {
    cost: Number,
    optimal: bool,
    lower_bound: Number,
    opened: Cells<'a>,
    paths: Vec<Cells<'a>>,
}

impl<'a> From<&'a Network> for Report<'a> {
    fn from(network: &'a Network) -> Self {
        Self {
            cost: Number(network.cost()),
            optimal: network.is_optimal(),
            lower_bound: Number(network.lower_bound()),
            opened: Cells(network.opened()),
            paths: network.paths().iter().map(|path| Cells(path)).collect(),
        }
    }
}

pub fn run(cli: &Cli, args: &ConnectArgs) -> Result<Outcome> {
    let common = &args.common;
    if common.steps.moves == Some(Moves::Eight) {
        bail!("connect joins cells by their sides only; leave out --moves 8");
    }
    let loaded = Loaded::new(cli, &args.map, &common.steps)?;
    if loaded.map.has_hazards() {
        warn("connect ignores the map's fire and hazards; escape and route take them into account");
    }
    let people = loaded.starts(&common.places.from)?;
    let exits = if args.no_exit { Places::new() } else { loaded.goals(&common.places.to)? };
    let query = if args.no_exit { loaded.map.connect_together(&people) } else { loaded.map.connect(&people, &exits) };
    let rank = Rank::from(args.minimize.as_deref().unwrap_or(if loaded.is_text() { "doors" } else { "cost" }));
    let query = query.minimize(rank.clone()).time_limit(args.time_limit);
    let network = query.solve_with(&mut loaded.workspace()).map_err(|error| loaded.explain(error))?;

    let scene = Scene { map: &loaded.map, starts: &people, goals: &exits, answer: Answer::Connect(network.as_ref()) };
    let report = Found::from(network.as_ref().map(Report::from));
    show(&common.show, (&scene, 0.0), &report, |out| tell(out, network.as_ref(), &rank, args.no_exit))?;
    Ok(network.is_some().into())
}

fn tell(out: &mut dyn Write, network: Option<&Network>, rank: &Rank, no_exit: bool) -> io::Result<()> {
    let Some(network) = network else {
        let others = if no_exit { "the others" } else { "every exit" };
        return writeln!(out, "There is no network: walls part someone from {others}.");
    };
    let (cost, opened) = (network.cost(), network.opened());
    let aim = if no_exit { "Everyone is linked" } else { "Everyone gets out" };
    let means = match rank {
        Rank::Doors if opened.is_empty() => return writeln!(out, "{aim} without paying for a door."),
        Rank::Doors if cost == opened.len() as f64 => format!("by opening {}", counted(opened.len(), "door")),
        Rank::Doors => format!("by opening {} for {}", counted(opened.len(), "door"), number(cost)),
        _ => format!("by paying {} for {}", number(cost), counted(opened.len(), "cell")),
    };
    if network.is_optimal() {
        writeln!(out, "{aim} {means}, which is the best possible.")?;
    } else {
        let bound = network.lower_bound();
        let gap =
            if bound > 0.0 { number(((cost / bound - 1.0) * 1e4).ceil() / 100.0) } else { "an unknown ".to_owned() };
        writeln!(out, "{aim} {means}, within {gap}% of the best possible, which is at least {}.", number(bound))?;
    }
    if *rank == Rank::Doors && opened.len() <= MOST_LISTED {
        writeln!(out, "Open {}.", opened.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
