//! The one search that every question can fall back on: it settles a cell at a time, cheapest first.

use super::memory::{prefetch, prefetch_around};
use super::radix::{Key, Radix, from_key, less, to_key};
use crate::map::Step;
use crate::workspace::Watch;
use crate::{Map, Result};

/// The direction that a search records for a cell at which it started.
pub(super) const SOURCE: usize = 8;

const REPORT_EVERY: usize = 1 << 16;

/// What a search adds up.
pub(crate) trait Model<const N: usize> {
    /// The label after a step, or `None` if the step is not allowed by then. It must not be below `label`, and must
    /// not fall as `label` grows.
    fn step(&self, label: Key<N>, step: Step) -> Option<Key<N>>;

    /// The label plus a consistent lower bound on the rest of the way.
    #[inline(always)]
    fn priority(&self, label: Key<N>, _index: usize) -> Key<N> {
        label
    }

    /// The total of a way that ends from this cell, if one may.
    #[inline(always)]
    fn finish(&self, _label: Key<N>, _index: usize) -> Option<Key<N>> {
        None
    }

    /// Starts to load what the steps from a cell will read.
    #[inline(always)]
    fn prefetch(&self, _index: usize) {}
}

/// Where a search keeps its labels.
pub(crate) trait Labels<const N: usize> {
    /// Records a label if it is the best so far, with the direction that led to it.
    fn improve(&mut self, index: usize, label: Key<N>, dir: usize) -> bool;

    /// The label of a cell that left the queue, unless it has been settled before.
    fn settle(&mut self, index: usize, priority: Key<N>) -> Option<Key<N>>;

    /// Starts to load the labels around a cell.
    fn prefetch(&self, index: usize, cols: usize);
}

/// The values of a field serve as its labels, where the priority is the label.
impl Labels<1> for [f64] {
    #[inline(always)]
    fn improve(&mut self, index: usize, [label]: Key<1>, _dir: usize) -> bool {
        let better = from_key(label) < self[index];
        if better {
            self[index] = from_key(label);
        }
        better
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, priority: Key<1>) -> Option<Key<1>> {
        ([to_key(self[index])] == priority).then_some(priority)
    }

    #[inline(always)]
    fn prefetch(&self, index: usize, cols: usize) {
        prefetch_around(self, index, cols);
    }
}

pub(crate) struct Search<'s, const N: usize, M, L: ?Sized> {
    model: &'s M,
    labels: &'s mut L,
    queue: Radix<N>,
}

impl<'s, const N: usize, M: Model<N>, L: Labels<N> + ?Sized> Search<'s, N, M, L> {
    pub fn new(model: &'s M, labels: &'s mut L) -> Self {
        Self { model, labels, queue: Radix::new() }
    }

    pub fn start(&mut self, index: usize, label: Key<N>) {
        self.offer(index, label, SOURCE);
    }

    /// Goes on from a cell that has this label already.
    pub fn resume(&mut self, index: usize, label: Key<N>) {
        self.queue.push(label, index as u32);
    }

    #[inline(always)]
    fn offer(&mut self, index: usize, label: Key<N>, dir: usize) {
        if self.labels.improve(index, label, dir) {
            self.queue.push(self.model.priority(label, index), index as u32);
        }
    }

    /// Runs until no cell can lead to a better finish, and returns the last cell of the best way.
    pub fn run(mut self, map: &Map<'_>, watch: &Watch) -> Result<Option<usize>> {
        let (links, offsets) = (map.links(), map.offsets());
        let mut best: Option<(Key<N>, usize)> = None;
        let mut settled = 0;
        while let Some((priority, from)) = self.queue.pop() {
            let from = from as usize;
            if let Some(soon) = self.queue.upcoming() {
                prefetch(links, soon as usize);
                self.labels.prefetch(soon as usize, map.cols());
                self.model.prefetch(soon as usize);
            }
            let Some(label) = self.labels.settle(from, priority) else { continue };
            if let Some(total) = self.model.finish(label, from)
                && best.is_none_or(|(known, _)| less(total, known))
            {
                best = Some((total, from));
            }
            if best.is_some_and(|(total, _)| !less(priority, total)) {
                break;
            }
            let mut onward = links[from];
            while onward != 0 {
                let dir = onward.trailing_zeros() as usize % 8;
                onward &= onward - 1;
                let step = Step { from, to: from.wrapping_add_signed(offsets[dir]), dir };
                if let Some(next) = self.model.step(label, step) {
                    self.offer(step.to, next, dir);
                }
            }
            settled += 1;
            if settled % REPORT_EVERY == 0 {
                watch.report(settled, links.len())?;
            }
        }
        Ok(best.map(|(_, index)| index))
    }
}
