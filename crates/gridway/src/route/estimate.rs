//! A lower bound on the rest of a route, which steers the search towards its goals.

use super::Ends;
use crate::rank::{Kind, Meter};
use crate::{Cell, Moves};

/// The price of reaching the box around the goals over open ground of the lowest cost.
pub(super) struct Estimate {
    top_left: Cell,
    bottom_right: Cell,
    across: f64,
    down: f64,
    /// What a diagonal saves on one step across and one down.
    saving: f64,
}

impl Estimate {
    pub fn new(meter: &Meter<'_>, ends: &Ends) -> Option<Self> {
        let map = meter.map;
        let [across, down, diagonal] = match meter.kind {
            _ if ends.to_edge => return None,
            Kind::Steps => [1.0; 3],
            Kind::Cost if map.is_plain() => {
                let (shortest, cost) = (map.spacing.shortest, map.cost_range().0);
                [shortest[0], shortest[2].min(shortest[3]), shortest[4].min(shortest[5])].map(|length| length * cost)
            }
            _ => return None,
        };
        let diagonal = if map.rules.moves == Moves::Eight { diagonal } else { f64::INFINITY };
        // On oblong cells a short diagonal can undercut a straight step.
        let (across, down) = (across.min(diagonal), down.min(diagonal));
        let goals = ends.goals.iter().map(|&index| map.cell(index));
        let corner = |pick: fn(usize, usize) -> usize| {
            goals.clone().reduce(|a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let saving = (across + down - diagonal).max(0.0);
        Some(Self { top_left: corner(usize::min)?, bottom_right: corner(usize::max)?, across, down, saving })
    }

    #[inline(always)]
    pub fn from(&self, cell: Cell) -> f64 {
        let rows = self.top_left.row.saturating_sub(cell.row) + cell.row.saturating_sub(self.bottom_right.row);
        let cols = self.top_left.col.saturating_sub(cell.col) + cell.col.saturating_sub(self.bottom_right.col);
        let count = |cells: usize| f64::from(cells as u32);
        (count(rows) * self.down + count(cols) * self.across - count(rows.min(cols)) * self.saving).max(0.0)
    }
}
