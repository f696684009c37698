//! Rounds of heuristics, bounds and reductions, and the exact search on what is left.
//!
//! The graph only has to keep the trees that are cheaper than the best so far. Effort is counted, not timed, so the
//! answer is the same on any machine unless the time limit cuts it short.

use super::ascent::Dual;
use super::clock::Clock;
use super::graph::{Arc, Graph, Tree};
use super::heuristic::{grow, improve};
use super::reduce::Reduced;
use super::subsets::{self, MOST_TERMINALS, Outcome};

/// About 500 MB of labels, and as much again of tables at the very most.
const MOST_ROOM: usize = 4 << 20;
const MOST_TABLE: usize = 24 << 20;

pub(super) struct Solution {
    pub nodes: Vec<u32>,
    pub price: f64,
    /// `None` if the price is proven to be the least.
    pub lower_bound: Option<f64>,
}

struct Solver<'c> {
    reduced: Reduced,
    clock: &'c Clock<'c>,
    nodes: Vec<u32>,
    price: f64,
    /// No tree that is cheaper than the best so far costs less than this.
    bound: f64,
    /// What all prices are multiples of, or 0.
    unit: f64,
}

/// The terminals must be connected.
pub(super) fn solve(graph: Graph, clock: &Clock<'_>) -> Solution {
    let unit = unit(&graph);
    let mut solver =
        Solver { reduced: Reduced::new(graph), clock, nodes: Vec::new(), price: f64::INFINITY, bound: 0.0, unit };
    solver.reduced.shrink(vec![true; solver.reduced.graph.edges.len()], clock);
    let proven = solver.run();
    let bound =
        if unit > 0.0 { (solver.bound / unit * (1.0 - 1e-12)).ceil() * unit } else { solver.bound * (1.0 - 1e-12) };
    Solution { nodes: solver.nodes, price: solver.price, lower_bound: (!proven).then_some(bound.min(solver.price)) }
}

fn unit(graph: &Graph) -> f64 {
    let divisor = |mut a: f64, mut b: f64| {
        while b > 0.0 && a != b {
            (a, b) = (b, a % b);
        }
        a
    };
    let prices =
        || graph.prices.iter().copied().chain(graph.edges.iter().map(|edge| edge.price)).filter(|&price| price > 0.0);
    let unit = prices()
        .try_fold(0.0, |unit, price| Some(divisor(price, unit)).filter(|&unit| unit > price * 1e-9))
        .unwrap_or(0.0);
    if prices().sum::<f64>() < unit * 1e15 { unit } else { 0.0 }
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
            (self.price, self.nodes) = (self.reduced.fixed + tree.price, self.reduced.expand(tree));
        }
    }

    fn raise(&mut self, bound: f64) {
        self.bound = self.bound.max(self.reduced.fixed + bound);
    }

    /// Returns whether the best tree is proven.
    fn run(&mut self) -> bool {
        let (mut stalls, mut room, mut best_root) = (0, 1 << 15, (0.0, 0));
        for round in 0.. {
            let graph = &self.reduced.graph;
            if !graph.is_connected() {
                return true;
            }
            let (count, size) = (graph.terminals.len(), graph.edges.len());
            let root = (noise(round, 0) * count as f64) as usize;
            if round == 0 || count == 1 {
                let tree = grow(graph, root, |arc| graph.arc_price(arc));
                self.offer(&tree);
                self.raise(0.0);
            }
            if count == 1 || self.is_proven() || self.clock.is_up() {
                return count == 1 || self.is_proven();
            }

            let dual = Dual::new(&self.reduced.graph, root, false, self.clock);
            self.raise(dual.bound);
            if dual.bound + self.reduced.fixed > best_root.0 {
                best_root = (dual.bound + self.reduced.fixed, root);
            }
            self.look_for_trees(&dual, round);
            if self.is_proven() || self.clock.is_up() {
                return self.is_proven();
            }
            self.reduced.shrink(dual.useful_edges(&self.reduced.graph, self.most()), self.clock);

            let graph = &self.reduced.graph;
            stalls += usize::from(graph.edges.len() > size - size / 10);
            let fits = (2..=MOST_TERMINALS).contains(&graph.terminals.len())
                && graph.len() * graph.terminals.len() <= MOST_TABLE;
            if stalls > count / 4 && fits && room <= MOST_ROOM && graph.is_connected() {
                if self.search(std::mem::take(&mut best_root).1, room.max(4 * graph.len()).min(MOST_ROOM)) {
                    return true;
                }
                (stalls, room) = (0, if room == MOST_ROOM { usize::MAX } else { (room * 8).min(MOST_ROOM) });
            }
        }
        unreachable!("the clock ends the rounds")
    }

    /// Arcs that the ascent used up are where good trees lie, so they steer the first try; noise steers the second.
    fn look_for_trees(&mut self, dual: &Dual, round: usize) {
        for steered in [true, false] {
            let graph = &self.reduced.graph;
            if self.is_proven() || self.clock.is_up() || (!steered && round == 0) {
                return;
            }
            let length = |arc: Arc| {
                if steered {
                    graph.arc_price(arc) + 4.0 * dual.reduced[arc.id as usize]
                } else {
                    graph.arc_price(arc) * (1.0 + 0.3 * noise(round, arc.edge() + 1))
                }
            };
            let mut tree = grow(graph, dual.root, length);
            // Mending gains a few percent at most, so it is spent on trees that are close to the best.
            if self.reduced.fixed + tree.price <= self.price * 1.03 {
                tree = improve(graph, tree, (graph.len() / graph.terminals.len()).clamp(150, 1500), self.clock);
            }
            self.offer(&tree);
        }
    }

    /// Returns whether the search came to its end.
    fn search(&mut self, root: usize, room: usize) -> bool {
        let graph = &self.reduced.graph;
        let dual = Dual::new(graph, root % graph.terminals.len(), true, self.clock);
        match subsets::search(graph, &dual, self.most(), room, self.clock) {
            Outcome::Found(edges) => self.offer(&graph.tree_among(&edges)),
            Outcome::Nothing => {}
            Outcome::Stopped(bound) => {
                self.raise(bound);
                return false;
            }
        }
        true
    }
}
