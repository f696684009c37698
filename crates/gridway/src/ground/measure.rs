//! What a step adds to a rank.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::Ground;
use super::step::Step;
use super::terrain::mark;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;
use crate::base::rank::Rank;

/// A rank, bound to the ground that it is measured on.
#[derive(Clone, Copy)]
pub(crate) struct Measure<'g> {
    pub ground: &'g Ground<'g>,
    marks: &'g [u8],
    pub quantity: Quantity<'g>,
}

/// A [`Rank`], with what it reads.
#[derive(Clone, Copy)]
pub(crate) enum Quantity<'g> {
    Hazard,
    Near(&'g [bool]),
    Doors,
    Steps,
    Cost,
    /// It depends on the step before, so a search adds it itself.
    Turns,
    Layer {
        number: usize,
        values: &'g Grid<'g>,
    },
}

/// Where on its way a step ends. Hazards, near cells and doors do not count at the goal of a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entering {
    Midway,
    Goal,
}

impl Entering {
    #[inline(always)]
    pub fn goal_if(is_goal: bool) -> Self {
        if is_goal { Self::Goal } else { Self::Midway }
    }
}

impl Ground<'_> {
    /// The rank that is meant. `turns` and `worst` are the names of layers, on a map that has such a layer.
    pub fn meaning_of<'r>(&self, rank: &'r Rank) -> Cow<'r, Rank> {
        let Rank::Layer(name) = rank else { return Cow::Borrowed(rank) };
        let is_a_layer = self.layers.iter().any(|layer| layer.name == *name);
        let named = [Rank::Turns, Rank::Worst].into_iter().find(|rank| rank.name() == name && !is_a_layer);
        named.map_or(Cow::Borrowed(rank), Cow::Owned)
    }
}

impl<'g> Measure<'g> {
    pub fn cost(ground: &'g Ground<'g>) -> Self {
        Self { ground, marks: ground.marks(), quantity: Quantity::Cost }
    }

    pub fn new(ground: &'g Ground<'g>, rank: &Rank) -> Result<Self> {
        let quantity = match &*ground.meaning_of(rank) {
            Rank::Turns => Quantity::Turns,
            Rank::Worst => return Err(Error::argument("minimize", "worst can only be the first rank of a route")),
            Rank::Hazard => Quantity::Hazard,
            Rank::Near => Quantity::Near(ground.near()),
            Rank::Doors => Quantity::Doors,
            Rank::Steps => Quantity::Steps,
            Rank::Cost => Quantity::Cost,
            Rank::Layer(name) => {
                let number = ground.layers.iter().position(|layer| layer.name == *name).ok_or_else(|| {
                    let reason = format!(
                        "{name:?} is not hazard, near, doors, steps, cost, turns, worst or the name of a layer"
                    );
                    Error::argument("minimize", reason)
                })?;
                Quantity::Layer { number, values: &ground.layers[number].values }
            }
        };
        Ok(Self { quantity, ..Self::cost(ground) })
    }

    pub fn is_cost(&self) -> bool {
        matches!(self.quantity, Quantity::Cost)
    }

    pub fn is_turns(&self) -> bool {
        matches!(self.quantity, Quantity::Turns)
    }

    /// What a cost that is no step's adds.
    pub fn if_cost(&self, cost: f64) -> f64 {
        if self.is_cost() { cost } else { 0.0 }
    }

    /// What a step adds.
    #[inline(always)]
    pub fn step(&self, step: Step, entering: Entering) -> f64 {
        // Two plain tests are quicker here than one more jump through a table.
        if let Quantity::Cost = self.quantity {
            return self.ground.step_cost(step);
        }
        if let Quantity::Hazard = self.quantity {
            return self.cell(step.to, entering) + f64::from(u8::from(self.slips_through(step)));
        }
        self.cell(step.to, entering)
    }

    /// What the step from the outside into a border cell adds.
    pub fn step_in(&self, index: usize, entering: Entering) -> f64 {
        match self.quantity {
            Quantity::Cost => self.ground.outside_cost(index),
            Quantity::Hazard
            | Quantity::Near(_)
            | Quantity::Doors
            | Quantity::Steps
            | Quantity::Turns
            | Quantity::Layer { .. } => self.cell(index, entering),
        }
    }

