//! The answer, traced and priced again from the cells alone, whatever solver proposed it.

use super::problem::{Plan, Problem};
use super::trace::Trace;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;

/// The answer to [`Map::connect`](crate::Map::connect).
#[derive(Debug, Clone, PartialEq)]
pub struct Network {
    cost: f64,
    optimal: bool,
    lower_bound: f64,
    opened: Vec<Cell>,
    paths: Vec<Vec<Cell>>,
}

impl Network {
    /// The sum of the prices of the opened cells.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Whether it is proven that no network costs less.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// A cost that no network is below.
    pub fn lower_bound(&self) -> f64 {
        self.lower_bound
    }

    /// The cells paid for, in reading order.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// For each person in order, a way through the network to an exit, or to the first person where there are no
    /// exits. A way may jump between the parts of a [site](crate::ConnectQuery::site).
    pub fn paths(&self) -> &[Vec<Cell>] {
        &self.paths
    }

    pub(super) fn check(problem: &Problem<'_>, plan: Plan, progress: &Progress) -> Result<Self> {
        let trace = Trace::new(problem, plan.usable, progress)?;
        let used = trace.cells_on_ways().into_iter().chain(problem.sites.iter().flatten().copied());
        let mut paid: Vec<usize> = used.filter(|&index| problem.full_price(index) > 0.0).collect();
        paid.sort_unstable();
        paid.dedup();
        let sum = |price: &dyn Fn(usize) -> f64| paid.iter().fold(0.0, |sum, &index| sum + price(index));
        let cost = sum(&|index| problem.full_price(index));
        let added = sum(&|index| problem.price(index));

        let least = plan.lower_bound.unwrap_or(plan.cost);
        assert!(
            least * (1.0 - 1e-9) <= added && added <= plan.cost * (1.0 + 1e-9),
            "a network priced from {least} to {} costs {added}",
            plan.cost
        );
        let optimal = plan.lower_bound.is_none_or(|bound| added <= bound);
        Ok(Self {
            cost,
            optimal,
            lower_bound: if optimal { cost } else { cost - added + least },
            opened: problem.ground.cells(&paid),
            paths: trace.ways(problem.ground, progress)?,
        })
    }
}
