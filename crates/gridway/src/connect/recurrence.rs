//! The plain subset recurrence of Erickson, Monma and Veinott: 3^k n time and 2^k n memory for k terminals.

use super::graph::{ArcId, Graph, Tree};
use crate::search::radix_heap::RadixHeap;

/// The best known tree that joins a set of terminals to a node, priced without that node.
#[derive(Clone, Copy)]
struct Label {
    price: f64,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Terminal,
    /// The tree of the same set at another node, and this arc from there.
    Arc(ArcId),
    /// The trees of this part of the set and of the rest, at the same node.
    Split(u32),
}

/// The cheapest tree that joins the terminals, if its price is below `below`.
pub(super) fn solve(graph: &Graph, below: f64) -> Option<Tree> {
    let (&root, others) = graph.terminals.split_last()?;
    let all = (1_usize << others.len()) - 1;
    // By set, which has a bit for each of the other terminals, and then by node.
    let mut labels = vec![vec![Label { price: below, origin: Origin::Terminal }; graph.len()]; all + 1];
    labels[0][root as usize].price = 0.0;
    for set in 1..=all {
        let (smaller, rest) = labels.split_at_mut(set);
        let row = &mut rest[0];
        if set.is_power_of_two() {
            row[others[set.ilog2() as usize] as usize].price = 0.0;
        }
        merge_parts(row, set, smaller);
        extend_along_arcs(row, graph, below);
    }
    let price = labels[all][root as usize].price;
    (price < below).then(|| Tree { edges: edges_of(graph, &labels, all, root), price })
}

/// Tries each way of splitting the set in two.
fn merge_parts(row: &mut [Label], set: usize, smaller: &[Vec<Label>]) {
    let parts = std::iter::successors(Some((set - 1) & set), |part| Some(part.wrapping_sub(1) & set));
    for part in parts.take_while(|&part| part > set ^ part) {
        for (label, (one, other)) in row.iter_mut().zip(smaller[part].iter().zip(&smaller[set ^ part])) {
            let price = one.price + other.price;
            if price < label.price {
                *label = Label { price, origin: Origin::Split(part as u32) };
            }
        }
    }
}

fn extend_along_arcs(row: &mut [Label], graph: &Graph, below: f64) {
    let mut queue = RadixHeap::<1>::new();
    for (node, label) in (0..).zip(&*row) {
        if label.price < below {
            queue.push([label.price.to_bits()], node);
        }
    }
    while let Some(([bits], node)) = queue.pop() {
        if bits != row[node as usize].price.to_bits() {
            continue;
        }
        for &arc in graph.arcs(node) {
            let price = f64::from_bits(bits) + graph.prices[node as usize] + graph.edge_price(arc);
            if price < row[arc.to as usize].price {
                row[arc.to as usize] = Label { price, origin: Origin::Arc(arc.id) };
                queue.push([price.to_bits()], arc.to);
            }
        }
    }
}

fn edges_of(graph: &Graph, labels: &[Vec<Label>], set: usize, node: u32) -> Vec<u32> {
    let mut edges = Vec::new();
    let mut open = vec![(set, node)];
    while let Some((set, node)) = open.pop() {
        match labels[set][node as usize].origin {
            Origin::Terminal => {}
            Origin::Arc(arc) => {
                edges.push(arc.edge());
                open.push((set, graph.tail(arc)));
            }
            Origin::Split(part) => open.extend([(part as usize, node), (set ^ part as usize, node)]),
        }
    }
    edges
}
