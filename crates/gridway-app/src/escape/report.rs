//! The answer to `escape`: as words, JSON, features and a scene.

use gridway::internal::EscapeParts;
use gridway::{FlowField, Grid, Status, Workspace};
use gridway_formats::internal::{Feature, Message};
use gridway_render::{Answer, Caption, Scene, TimeUnit, Ways};
use serde::{Serialize, Serializer};

use super::fate::Fate;
use super::question::{BYTES_PER_CELL, EscapeQuestion, Horizon};
use super::request::Scope;
use super::words::{self, Narrator};
use crate::caption::caption;
use crate::diagnostic::{Result, Vocabulary};
use crate::host::Host;
use crate::map::LoadedMap;

/// The answer to `escape`.
#[derive(Debug, Clone)]
pub struct EscapeReport<'a> {
    /// What was asked, without the arrival times that were given, which `arrival` takes in.
    pub question: EscapeQuestion<'static>,
    /// Whether the words speak of all cells too.
    pub scope: Scope,
    /// How each person fares, in order.
    pub people: Vec<Fate>,
    /// The time before which each cell must be left.
    pub deadlines: Grid<'a>,
    /// When the hazard reaches each cell, be it by the map's fire or by the times that were given.
    pub arrival: Grid<'a>,
    /// How far into the future the hazard is known.
    pub horizon: Horizon,
}

impl EscapeQuestion<'_> {
    /// Searches.
    ///
    /// # Errors
    /// If a place is not on an open cell, or an option makes no sense.
    pub fn solve(self, map: &LoadedMap<'_>, scope: Scope, host: &impl Host) -> Result<EscapeReport<'static>> {
        let escape = map.search(host, BYTES_PER_CELL, |workspace| self.query(map).solve_with(workspace))?;
        let EscapeParts { people, deadlines, arrival } = escape.into();
        let horizon = self.horizon();
        let Self { people: starts, exits, timing, is_in_seconds, .. } = self;
        Ok(EscapeReport {
            question: EscapeQuestion { people: starts, exits, arrival: None, timing, is_in_seconds },
            scope,
            people: people.into_iter().map(Fate::from).collect(),
            deadlines,
            arrival,
            horizon,
        })
    }
}

/// The class of each cell, row after row: 0 wall, 1 no route, 2 too late, 3 in time, 4 no hurry.
pub fn status_classes(deadlines: &Grid<'_>, depart: f64) -> Vec<u8> {
    deadlines.values().map(|deadline| Status::of(deadline, depart) as u8).collect()
}

impl EscapeReport<'_> {
    /// Whether everyone gets out.
    pub fn found(&self) -> bool {
        self.people.iter().all(|person| person.way.is_some())
    }

    pub(crate) fn status_classes(&self) -> Vec<u8> {
        status_classes(&self.deadlines, self.question.timing.depart)
    }

    fn narrator(&self) -> Narrator {
        Narrator { depart: self.question.timing.depart, is_in_seconds: self.question.is_in_seconds }
    }

    pub(crate) fn words(&self, vocabulary: &impl Vocabulary) -> Vec<String> {
        let narrator = self.narrator();
        let worded = |line: &Message| line.worded(&|option| vocabulary.mention(option));
        let mut lines: Vec<String> = narrator.people(&self.people).iter().map(worded).collect();
        if self.scope == Scope::WholeMap {
            lines.push(words::cells(&self.status_classes()));
        }
        lines.extend(narrator.horizon(self.horizon));
        lines
    }

    pub(crate) fn features(&self) -> Vec<Feature<'_>> {
        self.people.iter().enumerate().map(|(number, person)| person.feature(number)).collect()
    }

    pub(crate) fn scene<'s>(&'s self, map: &'s LoadedMap<'s>) -> Scene<'s> {
        let answer = Answer::Escape {
            people: self.people.iter().map(Fate::evacuee).collect(),
            deadlines: &self.deadlines,
            arrival: &self.arrival,
            depart: self.question.timing.depart,
            margin: self.question.timing.margin,
            ways: Ways::Fastest,
        };
        Scene { map: map.map(), starts: &self.question.people, goals: &self.question.exits, answer }
    }

    pub(crate) fn caption(&self, map: &LoadedMap<'_>) -> Caption {
        let narrator = self.narrator();
        let of_people = narrator.people(&self.people).first().map(Message::to_string);
        let mut summary = of_people.unwrap_or_else(|| words::cells(&self.status_classes()));
        if let Some(horizon) = narrator.horizon(self.horizon) {
            summary = format!("{summary} {horizon}");
        }
        let times = if self.question.is_in_seconds { TimeUnit::Seconds } else { TimeUnit::Plain };
        Caption { times, ..caption("Escape", summary, map) }
    }

    pub(crate) fn flow_field(
        &self,
        map: &LoadedMap<'_>,
        workspace: &mut Workspace,
    ) -> Result<FlowField, gridway::Error> {
        self.question.query(map).arrival(self.arrival.view()).flow_field(workspace)
    }
}

#[derive(Serialize)]
struct EscapeJson<'a> {
    found: bool,
    people: &'a [Fate],
    /// NaN, which is written as `null`, where the times are all "never".
    #[serde(skip_serializing_if = "Option::is_none")]
    latest_arrival: Option<f64>,
}

impl Serialize for EscapeReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let latest_arrival = match self.horizon {
            Horizon::Unlimited => None,
            Horizon::NoTimes => Some(f64::NAN),
            Horizon::Until(last) => Some(last),
        };
        EscapeJson { found: self.found(), people: &self.people, latest_arrival }.serialize(serializer)
    }
}
