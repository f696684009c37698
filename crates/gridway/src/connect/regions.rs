//! From cells to a graph of rooms and doors: each free region, each site and the exits become one node.

use super::disjoint_sets::{DisjointSets, UNNUMBERED};
use super::graph::{Edge, Graph};
use super::problem::Problem;
use crate::base::error::{Error, Result};
use crate::base::memory::is_available;
use crate::base::progress::{Pacer, Progress};
use crate::ground::terrain::mark;

const MOST_NODES: usize = 1 << 29;
/// What the solvers take at most for each node, with its edges.
const BYTES_A_NODE: usize = 400;

pub(super) struct Regions {
    /// The node of each cell; [`UNNUMBERED`] for walls.
    nodes: Vec<u32>,
    /// The node that stands for having got out.
    pub out: u32,
}

impl Regions {
    pub fn new(problem: &Problem<'_>, progress: &Progress) -> Result<(Self, Graph)> {
        let ground = problem.ground;
        let cells = ground.len();
        let free = |index: usize| problem.price(index) == 0.0;
        let later_sides = |index: usize| ground.sides(index).filter(move |&side| side > index);

        // The item after the last cell stands for having got out.
        let mut sets = DisjointSets::new(cells + 1);
        let out = cells as u32;
        let mut pacer = Pacer::new(progress);
        for index in 0..cells {
            if free(index) {
                for side in later_sides(index).filter(|&side| free(side)) {
                    sets.join(index as u32, side as u32);
                }
            }
            pacer.advance(1, index, cells)?;
        }
        for pair in problem.sites.iter().flat_map(|site| site.windows(2)) {
            sets.join(pair[0] as u32, pair[1] as u32);
        }
        for &exit in problem.exits().iter().filter(|&&exit| free(exit)) {
            sets.join(exit as u32, out);
        }
        let (mut nodes, count) = sets.number(|index| index == cells || problem.marks[index] & mark::CLOSED == 0);
        let out = nodes.pop().expect("the item for having got out");

        if count > MOST_NODES || !is_available(count * BYTES_A_NODE) {
            let reason =
                format!("{count} priced cells need more memory than there is; use a coarser map or fewer people");
            return Err(Error::argument("map", reason));
        }
        let mut prices = vec![0.0; count];
        let mut pairs: Vec<[u32; 2]> = problem.exits().iter().map(|&exit| [nodes[exit], out]).collect();
        for (index, &node) in nodes.iter().enumerate().filter(|&(_, &node)| node != UNNUMBERED) {
            prices[node as usize] = problem.price(index);
            pairs.extend(later_sides(index).map(|side| [node, nodes[side]]).filter(|[a, b]| a != b));
            pacer.advance(1, index, cells)?;
        }
        pairs.retain(|[a, b]| a != b);
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        pacer.advance(pairs.len(), cells, cells)?;

        let mut terminals: Vec<u32> = problem.sites.iter().map(|site| nodes[site[0]]).chain([out]).collect();
        terminals.sort_unstable();
        terminals.dedup();
        let edges = pairs.into_iter().map(|ends| Edge { ends, price: 0.0 }).collect();
        Ok((Self { nodes, out }, Graph::new(prices, edges, terminals)))
    }

    /// The cells of some nodes.
    pub fn cells_of(&self, chosen: &[u32]) -> Vec<bool> {
        let mut is_chosen = vec![false; chosen.iter().max().map_or(0, |&last| last as usize + 1)];
        for &node in chosen {
            is_chosen[node as usize] = true;
        }
        self.nodes.iter().map(|&node| is_chosen.get(node as usize).is_some_and(|&chosen| chosen)).collect()
    }
}
