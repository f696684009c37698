//! Costs that rise towards walls.

use super::proximity::{self, Patch};
use super::terrain::mark;
use super::{Ground, Inflation};
use crate::base::cell::Cell;

impl Ground<'_> {
    /// Works the costs out anew from the plain ones, if they are inflated.
    pub fn inflate(&mut self) {
        let Some(inflation) = &self.inflation else { return };
        let mut costs = self.derive_everywhere(inflation.radius, Self::inflation_in);
        inflation.plain_costs.zip(costs.iter_mut(), |plain, factor| *factor = inflated(plain, *factor));
        self.costs = self.grid(costs);
        self.derived.census.take();
        self.derived.whole_steps.take();
    }

    /// The costs of the cells that a change to this one bears on, with their indices.
    pub(super) fn inflated_around(&self, changed: Cell) -> Vec<(usize, f64)> {
        let Some(inflation) = &self.inflation else { return Vec::new() };
        let factors = self.derive_around(changed, inflation.radius, Self::inflation_in);
        factors.into_iter().map(|(index, factor)| (index, inflated(inflation.plain_costs.at(index), factor))).collect()
    }

    /// The same ground with its plain costs, if they differ.
    pub fn deflated(&self) -> Option<Self> {
        let costs = self.inflation.as_ref()?.plain_costs.clone();
        Some(Self { costs, inflation: None, derived: super::Derived::default(), ..self.clone() })
    }

    fn inflation_in(&self, patch: &Patch<'_>) -> Vec<f64> {
        let Inflation { radius, factor, .. } = *self.inflation.as_ref().expect("inflated costs");
        let mut factors = proximity::distances(patch, &self.spacing, mark::WALL, radius);
        for value in &mut factors {
            *value = if *value < radius { 1.0 + (factor - 1.0) * (1.0 - *value / radius) } else { 1.0 };
        }
        factors
    }
}

/// An open cell must keep a finite cost.
fn inflated(plain: f64, factor: f64) -> f64 {
    (plain * factor).min(f64::MAX)
}
