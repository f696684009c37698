//! A route that was found.

use super::smooth::Smoothed;
use crate::base::cell::Cell;
use crate::base::rank::Rank;

/// The answer to [`Map::route`](crate::Map::route).
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub(super) path: Vec<Cell>,
    pub(super) totals: Vec<(Rank, f64)>,
    pub(super) broken: Vec<Cell>,
    pub(super) reaches_goal: bool,
    pub(super) smoothed: Option<Smoothed>,
}

impl Route {
    pub(super) fn new(path: Vec<Cell>, totals: Vec<(Rank, f64)>) -> Self {
        Self { path, totals, broken: Vec::new(), reaches_goal: true, smoothed: None }
    }

    /// Whether it ends at a goal. Only one that was found by [`or_closest`](crate::RouteQuery::or_closest) does not.
    pub fn reaches_goal(&self) -> bool {
        self.reaches_goal
    }

    /// The walls that it enters, in order, where it [may break some](crate::RouteQuery::break_walls).
    pub fn broken(&self) -> &[Cell] {
        &self.broken
    }

    /// The cells between which it can go straight, from the first to the last, if it was
    /// [smoothed](crate::RouteQuery::smooth).
    pub fn waypoints(&self) -> Option<&[Cell]> {
        self.smoothed.as_ref().map(|smoothed| &smoothed.waypoints[..])
    }

    /// The length of the legs between those waypoints.
    pub fn smoothed_length(&self) -> Option<f64> {
        self.smoothed.as_ref().map(|smoothed| smoothed.length)
    }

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
        let exactly = self.totals.iter().find(|(known, _)| known == rank);
        // The names of turns and worst convert into layers.
        let by_name = || {
            self.totals
                .iter()
                .find(|(known, _)| matches!(known, Rank::Turns | Rank::Worst) && known.name() == rank.name())
        };
        exactly.or_else(by_name).map(|&(_, total)| total)
    }
}
