//! A move from one cell to the next.

use super::direction::Direction;

/// The numbers by which searches remember steps. The directions come before these, and links after them.
const UP: u32 = Direction::ALL.len() as u32;
const DOWN: u32 = UP + 1;
pub(super) const FIRST_LINK: u32 = DOWN + 1;

/// The cells are given by their indices, and in the order of walking.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub from: usize,
    pub to: usize,
    pub via: Via,
}

/// All but the first are passages: steps that the adjacency table does not hold.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Via {
    /// To a neighbour on the same floor.
    Plane(Direction),
    /// To a neighbour across the seam of a map that wraps.
    Seam {
        direction: Direction,
        flanks: [u32; 2],
    },
    Stairs,
    Link {
        length: f64,
        number: u32,
    },
}

impl Step {
    /// Whether it can be walked back is for the caller to know.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let via = match self.via {
            Via::Plane(direction) => Via::Plane(direction.opposite()),
            Via::Seam { direction, flanks } => Via::Seam { direction: direction.opposite(), flanks },
            Via::Stairs | Via::Link { .. } => self.via,
        };
        Self { from: self.to, to: self.from, via }
    }

    #[inline(always)]
    pub fn direction(self) -> Option<Direction> {
        match self.via {
            Via::Plane(direction) | Via::Seam { direction, .. } => Some(direction),
            Via::Stairs | Via::Link { .. } => None,
        }
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.direction().is_some_and(Direction::is_diagonal)
    }

    /// The two cells that a diagonal passes between.
    #[inline(always)]
    pub fn flanks(self) -> [usize; 2] {
        match self.via {
            Via::Plane(direction) => {
                let right = direction.right();
                [self.from.wrapping_add_signed(right), self.to.wrapping_add_signed(-right)]
            }
            Via::Seam { flanks, .. } => flanks.map(|flank| flank as usize),
            Via::Stairs | Via::Link { .. } => unreachable!("only a diagonal has flanks"),
        }
    }

    /// No other step that leaves its first cell, or enters its second, has this number.
    #[inline(always)]
    pub fn number(self) -> u32 {
        match self.via {
            Via::Plane(direction) | Via::Seam { direction, .. } => direction.number(),
            Via::Stairs if self.to > self.from => UP,
            Via::Stairs => DOWN,
            Via::Link { number, .. } => number,
        }
    }
}
