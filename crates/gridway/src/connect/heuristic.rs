//! Good trees without proof: shortest paths from a root, then parts of the tree solved again exactly.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clock::Clock;
use super::graph::{Arc, Edge, Graph, Sets, Tree};
use super::recurrence;

const NONE: u32 = u32::MAX;
/// The most parts that one move cuts a tree into.
const MOST_PARTS: usize = 4;

/// Grows a tree from a terminal, always by the shortest way to the nearest other. `length` steers it.
pub(super) fn grow(graph: &Graph, root: usize, length: impl Fn(Arc) -> f64) -> Tree {
    let (mut wanted, root) = (graph.is_terminal(), graph.terminals[root]);
    let (mut distances, mut came_by) = (vec![f64::INFINITY; graph.len()], vec![NONE; graph.len()]);
    let (mut queue, mut edges, mut missing) =
        (BinaryHeap::from([Reverse((0, root))]), Vec::new(), graph.terminals.len());
    distances[root as usize] = 0.0;
    while missing > 0 {
        let Reverse((bits, node)) = queue.pop().expect("the terminals are connected");
        if bits != distances[node as usize].to_bits() {
            continue;
        }
        if std::mem::take(&mut wanted[node as usize]) {
            missing -= 1;
            let mut on_way = node as usize;
            while came_by[on_way] != NONE {
                let id = std::mem::replace(&mut came_by[on_way], NONE);
                distances[on_way] = 0.0;
                queue.push(Reverse((0, on_way as u32)));
                edges.push(id / 2);
                on_way = graph.edges[id as usize / 2].ends[id as usize % 2] as usize;
            }
        }
        for &arc in graph.arcs(node) {
            let further = distances[node as usize] + length(arc);
            if further < distances[arc.to as usize] {
                (distances[arc.to as usize], came_by[arc.to as usize]) = (further, arc.id);
                queue.push(Reverse((further.to_bits(), arc.to)));
            }
        }
    }
    graph.tree_among(&edges)
}

/// Cuts the tree around each terminal and fork in turn, and joins the parts again in the best way among the `reach`
/// nearest nodes, until that no longer helps.
pub(super) fn improve(graph: &Graph, mut tree: Tree, reach: usize, clock: &Clock<'_>) -> Tree {
    let mut mender = Mender {
        graph,
        is_terminal: graph.is_terminal(),
        in_tree: vec![false; graph.edges.len()],
        local: vec![NONE; graph.len()],
    };
    let mut tried = vec![false; graph.len()];
    tree.edges.iter().for_each(|&edge| mender.in_tree[edge as usize] = true);
    loop {
        let before = tree.price;
        for centre in graph.nodes_of(&tree.edges) {
            if !mender.is_key(centre) || std::mem::replace(&mut tried[centre as usize], true) {
                continue;
            }
            if clock.is_up() {
                return tree;
            }
            let Some(better) =
                mender.rejoin(&tree, centre, reach).filter(|better| better.price < tree.price * (1.0 - 1e-12))
            else {
                continue;
            };
            let fresh: Vec<u32> = better.edges.iter().copied().filter(|&edge| !mender.in_tree[edge as usize]).collect();
            tree.edges.iter().for_each(|&edge| mender.in_tree[edge as usize] = false);
            better.edges.iter().for_each(|&edge| mender.in_tree[edge as usize] = true);
            graph.nodes_of(&fresh).into_iter().for_each(|node| tried[node as usize] = false);
            tree = better;
        }
        if tree.price == before {
            return tree;
        }
    }
}

struct Mender<'g> {
    graph: &'g Graph,
    is_terminal: Vec<bool>,
    in_tree: Vec<bool>,
    /// Each node's number in the small problem; `NONE` between moves.
    local: Vec<u32>,
}

