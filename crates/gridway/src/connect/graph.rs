//! The graph that the solvers work on. Both nodes and edges have prices.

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

#[derive(Debug, Clone)]
pub(super) struct Graph {
    /// The price of each node; 0 for terminals.
    pub prices: Vec<f64>,
    pub edges: Vec<Edge>,
    /// The nodes to be joined, each once.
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
        self.edges[arc.id as usize / 2].price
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
