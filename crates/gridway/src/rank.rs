//! What routes and fields add up.

use std::fmt;
use std::sync::OnceLock;

use crate::map::{Step, mark};
use crate::{Error, Grid, Map, Result};

/// One thing that a way adds up. Its name, as on the command line, converts into it; any other name is a layer's.
///
/// A route counts hazards, near cells and doors strictly between its two ends. A field counts every cell entered.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rank {
    /// Hazard and fire cells, and diagonals whose open side cells are all such.
    Hazard,
    /// Other cells that share a side with one, or lie within [`Map::with_near`].
    Near,
    /// Doors.
    Doors,
    /// Moves.
    Steps,
    /// The costs of the steps.
    Cost,
    /// The values entered in the grid that [`Map::with_layer`] added under this name.
    Layer(String),
}

impl From<&str> for Rank {
    fn from(name: &str) -> Self {
        [Self::Hazard, Self::Near, Self::Doors, Self::Steps, Self::Cost]
            .into_iter()
            .find(|rank| rank.name() == name)
            .unwrap_or_else(|| Self::Layer(name.to_owned()))
    }
}

impl Rank {
    fn name(&self) -> &str {
        match self {
            Self::Hazard => "hazard",
            Self::Near => "near",
            Self::Doors => "doors",
            Self::Steps => "steps",
            Self::Cost => "cost",
            Self::Layer(name) => name,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A rank, bound to a map.
#[derive(Clone, Copy)]
pub(crate) struct Meter<'m> {
    pub map: &'m Map<'m>,
    marks: &'m [u8],
    pub kind: Kind<'m>,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind<'m> {
    Hazard,
    Near(&'m [bool]),
    Doors,
    Steps,
    Cost,
    Layer(usize, &'m Grid<'m>),
}

impl<'m> Meter<'m> {
    pub fn cost(map: &'m Map<'m>) -> Self {
        Self { map, marks: map.marks(), kind: Kind::Cost }
    }

    pub fn new(map: &'m Map<'m>, rank: &Rank) -> Result<Self> {
        let kind = match rank {
            Rank::Hazard => Kind::Hazard,
            Rank::Near => Kind::Near(map.near()),
            Rank::Doors => Kind::Doors,
            Rank::Steps => Kind::Steps,
            Rank::Cost => Kind::Cost,
            Rank::Layer(name) => {
                let number = map.layers.iter().position(|(known, _)| known == name).ok_or_else(|| {
                    let reason = format!("{name:?} is not hazard, near, doors, steps, cost or the name of a layer");
                    Error::argument("minimize", reason)
                })?;
                Kind::Layer(number, &map.layers[number].1)
            }
        };
        Ok(Self { kind, ..Self::cost(map) })
    }

    /// What a step adds. `to_end` says that it enters the end of a route.
    #[inline(always)]
    pub fn step(&self, step: Step, to_end: bool) -> f64 {
        match self.kind {
            Kind::Cost => self.map.step_cost(step),
            Kind::Hazard => self.entering(step.to, to_end) + f64::from(u8::from(self.slips_through(step))),
            _ => self.entering(step.to, to_end),
        }
    }

    /// What the step from the outside into a border cell adds.
    pub fn step_in(&self, index: usize, to_end: bool) -> f64 {
        match self.kind {
            Kind::Cost => self.map.outside_cost(index),
            _ => self.entering(index, to_end),
        }
    }

    /// What the step from a border cell to the outside adds.
    pub fn step_out(&self, index: usize) -> f64 {
        match self.kind {
            Kind::Cost => self.map.outside_cost(index),
            Kind::Steps => 1.0,
            _ => 0.0,
        }
    }

    #[inline(always)]
    fn entering(&self, index: usize, to_end: bool) -> f64 {
        let count = |counts: bool| f64::from(u8::from(counts & !to_end));
        match self.kind {
            Kind::Hazard => count(self.marks[index] & mark::HAZARD != 0),
            Kind::Near(near) => count(near[index]),
            Kind::Doors => count(self.marks[index] & mark::DOOR != 0),
            Kind::Layer(_, values) => values.at(index),
            Kind::Steps | Kind::Cost => 1.0,
        }
    }

    /// Whether a step is a diagonal whose open side cells are all hazards.
    #[inline(always)]
    pub fn slips_through(&self, step: Step) -> bool {
        step.is_diagonal()
            && self.map.rules.has_flanks()
            && step.flanks().iter().all(|&side| self.marks[side] & (mark::CLOSED | mark::HAZARD) != 0)
    }

    /// The most that one step adds, if every step on the map adds a whole number.
    pub fn largest_whole_step(&self, rank: &Rank) -> Result<f64> {
        let slot = match self.kind {
            Kind::Hazard => return Ok(2.0),
            Kind::Near(_) | Kind::Doors | Kind::Steps => return Ok(1.0),
            Kind::Cost => 0,
            Kind::Layer(number, _) => number + 1,
        };
        let map = self.map;
        let slots = map.prepared.whole_steps.get_or_init(|| vec![OnceLock::new(); map.layers.len() + 1]);
        let scan = || {
            let inner = (0..map.len()).flat_map(|index| map.steps(index)).map(|step| (step.to, self.step(step, false)));
            let outer = map.border().map(|index| (index, self.step_in(index, false)));
            inner.chain(outer).try_fold(0.0, |largest: f64, (index, value)| {
                if value.fract() == 0.0 {
                    Ok(largest.max(value))
                } else {
                    Err(Error::Fraction { rank: rank.clone(), cell: map.cell(index), value })
                }
            })
        };
        slots[slot].get_or_init(scan).clone()
    }
}
