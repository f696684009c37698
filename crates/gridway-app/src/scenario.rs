//! `scen`: the routes of a MovingAI scenario, against its published lengths.

use std::path::{Path, PathBuf};

use gridway::internal::map_in_order;
use gridway::{Rank, Workspace};
use gridway_formats::internal::{Fault, Mention, Message, ScenarioQuery, Store, read_scenario};
use gridway_render::number;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::host::Host;
use crate::inputs::{Inputs, ReadOptions};
use crate::map::{LoadedMap, MapOptions, MapRequest, MapSource, StepOptions, load_map};
use crate::words::counted;

/// Published lengths have as few as two decimals.
const TOLERANCE: f64 = 0.011;
const MOST_LISTED: usize = 10;

/// The options of `scen`.
#[derive(Debug, Clone)]
pub struct ScenarioRequest {
    /// The scenario.
    pub file: PathBuf,
    /// The map, in place of those that the scenario names.
    pub map: Option<PathBuf>,
    /// How maps are read.
    pub reading: ReadOptions,
    /// The rules of movement.
    pub steps: StepOptions,
}

/// The answer to `scen`.
#[derive(Debug, Clone, Default, Serialize)]
pub struct ScenarioReport {
    queries: usize,
    mismatches: usize,
    lengths: Vec<f64>,
    prepare_seconds: f64,
    seconds: f64,
    /// The first few mismatches in words.
    #[serde(skip)]
    listed: Vec<String>,
}

impl ScenarioRequest {
    /// Finds every route. `progress` is told the share of them that has been begun, from any thread.
    ///
    /// # Errors
    /// If a file cannot be read, or a query does not fit its map.
    pub fn run(&self, host: &impl Host, progress: &(dyn Fn(f64) + Sync)) -> Result<ScenarioReport> {
        let mut inputs = Inputs::new(host, &self.reading)?;
        let queries = read_scenario(host.store(), &self.file)?;
        let mut report = ScenarioReport { queries: queries.len(), ..ScenarioReport::default() };
        for batch in queries.chunk_by(|a, b| self.map.is_some() || a.map == b.map) {
            let path = match &self.map {
                Some(path) => path.clone(),
                None => self.find_map(&batch[0].map, host.store())?,
            };
            let options = MapOptions { steps: self.steps, ..MapOptions::default() };
            let map = load_map(MapRequest { source: MapSource::File(path), options }, &mut inputs)?;
            let done = report.lengths.len();
            let begun = |number: usize| progress((done + number) as f64 / queries.len() as f64);
            report.add_batch(&map, batch, host, &begun).map_err(|fault| fault.in_file(self.file.display()))?;
        }
        Ok(report)
    }

    /// The paths in scenarios are often stale, so the map is first looked for beside the scenario.
    fn find_map(&self, named: &str, store: &dyn Store) -> Result<PathBuf, Fault> {
        let folder = self.file.parent().unwrap_or(Path::new("."));
        let base_name = named.rsplit(['/', '\\']).next().unwrap_or(named);
        [folder.join(base_name), folder.join(named)].into_iter().find(|path| store.contains(path)).ok_or_else(|| {
            let cause = Message::from(format!("its map {base_name} is not beside it; name it with "));
            Fault::new(cause.mention(Mention::of("map"))).in_file(self.file.display())
        })
    }
}

impl ScenarioReport {
    fn add_batch(
        &mut self,
        loaded: &LoadedMap<'_>,
        batch: &[ScenarioQuery],
        host: &impl Host,
        begun: &(dyn Fn(usize) + Sync),
    ) -> Result<(), Fault> {
        batch.iter().try_for_each(|query| check_size(query, loaded))?;
        let map = loaded.map();
        let started = host.now();
        map.prepare();
        let prepared = host.now();
        let find_length = |workspace: &mut Workspace, (number, query): (usize, &ScenarioQuery)| {
            begun(number);
            match map.route(query.start, query.goal).minimize([Rank::Cost]).solve_with(workspace) {
                Ok(route) => Ok(route.and_then(|route| route.total(&Rank::Cost)).unwrap_or(f64::INFINITY)),
                Err(error) => Err(Fault::from(error).at_line(query.line)),
            }
        };
        let lengths = map_in_order(host.threads(), batch.iter().enumerate(), Workspace::new, find_length);
        self.prepare_seconds += prepared.saturating_sub(started).as_secs_f64();
        self.seconds += host.now().saturating_sub(prepared).as_secs_f64();

        for (query, length) in batch.iter().zip(lengths) {
            self.add_length(query, length?);
        }
        Ok(())
    }

    fn add_length(&mut self, query: &ScenarioQuery, length: f64) {
        self.lengths.push(length);
        if (query.length - length).abs() <= TOLERANCE {
            return;
        }
        self.mismatches += 1;
        if self.listed.len() < MOST_LISTED {
            let found = number(length);
            let published = number(query.length);
            self.listed.push(format!("line {}: the length is {found}, but the file says {published}", query.line));
        }
    }

    /// Whether every length is the published one.
    pub fn agrees(&self) -> bool {
        self.mismatches == 0
    }

    /// The report in sentences, one to a line.
    pub fn words(&self) -> Vec<String> {
        let mut lines = self.listed.clone();
        let agreeing = self.queries - self.mismatches;
        let verb = if agreeing == 1 { "agrees" } else { "agree" };
        lines.push(format!("{agreeing} of {} {verb} with the file.", counted(self.queries, "length")));
        lines.push(format!("Preparing took {:.3} s, and the queries {:.3} s.", self.prepare_seconds, self.seconds));
        lines
    }
}

fn check_size(query: &ScenarioQuery, map: &LoadedMap<'_>) -> Result<(), Fault> {
    let rows = map.frame().rows();
    let cols = map.frame().cols();
    if query.rows == rows && query.cols == cols {
        return Ok(());
    }
    let name = map.name().unwrap_or("the map");
    let cause =
        format!("this is for {} of {}, but {name} has {rows} of {cols}", counted(query.rows, "row"), query.cols);
    Err(Fault::new(cause).at_line(query.line))
}
