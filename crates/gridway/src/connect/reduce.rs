//! Making the graph smaller while keeping a best tree. Each test is proved here for prices on nodes as well as edges.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clock::Clock;
use super::graph::{Edge, Graph, Sets, Tree};

const NONE: u32 = u32::MAX;
/// How many nodes the distance test looks at for one edge.
const LOOK_AROUND: usize = 24;

/// A graph, and what it stands for in the one that it was made from.
pub(super) struct Reduced {
    pub graph: Graph,
    /// The price of what every tree is taken to hold, and is no longer in the graph.
    pub fixed: f64,
    node_origins: Vec<u32>,
    edge_pieces: Vec<u32>,
    fixed_pieces: Vec<u32>,
    /// An original node, and up to two more pieces.
    pieces: Vec<(u32, [u32; 2])>,
}

impl Reduced {
    pub fn new(graph: Graph) -> Self {
        let (node_origins, edge_pieces) = ((0..graph.len() as u32).collect(), vec![NONE; graph.edges.len()]);
        Self { graph, fixed: 0.0, node_origins, edge_pieces, fixed_pieces: Vec::new(), pieces: Vec::new() }
    }

    /// The original nodes of a tree of the reduced graph.
    pub fn expand(&self, tree: &Tree) -> Vec<u32> {
        let ends = tree.edges.iter().flat_map(|&edge| self.graph.edges[edge as usize].ends);
        let mut nodes: Vec<u32> =
            ends.chain(self.graph.terminals.iter().copied()).map(|node| self.node_origins[node as usize]).collect();
        let mut open = self.fixed_pieces.clone();
        open.extend(tree.edges.iter().map(|&edge| self.edge_pieces[edge as usize]));
        while let Some(piece) = open.pop() {
            if let Some(&(node, more)) = self.pieces.get(piece as usize) {
                nodes.push(node);
                open.extend(more);
            }
        }
        nodes
    }

    /// Drops the edges that are not kept, then applies the tests for as long as they pay.
    pub fn shrink(&mut self, mut keep: Vec<bool>, clock: &Clock<'_>) {
        loop {
            let before = self.graph.edges.len();
            self.drop_parallel_and_long_edges(&mut keep, clock);
            self.graph.prune(&mut keep, 0..self.graph.len() as u32);
            let sets = self.contract_at_terminals(&mut keep);
            self.rebuild(&keep, sets);
            keep = vec![true; self.graph.edges.len()];
            if before - keep.len() <= before / 200 || clock.is_up() {
                return;
            }
        }
    }

    /// An edge is needless if its ends are also joined by a walk whose stretches between terminals each cost no more,
    /// inner nodes included: taking the edge from a tree leaves two parts, and one of the stretches joins them again.
    fn drop_parallel_and_long_edges(&self, keep: &mut [bool], clock: &Clock<'_>) {
        let graph = &self.graph;
        let mut cheapest = vec![(NONE, 0); graph.len()];
        for node in 0..graph.len() as u32 {
            for arc in graph.arcs(node).iter().filter(|arc| arc.to > node) {
                let (edge, (from, other)) = (arc.edge(), cheapest[arc.to as usize]);
                if keep[edge] && from == node && graph.edges[other].price <= graph.edges[edge].price {
                    keep[edge] = false;
                } else if keep[edge] {
                    keep[other] &= from != node;
                    cheapest[arc.to as usize] = (node, edge);
                }
            }
        }
        let (is_terminal, mut seen, mut queue) =
            (graph.is_terminal(), vec![usize::MAX; graph.len()], BinaryHeap::new());
        for (number, &Edge { ends: [start, goal], price }) in graph.edges.iter().enumerate() {
            if !keep[number] || price == 0.0 {
                continue;
            }
            if number % 256 == 0 && clock.is_up() {
                return;
            }
            queue.clear();
            queue.push(Reverse((0, start)));
            let mut visits = 0;
            while let Some(Reverse((bits, node))) = queue.pop().filter(|_| keep[number] && visits < LOOK_AROUND) {
                if std::mem::replace(&mut seen[node as usize], number) == number {
                    continue;
                }
                visits += 1;
                let fresh = node == start || is_terminal[node as usize];
                let paid = if fresh { 0.0 } else { f64::from_bits(bits) + graph.prices[node as usize] };
                for &arc in graph.arcs(node).iter().take(LOOK_AROUND) {
                    let stretch = paid + graph.edge_price(arc);
                    if arc.edge() != number && keep[arc.edge()] && stretch <= price {
                        keep[number] &= arc.to != goal;
                        queue.push(Reverse((stretch.to_bits(), arc.to)));
                    }
                }
            }
        }
    }

