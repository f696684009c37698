//! `info`.

use std::io::{self, Write};

use anyhow::Result;
use gridway_render::number;
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, InfoArgs, StepArgs};
use crate::json::Number;
use crate::load::Loaded;
use crate::output::{print, print_json};

#[derive(Serialize)]
struct Report {
    format: String,
    rows: usize,
    cols: usize,
    open: usize,
    /// In the middle row, where it varies.
    cell_size: [Number; 2],
    transform: Option<[Number; 6]>,
    crs: Option<String>,
    min_cost: Number,
    max_cost: Number,
    people: usize,
    exits: usize,
    doors: usize,
    hazards: usize,
    fires: usize,
}

pub fn run(cli: &Cli, args: &InfoArgs) -> Result<Outcome> {
    let Loaded { map, frame, format, people, exits, .. } = Loaded::new(cli, &args.map, &StepArgs::default())?;
    let (rows, cols) = (map.rows(), map.cols());
    let (mut least, mut most, mut counts) = (f64::NAN, f64::NAN, [0; 3]);
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    for terrain in cells.filter_map(|cell| map.get(cell)).filter(|terrain| !terrain.is_wall()) {
        (least, most) = (least.min(terrain.cost()), most.max(terrain.cost()));
        let kinds = [terrain.is_door(), terrain.is_hazard() && !terrain.is_fire(), terrain.is_fire()];
        counts.iter_mut().zip(kinds).for_each(|(count, is)| *count += usize::from(is));
    }
    let cost = |cost: f64| Number(if args.map.walk.is_some() { f64::NAN } else { cost });
    let [doors, hazards, fires] = counts;
    let report = Report {
        format: format.to_string(),
        rows,
        cols,
        open: map.open_cells(),
        cell_size: <[f64; 2]>::from(frame.cell_size(rows / 2)).map(Number),
        transform: frame.transform().map(|transform| transform.map(Number)),
        crs: frame.crs(),
        min_cost: cost(least),
        max_cost: cost(most),
        people: people.len(),
        exits: exits.len(),
        doors,
        hazards,
        fires,
    };
    if args.json { print_json(&report) } else { print(|out| tell(out, &report, &frame.to_string())) }?;
    Ok(Outcome::Yes)
}

fn tell(out: &mut dyn Write, report: &Report, grid: &str) -> io::Result<()> {
    let [width, height] = report.cell_size.map(|size| number(size.0));
    writeln!(out, "format     {}\ngrid       {grid}", report.format)?;
    writeln!(out, "cell size  {width} by {height}{}", if report.crs.is_some() { " m" } else { "" })?;
    writeln!(out, "open       {} of {} cells", report.open, report.rows * report.cols)?;
    if !report.min_cost.0.is_nan() {
        writeln!(out, "costs      {} to {}", number(report.min_cost.0), number(report.max_cost.0))?;
    }
    let Report { people, exits, doors, hazards, fires, .. } = *report;
    let counts = [("people", people), ("exits", exits), ("doors", doors), ("hazards", hazards), ("fires", fires)];
    counts.iter().filter(|(_, count)| *count > 0).try_for_each(|(name, count)| writeln!(out, "{name:11}{count}"))
}
