//! What a step costs. Every kernel must do this arithmetic in this order, so that fields agree to the bit.

use super::{Map, Step};
use crate::{Cell, Charge, Grid};

impl Map<'_> {
    #[inline(always)]
    pub(crate) fn step_cost(&self, step: Step) -> f64 {
        let row = if self.spacing.varies() { self.cell(step.from).row } else { 0 };
        self.price(self.spacing.of_row(row)[step.dir], step.from, step.to)
    }

    /// The cost of the step between a border cell and the outside, by the shorter way if it has two.
    pub(crate) fn outside_cost(&self, index: usize) -> f64 {
        let Cell { row, col } = self.cell(index);
        let (width, height) = self.spacing.sizes[row.min(self.spacing.sizes.len() - 1)];
        let sideways = if col == 0 || col == self.cols() - 1 { width } else { f64::INFINITY };
        let upright = if row == 0 || row == self.rows() - 1 { height } else { f64::INFINITY };
        self.price(sideways.min(upright), index, index)
    }

    #[inline(always)]
    fn price(&self, length: f64, from: usize, to: usize) -> f64 {
        let mean = |grid: &Grid<'_>| (grid.at(from) + grid.at(to)) * 0.5;
        let effort = match &self.heights {
            Some((heights, walk)) => walk.seconds(length, heights.at(to) - heights.at(from)),
            None => length,
        };
        let mut price = effort
            * match self.rules.charge {
                Charge::Enter => self.costs.at(to),
                Charge::Mean => mean(&self.costs),
            };
        if let Some(friction) = &self.friction {
            price += length * mean(friction);
        }
        if let Some(slowdown) = &self.slowdown {
            price *= mean(slowdown);
        }
        price
    }

    /// Whether a step costs just its length times a cell's cost.
    pub(crate) fn is_plain(&self) -> bool {
        self.heights.is_none() && self.friction.is_none() && self.slowdown.is_none()
    }

    /// What every straight step costs, if all cost the same.
    pub(crate) fn unit_cost(&self) -> Option<f64> {
        let side = self.spacing.square().filter(|_| self.is_plain())?;
        let (least, most) = self.cost_range();
        (least == most).then_some(side * least)
    }
}
