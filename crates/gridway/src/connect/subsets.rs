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
use super::clock::Clock;
use super::graph::Graph;
use crate::search::Radix;

type Mask = u128;
pub(super) const MOST_TERMINALS: usize = Mask::BITS as usize;
const NONE: u32 = u32::MAX;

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
    /// A label and `NONE` with the edge from it, or two labels that meet here.
    from: [u32; 2],
    edge: u32,
    done: bool,
}

struct Set {
    mask: Mask,
    /// The part of the lower bound that does not depend on the node.
    rest: f64,
    /// Where `Search::floors` holds, for each member, the charges that terminals outside make count anyway.
    floors: usize,
    /// The least known price of joining all members to terminals outside, and those terminals.
    way_out: (f64, Mask),
    /// The shortest way from a member to a terminal outside.
    link: (f64, Mask),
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
    floors: Vec<f64>,
    labels: Vec<Label>,
    label_numbers: FxHashMap<(u32, u32), u32>,
    queue: Radix<1>,
}

fn members(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}

fn nearer(a: (f64, Mask), b: (f64, Mask)) -> (f64, Mask) {
    if b.0 < a.0 { b } else { a }
}

/// Looks for the best tree that costs at most `most`, with up to `room` labels. The dual must have its depths.
pub(super) fn search(graph: &Graph, dual: &Dual, most: f64, room: usize, clock: &Clock<'_>) -> Outcome {
    let count = graph.terminals.len();
    let mut distances = vec![0.0; graph.len() * count];
    for terminal in 0..count {
        if clock.is_up() {
            return Outcome::Stopped(dual.bound);
        }
        let each = graph.distances(&graph.terminals[terminal..=terminal], |from, arc| {
            graph.prices[from as usize] + graph.edge_price(arc)
        });
        distances[terminal..].iter_mut().step_by(count).zip(each).for_each(|(slot, distance)| *slot = distance);
    }
    let (sets, floors, labels, queue) = (Vec::new(), Vec::new(), Vec::new(), Radix::new());
    let (set_numbers, label_numbers, descent) = (FxHashMap::default(), FxHashMap::default(), dual.descent(graph));
    Search { graph, dual, most, descent, distances, sets, set_numbers, floors, labels, label_numbers, queue }
        .run(room, clock)
}

