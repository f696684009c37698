//! The subset recurrence as a best-first search with pruning, after Hougardy, Silvanus and Vygen.
//!
//! A label is a tree that joins a set of terminals to a node, priced without that node. Two things prune it:
//!
//! - The rest of the tree must enter every charged set of the dual ascent that holds the node or a terminal outside the
//!   label's set, and must come from the root to the node. That gives a consistent lower bound.
//! - If the set can be joined to a terminal outside it for less than the label costs, the label is in no best tree:
//!   swapping the two keeps everything joined.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::ascent::Dual;
use super::graph::{Arc, Graph};
use super::time_limit::TimeLimit;
use crate::base::error::Result;
use crate::base::memory::is_available;
use crate::search::radix_heap::RadixHeap;

/// A set of terminals, with a bit for the position of each.
type Mask = u128;
pub(super) const MOST_TERMINALS: usize = Mask::BITS as usize;
/// The work between two looks at the time and the memory.
const CHECK_EVERY: usize = 1 << 14;

pub(super) enum Outcome {
    /// The edges of a best tree.
    Found(Vec<u32>),
    /// No tree costs at most the limit.
    Nothing,
    /// Time or room ran out; no tree within the limit costs less than this.
    Stopped(f64),
}

struct Label {
    price: f64,
    node: u32,
    set: u32,
    origin: Origin,
    settled: bool,
}

/// What a label was made from. Other labels are given by their numbers.
#[derive(Clone, Copy)]
enum Origin {
    Terminal,
    Extension { label: u32, edge: u32 },
    Merger(u32, u32),
}

/// A label that is settled at a node, with what a merger needs to know of it.
#[derive(Clone, Copy)]
struct SettledLabel {
    mask: Mask,
    price: f64,
    number: u32,
}

/// A way from a set to some terminals outside it.
#[derive(Clone, Copy)]
struct WayOut {
    price: f64,
    terminals: Mask,
}

impl WayOut {
    const NONE: Self = Self { price: f64::INFINITY, terminals: 0 };

    fn cheaper(self, other: Self) -> Self {
        if other.price < self.price { other } else { self }
    }
}

struct Set {
    mask: Mask,
    /// The part of the lower bound that does not depend on the node.
    rest: f64,
    /// Where its members' entries in `Search::least_charges` begin.
    first_charge: usize,
    /// The cheapest known way of joining all members to terminals outside.
    way_out: WayOut,
    /// The shortest way from a member to a terminal outside.
    link: WayOut,
}

struct Search<'a> {
    graph: &'a Graph,
    dual: &'a Dual,
    most: f64,
    descent: Vec<f64>,
    /// At `node * terminals + terminal`, the price of what lies between the two.
    distances: Vec<f64>,
    sets: Vec<Set>,
    set_numbers: FxHashMap<Mask, u32>,
    /// For each member of each set, the charges that the terminals outside make count anyway.
    least_charges: Vec<f64>,
    labels: Vec<Label>,
    /// By the numbers of a set and of a node.
    label_numbers: FxHashMap<(u32, u32), u32>,
    queue: RadixHeap<1>,
}

fn members(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}

/// Looks for the best tree that costs at most `most`, with up to `room` labels. The dual must have its depths.
pub(super) fn search(graph: &Graph, dual: &Dual, most: f64, room: usize, time: &TimeLimit<'_>) -> Result<Outcome> {
    let count = graph.terminals.len();
    let mut distances = vec![0.0; graph.len() * count];
    for terminal in 0..count {
        if time.is_up() {
            return Ok(Outcome::Stopped(dual.bound));
        }
        let length = |from: u32, arc: Arc| graph.prices[from as usize] + graph.edge_price(arc);
        let each = graph.distances(&graph.terminals[terminal..=terminal], length, time)?;
        for (slot, distance) in distances[terminal..].iter_mut().step_by(count).zip(each) {
            *slot = distance;
        }
    }
    let search = Search {
        graph,
        dual,
        most,
        descent: dual.descent(graph, time)?,
        distances,
        sets: Vec::new(),
        set_numbers: FxHashMap::default(),
        least_charges: Vec::new(),
        labels: Vec::new(),
        label_numbers: FxHashMap::default(),
        queue: RadixHeap::new(),
    };
    Ok(search.run(room, time))
}

