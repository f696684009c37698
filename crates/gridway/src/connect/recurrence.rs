//! The plain subset recurrence of Erickson, Monma and Veinott: 3^k n time and 2^k n memory for k terminals.

use super::graph::Graph;
use crate::search::Radix;

#[derive(Clone, Copy)]
enum Origin {
    Terminal,
    Arc(u32),
    Split(u32),
}

/// The least price of a tree that joins the terminals, and its edges, if that price is below `below`.
pub(super) fn solve(graph: &Graph, below: f64) -> Option<(f64, Vec<u32>)> {
    let (&root, others) = graph.terminals.split_last()?;
    let all = (1_usize << others.len()) - 1;
    // The price of joining a set of terminals to a node, without the price of that node.
    let mut best = vec![vec![(below, Origin::Terminal); graph.len()]; all + 1];
    best[0][root as usize].0 = 0.0;
    for set in 1..=all {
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
        let mut queue = Radix::<1>::new();
        (0..)
            .zip(&*row)
            .filter(|(_, label)| label.0 < below)
            .for_each(|(node, label)| queue.push([label.0.to_bits()], node));
        while let Some(([bits], node)) = queue.pop() {
            if bits != row[node as usize].0.to_bits() {
                continue;
            }
            for &arc in graph.arcs(node) {
                let price = f64::from_bits(bits) + graph.prices[node as usize] + graph.edge_price(arc);
                if price < row[arc.to as usize].0 {
                    row[arc.to as usize] = (price, Origin::Arc(arc.id));
                    queue.push([price.to_bits()], arc.to);
                }
            }
        }
    }
    let (mut edges, mut open) = (Vec::new(), vec![(all, root)]);
    while let Some((set, node)) = open.pop() {
        match best[set][node as usize].1 {
            Origin::Terminal => {}
            Origin::Arc(id) => {
                edges.push(id / 2);
                open.push((set, graph.edges[id as usize / 2].ends[id as usize % 2]));
            }
            Origin::Split(part) => open.extend([(part as usize, node), (set ^ part as usize, node)]),
        }
    }
    Some((best[all][root as usize].0, edges)).filter(|(price, _)| *price < below)
}
