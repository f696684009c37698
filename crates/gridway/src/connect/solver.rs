//! Rounds of heuristics, bounds and reductions, and the exact search on what is left.
//!
//! The graph only has to keep the trees that are cheaper than the best so far. Effort is counted, not timed, so the
//! answer is the same on any machine unless the time limit cuts it short.

use super::ascent::{Depths, Dual};
use super::bounds;
use super::graph::{Arc, Graph, Tree};
use super::grow::grow;
use super::improve::improve;
use super::reduce::Reduced;
use super::subsets::{self, MOST_TERMINALS, Outcome};
use super::time_limit::TimeLimit;
use crate::base::error::Result;

/// About 500 MB of labels, and as much again of tables at the very most.
const MOST_ROOM: usize = 4 << 20;
const MOST_TABLE: usize = 24 << 20;
/// The labels that the first exact search may take.
const FIRST_ROOM: usize = 1 << 15;
/// A bound of this share of the price is not worth two more searches past the time limit.
const GOOD_BOUND: f64 = 0.9;

pub(super) struct Solution {
    pub nodes: Vec<u32>,
    pub price: f64,
    /// `None` if the price is proven to be the least.
    pub lower_bound: Option<f64>,
}

struct Solver<'c> {
    reduced: Reduced,
    time: &'c TimeLimit<'c>,
    nodes: Vec<u32>,
    price: f64,
    /// No tree that is cheaper than the best so far costs less than this.
    bound: f64,
    /// What all prices are multiples of, or 0.
    unit: f64,
}

/// The root whose ascent gave the highest bound since the last exact search.
#[derive(Default)]
struct BestRoot {
    bound: f64,
    position: usize,
}

/// What makes a grown tree differ from the plain shortest paths.
#[derive(Clone, Copy, PartialEq)]
enum Steering {
    /// The arcs that the ascent used up are where good trees lie.
    ReducedPrices,
    Noise,
}

/// The terminals must be connected, and `exit` must be one of them.
pub(super) fn solve(graph: Graph, exit: u32, time: &TimeLimit<'_>) -> Result<Solution> {
    let unit = common_unit(&graph);
    let mut solver =
        Solver { reduced: Reduced::new(graph, exit), time, nodes: Vec::new(), price: f64::INFINITY, bound: 0.0, unit };
    solver.reduced.shrink(vec![true; solver.reduced.graph.edges.len()], time)?;
    let proven = solver.run()? || solver.raise_weak_bound()?;
    let bound =
        if unit > 0.0 { (solver.bound / unit * (1.0 - 1e-12)).ceil() * unit } else { solver.bound * (1.0 - 1e-12) };
    let lower_bound = (!proven).then_some(bound.min(solver.price));
    Ok(Solution { nodes: solver.nodes, price: solver.price, lower_bound })
}

/// What all prices are multiples of, if sums of them count it exactly; otherwise 0.
fn common_unit(graph: &Graph) -> f64 {
    let prices =
        || graph.prices.iter().copied().chain(graph.edges.iter().map(|edge| edge.price)).filter(|&price| price > 0.0);
    let mut unit = 0.0;
    for price in prices() {
        unit = greatest_common_divisor(price, unit);
        if unit <= price * 1e-9 {
            return 0.0;
        }
    }
    if prices().sum::<f64>() < unit * 1e15 { unit } else { 0.0 }
}

fn greatest_common_divisor(mut a: f64, mut b: f64) -> f64 {
    while b > 0.0 && a != b {
        (a, b) = (b, a % b);
    }
    a
}

