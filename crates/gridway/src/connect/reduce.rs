//! Making the graph smaller while keeping a best tree. Each test is proved here for prices on nodes as well as edges.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::num::NonZeroU32;

use super::disjoint_sets::DisjointSets;
use super::graph::{Edge, Graph, Tree};
use super::time_limit::TimeLimit;
use crate::base::error::Result;

/// How many nodes the distance test looks at for one edge.
const LOOK_AROUND: usize = 24;

/// A graph, and what it stands for in the one that it was made from.
pub(super) struct Reduced {
    pub graph: Graph,
    /// The price of what every tree is taken to hold, and is no longer in the graph.
    pub fixed: f64,
    /// The terminal that stands for having got out.
    pub exit: u32,
    node_origins: Vec<u32>,
    /// What lies inside each edge, if it was a chain.
    edge_pieces: Vec<Option<PieceId>>,
    fixed_pieces: Vec<PieceId>,
    pieces: Pieces,
}

/// An original node that is no longer in the graph, and up to two more pieces that come with it.
struct Piece {
    node: u32,
    more: [Option<PieceId>; 2],
}

/// A position in [`Pieces`], counted from 1 so that an `Option` of it takes no more room.
#[derive(Clone, Copy)]
struct PieceId(NonZeroU32);

#[derive(Default)]
struct Pieces(Vec<Piece>);

impl Pieces {
    fn add(&mut self, piece: Piece) -> PieceId {
        self.0.push(piece);
        PieceId(NonZeroU32::new(self.0.len() as u32).expect("there is a piece"))
    }

    fn get(&self, id: PieceId) -> &Piece {
        &self.0[id.0.get() as usize - 1]
    }
}

impl Reduced {
    pub fn new(graph: Graph, exit: u32) -> Self {
        Self {
            fixed: 0.0,
            exit,
            node_origins: (0..graph.len() as u32).collect(),
            edge_pieces: vec![None; graph.edges.len()],
            fixed_pieces: Vec::new(),
            pieces: Pieces::default(),
            graph,
        }
    }

    /// The original nodes of a tree of the reduced graph.
    pub fn expand(&self, tree: &Tree) -> Vec<u32> {
        let ends = tree.edges.iter().flat_map(|&edge| self.graph.edges[edge as usize].ends);
        let mut nodes: Vec<u32> =
            ends.chain(self.graph.terminals.iter().copied()).map(|node| self.node_origins[node as usize]).collect();
        let mut open = self.fixed_pieces.clone();
        open.extend(tree.edges.iter().filter_map(|&edge| self.edge_pieces[edge as usize]));
        while let Some(id) = open.pop() {
            let piece = self.pieces.get(id);
            nodes.push(piece.node);
            open.extend(piece.more.iter().flatten());
        }
        nodes
    }

    /// Drops the edges that are not kept, then applies the tests for as long as they pay.
    pub fn shrink(&mut self, mut keep: Vec<bool>, time: &TimeLimit<'_>) -> Result<()> {
        loop {
            let before = self.graph.edges.len();
            self.drop_parallel_edges(&mut keep);
            time.check_cancelled()?;
            self.drop_long_edges(&mut keep, time);
            self.graph.prune(&mut keep, 0..self.graph.len() as u32);
            let sets = self.contract_at_terminals(&mut keep);
            time.check_cancelled()?;
            self.rebuild(&keep, sets, time)?;
            keep = vec![true; self.graph.edges.len()];
            if before - keep.len() <= before / 200 || time.is_up() {
                return Ok(());
            }
        }
    }

    /// Of several edges between two nodes, only the cheapest is needed.
    fn drop_parallel_edges(&self, keep: &mut [bool]) {
        /// The cheapest edge so far into a node, from the last node that has one.
        #[derive(Clone, Copy)]
        struct Cheapest {
            from: u32,
            edge: u32,
        }

        let graph = &self.graph;
        let mut cheapest: Vec<Option<Cheapest>> = vec![None; graph.len()];
        for node in 0..graph.len() as u32 {
            for &arc in graph.arcs(node) {
                if arc.to <= node || !keep[arc.edge()] {
                    continue;
                }
                if let Some(rival) = cheapest[arc.to as usize]
                    && rival.from == node
                {
                    if graph.edges[rival.edge as usize].price <= graph.edge_price(arc) {
                        keep[arc.edge()] = false;
                        continue;
                    }
                    keep[rival.edge as usize] = false;
                }
                cheapest[arc.to as usize] = Some(Cheapest { from: node, edge: arc.id.edge() });
            }
        }
    }

