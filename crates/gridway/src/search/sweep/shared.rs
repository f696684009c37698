//! The values of a field, shared by threads that each work on a tile of it. Rows of one tile lie far apart, so the
//! borrow checker cannot split them; atomics would rule out vector loads and stores.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;

use super::tile::SIDE;
use crate::Cell;

pub(super) struct Shared<'v> {
    start: *mut f64,
    rows: usize,
    cols: usize,
    values: PhantomData<&'v mut [f64]>,
}

// SAFETY: the values are only reached through windows, whose contract rules out races.
unsafe impl Sync for Shared<'_> {}

impl<'v> Shared<'v> {
    pub fn new(values: &'v mut [f64], cols: usize) -> Self {
        Self { start: values.as_mut_ptr(), rows: values.len() / cols, cols, values: PhantomData }
    }

    /// # Safety
    /// While the window lives, there must be no other on this tile or on one of its eight neighbours.
    pub unsafe fn window(&self, corner: Cell) -> Window<'_> {
        assert!(corner.row < self.rows && corner.col < self.cols);
        let around = |first: usize, all: usize| first.saturating_sub(1)..all.min(first + SIDE + 1);
        Window { shared: self, corner, rows: around(corner.row, self.rows), cols: around(corner.col, self.cols) }
    }
}

/// A tile to write, and the cells around it to read.
pub(super) struct Window<'s> {
    shared: &'s Shared<'s>,
    corner: Cell,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window<'_> {
    /// The tile's top left cell, and the rows and columns of the tile and the ring around it that are on the map.
    #[inline(always)]
    pub fn extent(&self) -> (Cell, Range<usize>, Range<usize>) {
        (self.corner, self.rows.clone(), self.cols.clone())
    }

    /// One of those rows, over those columns.
    #[inline(always)]
    pub fn read(&self, row: usize) -> &[f64] {
        assert!(self.rows.contains(&row));
        // SAFETY: it lies on the map, in tiles on which no other window is open, and windows write only their own tile.
        unsafe {
            std::slice::from_raw_parts(self.shared.start.add(row * self.shared.cols + self.cols.start), self.cols.len())
        }
    }

    /// A row of the tile, counted from its top.
    #[inline(always)]
    pub fn write(&mut self, line: usize) -> &mut [f64] {
        let (Cell { row, col }, &Shared { start, rows, cols, .. }) = (self.corner, self.shared);
        assert!(line < SIDE && row + line < rows);
        // SAFETY: it lies on the map and in this tile, which only windows on its neighbours would read.
        unsafe { std::slice::from_raw_parts_mut(start.add((row + line) * cols + col), SIDE.min(cols - col)) }
    }

    /// Starts to load the cell at an index; nothing is read.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        crate::search::memory::prefetch_address(self.shared.start.wrapping_add(index));
    }
}
