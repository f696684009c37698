//! What a search runs over.

/// Nodes that are numbered from 0 without gaps, in 32 bits, and the directed arcs between them.
pub(crate) trait Space {
    /// An arc, with all that a model needs to price it.
    type Arc: Copy;

    /// The number of nodes.
    fn nodes(&self) -> usize;

    /// The arcs that leave a node.
    fn successors(&self, node: usize) -> impl Iterator<Item = Self::Arc>;

    /// The arcs that enter a node. Where some arcs are one-way, these are not its successors turned round.
    fn predecessors(&self, node: usize) -> impl Iterator<Item = Self::Arc>;

    /// Calls `visit` with each successor, which a space may do more quickly than it iterates.
    #[inline(always)]
    fn visit_successors(&self, node: usize, visit: impl FnMut(Self::Arc)) {
        self.successors(node).for_each(visit);
    }

    /// Likewise for each predecessor.
    #[inline(always)]
    fn visit_predecessors(&self, node: usize, visit: impl FnMut(Self::Arc)) {
        self.predecessors(node).for_each(visit);
    }

    /// The node that an arc leaves.
    fn tail(arc: Self::Arc) -> usize;

    /// The node that an arc enters.
    fn head(arc: Self::Arc) -> usize;

    /// A small number, by which labels remember an arc. No other arc that leaves its tail or enters its head has it.
    fn number(arc: Self::Arc) -> u32;

    /// The arc with this number that enters a node.
    fn arc_into(&self, node: usize, number: u32) -> Self::Arc {
        self.predecessors(node).find(|&arc| Self::number(arc) == number).expect("the number of an arc")
    }

    /// Starts to load the arcs of a node.
    #[inline(always)]
    fn prefetch_arcs(&self, _node: usize) {}

    /// Of an item for each node, starts to load those of a node and its neighbours.
    #[inline(always)]
    fn prefetch_around<T>(&self, _items: &[T], _node: usize) {}
}

/// A space searched against its arcs, from where ways end.
///
/// The arcs themselves are not turned round, so a model charges the same for each as in a search forwards.
#[derive(Clone, Copy)]
pub(crate) struct Backward<S>(pub S);

impl<S: Space> Space for Backward<S> {
    type Arc = S::Arc;

    #[inline(always)]
    fn nodes(&self) -> usize {
        self.0.nodes()
    }

    #[inline(always)]
    fn successors(&self, node: usize) -> impl Iterator<Item = S::Arc> {
        self.0.predecessors(node)
    }

    #[inline(always)]
    fn predecessors(&self, node: usize) -> impl Iterator<Item = S::Arc> {
        self.0.successors(node)
    }

    #[inline(always)]
    fn visit_successors(&self, node: usize, visit: impl FnMut(S::Arc)) {
        self.0.visit_predecessors(node, visit);
    }

    #[inline(always)]
    fn tail(arc: S::Arc) -> usize {
        S::head(arc)
    }

    #[inline(always)]
    fn head(arc: S::Arc) -> usize {
        S::tail(arc)
    }

    #[inline(always)]
    fn number(arc: S::Arc) -> u32 {
        S::number(arc)
    }

    #[inline(always)]
    fn prefetch_arcs(&self, node: usize) {
        self.0.prefetch_arcs(node);
    }

    #[inline(always)]
    fn prefetch_around<T>(&self, items: &[T], node: usize) {
        self.0.prefetch_around(items, node);
    }
}
