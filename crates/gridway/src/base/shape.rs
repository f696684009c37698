//! The size of a map, and how its cells are counted: row after row, from the lowest floor up.

use std::fmt;

use super::cell::Cell;
use super::wording::{counted, rows_and_columns};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shape {
    pub floors: usize,
    /// Of each floor.
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub const fn flat(rows: usize, cols: usize) -> Self {
        Self { floors: 1, rows, cols }
    }

    #[inline(always)]
    pub fn cells_a_floor(self) -> usize {
        self.rows * self.cols
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.floors * self.cells_a_floor()
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.floor() < self.floors && cell.row < self.rows && cell.col < self.cols
    }

    /// The index of a cell that it contains.
    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        (cell.floor() * self.rows + cell.row) * self.cols + cell.col
    }

    #[inline(always)]
    pub fn cell(self, index: usize) -> Cell {
        let row = (index as u32 / self.cols as u32) as usize;
        let col = index - row * self.cols;
        if self.floors == 1 {
            return Cell::new(row, col);
        }
        let floor = (row as u32 / self.rows as u32) as usize;
        Cell::on_floor(floor, row - floor * self.rows, col)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.floors != 1 {
            write!(f, "{} of ", counted(self.floors, "floor"))?;
        }
        f.write_str(&rows_and_columns(self.rows, self.cols))
    }
}
