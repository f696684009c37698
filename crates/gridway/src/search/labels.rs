//! Where a search keeps what it has found.

use super::key::{Key, from_key, to_key};
use super::space::Space;

/// The best label so far of each node.
pub(crate) trait Labels<const N: usize> {
    /// Records a label if it is the best so far, with the number of the arc that led to it; a start has none.
    fn improve(&mut self, node: usize, label: Key<N>, arc: Option<u32>) -> bool;

    /// The label of a node that left the frontier, unless it has been settled before.
    fn settle(&mut self, node: usize, priority: Key<N>) -> Option<Key<N>>;

    /// Starts to load the labels around a node.
    fn prefetch(&self, space: &impl Space, node: usize);
}

/// Plain values serve as labels, by [`to_key`], where no way is wanted and the priority is the label.
impl Labels<1> for [f64] {
    #[inline(always)]
    fn improve(&mut self, node: usize, [label]: Key<1>, _arc: Option<u32>) -> bool {
        let better = from_key(label) < self[node];
        if better {
            self[node] = from_key(label);
        }
        better
    }

    #[inline(always)]
    fn settle(&mut self, node: usize, priority: Key<1>) -> Option<Key<1>> {
        ([to_key(self[node])] == priority).then_some(priority)
    }

    #[inline(always)]
    fn prefetch(&self, space: &impl Space, node: usize) {
        space.prefetch_around(self, node);
    }
}
