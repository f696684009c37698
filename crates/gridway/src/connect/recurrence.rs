//! The plain subset recurrence of Erickson, Monma and Veinott: 3^k n time and 2^k n memory for k terminals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::Graph;
use crate::Result;
use crate::workspace::Watch;

#[derive(Clone, Copy)]
enum Origin {
    Terminal,
    Neighbour(u32),
    Split(u32),
}

/// The least price of a tree that joins the terminals, and its nodes.
pub(super) fn solve(graph: &Graph, watch: &Watch) -> Result<(f64, Vec<u32>)> {
    let (&root, others) = graph.terminals.split_last().expect("a terminal");
    let all = (1_usize << others.len()) - 1;
    // The price of joining a set of terminals to a node, without the price of that node.
    let mut best = vec![vec![(f64::INFINITY, Origin::Terminal); graph.len()]; all + 1];
    best[0][root as usize].0 = 0.0;
    for set in 1..=all {
        watch.report(set, all)?;
        let (smaller, rest) = best.split_at_mut(set);
        let row = &mut rest[0];
        if set.is_power_of_two() {
            row[others[set.ilog2() as usize] as usize].0 = 0.0;
        }
        let parts = std::iter::successors(Some((set - 1) & set), |part| Some(part.wrapping_sub(1) & set));
        for part in parts.take_while(|&part| part > set ^ part) {
            for (label, (a, b)) in row.iter_mut().zip(smaller[part].iter().zip(&smaller[set ^ part])) {
                if a.0 + b.0 < label.0 {
                    *label = (a.0 + b.0, Origin::Split(part as u32));
                }
            }
        }
        let mut queue: BinaryHeap<_> =
            (0..).zip(&*row).map(|(node, label)| Reverse((label.0.to_bits(), node))).collect();
        while let Some(Reverse((bits, node))) = queue.pop() {
            for &arc in graph.arcs(node) {
                let price = f64::from_bits(bits) + graph.prices[node as usize] + graph.edge_price(arc);
                if price < row[arc.to as usize].0 {
                    row[arc.to as usize] = (price, Origin::Neighbour(node));
                    queue.push(Reverse((price.to_bits(), arc.to)));
                }
            }
        }
    }
    let (mut nodes, mut open) = (Vec::new(), vec![(all, root)]);
    while let Some((set, node)) = open.pop() {
        nodes.push(node);
        match best[set][node as usize].1 {
            Origin::Terminal => {}
            Origin::Neighbour(next) => open.push((set, next)),
            Origin::Split(part) => open.extend([(part as usize, node), (set ^ part as usize, node)]),
        }
    }
    Ok((best[all][root as usize].0, nodes))
}
