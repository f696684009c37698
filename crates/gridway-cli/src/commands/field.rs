//! `field`.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, bail};
use gridway::{Grid, Places};
use gridway_formats::internal::Samples;
use gridway_render::{Answer, Caption, LengthUnit, Scene, TimeUnit, number};
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, FieldArgs};
use crate::files::Files;
use crate::json::Number;
use crate::load::{Loaded, joined};
use crate::output::{counted, print, print_json, summary};

#[derive(Serialize)]
struct Report {
    reached: usize,
    max: Option<Number>,
    seconds: f64,
}

pub fn run(cli: &Cli, args: &FieldArgs) -> Result<Outcome> {
    let common = &args.common;
    if !common.places.from.is_empty() && !common.places.to.is_empty() {
        bail!("a field runs either --from its sources or --to them; for a way between two places, use gridway route");
    }
    if args.minimize.contains(',') {
        bail!("--minimize: a field adds up one rank, not {}", args.minimize);
    }
    let loaded = Loaded::new(cli, &args.map, &common.steps)?;
    let (sources, targets) = match &common.places.to[..] {
        [] => (joined(&loaded.starts(&common.places.from)?), Places::new()),
        to => (Places::new(), loaded.goals(to)?),
    };
    let query = if targets.is_empty() { loaded.map.field(&sources) } else { loaded.map.field_to(&targets) };
    let query = query.minimize(args.minimize.as_str()).max_cost(args.max_cost.unwrap_or(f64::INFINITY));
    let mut files = Files::new(&loaded);
    let (out, nearest) = (files.raster(args.out.as_deref())?, files.raster(args.nearest.as_deref())?);
    let picture = files.claims.picture(common.show.picture.as_deref())?;
    let started = Instant::now();
    let field = loaded.solve(if nearest.is_some() { 14 } else { 10 }, |workspace| query.solve_with(workspace))?;
    let seconds = started.elapsed().as_secs_f64();

    files.write_raster(out, Samples::Floats(&field.costs().to_slice()))?;
    if nearest.is_some() {
        files.write_raster(nearest, Samples::Numbers(&field.nearest()))?;
    }
    let words = |out: &mut dyn Write| {
        let dearest = field.max().map_or(String::new(), |cost| format!("; the dearest costs {}", number(cost)));
        writeln!(out, "Reached {}{dearest}.", counted(field.reached(), "cell"))
    };
    let caption = || of_rank(loaded.caption("Field", summary(words)), &args.minimize);
    let scene = Scene { map: &loaded.map, starts: &sources, goals: &targets, answer: Answer::Field(field.costs()) };
    files.claims.write_picture(picture, &scene, caption, |_| Ok(field.flow_field().clone()))?;
    files.finish()?;

    if common.show.json {
        print_json(&Report { reached: field.reached(), max: field.max().map(Number), seconds })?;
    } else if args.out.is_some() || picture.is_some() {
        print(words)?;
    } else {
        print(|out| table(out, field.costs()))?;
    }
    Ok(Outcome::Yes)
}

/// Aligned columns, with `#` for a wall and `inf` for an unreached cell.
fn table(out: &mut dyn Write, costs: &Grid<'_>) -> io::Result<()> {
    let text = |cost: f64| if cost.is_nan() { "#".to_owned() } else { number(cost) };
    let width = costs.values().map(|cost| text(cost).len()).max().unwrap_or(1);
    for (index, cost) in costs.values().enumerate() {
        let end = if (index + 1) % costs.cols() == 0 { '\n' } else { ' ' };
        write!(out, "{:>width$}{end}", text(cost))?;
    }
    Ok(())
}

/// The caption of a field that adds up this rank.
fn of_rank(caption: Caption, rank: &str) -> Caption {
    let quantity = match rank {
        "cost" if caption.lengths == LengthUnit::Metres => "cost (cell cost × metres)".to_owned(),
        "cost" => "cost (cell cost × length)".to_owned(),
        "hazard" | "near" => format!("{rank} (cells)"),
        _ => rank.to_owned(),
    };
    Caption { quantity, times: if rank == "cost" { caption.times } else { TimeUnit::Plain }, ..caption }
}