    /// A terminal's only edge is in every tree, and so is the node behind it. Its cheapest edge is in a best tree if it
    /// leads to a terminal or is free with a free node: adding it closes a cycle, which another of its edges can open.
    fn contract_at_terminals(&mut self, keep: &mut [bool]) -> Sets {
        let (mut sets, is_terminal) = (Sets::new(self.graph.len()), self.graph.is_terminal());
        // A contraction gives its nodes new edges, which the test for another would have to see.
        let (mut changed, mut apart) = (vec![false; self.graph.len()], self.graph.terminals.len());
        for terminal in self.graph.terminals.clone() {
            let graph = &self.graph;
            let arcs = || graph.arcs(terminal).iter().copied().filter(|arc| keep[arc.edge()]);
            let least = arcs().map(|arc| graph.edge_price(arc)).fold(f64::INFINITY, f64::min);
            let sure = |to: usize| is_terminal[to] || least + graph.prices[to] == 0.0 || arcs().nth(1).is_none();
            let found = arcs().find(|&arc| graph.edge_price(arc) == least && sure(arc.to as usize));
            let Some(arc) = found.filter(|_| apart > 1 && !changed[terminal as usize]) else { continue };
            let other = arc.to as usize;
            apart -= usize::from(is_terminal[other] || changed[other]);
            (changed[terminal as usize], changed[other], keep[arc.edge()]) = (true, true, false);
            self.fixed += least + std::mem::take(&mut self.graph.prices[other]);
            sets.join(terminal, arc.to);
            for node in [terminal as usize, other] {
                self.fixed_pieces.push(self.pieces.len() as u32);
                self.pieces.push((self.node_origins[node], [self.edge_pieces[arc.edge()], NONE]));
            }
        }
        sets
    }

    /// Makes the graph anew from the edges kept. A chain through nodes with two edges becomes one edge.
    fn rebuild(&mut self, keep: &[bool], mut sets: Sets) {
        let graph = &self.graph;
        let mut is_end = vec![false; graph.len()];
        graph.terminals.iter().for_each(|&terminal| is_end[sets.find(terminal) as usize] = true);
        let kept = |node: u32| graph.arcs(node).iter().copied().filter(|arc| keep[arc.edge()]);
        for node in 0..graph.len() as u32 {
            is_end[node as usize] |= sets.find(node) != node || !matches!(kept(node).count(), 0 | 2);
        }
        let (numbers, count) = sets.number(|node| is_end[node]);
        let (mut prices, mut origins) = (vec![0.0; count], vec![0; count]);
        let (mut edges, mut edge_pieces, mut walked) = (Vec::new(), Vec::new(), vec![false; keep.len()]);
        for start in (0..graph.len()).filter(|&node| is_end[node]) {
            (prices[numbers[start] as usize], origins[numbers[start] as usize]) =
                (graph.prices[start], self.node_origins[start]);
            for mut arc in kept(start as u32) {
                if walked[arc.edge()] {
                    continue;
                }
                let (mut price, mut piece) = (graph.edge_price(arc), self.edge_pieces[arc.edge()]);
                while !is_end[arc.to as usize] {
                    let inner = arc.to as usize;
                    arc = kept(arc.to).find(|next| next.edge() != arc.edge()).expect("a node with two edges");
                    price += graph.prices[inner] + graph.edge_price(arc);
                    self.pieces.push((self.node_origins[inner], [piece, self.edge_pieces[arc.edge()]]));
                    piece = self.pieces.len() as u32 - 1;
                }
                walked[arc.edge()] = true;
                if numbers[start] != numbers[arc.to as usize] {
                    edges.push(Edge { ends: [numbers[start], numbers[arc.to as usize]], price });
                    edge_pieces.push(piece);
                }
            }
        }
        let mut terminals: Vec<u32> = graph.terminals.iter().map(|&terminal| numbers[terminal as usize]).collect();
        terminals.sort_unstable();
        terminals.dedup();
        (self.graph, self.node_origins, self.edge_pieces) =
            (Graph::new(prices, edges, terminals), origins, edge_pieces);
    }
}