    /// What the step from a border cell to the outside adds.
    pub fn step_out(&self, index: usize) -> f64 {
        match self.quantity {
            Quantity::Cost => self.ground.outside_cost(index),
            Quantity::Steps => 1.0,
            Quantity::Hazard | Quantity::Near(_) | Quantity::Doors | Quantity::Turns | Quantity::Layer { .. } => 0.0,
        }
    }

    /// What entering a cell adds, for the quantities that do not depend on where it is entered from.
    #[inline(always)]
    fn cell(&self, index: usize, entering: Entering) -> f64 {
        let count = |counts: bool| f64::from(u8::from(counts & (entering == Entering::Midway)));
        match self.quantity {
            Quantity::Hazard => count(self.marks[index] & mark::HAZARD != 0),
            Quantity::Near(near) => count(near[index]),
            Quantity::Doors => count(self.marks[index] & mark::DOOR != 0),
            Quantity::Layer { values, .. } => values.at(index),
            Quantity::Steps | Quantity::Cost => 1.0,
            Quantity::Turns => 0.0,
        }
    }

    /// Whether a step is a diagonal whose open flanks are all hazards.
    #[inline(always)]
    fn slips_through(&self, step: Step) -> bool {
        step.is_diagonal()
            && self.ground.rules.flanks_matter()
            && step.flanks().iter().all(|&flank| self.marks[flank] & (mark::CLOSED | mark::HAZARD) != 0)
    }

    /// What no step adds more than, if every step on the map adds a whole number. `rank` names it in an error.
    pub fn largest_whole_step(&self, rank: &Rank) -> Result<f64> {
        let slot = match self.quantity {
            Quantity::Hazard => return Ok(2.0),
            Quantity::Near(_) | Quantity::Doors | Quantity::Steps | Quantity::Turns => return Ok(1.0),
            Quantity::Cost => 0,
            Quantity::Layer { number, .. } => number + 1,
        };
        let slots = self.ground.derived.whole_steps.get_or_init(|| vec![OnceLock::new(); self.ground.layers.len() + 1]);
        slots[slot].get_or_init(|| self.scan_steps(rank, 0..self.ground.len(), self.ground.border())).clone()
    }

    /// Brings what [`Self::largest_whole_step`] remembers up to date with the steps around some cells.
    pub(super) fn patch_whole_steps(ground: &mut Ground<'_>, cells: &[usize]) {
        let Some(mut slots) = ground.derived.whole_steps.take() else { return };
        let layers = ground.layers.iter().map(|layer| Rank::Layer(layer.name.clone()));
        for (slot, rank) in slots.iter_mut().zip([Rank::Cost].into_iter().chain(layers)) {
            // A step that has gone may have been at fault, so errors and sizes that cause them are found afresh.
            let Some(Ok(largest)) = slot.take() else { continue };
            if largest * 4.0 * (ground.len() as f64 + 2.0) >= u64::MAX as f64 {
                continue;
            }
            let measure = Measure::new(ground, &rank).expect("a rank of the map");
            let border = cells.iter().copied().filter(|&index| ground.on_border(index) && ground.is_open(index));
            if let Ok(nearby) = measure.scan_steps(&rank, cells.iter().copied(), border) {
                *slot = OnceLock::from(Ok(largest.max(nearby)));
            }
        }
        ground.derived.whole_steps = OnceLock::from(slots);
    }

    /// The largest of the steps that leave `cells`, and of those from the outside into `border`.
    fn scan_steps(
        &self,
        rank: &Rank,
        cells: impl Iterator<Item = usize>,
        border: impl Iterator<Item = usize>,
    ) -> Result<f64> {
        let ground = self.ground;
        let whole = |entered: usize, value: f64| {
            if value.fract() == 0.0 {
                Ok(value)
            } else {
                Err(Error::Fraction { rank: rank.clone(), cell: ground.cell(entered), value })
            }
        };
        let mut largest = 0.0_f64;
        for index in cells {
            for step in ground.steps(index) {
                largest = largest.max(whole(step.to, self.step(step, Entering::Midway))?);
            }
        }
        for index in border {
            largest = largest.max(whole(index, self.step_in(index, Entering::Midway))?);
        }
        Ok(largest)
    }
}
