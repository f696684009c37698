//! The four ways in which a tile is swept.

use super::plane::Shift;
use crate::ground::direction::Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

/// What the lines of a face are.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    Rows,
    Cols,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Cols];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Rows => Self::Cols,
            Self::Cols => Self::Rows,
        }
    }
}

/// The order in which a sweep takes the numbers of the lines.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Ascending,
    Descending,
}

impl Order {
    pub const BOTH: [Self; 2] = [Self::Ascending, Self::Descending];

    #[inline(always)]
    pub fn reversed(self) -> Self {
        match self {
            Self::Ascending => Self::Descending,
            Self::Descending => Self::Ascending,
        }
    }

    /// The line after this one.
    #[inline(always)]
    pub fn after(self, line: usize) -> usize {
        match self {
            Self::Ascending => line + 1,
            Self::Descending => line - 1,
        }
    }

    /// The first of some lines, which are given as bits.
    #[inline(always)]
    pub fn first(self, lines: u64) -> usize {
        match self {
            Self::Ascending => lines.trailing_zeros() as usize,
            Self::Descending => lines.ilog2() as usize,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Course {
    pub axis: Axis,
    pub order: Order,
}

impl Course {
    pub const ALL: [Self; 4] = [
        Self { axis: Axis::Rows, order: Order::Ascending },
        Self { axis: Axis::Rows, order: Order::Descending },
        Self { axis: Axis::Cols, order: Order::Ascending },
        Self { axis: Axis::Cols, order: Order::Descending },
    ];

    /// Its position in [`Self::ALL`].
    #[inline(always)]
    pub fn number(self) -> usize {
        2 * self.axis as usize + self.order as usize
    }

    /// The direction from a cell back to the one, at a shift in the line before, that it takes its value from.
    #[inline(always)]
    pub fn source(self, shift: Shift) -> Direction {
        let by_shift = match (self.axis, self.order) {
            (Axis::Rows, Order::Ascending) => [NorthWest, North, NorthEast],
            (Axis::Rows, Order::Descending) => [SouthWest, South, SouthEast],
            (Axis::Cols, Order::Ascending) => [NorthWest, West, SouthWest],
            (Axis::Cols, Order::Descending) => [NorthEast, East, SouthEast],
        };
        by_shift[shift as usize]
    }

    /// The direction in which the sweep moves.
    #[inline(always)]
    pub fn heading(self) -> Direction {
        self.source(Shift::Level).opposite()
    }
}
