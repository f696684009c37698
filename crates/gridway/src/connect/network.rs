//! The answer, traced and priced again from the cells alone, whatever solver proposed it.

use std::collections::HashMap;

use super::problem::{Plan, Problem};
use crate::base::cell::Cell;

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

    pub(super) fn check(problem: &Problem<'_>, plan: Plan) -> Self {
        let paths = trace(problem, plan.usable);
        let used = paths.iter().chain(&problem.sites).flatten().copied();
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
        Self {
            cost,
            optimal,
            lower_bound: if optimal { cost } else { cost - added + least },
            opened: problem.ground.cells(&paid),
            paths: paths.iter().map(|path| problem.ground.cells(path)).collect(),
        }
    }
}

/// A cell that the trace has reached.
#[derive(Clone, Copy)]
struct Reached {
    index: u32,
    /// The position in the list of the cell that it was reached from; an exit has none.
    before: Option<u32>,
}

/// A way from each site to an exit, breadth first over the usable cells.
fn trace(problem: &Problem<'_>, mut usable: Vec<bool>) -> Vec<Vec<usize>> {
    let mut sites_at: HashMap<usize, Vec<usize>> = HashMap::new();
    for (site, cells) in problem.sites.iter().enumerate() {
        for &index in cells {
            usable[index] = true;
            sites_at.entry(index).or_default().push(site);
        }
    }
    let mut reached: Vec<Reached> = Vec::new();
    let mut reach = |reached: &mut Vec<Reached>, index: usize, before: Option<u32>| {
        if std::mem::take(&mut usable[index]) {
            reached.push(Reached { index: index as u32, before });
        }
    };
    for &exit in problem.exits() {
        reach(&mut reached, exit, None);
    }

    // For each site, the position in the list of its first cell to be reached.
    let mut entrances = vec![None; problem.sites.len()];
    let mut head = 0;
    while let Some(&Reached { index, .. }) = reached.get(head as usize) {
        let index = index as usize;
        for side in problem.ground.sides(index) {
            reach(&mut reached, side, Some(head));
        }
        let sites_here = if problem.in_site[index] { &sites_at[&index][..] } else { &[] };
        for &site in sites_here {
            if entrances[site].is_none() {
                entrances[site] = Some(head);
                for &cell in &problem.sites[site] {
                    reach(&mut reached, cell, Some(head));
                }
            }
        }
        head += 1;
    }

    let path = |entrance: Option<u32>| {
        let entrance = entrance.expect("a solver's network links everyone");
        let positions = std::iter::successors(Some(entrance), |&position| reached[position as usize].before);
        positions.map(|position| reached[position as usize].index as usize).collect()
    };
    entrances.into_iter().map(path).collect()
}
