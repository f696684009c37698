//! A lower bound on the rest of a route, which steers the search towards its goals.

use super::landmarks::Landmarks;
use super::route_ends::{Gap, GoalBox, RouteEnds};
use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::direction::Direction::{East, North, NorthWest, South, SouthEast};
use crate::ground::measure::{Measure, Quantity};
use crate::ground::rules::Moves;

/// The price of reaching the box around the goals over open ground of the lowest cost.
#[derive(Clone, Copy)]
pub(crate) struct LowerBound {
    goals: GoalBox,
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
            Quantity::Cost
            | Quantity::Hazard
            | Quantity::Near(_)
            | Quantity::Doors
            | Quantity::Turns
            | Quantity::Layer { .. } => None,
        }
    }
}

impl LowerBound {
    /// `None` where no bound above zero is known.
    pub fn new(measure: &Measure<'_>, ends: &RouteEnds) -> Option<Self> {
        // Stairs do no harm, as they lead to the same row and column.
        if ends.to_edge || measure.ground.has_shortcuts() {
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

        Some(Self { goals: GoalBox::around(ground, &ends.goals), across, down, saving })
    }

    /// From any cell of the rectangle with these corners.
    #[inline(always)]
    pub fn of_rectangle(&self, top_left: Cell, bottom_right: Cell) -> f64 {
        let Gap { rows, cols } = self.goals.gap(top_left, bottom_right);
        let count = |cells: usize| f64::from(cells as u32);
        (count(rows) * self.down + count(cols) * self.across - count(rows.min(cols)) * self.saving).max(0.0)
    }
}

/// The best bound that there is for single cells: over open ground, or by landmarks.
pub(crate) struct Estimate<'g> {
    ground: &'g Ground<'g>,
    open_ground: LowerBound,
    detours: Option<Detours<'g>>,
}

struct Detours<'g> {
    landmarks: &'g Landmarks,
    goals: &'g [usize],
    /// What no straight step costs less than.
    step_cost: f64,
}

impl<'g> Estimate<'g> {
    /// Each goal takes a look at the landmarks.
    const MOST_GOALS: usize = 4;

    /// `None` where no bound above zero is known.
    pub fn new(measure: &Measure<'g>, ends: &'g RouteEnds, landmarks: Option<&'g Landmarks>) -> Option<Self> {
        let ground = measure.ground;
        let open_ground = LowerBound::new(measure, ends)?;
        let detours = match (landmarks, ground.spacing.square()) {
            (Some(landmarks), Some(side)) if measure.is_cost() && ends.goals.len() <= Self::MOST_GOALS => {
                Some(Detours { landmarks, goals: &ends.goals, step_cost: side * ground.cost_range().least })
            }
            _ => None,
        };
        Some(Self { ground, open_ground, detours })
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> f64 {
        let cell = self.ground.cell(index);
        let direct = self.open_ground.of_rectangle(cell, cell);
        let Some(Detours { landmarks, goals, step_cost }) = &self.detours else { return direct };
        let length = goals.iter().map(|&goal| landmarks.lower_bound(index, goal)).fold(f64::INFINITY, f64::min);
        direct.max(length * step_cost)
    }
}
