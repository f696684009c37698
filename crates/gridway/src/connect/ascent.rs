//! Wong's dual ascent: a lower bound, and reduced prices that say how much dearer than it each arc makes a tree.
//!
//! Edges are directed away from a root, and an arc pays for its edge and for the node that it enters. Every set of
//! nodes that holds a terminal but not the root must be entered, so it can be charged as much as all arcs into it can
//! still bear. Each terminal grows such sets around itself, the one with the fewest arcs first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Arc, Edge, Graph};
use super::time_limit::TimeLimit;
use crate::base::error::Result;
use crate::search::radix_heap::RadixHeap;

/// Above this many nodes, a set grows by a share of its size each turn, so that finding it again stays cheap.
const FINE_UP_TO: usize = 30_000;
/// The nodes that a set takes in between two looks at the time.
const CHECK_EVERY: usize = 1 << 15;

/// Whether an ascent fills [`Dual::depths`], which takes a number for each node and terminal.
#[derive(Clone, Copy)]
pub(super) enum Depths {
    Keep,
    Skip,
}

pub(super) struct Dual {
    /// The position of the root among the terminals.
    pub root: usize,
    pub bound: f64,
    /// By arc.
    reduced: Vec<f64>,
    /// At `node * terminals + terminal`, the charges on that terminal's sets that hold the node; empty unless
    /// asked for.
    pub depths: Vec<f64>,
}

struct Ascent<'g> {
    graph: &'g Graph,
    dual: Dual,
    /// The root, and the terminals that still grow.
    stops: Vec<bool>,
    // The rest belongs to the set that is being grown, and is cleared when that is charged.
    distances: Vec<f64>,
    inside: Vec<bool>,
    touched: Vec<u32>,
    members: Vec<u32>,
}

impl Dual {
    /// When the time runs out it stops early, with a weaker bound that still holds.
    pub fn new(graph: &Graph, root: usize, depths: Depths, time: &TimeLimit<'_>) -> Self {
        let depths = match depths {
            Depths::Keep => vec![0.0; graph.len() * graph.terminals.len()],
            Depths::Skip => Vec::new(),
        };
        let reduced = graph.all_arcs().map(|arc| graph.arc_price(arc)).collect();
        let mut ascent = Ascent {
            graph,
            dual: Self { root, bound: 0.0, reduced, depths },
            stops: graph.is_terminal(),
            distances: vec![f64::INFINITY; graph.len()],
            inside: vec![false; graph.len()],
            touched: Vec::new(),
            members: Vec::new(),
        };
        // Each turn is the number of arcs into a terminal's set, and that terminal.
        let others = (0..graph.terminals.len()).filter(|&terminal| terminal != root);
        let mut turns: BinaryHeap<_> = others.map(|terminal| Reverse((0, terminal))).collect();
        while let Some(Reverse((_, terminal))) = turns.pop()
            && !time.is_up()
        {
            let rival = turns.peek().map_or(usize::MAX / 2, |&Reverse((arcs, _))| arcs);
            match ascent.grow(terminal, rival + rival / 4, time) {
                Some(arcs) => turns.push(Reverse((arcs, terminal))),
                None => ascent.stops[graph.terminals[terminal] as usize] = false,
            }
        }
        ascent.dual
    }

    #[inline(always)]
    pub fn reduced_price(&self, arc: Arc) -> f64 {
        self.reduced[arc.id.index()]
    }

    /// The least reduced price from the root to each node.
    pub fn descent(&self, graph: &Graph, time: &TimeLimit<'_>) -> Result<Vec<f64>> {
        graph.distances(&graph.terminals[self.root..=self.root], |_, arc| self.reduced_price(arc), time)
    }

    /// Which edges may be in a tree that costs at most `most`. Such a tree runs from the root through each of its arcs
    /// on to a terminal, and costs at least the bound plus the reduced prices on that way.
    pub fn useful_edges(&self, graph: &Graph, most: f64, time: &TimeLimit<'_>) -> Result<Vec<bool>> {
        let mut leaves = graph.terminals.clone();
        let root = leaves.remove(self.root);
        let before = self.descent(graph, time)?;
        let after = graph.distances(&leaves, |_, arc| self.reduced[arc.id.reversed().index()], time)?;
        let useful = |[from, to]: [u32; 2], reduced: f64| {
            to != root && self.bound + before[from as usize] + reduced + after[to as usize] <= most
        };
        let either_way = |(edge, &[forth, back]): (&Edge, &[f64; 2])| {
            useful(edge.ends, forth) || useful([edge.ends[1], edge.ends[0]], back)
        };
        Ok(graph.edges.iter().zip(self.reduced.as_chunks::<2>().0).map(either_way).collect())
    }
}

impl Ascent<'_> {
    /// Grows a terminal's set until more than `most` arcs enter it, and returns their number; or `None` once it holds
    /// the root or a terminal that can take over. A search backwards does many steps of the ascent at once.
    fn grow(&mut self, terminal: usize, most: usize, time: &TimeLimit<'_>) -> Option<usize> {
        let graph = self.graph;
        let start = graph.terminals[terminal];
        let mut queue = RadixHeap::<1>::new();
        queue.push([0], start);
        self.distances[start as usize] = 0.0;
        self.touched.push(start);
        let mut level = 0.0;
        let mut arcs = 0_usize;
        let mut least_members = 0;
        let mut outcome = None;
        while let Some(([bits], node)) = queue.pop() {
            if self.inside[node as usize] {
                continue;
            }
            let distance = f64::from_bits(bits);
            if distance > level {
                if level == 0.0 && graph.len() > FINE_UP_TO {
                    least_members = self.members.len() + self.members.len() / 4;
                } else if arcs > most && self.members.len() >= least_members {
                    outcome = Some(arcs);
                    break;
                }
            }
            level = distance;
            if node != start && self.stops[node as usize] {
                break;
            }
            self.inside[node as usize] = true;
            self.members.push(node);
            if self.members.len().is_multiple_of(CHECK_EVERY) && time.is_up() {
                outcome = Some(arcs);
                break;
            }
            for arc in graph.arcs(node) {
                let known = &mut self.distances[arc.to as usize];
                let further = distance + self.dual.reduced[arc.id.reversed().index()];
                arcs = if self.inside[arc.to as usize] { arcs - 1 } else { arcs + 1 };
                if further < *known {
                    if known.is_infinite() {
                        self.touched.push(arc.to);
                    }
                    *known = further;
                    queue.push([further.to_bits()], arc.to);
                }
            }
        }
        self.charge(terminal, level);
        outcome
    }

    /// Charges the sets of all nodes within each distance up to `level`.
    fn charge(&mut self, terminal: usize, level: f64) {
        let Self { graph, dual, distances, .. } = self;
        dual.bound += level;
        for node in self.members.drain(..) {
            self.inside[node as usize] = false;
            let distance = distances[node as usize];
            if distance >= level {
                continue;
            }
            if let Some(depth) = dual.depths.get_mut(node as usize * graph.terminals.len() + terminal) {
                *depth += level - distance;
            }
            for arc in graph.arcs(node) {
                let reduced = &mut dual.reduced[arc.id.reversed().index()];
                let until = distances[arc.to as usize].min(level);
                // The first form keeps an arc that is used up at exactly zero.
                *reduced =
                    if distance + *reduced <= until { 0.0 } else { (*reduced - (until - distance).max(0.0)).max(0.0) };
            }
        }
        for node in self.touched.drain(..) {
            distances[node as usize] = f64::INFINITY;
        }
    }
}
