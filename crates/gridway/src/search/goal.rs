//! Settling nodes until the best way to a goal is known.

use super::dijkstra::{Model, Search, Settled};
use super::key::{Key, less};
use super::labels::Labels;
use super::space::Space;
use crate::base::error::Result;

/// A model whose ways end somewhere.
pub(crate) trait Goal<const N: usize> {
    /// The total of a way that ends from this node, if one may. It must not be below the node's priority.
    fn finish(&self, label: Key<N>, node: usize) -> Option<Key<N>>;
}

/// How a search for a goal ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// With the last node of the best way.
    Found(usize),
    NoWay,
    OutOfBudget,
}

/// The budget of a search that runs to its end.
pub(crate) const UNLIMITED: usize = usize::MAX;

/// Settles nodes until none can lead to a better finish, or `go_on` says no after one of them.
#[inline(always)]
pub(crate) fn seek_while<const N: usize, S: Space, M: Model<S::Arc, N> + Goal<N>, L: Labels<N> + ?Sized>(
    search: &mut Search<'_, N, S, M, L>,
    mut go_on: impl FnMut(Settled<N>) -> bool,
) -> Result<Outcome> {
    let mut best: Option<(Key<N>, usize)> = None;
    while let Some(settled) = search.settle_next()? {
        if let Some(total) = search.model().finish(settled.label, settled.node)
            && best.is_none_or(|(known, _)| less(total, known))
        {
            best = Some((total, settled.node));
        }
        if best.is_some_and(|(total, _)| !less(settled.priority, total)) {
            break;
        }
        if !go_on(settled) {
            return Ok(Outcome::OutOfBudget);
        }
    }
    Ok(best.map_or(Outcome::NoWay, |(_, end)| Outcome::Found(end)))
}