impl Search<'_> {
    fn all(&self) -> Mask {
        Mask::MAX >> (MOST_TERMINALS - self.graph.terminals.len())
    }

    fn run(mut self, room: usize, clock: &Clock<'_>) -> Outcome {
        let (graph, whole) = (self.graph, self.all() ^ 1 << self.dual.root);
        for terminal in members(whole) {
            let set = self.set(1 << terminal);
            self.offer(Label {
                price: 0.0,
                node: graph.terminals[terminal],
                set,
                from: [NONE; 2],
                edge: NONE,
                done: false,
            });
        }
        let (mut done_at, mut work) = (vec![Vec::<(Mask, f64, u32)>::new(); graph.len()], 0);
        while let Some(([bound], number)) = self.queue.pop() {
            let Label { price, node, set, .. } = self.labels[number as usize];
            if std::mem::replace(&mut self.labels[number as usize].done, true) || self.is_beaten(price, set) {
                continue;
            }
            let mask = self.sets[set as usize].mask;
            if mask == whole && node == graph.terminals[self.dual.root] {
                return Outcome::Found(self.edges(number));
            }
            work += 16 + done_at[node as usize].len();
            if work > 1 << 14 {
                work = 0;
                if clock.is_up() || !self.has_room(room) {
                    return Outcome::Stopped(f64::from_bits(bound));
                }
            }
            let paid = price + graph.prices[node as usize];
            let (way, exit) = nearer(self.nearest_outside(node, mask), self.sets[set as usize].link);
            self.sets[set as usize].way_out = nearer(self.sets[set as usize].way_out, (paid + way, exit));
            for &arc in graph.arcs(node) {
                self.offer(Label {
                    price: paid + graph.edge_price(arc),
                    node: arc.to,
                    set,
                    from: [number, NONE],
                    edge: arc.id / 2,
                    done: false,
                });
            }
            let least = price + self.descent[node as usize];
            for &(other_mask, other_price, other) in &done_at[node as usize] {
                if other_mask & mask == 0 && least + other_price <= self.most {
                    self.merge(number, other);
                }
            }
            done_at[node as usize].push((mask, price, number));
        }
        Outcome::Nothing
    }

    /// Whether there is room for more, within the allowance and by what the system would give.
    fn has_room(&self, room: usize) -> bool {
        let used = self.labels.len() + 2 * self.sets.len() + self.floors.len() / 8;
        used < room && (used < 1 << 16 || crate::search::memory::is_available(used * 100))
    }

    fn merge(&mut self, first: u32, second: u32) {
        let (a, b) = (&self.labels[first as usize], &self.labels[second as usize]);
        let (price, node, one, other) =
            (a.price + b.price, a.node, &self.sets[a.set as usize], &self.sets[b.set as usize]);
        if self.is_beaten(b.price, b.set) {
            return;
        }
        let mask = one.mask | other.mask;
        // Two ways out are one for both sets, unless each only leads into the other.
        let leads_out = one.way_out.1 & other.mask == 0 || other.way_out.1 & one.mask == 0;
        let way_out = (one.way_out.0 + other.way_out.0, (one.way_out.1 | other.way_out.1) & !mask);
        let set = self.set(mask);
        if leads_out {
            self.sets[set as usize].way_out = nearer(self.sets[set as usize].way_out, way_out);
        }
        self.offer(Label { price, node, set, from: [first, second], edge: NONE, done: false });
    }

    fn is_beaten(&self, price: f64, set: u32) -> bool {
        price > self.sets[set as usize].way_out.0 * (1.0 + 1e-12)
    }

    fn row<'t>(&self, table: &'t [f64], node: u32) -> &'t [f64] {
        &table[node as usize * self.graph.terminals.len()..][..self.graph.terminals.len()]
    }

    fn nearest_outside(&self, node: u32, mask: Mask) -> (f64, Mask) {
        let distances = self.row(&self.distances, node);
        members(self.all() ^ mask).map(|terminal| (distances[terminal], 1 << terminal)).fold((f64::INFINITY, 0), nearer)
    }

    fn set(&mut self, mask: Mask) -> u32 {
        if let Some(&number) = self.set_numbers.get(&mask) {
            return number;
        }
        let (terminals, start, outside) = (&self.graph.terminals, self.floors.len(), members(self.all() ^ mask));
        let (dual, mut rest) = (self.dual, 0.0);
        self.floors.resize(start + mask.count_ones() as usize, 0.0);
        for other in outside {
            let depths = self.row(&dual.depths, terminals[other]);
            rest += depths[other];
            self.floors[start..]
                .iter_mut()
                .zip(members(mask))
                .for_each(|(floor, member)| *floor = floor.max(depths[member]));
        }
        let link =
            members(mask).map(|member| self.nearest_outside(terminals[member], mask)).fold((f64::INFINITY, 0), nearer);
        self.sets.push(Set { mask, rest, floors: start, way_out: (f64::INFINITY, 0), link });
        self.set_numbers.insert(mask, self.sets.len() as u32 - 1);
        self.sets.len() as u32 - 1
    }

    fn offer(&mut self, label: Label) {
        if self.is_beaten(label.price, label.set) {
            return;
        }
        let (set, depths) = (&self.sets[label.set as usize], self.row(&self.dual.depths, label.node));
        let charges: f64 =
            members(set.mask).zip(&self.floors[set.floors..]).map(|(member, floor)| floor.max(depths[member])).sum();
        let bound = label.price + set.rest + charges + self.descent[label.node as usize];
        if bound > self.most {
            return;
        }
        match self.label_numbers.entry((label.set, label.node)) {
            Entry::Vacant(slot) => {
                self.queue.push([bound.to_bits()], *slot.insert(self.labels.len() as u32));
                self.labels.push(label);
            }
            Entry::Occupied(slot) => {
                let known = &mut self.labels[*slot.get() as usize];
                if !known.done && label.price < known.price {
                    *known = label;
                    self.queue.push([bound.to_bits()], *slot.get());
                }
            }
        }
    }

    fn edges(&self, last: u32) -> Vec<u32> {
        let (mut edges, mut open) = (Vec::new(), vec![last]);
        while let Some(number) = open.pop() {
            if let Some(label) = self.labels.get(number as usize) {
                edges.extend((label.edge != NONE).then_some(label.edge));
                open.extend(label.from);
            }
        }
        edges
    }
}
