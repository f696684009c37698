//! A first tree, by shortest paths from a root.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Arc, ArcId, Graph, Tree};
use super::time_limit::TimeLimit;
use crate::base::error::Result;

/// Grows a tree from the terminal at a position, always by the shortest way to the nearest other. `length` steers it.
pub(super) fn grow(graph: &Graph, root: usize, length: impl Fn(Arc) -> f64, time: &TimeLimit<'_>) -> Result<Tree> {
    let root = graph.terminals[root];
    let mut wanted = graph.is_terminal();
    let mut missing = graph.terminals.len();
    let mut distances = vec![f64::INFINITY; graph.len()];
    let mut came_by: Vec<Option<ArcId>> = vec![None; graph.len()];
    // Distances fall back to zero as the tree grows, which a radix heap does not allow.
    let mut queue = BinaryHeap::from([Reverse((0, root))]);
    let mut edges = Vec::new();
    distances[root as usize] = 0.0;
    let mut turns = 0;
    while missing > 0 {
        turns += 1;
        time.check_cancelled_at(turns)?;
        let Reverse((bits, node)) = queue.pop().expect("the terminals are connected");
        if bits != distances[node as usize].to_bits() {
            continue;
        }
        if std::mem::take(&mut wanted[node as usize]) {
            missing -= 1;
            let mut on_way = node;
            while let Some(arc) = came_by[on_way as usize].take() {
                distances[on_way as usize] = 0.0;
                queue.push(Reverse((0, on_way)));
                edges.push(arc.edge());
                on_way = graph.tail(arc);
            }
        }
        for &arc in graph.arcs(node) {
            let further = distances[node as usize] + length(arc);
            if further < distances[arc.to as usize] {
                distances[arc.to as usize] = further;
                came_by[arc.to as usize] = Some(arc.id);
                queue.push(Reverse((further.to_bits(), arc.to)));
            }
        }
    }
    Ok(graph.tree_among(&edges))
}
