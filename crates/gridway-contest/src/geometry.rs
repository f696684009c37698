//! Moving about a case, whose cells are indexed in reading order.

use gridway::Cell;

use crate::case::Case;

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
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Every cell, in reading order.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.cells.len()).map(|index| self.cell_at(index))
    }

    /// The cell beyond one side of a cell, unless the map ends there.
    pub(crate) fn neighbour(&self, index: usize, side: Side) -> Option<usize> {
        self.side(index, side as usize)
    }

    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.sides(index)
    }

    /// Whether a cell shares a side with one that holds `symbol`.
    pub(crate) fn is_beside(&self, index: usize, symbol: u8) -> bool {
        self.neighbours(index).any(|neighbour| self.cells[neighbour] == symbol)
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
