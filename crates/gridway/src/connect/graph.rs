//! The graph that the solvers work on. Both nodes and edges have prices.

use crate::search::Radix;

#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    pub price: f64,
}

/// An edge, seen from one end. Arc `2e` runs along edge `e` from its first end, and `2e + 1` runs back.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arc {
    pub to: u32,
    pub id: u32,
}

impl Arc {
    #[inline(always)]
    pub fn edge(self) -> usize {
        self.id as usize / 2
    }
}

/// Edges that join the terminals, and the price of them and their nodes.
pub(super) struct Tree {
    pub edges: Vec<u32>,
    pub price: f64,
}

#[derive(Debug, Clone)]
pub(super) struct Graph {
    /// The price of each node; 0 for terminals.
    pub prices: Vec<f64>,
    pub edges: Vec<Edge>,
    /// The nodes to be joined, each once and in order.
    pub terminals: Vec<u32>,
    first: Vec<u32>,
    arcs: Vec<Arc>,
}

impl Graph {
    pub fn new(prices: Vec<f64>, edges: Vec<Edge>, terminals: Vec<u32>) -> Self {
        let mut first = vec![0_u32; prices.len() + 2];
        for end in edges.iter().flat_map(|edge| edge.ends) {
            first[end as usize + 2] += 1;
        }
        for node in 2..first.len() {
            first[node] += first[node - 1];
        }
        let mut arcs = vec![Arc { to: 0, id: 0 }; 2 * edges.len()];
        for (number, edge) in (0..).zip(&edges) {
            for side in 0..2 {
                let next = &mut first[edge.ends[side] as usize + 1];
                arcs[*next as usize] = Arc { to: edge.ends[1 - side], id: 2 * number + side as u32 };
                *next += 1;
            }
        }
        first.pop();
        Self { prices, edges, terminals, first, arcs }
    }

    pub fn len(&self) -> usize {
        self.prices.len()
    }

    #[inline(always)]
    pub fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    #[inline(always)]
    pub fn edge_price(&self, arc: Arc) -> f64 {
        self.edges[arc.edge()].price
    }

    /// The price of the edge and of the node that it enters.
    #[inline(always)]
    pub fn arc_price(&self, arc: Arc) -> f64 {
        self.edge_price(arc) + self.prices[arc.to as usize]
    }

    pub fn is_terminal(&self) -> Vec<bool> {
        let mut is_terminal = vec![false; self.len()];
        self.terminals.iter().for_each(|&terminal| is_terminal[terminal as usize] = true);
        is_terminal
    }

    /// Whether any tree joins the terminals.
    pub fn is_connected(&self) -> bool {
        let mut sets = Sets::new(self.len());
        for edge in &self.edges {
            sets.join(edge.ends[0], edge.ends[1]);
        }
        self.terminals.windows(2).all(|pair| sets.find(pair[0]) == sets.find(pair[1]))
    }

    /// The ends of some edges, each once and in order.
    pub fn nodes_of(&self, edges: &[u32]) -> Vec<u32> {
        let mut nodes: Vec<u32> = edges.iter().flat_map(|&edge| self.edges[edge as usize].ends).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    pub fn price_of(&self, edges: &[u32]) -> f64 {
        let nodes = self.nodes_of(edges).into_iter().map(|node| self.prices[node as usize]);
        nodes.chain(edges.iter().map(|&edge| self.edges[edge as usize].price)).fold(0.0, |sum, price| sum + price)
    }

    /// Drops the kept edges that lead from these nodes into nothing but dead ends.
    pub fn prune(&self, keep: &mut [bool], nodes: impl Iterator<Item = u32>) {
        for mut node in nodes {
            loop {
                let mut kept = self.arcs(node).iter().filter(|arc| keep[arc.edge()]);
                let (Some(only), None) = (kept.next(), kept.next()) else { break };
                if self.terminals.binary_search(&node).is_ok() {
                    break;
                }
                (keep[only.edge()], node) = (false, only.to);
            }
        }
    }

    /// The shortest distances from some nodes, given the length of an arc that leaves a node.
    pub fn distances(&self, sources: &[u32], length: impl Fn(u32, Arc) -> f64) -> Vec<f64> {
        let (mut distances, mut queue) = (vec![f64::INFINITY; self.len()], Radix::<1>::new());
        for &source in sources {
            distances[source as usize] = 0.0;
            queue.push([0], source);
        }
        while let Some(([bits], node)) = queue.pop() {
            if bits != distances[node as usize].to_bits() {
                continue;
            }
            for &arc in self.arcs(node) {
                let further = f64::from_bits(bits) + length(node, arc);
                if further < distances[arc.to as usize] {
                    distances[arc.to as usize] = further;
                    queue.push([further.to_bits()], arc.to);
                }
            }
        }
        distances
    }
}

/// Disjoint sets, each named by its least member.
pub(super) struct Sets(Vec<u32>);

impl Sets {
    pub fn new(len: usize) -> Self {
        Self((0..len as u32).collect())
    }

    #[inline]
    pub fn find(&mut self, mut item: u32) -> u32 {
        while self.0[item as usize] != item {
            self.0[item as usize] = self.0[self.0[item as usize] as usize];
            item = self.0[item as usize];
        }
        item
    }

    /// Joins two sets, and tells whether they were apart.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Numbers the sets of the items that `keep` accepts from 0, and gives the others `u32::MAX`.
    pub fn number(self, mut keep: impl FnMut(usize) -> bool) -> (Vec<u32>, usize) {
        let (mut numbers, mut count) = (self.0, 0);
        for item in 0..numbers.len() {
            // A parent is never above its child, so it has its number by now.
            let parent = numbers[item] as usize;
            if parent != item {
                numbers[item] = numbers[parent];
            } else if keep(item) {
                numbers[item] = count as u32;
                count += 1;
            } else {
                numbers[item] = u32::MAX;
            }
        }
        (numbers, count)
    }
}
