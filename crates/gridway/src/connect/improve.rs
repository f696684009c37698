//! Local search: parts of a tree are cut out and solved again exactly.

use rustc_hash::FxHashSet;

use super::graph::{Arc, Edge, Graph, Tree};
use super::recurrence;
use super::time_limit::TimeLimit;

/// The most parts that one move cuts a tree into.
const MOST_PARTS: usize = 4;

/// Cuts the tree around each terminal and fork in turn, and joins the parts again in the best way among the `reach`
/// nearest nodes, until that no longer helps.
pub(super) fn improve(graph: &Graph, mut tree: Tree, reach: usize, time: &TimeLimit<'_>) -> Tree {
    let mut search = LocalSearch {
        graph,
        is_terminal: graph.is_terminal(),
        in_tree: vec![false; graph.edges.len()],
        local_numbers: vec![None; graph.len()],
        numbered: Vec::new(),
    };
    let mut tried = vec![false; graph.len()];
    search.insert(&tree.edges);
    loop {
        let before = tree.price;
        for centre in graph.nodes_of(&tree.edges) {
            if !search.is_key(centre) || std::mem::replace(&mut tried[centre as usize], true) {
                continue;
            }
            if time.is_up() {
                return tree;
            }
            if let Some(better) = search.rejoin(&tree, centre, reach)
                && better.price < tree.price * (1.0 - 1e-12)
            {
                let fresh: Vec<u32> =
                    better.edges.iter().copied().filter(|&edge| !search.in_tree[edge as usize]).collect();
                for node in graph.nodes_of(&fresh) {
                    tried[node as usize] = false;
                }
                search.remove(&tree.edges);
                search.insert(&better.edges);
                tree = better;
            }
        }
        if tree.price == before {
            return tree;
        }
    }
}

struct LocalSearch<'g> {
    graph: &'g Graph,
    is_terminal: Vec<bool>,
    in_tree: Vec<bool>,
    /// Each node's number in the small problem of a move; all `None` between moves.
    local_numbers: Vec<Option<u32>>,
    /// The nodes that have such a number.
    numbered: Vec<u32>,
}

/// Edges to take out of the tree, and a node of each part that is left.
struct Cut {
    edges: Vec<u32>,
    ends: Vec<u32>,
}

/// The surroundings of a cut as a graph, in which each part of the tree is one terminal.
struct SmallProblem {
    graph: Graph,
    /// The edge of the whole graph that each of its edges stands for.
    edge_origins: Vec<u32>,
}

impl LocalSearch<'_> {
    fn insert(&mut self, edges: &[u32]) {
        for &edge in edges {
            self.in_tree[edge as usize] = true;
        }
    }

    fn remove(&mut self, edges: &[u32]) {
        for &edge in edges {
            self.in_tree[edge as usize] = false;
        }
    }

    fn branches(&self, node: u32) -> impl Iterator<Item = Arc> + '_ {
        self.graph.arcs(node).iter().copied().filter(|arc| self.in_tree[arc.edge()])
    }

    /// Whether a node is a terminal or a fork.
    fn is_key(&self, node: u32) -> bool {
        self.is_terminal[node as usize] || self.branches(node).nth(2).is_some()
    }

    /// The tree with the cut around a key node replaced, if there is a cheaper way to join its parts.
    fn rejoin(&mut self, tree: &Tree, centre: u32, reach: usize) -> Option<Tree> {
        let graph = self.graph;
        let cut = self.cut(centre);
        self.remove(&cut.edges);
        let mut edges: Vec<u32> = tree.edges.iter().copied().filter(|&edge| self.in_tree[edge as usize]).collect();
        self.number_parts(&cut.ends);
        self.insert(&cut.edges);
        let small = self.small_problem(&cut, reach);
        for node in self.numbered.drain(..) {
            self.local_numbers[node as usize] = None;
        }

        let ends_price: f64 = cut.ends.iter().map(|&end| graph.prices[end as usize]).sum();
        let old_price = graph.price_of(&cut.edges) - ends_price;
        let joins = recurrence::solve(&small.graph, old_price * (1.0 - 1e-12))?;
        debug_assert!(joins.price <= old_price);
        edges.extend(joins.edges.into_iter().map(|edge| small.edge_origins[edge as usize]));
        Some(graph.tree_among(&edges))
    }

    /// The edges from a key node to the next ones, and on from those while the parts stay few.
    fn cut(&self, centre: u32) -> Cut {
        let mut edges = Vec::new();
        let mut ends = vec![centre];
        let mut next = 0;
        while let Some(&node) = ends.get(next) {
            let onward: Vec<Arc> = self.branches(node).filter(|arc| !edges.contains(&arc.id.edge())).collect();
            // A fork that loses all of its branches is no part any more.
            let can_vanish = !self.is_terminal[node as usize];
            let all_fit = onward.len() <= MOST_PARTS - ends.len() + usize::from(can_vanish);
            if all_fit && can_vanish {
                ends.remove(next);
            } else {
                next += 1;
            }
            let room = if all_fit || node == centre { MOST_PARTS - ends.len() } else { 0 };
            for mut arc in onward.into_iter().take(room) {
                edges.push(arc.id.edge());
                while !self.is_key(arc.to) {
                    arc =
                        self.branches(arc.to).find(|next| next.edge() != arc.edge()).expect("a tree has no loose ends");
                    edges.push(arc.id.edge());
                }
                ends.push(arc.to);
            }
        }
        Cut { edges, ends }
    }

    fn number(&mut self, node: u32, local_number: u32) {
        self.local_numbers[node as usize] = Some(local_number);
        self.numbered.push(node);
    }

    /// Gives all nodes of the part at each end the position of that end as their number. The cut must be removed.
    fn number_parts(&mut self, ends: &[u32]) {
        for (part, &end) in (0..).zip(ends) {
            let mut open = vec![end];
            while let Some(node) = open.pop() {
                self.number(node, part);
                let neighbours = self.branches(node).map(|arc| arc.to);
                open.extend(neighbours.filter(|&to| self.local_numbers[to as usize].is_none()));
            }
        }
    }

    /// The parts must have their numbers.
    fn small_problem(&mut self, cut: &Cut, reach: usize) -> SmallProblem {
        let graph = self.graph;
        // Breadth first from the cut, so that the old way is among the new ones.
        let mut around = graph.nodes_of(&cut.edges);
        let mut seen: FxHashSet<u32> = around.iter().copied().collect();
        let most_nodes = reach + around.len();
        let mut prices = vec![0.0; cut.ends.len()];
        let mut next = 0;
        while let Some(&node) = around.get(next) {
            if self.local_numbers[node as usize].is_none() {
                self.number(node, prices.len() as u32);
                prices.push(graph.prices[node as usize]);
            }
            let room = most_nodes.saturating_sub(around.len());
            around.extend(graph.arcs(node).iter().map(|arc| arc.to).filter(|&to| seen.insert(to)).take(room));
            next += 1;
        }

        let mut edges = Vec::new();
        let mut edge_origins = Vec::new();
        for &node in &around {
            for &arc in graph.arcs(node).iter().filter(|arc| arc.to > node || !seen.contains(&arc.to)) {
                if let Some(from) = self.local_numbers[node as usize]
                    && let Some(to) = self.local_numbers[arc.to as usize]
                    && from != to
                {
                    edges.push(Edge { ends: [from, to], price: graph.edge_price(arc) });
                    edge_origins.push(arc.id.edge());
                }
            }
        }
        SmallProblem { graph: Graph::new(prices, edges, (0..cut.ends.len() as u32).collect()), edge_origins }
    }
}
