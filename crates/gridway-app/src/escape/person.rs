//! How one person fares in an escape.

use gridway::{Cell, Person};
use gridway_formats::internal::{Feature, Geometry};
use gridway_render::{EscapeWay, Evacuee, Ways};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::json::{self, Cells, properties};

/// How one person fares.
#[derive(Debug, Clone)]
pub struct PersonReport {
    /// Where they start.
    pub start: Cell,
    /// The time before which they must leave: infinite where there is no hurry, minus infinity where there is no way.
    pub deadline: f64,
    /// Their fastest way at the time of leaving, if they get out. It may have to be begun long before `deadline`.
    pub fastest: Option<Way>,
    /// A way that keeps `deadline`, where there is one and the fastest way does not.
    pub latest: Option<Way>,
    /// What sets `deadline`, where that is finite.
    pub choke: Option<Choke>,
}

/// A way out.
#[derive(Debug, Clone)]
pub struct Way {
    /// How long it takes.
    pub time: f64,
    /// The time before which this very way must be begun.
    pub deadline: f64,
    /// Its cells.
    pub path: Vec<Cell>,
    /// The travel time at which each of them is entered.
    pub path_times: Vec<f64>,
}

/// Where the hazard closes the latest way.
#[derive(Debug, Clone, Copy)]
pub struct Choke {
    /// The cell.
    pub cell: Cell,
    /// When the hazard gets there.
    pub arrival: f64,
}

/// Why someone does not get out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// There is no way out, hazard or not.
    NoRoute,
    /// There is one, but not at the time of leaving.
    TooLate,
}

impl Reason {
    /// The name that JSON and tables give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoRoute => "no-route",
            Self::TooLate => "too-late",
        }
    }
}

impl From<&gridway::Way> for Way {
    fn from(way: &gridway::Way) -> Self {
        Self {
            time: way.time(),
            deadline: way.deadline(),
            path: way.path().to_vec(),
            path_times: way.path_times().to_vec(),
        }
    }
}

impl Way {
    fn drawn(&self) -> EscapeWay<'_> {
        EscapeWay { path: &self.path, path_times: &self.path_times, time: self.time, deadline: self.deadline }
    }
}

impl From<Person> for PersonReport {
    fn from(person: Person) -> Self {
        Self {
            start: person.start(),
            deadline: person.deadline(),
            fastest: person.fastest().map(Way::from),
            latest: person.latest().map(Way::from),
            choke: person.choke().map(|choke| Choke { cell: choke.cell(), arrival: choke.arrival() }),
        }
    }
}

impl PersonReport {
    /// Whether they get out.
    pub fn found(&self) -> bool {
        self.fastest.is_some()
    }

    /// Why they do not get out, if they do not.
    pub fn reason(&self) -> Option<Reason> {
        match self.fastest {
            Some(_) => None,
            None if self.deadline == f64::NEG_INFINITY => Some(Reason::NoRoute),
            None => Some(Reason::TooLate),
        }
    }

    /// The way that is asked for, if they have one.
    fn way(&self, ways: Ways) -> Option<&Way> {
        match ways {
            Ways::Fastest => self.fastest.as_ref(),
            Ways::Latest => self.latest.as_ref().or(self.fastest.as_ref()),
        }
    }

    /// Their way, or their start if they have none. `number` counts people from 0.
    pub(super) fn feature(&self, number: usize, ways: Ways) -> Feature<'_> {
        let way = self.way(ways);
        let properties = properties(&json!({
            "person": number,
            "found": self.found(),
            "reason": self.reason().map(Reason::name),
            "time": way.map(|way| way.time),
            "deadline": self.deadline,
            "path_deadline": way.map(|way| way.deadline),
        }));
        match way {
            Some(way) => Feature { properties, cells: &way.path, geometry: Geometry::Way },
            None => Feature { properties, cells: std::slice::from_ref(&self.start), geometry: Geometry::Points },
        }
    }

    pub(super) fn evacuee(&self) -> Evacuee<'_> {
        Evacuee {
            start: self.start,
            deadline: self.deadline,
            fastest: self.fastest.as_ref().map(Way::drawn),
            latest: self.latest.as_ref().map(Way::drawn),
            choke: self.choke.map(|choke| choke.cell),
        }
    }
}

#[derive(Serialize)]
struct PersonJson<'a> {
    start: [usize; 2],
    found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    deadline: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Cells<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_deadline: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latest: Option<LatestJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choke: Option<ChokeJson>,
}

#[derive(Serialize)]
struct LatestJson<'a> {
    time: f64,
    path: Cells<'a>,
}

#[derive(Serialize)]
struct ChokeJson {
    cell: [usize; 2],
    arrival: f64,
}

impl Serialize for PersonReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fastest = self.fastest.as_ref();
        let person = PersonJson {
            start: json::cell(self.start),
            found: self.found(),
            reason: self.reason().map(Reason::name),
            time: fastest.map(|way| way.time),
            deadline: self.deadline,
            path: fastest.map(|way| Cells(&way.path)),
            path_deadline: fastest.map(|way| way.deadline),
            latest: self.latest.as_ref().map(|way| LatestJson { time: way.time, path: Cells(&way.path) }),
            choke: self.choke.map(|choke| ChokeJson { cell: json::cell(choke.cell), arrival: choke.arrival }),
        };
        person.serialize(serializer)
    }
}
