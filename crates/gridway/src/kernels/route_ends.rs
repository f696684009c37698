//! Where a route starts and ends, and what comes of searching for it.

use crate::base::cell::Cell;
use crate::ground::Ground;

/// Open cells, and the outside for at most one of the two ends. Neither end is empty.
pub(crate) struct RouteEnds {
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub from_edge: bool,
    pub to_edge: bool,
    /// Whether starting costs make some ends dearer than others.
    pub are_unequal: bool,
    /// Where cost is the first rank, what the steps of a route may cost at most. Otherwise it is infinite.
    pub most: f64,
}

/// How a search for a route ended.
pub(crate) enum Attempt {
    /// With the cells of the best route, if there is one.
    Finished(Option<Vec<usize>>),
    OutOfBudget,
}

/// The least rectangle that holds the goals.
#[derive(Clone, Copy)]
pub(crate) struct GoalBox {
    pub top_left: Cell,
    pub bottom_right: Cell,
}

/// How far apart two rectangles lie.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub rows: usize,
    pub cols: usize,
}

impl GoalBox {
    /// There must be at least one goal.
    #[inline]
    pub fn around(ground: &Ground<'_>, goals: &[usize]) -> Self {
        let mut top_left = Cell::new(usize::MAX, usize::MAX);
        let mut bottom_right = Cell::new(0, 0);
        for goal in goals.iter().map(|&index| ground.cell(index)) {
            top_left = Cell::new(top_left.row.min(goal.row), top_left.col.min(goal.col));
            bottom_right = Cell::new(bottom_right.row.max(goal.row), bottom_right.col.max(goal.col));
        }
        Self { top_left, bottom_right }
    }

    /// From the rectangle with these corners.
    #[inline(always)]
    pub fn gap(&self, top_left: Cell, bottom_right: Cell) -> Gap {
        Gap {
            rows: self.top_left.row.saturating_sub(bottom_right.row)
                + top_left.row.saturating_sub(self.bottom_right.row),
            cols: self.top_left.col.saturating_sub(bottom_right.col)
                + top_left.col.saturating_sub(self.bottom_right.col),
        }
    }
}
