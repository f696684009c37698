//! `connect`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use gridway::{ConnectQuery, Network, Places, Rank};
use gridway_formats::Format;
use gridway_formats::internal::{Feature, Geometry};
use gridway_render::{Answer, Scene, number};
use serde::Serialize;
use serde_json::json;

use crate::Outcome;
use crate::args::{Cli, ConnectArgs, Moves};
use crate::files::Files;
use crate::json::{Cells, Found, Number, object};
use crate::load::{Loaded, joined};
use crate::output::{counted, show, summary, warn};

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
    let lists = loaded.starts(&common.places.from)?;
    let exits = if args.no_exit { Places::new() } else { loaded.goals(&common.places.to)? };
    let (map, people) = (&loaded.map, joined(&lists));
    let mut query = if args.no_exit { map.connect_together(Places::new()) } else { map.connect(Places::new(), &exits) };
    for list in lists {
        query = if list.places.has_edge() {
            query.site(list.places)
        } else if list.sites.is_empty() {
            list.places.cells().fold(query, ConnectQuery::site)
        } else {
            list.sites.into_iter().fold(query, ConnectQuery::site)
        };
    }
    let rank =
        Rank::from(args.minimize.as_deref().unwrap_or(if loaded.format == Format::Text { "doors" } else { "cost" }));
    let query = query.minimize(rank.clone()).time_limit(args.time_limit);
    let mut files = Files::new(&loaded);
    let out = files.features(args.out.as_deref())?;
    let picture = files.claims.picture(common.show.picture.as_deref())?;
    let network = loaded.solve(24, |workspace| query.solve_with(workspace))?;

    files.write_features(out, || network.as_ref().map(features).unwrap_or_default())?;
    let scene = Scene { map, starts: &people, goals: &exits, answer: Answer::connect(network.as_ref()) };
    let words = |out: &mut dyn Write| tell(out, network.as_ref(), &rank, args.no_exit);
    let caption = || loaded.caption("Connect", summary(words));
    files.claims.write_picture(picture, &scene, caption, |workspace| query.flow_field(workspace))?;
    files.finish()?;

    show(&common.show, &scene, &Found::from(network.as_ref().map(Report::from)), words)?;
    Ok(network.is_some().into())
}

/// Each person's way, then the cells paid for.
fn features(network: &Network) -> Vec<Feature<'_>> {
    let Report { cost, optimal, lower_bound, .. } = network.into();
    let way = |(person, cells)| Feature {
        properties: object(&json!({"kind": "path", "person": person})),
        cells,
        geometry: Geometry::Way,
    };
    let properties = object(&json!({"kind": "opened", "cost": cost, "optimal": optimal, "lower_bound": lower_bound}));
    let opened = Some(Feature { properties, cells: network.opened(), geometry: Geometry::Points })
        .filter(|paid| !paid.cells.is_empty());
    network.paths().iter().map(Vec::as_slice).enumerate().map(way).chain(opened).collect()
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