    /// An edge is needless if its ends are also joined by a walk whose stretches between terminals each cost no more,
    /// inner nodes included: taking the edge from a tree leaves two parts, and one of the stretches joins them again.
    fn drop_long_edges(&self, keep: &mut [bool], time: &TimeLimit<'_>) {
        let graph = &self.graph;
        let is_terminal = graph.is_terminal();
        // For each node, the last edge whose test has visited it.
        let mut seen = vec![usize::MAX; graph.len()];
        let mut queue = BinaryHeap::new();
        for (number, &Edge { ends: [start, goal], price }) in graph.edges.iter().enumerate() {
            if !keep[number] || price == 0.0 {
                continue;
            }
            if number % 256 == 0 && time.is_up() {
                return;
            }
            queue.clear();
            queue.push(Reverse((0, start)));
            let mut visits = 0;
            while keep[number]
                && visits < LOOK_AROUND
                && let Some(Reverse((bits, node))) = queue.pop()
            {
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
    fn contract_at_terminals(&mut self, keep: &mut [bool]) -> DisjointSets {
        let mut sets = DisjointSets::new(self.graph.len());
        let is_terminal = self.graph.is_terminal();
        // A contraction gives its nodes new edges, which the test for another would have to see.
        let mut changed = vec![false; self.graph.len()];
        let mut apart = self.graph.terminals.len();
        for terminal in self.graph.terminals.clone() {
            if apart <= 1 || changed[terminal as usize] {
                continue;
            }
            let graph = &self.graph;
            let arcs = || graph.arcs(terminal).iter().copied().filter(|arc| keep[arc.edge()]);
            let least = arcs().map(|arc| graph.edge_price(arc)).fold(f64::INFINITY, f64::min);
            let sure = |to: usize| is_terminal[to] || least + graph.prices[to] == 0.0 || arcs().nth(1).is_none();
            let found = arcs().find(|&arc| graph.edge_price(arc) == least && sure(arc.to as usize));
            let Some(arc) = found else { continue };
            let other = arc.to as usize;
            apart -= usize::from(is_terminal[other] || changed[other]);
            changed[terminal as usize] = true;
            changed[other] = true;
            keep[arc.edge()] = false;
            self.fixed += least + std::mem::take(&mut self.graph.prices[other]);
            sets.join(terminal, arc.to);
            for node in [terminal as usize, other] {
                let piece = Piece { node: self.node_origins[node], more: [self.edge_pieces[arc.edge()], None] };
                self.fixed_pieces.push(self.pieces.add(piece));
            }
        }
        sets
    }

    /// Makes the graph anew from the edges kept. A chain through nodes with two edges becomes one edge.
    fn rebuild(&mut self, keep: &[bool], mut sets: DisjointSets, time: &TimeLimit<'_>) -> Result<()> {
        let graph = &self.graph;
        let mut is_end = vec![false; graph.len()];
        for &terminal in &graph.terminals {
            is_end[sets.find(terminal) as usize] = true;
        }
        let kept = |node: u32| graph.arcs(node).iter().copied().filter(|arc| keep[arc.edge()]);
        for node in 0..graph.len() as u32 {
            is_end[node as usize] |= sets.find(node) != node || !matches!(kept(node).count(), 0 | 2);
        }
        time.check_cancelled()?;
        let (numbers, count) = sets.number(|node| is_end[node]);
        let mut prices = vec![0.0; count];
        let mut origins = vec![0; count];
        let mut edges = Vec::new();
        let mut edge_pieces = Vec::new();
        let mut walked = vec![false; keep.len()];
        for (turn, start) in (1..).zip((0..graph.len()).filter(|&node| is_end[node])) {
            time.check_cancelled_at(turn)?;
            prices[numbers[start] as usize] = graph.prices[start];
            origins[numbers[start] as usize] = self.node_origins[start];
            for mut arc in kept(start as u32) {
                if walked[arc.edge()] {
                    continue;
                }
                let mut price = graph.edge_price(arc);
                let mut piece = self.edge_pieces[arc.edge()];
                while !is_end[arc.to as usize] {
                    let inner = arc.to as usize;
                    arc = kept(arc.to).find(|next| next.edge() != arc.edge()).expect("a node with two edges");
                    price += graph.prices[inner] + graph.edge_price(arc);
                    let more = [piece, self.edge_pieces[arc.edge()]];
                    piece = Some(self.pieces.add(Piece { node: self.node_origins[inner], more }));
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
        self.graph = Graph::new(prices, edges, terminals);
        self.node_origins = origins;
        self.edge_pieces = edge_pieces;
        self.exit = numbers[self.exit as usize];
        Ok(())
    }
}
