//! The graph that the solvers work on. Both nodes and edges have prices.

use super::disjoint_sets::DisjointSets;
use super::time_limit::TimeLimit;
use crate::base::error::Result;
use crate::search::radix_heap::RadixHeap;

#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub ends: [u32; 2],
    pub price: f64,
}

/// An edge in one of its directions. Arc `2e` runs along edge `e` from its first end, and `2e + 1` runs back.
#[derive(Debug, Clone, Copy)]
pub(super) struct ArcId(u32);

impl ArcId {
    /// Its position in a list of all arcs.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn edge(self) -> u32 {
        self.0 / 2
    }

    /// Which end of its edge it leaves.
    #[inline(always)]
    fn side(self) -> usize {
        self.index() % 2
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// An arc, seen from the node that it leaves.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arc {
    pub to: u32,
    pub id: ArcId,
}

impl Arc {
    /// The position of its edge in the list of edges.
    #[inline(always)]
    pub fn edge(self) -> usize {
        self.id.edge() as usize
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
    /// Where the arcs of each node begin, and then where the last ones end.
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
        let mut arcs = vec![Arc { to: 0, id: ArcId(0) }; 2 * edges.len()];
        for (number, edge) in (0..).zip(&edges) {
            for side in 0..2 {
                let next = &mut first[edge.ends[side] as usize + 1];
                arcs[*next as usize] = Arc { to: edge.ends[1 - side], id: ArcId(2 * number + side as u32) };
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

    /// The node that an arc leaves.
    #[inline(always)]
    pub fn tail(&self, arc: ArcId) -> u32 {
        self.edges[arc.edge() as usize].ends[arc.side()]
    }

    /// All arcs, in the order of their indices.
    pub fn all_arcs(&self) -> impl Iterator<Item = Arc> {
        (0..self.arcs.len() as u32).map(ArcId).map(|id| Arc { to: self.tail(id.reversed()), id })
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
        for &terminal in &self.terminals {
            is_terminal[terminal as usize] = true;
        }
        is_terminal
    }

    /// Whether any tree joins the terminals.
    pub fn is_connected(&self) -> bool {
        let mut sets = DisjointSets::new(self.len());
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
                keep[only.edge()] = false;
                node = only.to;
            }
        }
    }

    /// The cheapest tree on the nodes of some edges that join the terminals, without loose ends.
    pub fn tree_among(&self, edges: &[u32]) -> Tree {
        /// An edge between two of the nodes, which are given by their positions. It sorts by its price.
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        struct Candidate {
            price_bits: u64,
            edge: u32,
            ends: [u32; 2],
        }

        let nodes = self.nodes_of(edges);
        let mut candidates = Vec::new();
        for (from, &node) in (0..).zip(&nodes) {
            for &arc in self.arcs(node).iter().filter(|arc| arc.to > node) {
                if let Ok(to) = nodes.binary_search(&arc.to) {
                    let price_bits = self.edge_price(arc).to_bits();
                    candidates.push(Candidate { price_bits, edge: arc.id.edge(), ends: [from, to as u32] });
                }
            }
        }
        candidates.sort_unstable();

        let mut sets = DisjointSets::new(nodes.len());
        candidates.retain(|candidate| sets.join(candidate.ends[0], candidate.ends[1]));
        let mut edges: Vec<u32> = candidates.iter().map(|candidate| candidate.edge).collect();
        let mut keep = vec![false; self.edges.len()];
        for &edge in &edges {
            keep[edge as usize] = true;
        }
        self.prune(&mut keep, nodes.iter().copied());
        edges.retain(|&edge| keep[edge as usize]);
        Tree { price: self.price_of(&edges), edges }
    }

    /// The shortest distances from some nodes, given the length of an arc that leaves a node.
    pub fn distances(
        &self,
        sources: &[u32],
        length: impl Fn(u32, Arc) -> f64,
        time: &TimeLimit<'_>,
    ) -> Result<Vec<f64>> {
        let mut distances = vec![f64::INFINITY; self.len()];
        let mut queue = RadixHeap::<1>::new();
        for &source in sources {
            distances[source as usize] = 0.0;
            queue.push([0], source);
        }
        let mut settled = 0;
        while let Some(([bits], node)) = queue.pop() {
            if bits != distances[node as usize].to_bits() {
                continue;
            }
            settled += 1;
            time.check_cancelled_at(settled)?;
            for &arc in self.arcs(node) {
                let further = f64::from_bits(bits) + length(node, arc);
                if further < distances[arc.to as usize] {
                    distances[arc.to as usize] = further;
                    queue.push([further.to_bits()], arc.to);
                }
            }
        }
        Ok(distances)
    }
}
