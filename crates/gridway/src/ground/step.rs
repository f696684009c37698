//! A move between two neighbouring cells.

use super::direction::Direction;

/// The cells are given by their indices, and in the order of walking.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub from: usize,
    pub to: usize,
    pub direction: Direction,
}

impl Step {
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, direction: self.direction.opposite() }
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.direction.is_diagonal()
    }

    /// The two cells that a diagonal passes between.
    #[inline(always)]
    pub fn flanks(self) -> [usize; 2] {
        let right = self.direction.right();
        [self.from.wrapping_add_signed(right), self.to.wrapping_add_signed(-right)]
    }
}
