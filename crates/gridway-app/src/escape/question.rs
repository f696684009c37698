//! A request for an escape, with everything read.

use gridway::internal::{Pass, part_deadlines};
use gridway::{Cell, EscapeQuery, Grid, Places};

use crate::diagnostic::Result;
use crate::host::Host;
use crate::map::LoadedMap;

pub(super) const BYTES_PER_CELL: usize = 20;

/// The speeds and times of an escape.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    /// What a step's cost is divided by to give its time.
    pub speed: f64,
    /// The length that fire spreads in a unit of time.
    pub fire_speed: f64,
    /// When people leave.
    pub depart: f64,
    /// How far ahead of the hazard they must stay.
    pub margin: f64,
}

/// How far into the future the hazard is known, which is all that "no hurry" can speak for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Horizon {
    /// No arrival times were given, so the hazard is the map's own fire, which is known for all time.
    Unlimited,
    /// The arrival times that were given are all "never".
    NoTimes,
    /// The last of the arrival times that were given.
    Until(f64),
}

/// A request for an escape, with everything read.
#[derive(Debug, Clone)]
pub struct EscapeQuestion<'a> {
    /// Who must get out.
    pub people: Places,
    /// Where they are safe.
    pub exits: Places,
    /// The arrival times that were given, in the unit of the map's costs.
    pub arrival: Option<Grid<'a>>,
    /// The speeds and times.
    pub timing: Timing,
    /// Whether times are known to be seconds, so that words can give minutes and hours.
    pub is_in_seconds: bool,
}

impl EscapeQuestion<'_> {
    pub(super) fn query<'m>(&'m self, map: &'m LoadedMap<'_>) -> EscapeQuery<'m> {
        let Timing { speed, fire_speed, depart, margin } = self.timing;
        let query = map.map().escape(&self.people, &self.exits);
        let query = query.speed(speed).fire_speed(fire_speed).depart(depart).margin(margin);
        match &self.arrival {
            Some(times) => query.arrival(times.view()),
            None => query,
        }
    }

    pub(super) fn horizon(&self) -> Horizon {
        let Some(times) = &self.arrival else { return Horizon::Unlimited };
        let later = |last: f64, time: f64| if time > last && time < f64::INFINITY { time } else { last };
        match times.values().fold(f64::NEG_INFINITY, later) {
            f64::NEG_INFINITY => Horizon::NoTimes,
            last => Horizon::Until(last),
        }
    }

    /// The deadlines of a map that is a part of a larger one, given those that are `known` from the parts around it.
    ///
    /// # Errors
    /// If a place is not on an open cell, or an option makes no sense.
    pub fn part_deadlines(
        &self,
        map: &LoadedMap<'_>,
        known: &[(Cell, f64)],
        pass: Pass,
        host: &impl Host,
    ) -> Result<Vec<f64>> {
        map.search(host, BYTES_PER_CELL, |workspace| part_deadlines(&self.query(map), known, pass, workspace))
    }
}