/// A number from 0 to 1 that looks random.
fn noise(round: usize, item: usize) -> f64 {
    let mixed = (item as u64 ^ (round as u64) << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as f64 / f64::from(1 << 24)
}

impl Solver<'_> {
    /// The most that a tree of the reduced graph may cost and still be better.
    fn most(&self) -> f64 {
        self.price - (self.unit * 0.999).max(self.price * 1e-10) - self.reduced.fixed
    }

    fn is_proven(&self) -> bool {
        self.price == 0.0 || self.bound - self.reduced.fixed > self.most()
    }

    fn offer(&mut self, tree: &Tree) {
        if self.reduced.fixed + tree.price < self.price {
            self.price = self.reduced.fixed + tree.price;
            self.nodes = self.reduced.expand(tree);
        }
    }

    fn raise(&mut self, bound: f64) {
        self.bound = self.bound.max(self.reduced.fixed + bound);
    }

    /// Makes the bound worth telling after a search that was cut short. Returns whether that proves the best tree.
    fn raise_weak_bound(&mut self) -> Result<bool> {
        if self.bound < self.price * GOOD_BOUND {
            self.raise(bounds::dearest_way(&self.reduced.graph, self.reduced.exit, self.time)?);
            self.raise(bounds::ways_out_of_regions(&self.reduced.graph, self.time)?);
        }
        Ok(self.is_proven())
    }

    /// Returns whether the best tree is proven.
    fn run(&mut self) -> Result<bool> {
        // A stall is a round that removed less than a tenth of the edges.
        let mut stalls = 0;
        // The labels that the next exact search may take; `None` once it has failed with the most.
        let mut room = Some(FIRST_ROOM);
        let mut best_root = BestRoot::default();
        for round in 0.. {
            self.time.check_cancelled()?;
            let graph = &self.reduced.graph;
            if !graph.is_connected() {
                return Ok(true);
            }
            let terminals = graph.terminals.len();
            let edges = graph.edges.len();
            let root = (noise(round, 0) * terminals as f64) as usize;
            if round == 0 || terminals == 1 {
                let tree = grow(graph, root, |arc| graph.arc_price(arc), self.time)?;
                self.offer(&tree);
                self.raise(0.0);
            }
            if terminals == 1 || self.is_proven() || self.time.is_up() {
                return Ok(terminals == 1 || self.is_proven());
            }

            let dual = Dual::new(&self.reduced.graph, root, Depths::Skip, self.time);
            self.raise(dual.bound);
            if dual.bound + self.reduced.fixed > best_root.bound {
                best_root = BestRoot { bound: dual.bound + self.reduced.fixed, position: root };
            }
            self.look_for_trees(&dual, round)?;
            if self.is_proven() || self.time.is_up() {
                return Ok(self.is_proven());
            }
            self.reduced.shrink(dual.useful_edges(&self.reduced.graph, self.most(), self.time)?, self.time)?;

            let graph = &self.reduced.graph;
            stalls += usize::from(graph.edges.len() > edges - edges / 10);
            let fits = (2..=MOST_TERMINALS).contains(&graph.terminals.len())
                && graph.len() * graph.terminals.len() <= MOST_TABLE;
            if let Some(labels) = room
                && stalls > terminals / 4
                && fits
                && graph.is_connected()
            {
                let root = std::mem::take(&mut best_root).position;
                if self.search(root, labels.max(4 * graph.len()).min(MOST_ROOM))? {
                    return Ok(true);
                }
                stalls = 0;
                room = (labels < MOST_ROOM).then(|| (labels * 8).min(MOST_ROOM));
            }
        }
        unreachable!("the time limit ends the rounds")
    }

    fn look_for_trees(&mut self, dual: &Dual, round: usize) -> Result<()> {
        for steering in [Steering::ReducedPrices, Steering::Noise] {
            let graph = &self.reduced.graph;
            if self.is_proven() || self.time.is_up() || (steering == Steering::Noise && round == 0) {
                break;
            }
            let length = |arc: Arc| match steering {
                Steering::ReducedPrices => graph.arc_price(arc) + 4.0 * dual.reduced_price(arc),
                Steering::Noise => graph.arc_price(arc) * (1.0 + 0.3 * noise(round, arc.edge() + 1)),
            };
            let mut tree = grow(graph, dual.root, length, self.time)?;
            // Improving gains a few percent at most, so it is spent on trees that are close to the best.
            if self.reduced.fixed + tree.price <= self.price * 1.03 {
                tree = improve(graph, tree, (graph.len() / graph.terminals.len()).clamp(150, 1500), self.time);
            }
            self.offer(&tree);
        }
        Ok(())
    }

    /// Returns whether the search came to its end.
    fn search(&mut self, root: usize, room: usize) -> Result<bool> {
        let graph = &self.reduced.graph;
        let dual = Dual::new(graph, root % graph.terminals.len(), Depths::Keep, self.time);
        match subsets::search(graph, &dual, self.most(), room, self.time)? {
            Outcome::Found(edges) => self.offer(&graph.tree_among(&edges)),
            Outcome::Nothing => {}
            Outcome::Stopped(bound) => {
                self.raise(bound);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
