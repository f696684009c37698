//! Many ways in little room: ways that end alike share that end.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde_json::{Value, json};

use super::pack;

/// A cell of a way, with all that follows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    cell: u32,
    next: Option<u32>,
}

/// A way as it is given to the forest.
pub(super) struct Trail<'a> {
    /// The numbers of its cells, of which there is at least one.
    pub cells: Vec<u32>,
    /// The travel time at each, or nothing if times play no part.
    pub times: &'a [f64],
}

#[derive(Default)]
pub(super) struct Forest {
    /// Each comes after its next.
    nodes: Vec<Node>,
    /// The time of the step from each node to its next.
    step_times: Vec<f32>,
    numbers: HashMap<Node, u32>,
}

impl Forest {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a way, and returns the number of its first node.
    pub fn add(&mut self, trail: &Trail<'_>) -> u32 {
        let mut next = None;
        for (position, &cell) in trail.cells.iter().enumerate().rev() {
            let node = Node { cell, next };
            next = Some(match self.numbers.entry(node) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unknown) => {
                    let step_time = match trail.times.get(position..position + 2) {
                        Some([from, to]) => to - from,
                        _ => 0.0,
                    };
                    self.nodes.push(node);
                    self.step_times.push(step_time as f32);
                    *unknown.insert(self.nodes.len() as u32 - 1)
                }
            });
        }
        next.expect("a way has a cell")
    }

    /// Goes back to what it held when it had so many nodes.
    pub fn truncate(&mut self, len: usize) {
        for node in self.nodes.drain(len..) {
            self.numbers.remove(&node);
        }
        self.step_times.truncate(len);
    }

    /// Each node as its differences from its next, which are few and so pack well. An end is its own next, and has
    /// the number of its cell.
    pub fn to_json(&self) -> Value {
        let mut gaps = Vec::with_capacity(self.len());
        let mut moves = Vec::with_capacity(self.len());
        for (number, node) in (0_u32..).zip(&self.nodes) {
            gaps.push(node.next.map_or(0, |next| number - next));
            moves.push(node.next.map_or(node.cell, |next| node.cell.wrapping_sub(self.nodes[next as usize].cell)));
        }
        json!({"gaps": pack::integers(&gaps), "moves": pack::integers(&moves), "times": pack::floats(&self.step_times)})
    }
}
