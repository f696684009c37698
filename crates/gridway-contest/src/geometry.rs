//! The neighbours of a case's cells, which are indexed in reading order, and changes to its shape.

use gridway::Cell;

use crate::case::Case;
use crate::symbols::FLOOR;

/// A side of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

impl Case {
    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Every cell, in reading order.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.cells.len()).map(|index| self.cell_at(index))
    }

    /// The cell beyond one side of a cell, unless the map ends there.
    pub(crate) fn neighbour(&self, index: usize, side: Side) -> Option<usize> {
        match side {
            Side::Up => index.checked_sub(self.cols),
            Side::Down => (index + self.cols < self.cells.len()).then(|| index + self.cols),
            Side::Left => (!index.is_multiple_of(self.cols)).then(|| index - 1),
            Side::Right => (!(index + 1).is_multiple_of(self.cols)).then(|| index + 1),
        }
    }

    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(index, side))
    }

    /// Whether a cell shares a side with one that holds `symbol`.
    pub(crate) fn is_beside(&self, index: usize, symbol: u8) -> bool {
        self.neighbours(index).any(|neighbour| self.cells[neighbour] == symbol)
    }

    /// The same inside a ring of floor.
    pub(crate) fn with_ring(&self) -> Self {
        let rows = self.rows + 2;
        let cols = self.cols + 2;
        let mut cells = vec![FLOOR; rows * cols];
        for (row, line) in self.cells.chunks(self.cols).enumerate() {
            cells[(row + 1) * cols + 1..][..self.cols].copy_from_slice(line);
        }
        Self { problem: self.problem, rows, cols, cells }
    }

    /// The same with rows for columns.
    pub(crate) fn transposed(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        for col in 0..self.cols {
            cells.extend((0..self.rows).map(|row| self.cells[row * self.cols + col]));
        }
        Self { problem: self.problem, rows: self.cols, cols: self.rows, cells }
    }
}
