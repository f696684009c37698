//! The options of `escape`, and their defaults.

use gridway::Grid;
use gridway_formats::internal::{Mention, Message, Quantity};
use gridway_render::Ways;

use super::question::{EscapeQuestion, TimeScale, Timing};
use crate::arrival::GivenArrival;
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::{Inputs, LabelledGrid, RasterSource};
use crate::map::LoadedMap;
use crate::options::{ArrivalUnit, Time};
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
    /// Which way of each person is written and drawn, in place of the fastest.
    pub ways: Option<Ways>,
}

/// The speeds and times of an escape. What is `None` has its default.
#[derive(Debug, Clone, Copy, Default)]
pub struct TimingOptions {
    /// What a step's cost is divided by to give its time.
    pub speed: Option<f64>,
    /// The length that fire spreads in a unit of time.
    pub fire_speed: Option<f64>,
    /// When people leave.
    pub depart: Option<Time>,
    /// How far ahead of the hazard they must stay.
    pub margin: Option<Time>,
    /// The unit of the arrival times.
    pub arrival_unit: Option<ArrivalUnit>,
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
            depart: self.depart.map_or(0.0, |time| time.value),
            margin: self.margin.map_or(0.0, |time| time.value),
        }
    }

    /// What arrival times on this map are multiplied by, to be in the unit of its costs.
    ///
    /// # Errors
    /// If the map's costs are seconds, and the unit of the times is not given.
    pub fn arrival_factor(self, map: &LoadedMap<'_>, host: &impl Host) -> Result<f64> {
        if let Some(unit) = self.arrival_unit {
            return Ok(unit.seconds());
        }
        let mend = Message::from("; give their unit, s, min or h, with ").mention(Mention::of("arrival_unit"));
        if map.is_walked() {
            let cause = Message::default().mention(Mention::of("walk"));
            return Err(Diagnostic::new(cause.text(" gives seconds, but the arrival times have no unit").then(mend)));
        }
        for (option, time) in [("depart", self.depart), ("margin", self.margin)] {
            if time.is_some_and(|time| time.has_unit && time.value != 0.0) {
                let doubt = Message::from("it has a unit, but the arrival times have none and were taken as seconds");
                host.warn(Diagnostic::of_option(option, doubt.then(mend.clone())));
            }
        }
        Ok(1.0)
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
            Scope::People => places::people(self.people, map, inputs)?,
            Scope::WholeMap => places::people_if_any(self.people, map, inputs)?,
        };
        let exits = places::goals("exits", self.exits, map, inputs)?;
        let mut timing = self.timing;
        let mut arrival = None;
        if let Some(source) = self.arrival {
            let LabelledGrid { mut grid, label } = inputs.raster(source, Quantity::ArrivalTimes, map.frame())?;
            let given = GivenArrival { label, named_unit: timing.arrival_unit, is_walked: map.is_walked() };
            if let Some(seconds) = given.own_seconds(inputs.host())? {
                grid = scaled(grid, seconds);
                timing.arrival_unit = Some(ArrivalUnit::Seconds);
            }
            arrival = Some(scaled(grid, timing.arrival_factor(map, inputs.host())?));
        }
        if timing.margin.is_some_and(|margin| margin.value < 0.0) {
            let doubt = "it is negative, so ways and deadlines may pass cells that the hazard has already reached";
            inputs.host().warn(Diagnostic::of_option("margin", doubt));
        }
        Ok(EscapeQuestion {
            people: places::joined(people),
            exits,
            arrival,
            timing: timing.resolve(),
            scale: TimeScale::on(map, timing.arrival_unit),
            ways: self.ways.unwrap_or(Ways::Fastest),
        })
    }
}

fn scaled(times: Grid<'_>, factor: f64) -> Grid<'_> {
    if factor == 1.0 {
        return times;
    }
    let floors = times.floors();
    let rows = floors * times.rows();
    let cols = times.cols();
    let mut values = times.into_vec();
    for time in &mut values {
        *time *= factor;
    }
    Grid::new(rows, cols, values).and_then(|grid| grid.with_floors(floors)).expect("the size is unchanged")
}