impl Search<'_> {
    fn all(&self) -> Mask {
        Mask::MAX >> (MOST_TERMINALS - self.graph.terminals.len())
    }

    fn run(mut self, room: usize, time: &TimeLimit<'_>) -> Outcome {
        let graph = self.graph;
        let all_but_root = self.all() ^ 1 << self.dual.root;
        for terminal in members(all_but_root) {
            let set = self.set(1 << terminal);
            self.offer(0.0, graph.terminals[terminal], set, Origin::Terminal);
        }
        let mut settled_at = vec![Vec::<SettledLabel>::new(); graph.len()];
        let mut work = 0;
        while let Some(([bound], number)) = self.queue.pop() {
            let Label { price, node, set, .. } = self.labels[number as usize];
            if std::mem::replace(&mut self.labels[number as usize].settled, true) || self.is_beaten(price, set) {
                continue;
            }
            let mask = self.sets[set as usize].mask;
            if mask == all_but_root && node == graph.terminals[self.dual.root] {
                return Outcome::Found(self.edges(number));
            }
            work += 16 + settled_at[node as usize].len();
            if work > CHECK_EVERY {
                work = 0;
                if time.is_up() || !self.has_room(room) {
                    return Outcome::Stopped(f64::from_bits(bound));
                }
            }

            let paid = price + graph.prices[node as usize];
            let onward = self.nearest_outside(node, mask).cheaper(self.sets[set as usize].link);
            self.note_way_out(set, WayOut { price: paid + onward.price, ..onward });
            for &arc in graph.arcs(node) {
                let origin = Origin::Extension { label: number, edge: arc.id.edge() };
                self.offer(paid + graph.edge_price(arc), arc.to, set, origin);
            }
            let least = price + self.descent[node as usize];
            for other in &settled_at[node as usize] {
                if other.mask & mask == 0 && least + other.price <= self.most {
                    self.merge(number, other.number);
                }
            }
            settled_at[node as usize].push(SettledLabel { mask, price, number });
        }
        Outcome::Nothing
    }

    /// Whether there is room for more, within the allowance and by what the system would give.
    fn has_room(&self, room: usize) -> bool {
        let used = self.labels.len() + 2 * self.sets.len() + self.least_charges.len() / 8;
        used < room && (used < 1 << 16 || is_available(used * 100))
    }

    /// Offers the tree of two labels at one node, whose sets have no terminal in common.
    fn merge(&mut self, first: u32, second: u32) {
        let first_label = &self.labels[first as usize];
        let second_label = &self.labels[second as usize];
        if self.is_beaten(second_label.price, second_label.set) {
            return;
        }
        let price = first_label.price + second_label.price;
        let node = first_label.node;
        let one = &self.sets[first_label.set as usize];
        let other = &self.sets[second_label.set as usize];
        let mask = one.mask | other.mask;
        // Two ways out are one for both sets, unless each only leads into the other.
        let leads_out = one.way_out.terminals & other.mask == 0 || other.way_out.terminals & one.mask == 0;
        let way_out = WayOut {
            price: one.way_out.price + other.way_out.price,
            terminals: (one.way_out.terminals | other.way_out.terminals) & !mask,
        };
        let set = self.set(mask);
        if leads_out {
            self.note_way_out(set, way_out);
        }
        self.offer(price, node, set, Origin::Merger(first, second));
    }

    fn note_way_out(&mut self, set: u32, way_out: WayOut) {
        let known = &mut self.sets[set as usize].way_out;
        *known = known.cheaper(way_out);
    }

    fn is_beaten(&self, price: f64, set: u32) -> bool {
        price > self.sets[set as usize].way_out.price * (1.0 + 1e-12)
    }

    /// A node's entry for each terminal.
    fn row<'t>(&self, table: &'t [f64], node: u32) -> &'t [f64] {
        &table[node as usize * self.graph.terminals.len()..][..self.graph.terminals.len()]
    }

    fn nearest_outside(&self, node: u32, mask: Mask) -> WayOut {
        let distances = self.row(&self.distances, node);
        let way_to = |terminal: usize| WayOut { price: distances[terminal], terminals: 1 << terminal };
        members(self.all() ^ mask).map(way_to).fold(WayOut::NONE, WayOut::cheaper)
    }

    /// The number of a set, which is made when first asked for.
    fn set(&mut self, mask: Mask) -> u32 {
        if let Some(&number) = self.set_numbers.get(&mask) {
            return number;
        }
        let terminals = &self.graph.terminals;
        let first_charge = self.least_charges.len();
        self.least_charges.resize(first_charge + mask.count_ones() as usize, 0.0);
        let mut rest = 0.0;
        for other in members(self.all() ^ mask) {
            let depths = self.row(&self.dual.depths, terminals[other]);
            rest += depths[other];
            for (charge, member) in self.least_charges[first_charge..].iter_mut().zip(members(mask)) {
                *charge = charge.max(depths[member]);
            }
        }
        let links = members(mask).map(|member| self.nearest_outside(terminals[member], mask));
        let link = links.fold(WayOut::NONE, WayOut::cheaper);
        let number = self.sets.len() as u32;
        self.sets.push(Set { mask, rest, first_charge, way_out: WayOut::NONE, link });
        self.set_numbers.insert(mask, number);
        number
    }

    /// Keeps a label, unless it is pruned or no better than that of its set and node so far.
    fn offer(&mut self, price: f64, node: u32, set: u32, origin: Origin) {
        if self.is_beaten(price, set) {
            return;
        }
        let Set { mask, rest, first_charge, .. } = self.sets[set as usize];
        let depths = self.row(&self.dual.depths, node);
        let charges = members(mask).zip(&self.least_charges[first_charge..]);
        let charges: f64 = charges.map(|(member, least)| least.max(depths[member])).sum();
        let bound = price + rest + charges + self.descent[node as usize];
        if bound > self.most {
            return;
        }
        let label = Label { price, node, set, origin, settled: false };
        match self.label_numbers.entry((set, node)) {
            Entry::Vacant(slot) => {
                self.queue.push([bound.to_bits()], *slot.insert(self.labels.len() as u32));
                self.labels.push(label);
            }
            Entry::Occupied(slot) => {
                let known = &mut self.labels[*slot.get() as usize];
                if !known.settled && price < known.price {
                    *known = label;
                    self.queue.push([bound.to_bits()], *slot.get());
                }
            }
        }
    }

    /// The edges of a label's tree.
    fn edges(&self, label: u32) -> Vec<u32> {
        let mut edges = Vec::new();
        let mut open = vec![label];
        while let Some(number) = open.pop() {
            match self.labels[number as usize].origin {
                Origin::Terminal => {}
                Origin::Extension { label, edge } => {
                    edges.push(edge);
                    open.push(label);
                }
                Origin::Merger(first, second) => open.extend([first, second]),
            }
        }
        edges
    }
}
