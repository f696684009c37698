//! The values of a field, shared by threads that each work on a tile of it. Rows of one tile lie far apart, so the
//! borrow checker cannot split them; atomics would rule out vector loads and stores.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};

use super::plane::SIDE;
use crate::base::cell::Cell;
use crate::base::memory::prefetch_run;
use crate::base::shape::Shape;

pub(super) struct Shared<'v> {
    start: *mut f64,
    shape: Shape,
    values: PhantomData<&'v mut [f64]>,
}

// SAFETY: the values are only reached through windows, whose contract rules out races.
unsafe impl Sync for Shared<'_> {}

impl<'v> Shared<'v> {
    pub fn new(values: &'v mut [f64], shape: Shape) -> Self {
        assert_eq!(values.len(), shape.len());
        Self { start: values.as_mut_ptr(), shape, values: PhantomData }
    }

    pub fn cells(&self) -> usize {
        self.shape.len()
    }

    /// # Safety
    /// While the window lives, there must be no other on this tile or on one of its eight neighbours.
    pub unsafe fn window(&self, corner: Cell) -> Window<'_> {
        Window { shared: self, extent: Extent::around(corner, self.shape) }
    }

    /// A window for a thread that works alone.
    pub fn only_window(&mut self, corner: Cell) -> Window<'_> {
        // SAFETY: the window keeps the values borrowed, so there is no other.
        unsafe { self.window(corner) }
    }
}

/// The part of the map that a tile and the ring around it cover.
#[derive(Clone)]
pub(super) struct Extent {
    /// The top left cell of the tile itself.
    pub corner: Cell,
    /// The index of the first cell of its floor.
    pub floor_start: usize,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Extent {
    /// That of the tile with this corner, on a map of this size.
    pub fn around(corner: Cell, shape: Shape) -> Self {
        assert!(shape.contains(corner));
        let around = |first: usize, all: usize| first.saturating_sub(1)..all.min(first + SIDE + 1);
        let floor_start = corner.floor() * shape.cells_a_floor();
        Self { corner, floor_start, rows: around(corner.row, shape.rows), cols: around(corner.col, shape.cols) }
    }
}

/// A tile to write, and the cells around it to read.
pub(super) struct Window<'s> {
    shared: &'s Shared<'s>,
    extent: Extent,
}

impl Window<'_> {
    #[inline(always)]
    pub fn extent(&self) -> Extent {
        self.extent.clone()
    }

    /// A row of the extent.
    #[inline(always)]
    pub fn read(&self, row: usize) -> &[f64] {
        let Extent { floor_start, rows, cols, .. } = &self.extent;
        assert!(rows.contains(&row));
        // SAFETY: it lies on the map, in tiles on which no other window is open, and windows write only their own tile.
        unsafe {
            std::slice::from_raw_parts(
                self.shared.start.add(floor_start + row * self.shared.shape.cols + cols.start),
                cols.len(),
            )
        }
    }

    /// A row of the tile, counted from its top.
    #[inline(always)]
    pub fn write(&mut self, line: usize) -> &mut [f64] {
        let Cell { row, col, .. } = self.extent.corner;
        let Shared { start, shape: Shape { rows, cols, .. }, .. } = *self.shared;
        assert!(line < SIDE && row + line < rows);
        // SAFETY: it lies on the map and in this tile, which only windows on its neighbours would read.
        unsafe {
            std::slice::from_raw_parts_mut(
                start.add(self.extent.floor_start + (row + line) * cols + col),
                SIDE.min(cols - col),
            )
        }
    }

    /// Starts to load the cells at any indices; nothing is read.
    #[inline(always)]
    pub fn prefetch_run(&self, indices: RangeInclusive<usize>) {
        prefetch_run(self.shared.start, indices);
    }
}
