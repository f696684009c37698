//! A lower bound on the rest of a route, which steers the search towards its goals.

use crate::base::cell::Cell;
use crate::ground::direction::Direction::{East, North, NorthWest, South, SouthEast};
use crate::ground::measure::{Measure, Quantity};
use crate::ground::rules::Moves;
use crate::kernels::route_ends::RouteEnds;

/// The price of reaching the box around the goals over open ground of the lowest cost.
pub(super) struct LowerBound {
    top_left: Cell,
    bottom_right: Cell,
    across: f64,
    down: f64,
    /// What a diagonal saves on one step across and one down.
    saving: f64,
}

/// What no step along a row, along a column or on a diagonal is below.
struct CheapestSteps {
    across: f64,
    down: f64,
    diagonal: f64,
}

impl CheapestSteps {
    fn of(measure: &Measure<'_>) -> Option<Self> {
        let ground = measure.ground;
        match measure.quantity {
            Quantity::Steps => Some(Self { across: 1.0, down: 1.0, diagonal: 1.0 }),
            Quantity::Cost if ground.is_plain() => {
                let shortest = &ground.spacing.shortest;
                let cost = ground.cost_range().least;
                Some(Self {
                    across: shortest[East] * cost,
                    down: shortest[South].min(shortest[North]) * cost,
                    diagonal: shortest[SouthEast].min(shortest[NorthWest]) * cost,
                })
            }
            Quantity::Cost | Quantity::Hazard | Quantity::Near(_) | Quantity::Doors | Quantity::Layer { .. } => None,
        }
    }
}

impl LowerBound {
    /// `None` where no bound above zero is known.
    pub fn new(measure: &Measure<'_>, ends: &RouteEnds) -> Option<Self> {
        if ends.to_edge {
            return None;
        }
        let ground = measure.ground;
        let cheapest = CheapestSteps::of(measure)?;
        let diagonal = match ground.rules.moves {
            Moves::Four => f64::INFINITY,
            Moves::Eight => cheapest.diagonal,
        };
        // On oblong cells a short diagonal can undercut a straight step.
        let across = cheapest.across.min(diagonal);
        let down = cheapest.down.min(diagonal);
        let saving = (across + down - diagonal).max(0.0);

        let goals = ends.goals.iter().map(|&index| ground.cell(index));
        let corner = |pick: fn(usize, usize) -> usize| {
            goals.clone().reduce(|a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        Some(Self { top_left: corner(usize::min)?, bottom_right: corner(usize::max)?, across, down, saving })
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> f64 {
        let rows = self.top_left.row.saturating_sub(cell.row) + cell.row.saturating_sub(self.bottom_right.row);
        let cols = self.top_left.col.saturating_sub(cell.col) + cell.col.saturating_sub(self.bottom_right.col);
        let count = |cells: usize| f64::from(cells as u32);
        (count(rows) * self.down + count(cols) * self.across - count(rows.min(cols)) * self.saving).max(0.0)
    }
}
