//! `scen`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use gridway::internal::map_in_order;
use gridway::{Rank, Workspace};
use gridway_formats::internal::{Disk, ScenarioQuery as Query, read_scenario};
use gridway_render::number;
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, MapArgs, ScenArgs};
use crate::json::Number;
use crate::load::Loaded;
use crate::output::{print, print_json};
use crate::progress::Stage;

/// Published lengths have as few as two decimals.
const TOLERANCE: f64 = 0.011;
const MOST_LISTED: usize = 10;

#[derive(Default, Serialize)]
struct Report {
    queries: usize,
    mismatches: usize,
    lengths: Vec<Number>,
    prepare_seconds: f64,
    seconds: f64,
}

pub fn run(cli: &Cli, args: &ScenArgs) -> Result<Outcome> {
    let queries = read_scenario(&Disk, &args.file)?;
    let mut report = Report { queries: queries.len(), ..Report::default() };
    for batch in queries.chunk_by(|a, b| args.map.is_some() || a.map == b.map) {
        let path = args.map.clone().map_or_else(|| find_map(&args.file, &batch[0].map), Ok)?;
        let loaded = Loaded::new(cli, &MapArgs { path, ..MapArgs::default() }, &args.steps)?;
        run_batch(&loaded, batch, &mut report).with_context(|| args.file.display().to_string())?;
    }
    let differs = |(query, length): &(&Query, &Number)| (query.length - length.0).abs() > TOLERANCE;
    let wrong: Vec<_> =
        queries.iter().zip(&report.lengths).filter(differs).map(|(query, length)| (query, length.0)).collect();
    report.mismatches = wrong.len();
    if args.json {
        print_json(&report)?;
    } else {
        print(|out| {
            for (query, length) in wrong.iter().take(MOST_LISTED) {
                writeln!(
                    out,
                    "line {}: the length is {}, but the file says {}",
                    query.line,
                    number(*length),
                    query.length
                )?;
            }
            let Report { queries, mismatches, prepare_seconds, seconds, .. } = report;
            writeln!(out, "{} of {queries} lengths agree with the file.", queries - mismatches)?;
            writeln!(out, "Preparing took {prepare_seconds:.3} s, and the queries {seconds:.3} s.")
        })?;
    }
    Ok(wrong.is_empty().into())
}

fn find_map(scenario: &Path, named: &str) -> Result<PathBuf> {
    let (folder, base) =
        (scenario.parent().unwrap_or(Path::new(".")), named.rsplit(['/', '\\']).next().unwrap_or(named));
    let found = [folder.join(base), folder.join(named)].into_iter().find(|path| path.is_file());
    found.with_context(|| format!("{}: its map {base} is not beside it; name it with --map", scenario.display()))
}

fn run_batch(loaded: &Loaded, batch: &[Query], report: &mut Report) -> Result<()> {
    let (map, stage) = (&loaded.map, Stage::new("searching"));
    if let Some(Query { line, rows, cols, .. }) =
        batch.iter().find(|query| (query.rows, query.cols) != (map.rows(), map.cols()))
    {
        let name = &loaded.name;
        bail!("line {line}: this is for {rows} rows of {cols}, but {name} has {} of {}", map.rows(), map.cols());
    }
    let started = Instant::now();
    map.prepare();
    report.prepare_seconds += started.elapsed().as_secs_f64();

    let (started, gauge) = (Instant::now(), stage.gauge());
    let lengths =
        map_in_order(loaded.threads, batch.iter().enumerate(), Workspace::new, |workspace, (number, query)| {
            gauge(number as f64 / batch.len() as f64);
            let route = map.route(query.start, query.goal).minimize([Rank::Cost]).solve_with(workspace);
            let route = route.with_context(|| format!("line {}", query.line))?;
            Ok(Number(route.map_or(f64::INFINITY, |route| route.totals()[0].1)))
        });
    report.seconds += started.elapsed().as_secs_f64();
    report.lengths.extend(lengths.into_iter().collect::<Result<Vec<_>>>()?);
    Ok(())
}
