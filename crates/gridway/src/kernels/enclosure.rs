//! A quick "no" for a route whose goals, or starts, are walled in.
//!
//! A search only learns that there is no way once it has been everywhere. So when one goes on for long, a small share of
//! its time is spent on flooding from both ends, which is over as soon as the smaller side is full.

use super::route_ends::RouteEnds;
use super::touching::{Contact, Floods, Outcome};
use crate::ground::Ground;
use crate::ground::rules::{Corners, Moves};

/// The arcs that a search relaxes before the floods begin.
const PATIENCE: usize = 4096;
/// The turns that the floods get when they begin, which are enough to fill a room.
const FIRST_TURNS: usize = 192;
/// Later the floods get one turn for so many arcs. A turn takes about as long as four arcs.
const ARCS_A_TURN: usize = 1024;

pub(crate) struct Enclosure<'g> {
    ground: &'g Ground<'g>,
    ends: &'g RouteEnds,
    floods: Option<Floods<'g>>,
    /// The arcs that have been relaxed so far, by all searches for this route.
    arcs: usize,
    /// Their number when the floods next go on.
    due: usize,
    is_sealed: bool,
}

impl<'g> Enclosure<'g> {
    pub fn new(ground: &'g Ground<'g>, ends: &'g RouteEnds) -> Self {
        // The floods know neither the outside nor passages.
        let due = if ends.from_edge || ends.to_edge || !ground.is_flat() { usize::MAX } else { PATIENCE };
        Self { ground, ends, floods: None, arcs: 0, due, is_sealed: false }
    }

    /// One that never floods, and so never knows.
    pub fn unwatched(ground: &'g Ground<'g>, ends: &'g RouteEnds) -> Self {
        Self { due: usize::MAX, ..Self::new(ground, ends) }
    }

    /// Whether it is certain that no start is joined to a goal.
    #[inline(always)]
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }

    /// Hears that a search has relaxed so many more arcs, or has taken as long.
    #[inline(always)]
    pub fn keep_up(&mut self, arcs: usize) {
        self.arcs = self.arcs.saturating_add(arcs);
        if self.arcs > self.due {
            self.flood();
        }
    }

    #[cold]
    fn flood(&mut self) {
        // A diagonal that needs an open flank joins nothing that sides do not.
        let contact = match (self.ground.rules.moves, self.ground.rules.corners) {
            (Moves::Four, _) | (Moves::Eight, Corners::Forbid | Corners::Cut) => Contact::Sides,
            (Moves::Eight, Corners::Squeeze) => Contact::Corners,
        };
        let first_turns = if self.floods.is_none() { FIRST_TURNS } else { 0 };
        let floods =
            self.floods.get_or_insert_with(|| Floods::new(self.ground, &self.ends.starts, &self.ends.goals, contact));
        let outcome = floods.advance(first_turns + (self.arcs - self.due + PATIENCE) / ARCS_A_TURN);
        self.is_sealed = outcome == Some(Outcome::Apart);
        self.due = if outcome.is_some() { usize::MAX } else { self.arcs + PATIENCE };
    }
}
