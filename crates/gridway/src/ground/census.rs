//! The costs of the open cells, counted so that their range narrows again when an edit is undone.

use std::collections::BTreeMap;

use super::scan::{self, CostCounts};
use crate::base::grid::Grid;

/// Bounds on the costs of the open cells.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct CostRange {
    pub least: f64,
    pub most: f64,
}

impl CostRange {
    /// The cost of every open cell, if all have the same.
    pub fn single(self) -> Option<f64> {
        (self.least == self.most).then_some(self.least)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct CostCensus {
    /// What a pass over the map found, less the costs that have gone since. Its extremes remain bounds when they go.
    scanned: CostCounts,
    /// How many cells have been given each cost since, by its bits, which sort as the costs do.
    added: BTreeMap<u64, usize>,
    open_cells: usize,
}

impl CostCensus {
    pub(super) fn of(costs: &Grid<'_>, marks: &[u8]) -> Self {
        let scanned = scan::count_costs(costs, marks);
        Self { scanned, added: BTreeMap::new(), open_cells: scanned.cells }
    }

    pub(super) fn add(&mut self, cost: f64) {
        *self.added.entry(cost.abs().to_bits()).or_default() += 1;
        self.open_cells += 1;
        self.scanned.fractions += usize::from(scan::is_fraction(cost));
    }

    pub(super) fn remove(&mut self, cost: f64) {
        self.open_cells -= 1;
        self.scanned.fractions -= usize::from(scan::is_fraction(cost));
        let bits = cost.abs().to_bits();
        match self.added.get_mut(&bits) {
            Some(1) => drop(self.added.remove(&bits)),
            Some(cells) => *cells -= 1,
            None => self.scanned.remove(cost),
        }
    }

    /// Whether both extremes of the pass have gone. The cells that are left may then have one cost, unnoticed.
    pub(super) fn is_stale(&self) -> bool {
        self.scanned.cells > 0 && self.scanned.at_least == 0 && self.scanned.at_most == 0
    }

    #[inline]
    pub fn range(&self) -> CostRange {
        let CostCounts { mut least, mut most, .. } = self.scanned;
        if let (Some((&first, _)), Some((&last, _))) = (self.added.first_key_value(), self.added.last_key_value()) {
            least = least.min(f64::from_bits(first));
            most = most.max(f64::from_bits(last));
        }
        CostRange { least, most }
    }

    /// The share of the open cells that cost more than the least of the range.
    pub fn dearer_share(&self) -> f64 {
        let least = self.range().least;
        let scanned = if self.scanned.least == least { self.scanned.at_least } else { 0 };
        let cheapest = scanned + self.added.get(&least.to_bits()).copied().unwrap_or(0);
        1.0 - cheapest as f64 / self.open_cells.max(1) as f64
    }

    /// Whether all costs are whole numbers.
    pub fn is_whole(&self) -> bool {
        self.scanned.fractions == 0
    }
}
