//! A route that was found.

use crate::base::cell::Cell;
use crate::base::rank::Rank;

/// The answer to [`Map::route`](crate::Map::route).
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub(super) path: Vec<Cell>,
    pub(super) totals: Vec<(Rank, f64)>,
}

impl Route {
    /// The cells from the start to the goal. The outside is not listed.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// What the route adds up to in each rank, in the order of the ranks.
    pub fn totals(&self) -> &[(Rank, f64)] {
        &self.totals
    }

    /// The total of one rank, or `None` if the query did not rank it.
    pub fn total(&self, rank: &Rank) -> Option<f64> {
        self.totals.iter().find(|(known, _)| known == rank).map(|&(_, total)| total)
    }
}
