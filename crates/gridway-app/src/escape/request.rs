//! The options of `escape`, and their defaults.

use gridway::Grid;
use gridway_formats::internal::{Mention, Message};

use super::question::{EscapeQuestion, Timing};
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::{Inputs, RasterSource};
use crate::map::LoadedMap;
use crate::options::TimeUnit;
use crate::places::{self, PlaceSources};

/// The options of `escape`.
#[derive(Debug, Clone, Default)]
pub struct EscapeRequest<'a> {
    /// Who must get out.
    pub people: PlaceSources,
    /// Where they are safe.
    pub exits: PlaceSources,
    /// The hazard's time in each cell; nodata means never.
    pub arrival: Option<RasterSource<'a>>,
    /// The speeds and times.
    pub timing: TimingOptions,
}

/// The speeds and times of an escape. What is `None` has its default.
#[derive(Debug, Clone, Copy, Default)]
pub struct TimingOptions {
    /// What a step's cost is divided by to give its time.
    pub speed: Option<f64>,
    /// The length that fire spreads in a unit of time.
    pub fire_speed: Option<f64>,
    /// When people leave.
    pub depart: Option<f64>,
    /// How far ahead of the hazard they must stay.
    pub margin: Option<f64>,
    /// The unit of the arrival times.
    pub arrival_unit: Option<TimeUnit>,
}

/// What an escape is asked about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Some people, so there must be some.
    People,
    /// Every cell, and any people too.
    WholeMap,
}

impl TimingOptions {
    /// Fills in the defaults.
    pub fn resolve(self) -> Timing {
        Timing {
            speed: self.speed.unwrap_or(1.0),
            fire_speed: self.fire_speed.unwrap_or(1.0),
            depart: self.depart.unwrap_or(0.0),
            margin: self.margin.unwrap_or(0.0),
        }
    }

    /// What arrival times on this map are multiplied by, to be in the unit of its costs.
    ///
    /// # Errors
    /// If the map's costs are seconds, and the unit of the times is not given.
    pub fn arrival_factor(self, map: &LoadedMap<'_>) -> Result<f64> {
        match self.arrival_unit {
            Some(unit) => Ok(unit.seconds()),
            None if map.is_walked() => {
                let message = Message::default()
                    .mention(Mention::of("walk"))
                    .text(" gives seconds, so the unit of ")
                    .mention(Mention::of("arrival"))
                    .text(" must be said: ")
                    .mention(Mention::with("arrival_unit", "s"))
                    .text(", min or h");
                Err(Diagnostic::new(message))
            }
            None => Ok(1.0),
        }
    }
}

impl<'a> EscapeRequest<'a> {
    /// Reads the places and the arrival times, and fills in the defaults.
    ///
    /// # Errors
    /// If places are missing or not on open cells, a file cannot be read, or the unit of the times is in doubt.
    pub fn resolve(
        self,
        map: &LoadedMap<'_>,
        scope: Scope,
        inputs: &mut Inputs<'_, impl Host>,
    ) -> Result<EscapeQuestion<'a>> {
        let people = match scope {
            Scope::People => places::starts(self.people, map, inputs)?,
            Scope::WholeMap => places::starts_if_any(self.people, map, inputs)?,
        };
        let exits = places::goals(self.exits, map, inputs)?;
        let mut arrival = None;
        if let Some(source) = self.arrival {
            let factor = self.timing.arrival_factor(map)?;
            arrival = Some(scaled(inputs.raster(source, map.frame())?, factor));
        }
        Ok(EscapeQuestion {
            people: places::joined(people),
            exits,
            arrival,
            timing: self.timing.resolve(),
            is_in_seconds: map.is_walked() || self.timing.arrival_unit.is_some(),
        })
    }
}

fn scaled(times: Grid<'_>, factor: f64) -> Grid<'_> {
    if factor == 1.0 {
        return times;
    }
    let rows = times.rows();
    let cols = times.cols();
    let mut values = times.into_vec();
    for time in &mut values {
        *time *= factor;
    }
    Grid::new(rows, cols, values).expect("the size is unchanged")
}
