//! How one person fares in an escape.

use gridway::{Cell, Person, Status};
use gridway_formats::internal::{Feature, Geometry};
use gridway_render::{EscapeWay, Evacuee};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::json::{self, Cells, properties};

/// How one person fares.
#[derive(Debug, Clone)]
pub struct Fate {
    /// Where they start.
    pub start: Cell,
    /// The time before which they must leave: infinite where there is no hurry, minus infinity where there is no way.
    pub deadline: f64,
    /// Their fastest way out, if they get out.
    pub way: Option<Way>,
}

/// A way out.
#[derive(Debug, Clone)]
pub struct Way {
    /// How long it takes.
    pub time: f64,
    /// Its cells.
    pub path: Vec<Cell>,
    /// The travel time at which each of them is entered.
    pub path_times: Vec<f64>,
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

impl From<Person> for Fate {
    fn from(person: Person) -> Self {
        let way = person.time().map(|time| Way {
            time,
            path: person.path().unwrap_or_default().to_vec(),
            path_times: person.path_times().unwrap_or_default().to_vec(),
        });
        debug_assert_eq!(way.is_some(), matches!(person.status(), Status::InTime | Status::NoHurry));
        Self { start: person.start(), deadline: person.deadline(), way }
    }
}

impl Fate {
    /// Why they do not get out, if they do not.
    pub fn reason(&self) -> Option<Reason> {
        match self.way {
            Some(_) => None,
            None if self.deadline == f64::NEG_INFINITY => Some(Reason::NoRoute),
            None => Some(Reason::TooLate),
        }
    }

    fn time(&self) -> Option<f64> {
        self.way.as_ref().map(|way| way.time)
    }

    /// Their way, or their start if they have none. `number` counts people from 0.
    pub(super) fn feature(&self, number: usize) -> Feature<'_> {
        let properties = properties(&json!({
            "person": number,
            "found": self.way.is_some(),
            "reason": self.reason().map(Reason::name),
            "time": self.time(),
            "deadline": self.deadline,
        }));
        match &self.way {
            Some(way) => Feature { properties, cells: &way.path, geometry: Geometry::Way },
            None => Feature { properties, cells: std::slice::from_ref(&self.start), geometry: Geometry::Points },
        }
    }

    pub(super) fn evacuee(&self) -> Evacuee<'_> {
        Evacuee {
            start: self.start,
            deadline: self.deadline,
            fastest: self.way.as_ref().map(|way| EscapeWay {
                path: &way.path,
                path_times: &way.path_times,
                time: way.time,
                deadline: self.deadline,
            }),
            latest: None,
            choke: None,
        }
    }
}

#[derive(Serialize)]
struct FateJson<'a> {
    start: [usize; 2],
    found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    deadline: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Cells<'a>>,
}

impl Serialize for Fate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fate = FateJson {
            start: json::cell(self.start),
            found: self.way.is_some(),
            reason: self.reason().map(Reason::name),
            time: self.time(),
            deadline: self.deadline,
            path: self.way.as_ref().map(|way| Cells(&way.path)),
        };
        fate.serialize(serializer)
    }
}
