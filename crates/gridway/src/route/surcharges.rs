//! What the starting costs of a route's start and goal add to its cost.

use rustc_hash::FxHashMap;

use crate::base::error::{Error, Result};
use crate::base::places::Places;
use crate::base::rank::Rank;
use crate::ground::Ground;

/// The starting costs at both ends. The default is none.
#[derive(Default)]
pub(super) struct Surcharges {
    pub starts: EndCosts,
    pub goals: EndCosts,
}

impl Surcharges {
    /// They only count if cost is among the ranks. The places must be on the map.
    pub fn new(ground: &Ground<'_>, starts: &Places, goals: &Places, ranks: &[Rank]) -> Result<Self> {
        if !(starts.has_start_costs() || goals.has_start_costs()) {
            return Ok(Self::default());
        }
        starts.check_start_costs()?;
        goals.check_start_costs()?;
        let Some(position) = ranks.iter().position(|rank| *rank == Rank::Cost) else { return Ok(Self::default()) };
        if position + 1 < ranks.len() {
            check_whole(starts)?;
            check_whole(goals)?;
        }
        Ok(Self { starts: EndCosts::new(ground, starts), goals: EndCosts::new(ground, goals) })
    }

    /// What the cheapest pair of ends adds.
    pub fn least(&self) -> f64 {
        self.starts.least + self.goals.least
    }

    /// The most by which one pair of ends is dearer than another. If that is 0, they do not bear on the best way.
    pub fn spread(&self) -> f64 {
        self.starts.spread + self.goals.spread
    }
}

fn check_whole(places: &Places) -> Result<()> {
    match places.cells().zip(places.start_costs()).find(|(_, cost)| cost.fract() != 0.0) {
        Some((cell, value)) => Err(Error::Fraction { rank: Rank::Cost, cell, value }),
        None => Ok(()),
    }
}

/// The starting costs at one end of a route. The outside has none.
#[derive(Default)]
pub(super) struct EndCosts {
    /// The least of the places in each cell.
    by_cell: FxHashMap<usize, f64>,
    least: f64,
    spread: f64,
}

impl EndCosts {
    fn new(ground: &Ground<'_>, places: &Places) -> Self {
        if !places.has_start_costs() {
            return Self::default();
        }
        let mut by_cell = FxHashMap::default();
        for (cell, cost) in places.cells().zip(places.start_costs()) {
            let least = by_cell.entry(ground.index(cell)).or_insert(cost);
            *least = cost.min(*least);
        }
        let all = || by_cell.values().copied().chain(places.has_edge().then_some(0.0));
        let least = all().fold(f64::INFINITY, f64::min);
        let spread = all().fold(least, f64::max) - least;
        Self { by_cell, least, spread }
    }

    /// That of the place in a cell.
    pub fn at(&self, index: usize) -> f64 {
        self.by_cell.get(&index).copied().unwrap_or(0.0)
    }

    /// The same, above the least. A search adds these, since its labels cannot be negative.
    pub fn excess_at(&self, index: usize) -> f64 {
        self.at(index) - self.least
    }

    /// The excess of the outside, if that is one of the places.
    pub fn excess_outside(&self) -> f64 {
        0.0 - self.least
    }
}
