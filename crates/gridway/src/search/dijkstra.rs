//! Dijkstra's search, or A* where the model has a lower bound: it settles a node at a time, cheapest first.

use super::key::{Key, less};
use super::labels::Labels;
use super::radix_heap::RadixHeap;
use super::space::Space;
use crate::base::error::Result;
use crate::base::progress::Progress;

const REPORT_EVERY: usize = 1 << 16;

/// What a search adds up over arcs of the type `A`, in labels of `N` words.
pub(crate) trait Model<A, const N: usize> {
    /// The label after an arc, or `None` if the arc is not allowed by then. It must not be below `label`, and must
    /// not fall as `label` grows.
    fn extend(&self, label: Key<N>, arc: A) -> Option<Key<N>>;

    /// The label plus a consistent lower bound on the rest of the way.
    #[inline(always)]
    fn priority(&self, label: Key<N>, _node: usize) -> Key<N> {
        label
    }

    /// Starts to load what the arcs of a node will read.
    #[inline(always)]
    fn prefetch(&self, _space: &impl Space, _node: usize) {}
}

/// A node whose label is final.
#[derive(Clone, Copy)]
pub(crate) struct Settled<const N: usize> {
    pub node: usize,
    pub label: Key<N>,
    /// No node that is settled later has a lower one.
    pub priority: Key<N>,
    /// The number of arcs that leave it, as a measure of the work.
    pub arcs: usize,
}

pub(crate) struct Search<'s, const N: usize, S, M, L: ?Sized> {
    space: &'s S,
    model: &'s M,
    labels: &'s mut L,
    progress: &'s Progress,
    frontier: RadixHeap<N>,
    settled: usize,
}

impl<'s, const N: usize, S: Space, M: Model<S::Arc, N>, L: Labels<N> + ?Sized> Search<'s, N, S, M, L> {
    #[inline(always)]
    pub fn new(space: &'s S, model: &'s M, labels: &'s mut L, progress: &'s Progress) -> Self {
        Self { space, model, labels, progress, frontier: RadixHeap::new(), settled: 0 }
    }

    /// Lets ways start at a node. All starts come before the first node is settled.
    pub fn start(&mut self, node: usize, label: Key<N>) {
        self.offer(node, label, None);
    }

    /// Goes on from a node that has this label already.
    pub fn resume(&mut self, node: usize, label: Key<N>) {
        self.frontier.push(self.model.priority(label, node), node as u32);
    }

    /// Settles the next node and relaxes its arcs; `None` once all that can be reached are settled.
    #[inline(always)]
    pub fn settle_next(&mut self) -> Result<Option<Settled<N>>> {
        while let Some((priority, node)) = self.frontier.pop() {
            if let Some(soon) = self.frontier.upcoming() {
                self.prefetch(soon as usize);
            }
            let node = node as usize;
            let Some(label) = self.labels.settle(node, priority) else { continue };
            let mut arcs = 0;
            self.space.visit_successors(
                node,
                #[inline(always)]
                |arc| {
                    arcs += 1;
                    if let Some(extended) = self.model.extend(label, arc) {
                        self.offer(S::head(arc), extended, Some(S::number(arc)));
                    }
                },
            );
            self.settled += 1;
            if self.settled.is_multiple_of(REPORT_EVERY) {
                self.progress.report(self.settled, self.space.nodes())?;
            }
            return Ok(Some(Settled { node, label, priority, arcs }));
        }
        Ok(None)
    }

    /// Settles every node that can be reached.
    pub fn settle_all(&mut self) -> Result<()> {
        while self.settle_next()?.is_some() {}
        Ok(())
    }

    /// Settles every node whose priority is not above this one.
    pub fn settle_through(&mut self, priority: Key<N>) -> Result<()> {
        while self.settle_next()?.is_some_and(|settled| !less(priority, settled.priority)) {}
        Ok(())
    }

    /// What has been found so far.
    #[inline(always)]
    pub fn labels(&self) -> &L {
        self.labels
    }

    pub(super) fn into_labels(self) -> &'s mut L {
        self.labels
    }

    pub(super) fn space(&self) -> &'s S {
        self.space
    }

    pub(super) fn progress(&self) -> &'s Progress {
        self.progress
    }

    #[inline(always)]
    pub(super) fn model(&self) -> &'s M {
        self.model
    }

    #[inline(always)]
    fn offer(&mut self, node: usize, label: Key<N>, arc: Option<u32>) {
        if self.labels.improve(node, label, arc) {
            self.frontier.push(self.model.priority(label, node), node as u32);
        }
    }

    #[inline(always)]
    fn prefetch(&self, node: usize) {
        self.space.prefetch_arcs(node);
        self.labels.prefetch(self.space, node);
        self.model.prefetch(self.space, node);
    }
}
