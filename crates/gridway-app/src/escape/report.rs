//! The answer to `escape`: as words, JSON and features.

use gridway::{FlowField, Grid, Places, Status, Workspace};
use gridway_formats::internal::{Feature, Message};
use gridway_render::{Caption, TimeUnit, Ways};
use serde::{Serialize, Serializer};

use super::head_count::HeadCount;
use super::person::PersonReport;
use super::question::{Horizon, TimeScale, Timing};
use super::request::Scope;
use super::words;
use crate::caption::caption;
use crate::diagnostic::Vocabulary;
use crate::map::LoadedMap;
use crate::places::open_only;

/// The answer to `escape`.
#[derive(Debug, Clone)]
pub struct EscapeReport<'a> {
    /// Where the people start.
    pub starts: Places,
    /// Where they are safe.
    pub exits: Places,
    /// The speeds and times that were asked about.
    pub timing: Timing,
    /// What times are counted in.
    pub scale: TimeScale,
    /// Which way of each person is written and drawn.
    pub ways: Ways,
    /// Whether the words speak of all cells too.
    pub scope: Scope,
    /// How many get out.
    pub head_count: HeadCount,
    /// How each person fares, in order. A report that is only put into words may leave out those whom they do not name.
    pub people: Vec<PersonReport>,
    /// The time before which each cell must be left.
    pub deadlines: Grid<'a>,
    /// When the hazard reaches each cell, be it by the map's fire or by the times that were given.
    pub arrival: Grid<'a>,
    /// How far into the future the hazard is known.
    pub horizon: Horizon,
}

/// The class of each cell, row after row: 0 wall, 1 no route, 2 too late, 3 in time, 4 no hurry.
pub fn status_classes(deadlines: &Grid<'_>, depart: f64) -> Vec<u8> {
    deadlines.values().map(|deadline| Status::of(deadline, depart) as u8).collect()
}

impl EscapeReport<'_> {
    /// Whether everyone gets out.
    pub fn found(&self) -> bool {
        self.head_count.out == self.head_count.all
    }

    pub(crate) fn status_classes(&self) -> Vec<u8> {
        status_classes(&self.deadlines, self.timing.depart)
    }

    pub(crate) fn words(&self, vocabulary: &impl Vocabulary) -> Vec<String> {
        let worded = |line: &Message| line.worded(&|option| vocabulary.mention(option));
        let of_people = words::of_people(self.head_count, &self.people, self.timing.depart, self.scale);
        let mut lines: Vec<String> = of_people.iter().map(worded).collect();
        if self.scope == Scope::WholeMap {
            lines.push(words::of_cells(&self.status_classes()));
        }
        lines.extend(self.small_print());
        lines
    }

    /// What a reader must know to act on the times.
    fn small_print(&self) -> impl Iterator<Item = String> {
        let assumptions = words::of_assumptions(self.timing, self.starts.has_start_costs(), self.scale);
        [assumptions, words::of_horizon(self.horizon, self.scale)].into_iter().flatten()
    }

    pub(crate) fn features(&self) -> Vec<Feature<'_>> {
        self.people.iter().enumerate().map(|(number, person)| person.feature(number, self.ways)).collect()
    }

    pub(crate) fn caption(&self, map: &LoadedMap<'_>) -> Caption {
        let mut summary = match &self.people[..] {
            [] => words::of_cells(&self.status_classes()),
            [_] => words::of_people(self.head_count, &self.people, self.timing.depart, self.scale)[0].to_string(),
            _ => words::of_head_count(self.head_count).unwrap_or_default(),
        };
        for sentence in self.small_print() {
            summary = format!("{summary} {sentence}");
        }
        let times = if self.scale == TimeScale::Seconds { TimeUnit::Seconds } else { TimeUnit::Plain };
        Caption { times, horizon: self.horizon.last_time(), ..caption("Escape", summary, map) }
    }

    pub(crate) fn flow_field(
        &self,
        map: &LoadedMap<'_>,
        workspace: &mut Workspace,
    ) -> Result<FlowField, gridway::Error> {
        let query = self.timing.applied_to(map.map().escape(Places::new(), open_only(&self.exits, map)));
        query.arrival(self.arrival.view()).flow_field(workspace)
    }
}

#[derive(Serialize)]
struct EscapeJson<'a> {
    found: bool,
    people: &'a [PersonReport],
    #[serde(flatten)]
    horizon: Option<HorizonJson>,
}

#[derive(Serialize)]
struct HorizonJson {
    latest_arrival: Option<f64>,
}

impl Serialize for EscapeReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let horizon = match self.horizon {
            Horizon::Unlimited => None,
            Horizon::NoTimes => Some(HorizonJson { latest_arrival: None }),
            Horizon::Until(last) => Some(HorizonJson { latest_arrival: Some(last) }),
        };
        EscapeJson { found: self.found(), people: &self.people, horizon }.serialize(serializer)
    }
}
