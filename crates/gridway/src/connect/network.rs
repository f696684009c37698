//! The answer, traced and priced again from the cells alone, whatever solver proposed it.

use std::collections::HashMap;

use super::{Plan, Problem};
use crate::Cell;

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
        let (cost, added) = (sum(&|index| problem.full_price(index)), sum(&|index| problem.price(index)));

        let least = plan.lower_bound.unwrap_or(plan.cost);
        assert!(
            least * (1.0 - 1e-9) <= added && added <= plan.cost * (1.0 + 1e-9),
            "a network priced from {least} to {} costs {added}",
            plan.cost
        );
        let optimal = plan.lower_bound.is_none_or(|bound| added <= bound);
        let cells = |indices: Vec<usize>| indices.into_iter().map(|index| problem.map.cell(index)).collect();
        Self {
            cost,
            optimal,
            lower_bound: if optimal { cost } else { cost - added + least },
            opened: cells(paid),
            paths: paths.into_iter().map(cells).collect(),
        }
    }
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
    // Each entry is a cell and the position in this list of the one before it; an exit names itself.
    let mut reached: Vec<(u32, u32)> = Vec::new();
    let mut reach = |reached: &mut Vec<(u32, u32)>, index: usize, before: usize| {
        if std::mem::take(&mut usable[index]) {
            reached.push((index as u32, before as u32));
        }
    };
    for &exit in &problem.exits {
        let itself = reached.len();
        reach(&mut reached, exit, itself);
    }
    let (mut entries, mut head) = (vec![None; problem.sites.len()], 0);
    while let Some(&(index, _)) = reached.get(head) {
        let index = index as usize;
        problem.map.sides(index).for_each(|side| reach(&mut reached, side, head));
        for &site in if problem.own[index] { &sites_at[&index][..] } else { &[] } {
            if entries[site].is_none() {
                entries[site] = Some(head);
                problem.sites[site].iter().for_each(|&cell| reach(&mut reached, cell, head));
            }
        }
        head += 1;
    }
    let before = |&at: &usize| Some(reached[at].1 as usize).filter(|&before| before != at);
    let path = |entry: Option<usize>| {
        let entry = entry.expect("a solver's network links everyone");
        std::iter::successors(Some(entry), before).map(|at| reached[at].0 as usize).collect()
    };
    entries.into_iter().map(path).collect()
}