impl Mender<'_> {
    fn branches(&self, node: u32) -> impl Iterator<Item = Arc> + '_ {
        self.graph.arcs(node).iter().copied().filter(|arc| self.in_tree[arc.edge()])
    }

    fn is_key(&self, node: u32) -> bool {
        self.is_terminal[node as usize] || self.branches(node).nth(2).is_some()
    }

    /// The edges from a key node to the next ones, and on from those while the parts stay few; and where they end.
    fn cut(&self, centre: u32) -> (Vec<u32>, Vec<u32>) {
        let (mut edges, mut ends, mut next) = (Vec::new(), vec![centre], 0);
        while let Some(&node) = ends.get(next) {
            let onward: Vec<Arc> = self.branches(node).filter(|arc| !edges.contains(&(arc.id / 2))).collect();
            let (stays, room) = (self.is_terminal[node as usize], MOST_PARTS - ends.len());
            let whole = onward.len() <= room + usize::from(!stays);
            if whole && !stays {
                ends.remove(next);
            } else {
                next += 1;
            }
            for mut arc in onward.into_iter().take(if whole || node == centre { MOST_PARTS - ends.len() } else { 0 }) {
                edges.push(arc.id / 2);
                while !self.is_key(arc.to) {
                    arc =
                        self.branches(arc.to).find(|next| next.edge() != arc.edge()).expect("a tree has no loose ends");
                    edges.push(arc.id / 2);
                }
                ends.push(arc.to);
            }
        }
        (edges, ends)
    }

    fn rejoin(&mut self, tree: &Tree, centre: u32, reach: usize) -> Option<Tree> {
        let (graph, (cut, ends)) = (self.graph, self.cut(centre));
        cut.iter().for_each(|&edge| self.in_tree[edge as usize] = false);
        let mut edges: Vec<u32> = tree.edges.iter().copied().filter(|&edge| self.in_tree[edge as usize]).collect();
        let mut marked = Vec::new();
        for (part, &end) in (0..).zip(&ends) {
            let mut open = vec![end];
            while let Some(node) = open.pop() {
                self.local[node as usize] = part;
                marked.push(node);
                open.extend(self.branches(node).map(|arc| arc.to).filter(|&to| self.local[to as usize] == NONE));
            }
        }
        cut.iter().for_each(|&edge| self.in_tree[edge as usize] = true);

        // Breadth first from the cut, so that the old way is among the new ones.
        let (mut around, mut seen, mut prices) =
            (graph.nodes_of(&cut), rustc_hash::FxHashSet::default(), vec![0.0; ends.len()]);
        seen.extend(around.iter().copied());
        let (reach, mut next) = (reach + around.len(), 0);
        while let Some(&node) = around.get(next) {
            if self.local[node as usize] == NONE {
                self.local[node as usize] = prices.len() as u32;
                prices.push(graph.prices[node as usize]);
                marked.push(node);
            }
            let room = reach.saturating_sub(around.len());
            around.extend(graph.arcs(node).iter().map(|arc| arc.to).filter(|&to| seen.insert(to)).take(room));
            next += 1;
        }
        let (mut small, mut origins) = (Vec::new(), Vec::new());
        for &node in &around {
            for &arc in graph.arcs(node).iter().filter(|arc| arc.to > node || !seen.contains(&arc.to)) {
                let ends = [node, arc.to].map(|end| self.local[end as usize]);
                if ends[1] != NONE && ends[0] != ends[1] {
                    small.push(Edge { ends, price: graph.edge_price(arc) });
                    origins.push(arc.id / 2);
                }
            }
        }
        marked.into_iter().for_each(|node| self.local[node as usize] = NONE);

        let old = graph.price_of(&cut) - ends.iter().map(|&end| graph.prices[end as usize]).sum::<f64>();
        let (price, joins) =
            recurrence::solve(&Graph::new(prices, small, (0..ends.len() as u32).collect()), old * (1.0 - 1e-12))?;
        debug_assert!(price <= old);
        edges.extend(joins.into_iter().map(|edge| origins[edge as usize]));
        Some(graph.tree_among(&edges))
    }
}

impl Graph {
    /// The cheapest tree on the nodes of some edges that join the terminals, without loose ends.
    pub fn tree_among(&self, edges: &[u32]) -> Tree {
        let nodes = self.nodes_of(edges);
        let place = |node: u32| nodes.binary_search(&node).ok().map(|place| place as u32);
        let arcs = (0..).zip(&nodes).flat_map(|(from, &node)| {
            self.arcs(node).iter().filter(move |arc| arc.to > node).map(move |&arc| (from, arc))
        });
        let mut inner: Vec<_> = arcs
            .filter_map(|(from, arc)| Some((self.edge_price(arc).to_bits(), arc.id / 2, from, place(arc.to)?)))
            .collect();
        inner.sort_unstable();
        let (mut sets, mut keep) = (Sets::new(nodes.len()), vec![false; self.edges.len()]);
        inner.retain(|&(.., from, to)| sets.join(from, to));
        inner.iter().for_each(|entry| keep[entry.1 as usize] = true);
        self.prune(&mut keep, nodes.iter().copied());
        let edges: Vec<u32> = inner.into_iter().map(|entry| entry.1).filter(|&edge| keep[edge as usize]).collect();
        Tree { price: self.price_of(&edges), edges }
    }
}
