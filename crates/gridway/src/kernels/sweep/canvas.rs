//! The values of the cells in a search for one route. Only those that it comes near are ever written.

use std::ops::Range;

use super::plane::SIDE;
use crate::base::cell::Cell;
use crate::base::memory::in_large_pages;
use crate::ground::Ground;
use crate::ground::terrain::mark;

/// Values are blanked in blocks as high as a tile and this wide. In short rows, that would wait for memory.
const BLOCK_WIDTH: usize = 16 * SIDE;

pub(super) struct Canvas<'c> {
    ground: &'c Ground<'c>,
    pub values: &'c mut [f64],
    blocks_across: usize,
    is_ready: Vec<bool>,
}

impl<'c> Canvas<'c> {
    pub fn new(ground: &'c Ground<'c>, buffer: &'c mut Vec<f64>) -> Self {
        if buffer.len() < ground.len() {
            *buffer = in_large_pages(vec![0.0; ground.len()]);
        }
        let blocks_across = ground.cols().div_ceil(BLOCK_WIDTH);
        let values = &mut buffer[..ground.len()];
        // Passages lead anywhere, so with them all is readied at once.
        let is_ready = vec![!ground.is_flat(); ground.rows().div_ceil(SIDE) * blocks_across];
        if !ground.is_flat() {
            blank_run(values, ground.marks());
        }
        Self { ground, values, blocks_across, is_ready }
    }

    /// Readies the tile of a cell and the ring around that: infinite, and NaN on walls.
    pub fn ready_around(&mut self, cell: Cell) {
        for down in blocks_around(cell.row, self.ground.rows(), SIDE) {
            for across in blocks_around(cell.col, self.ground.cols(), BLOCK_WIDTH) {
                if !std::mem::replace(&mut self.is_ready[down * self.blocks_across + across], true) {
                    blank(self.ground, Cell::new(down * SIDE, across * BLOCK_WIDTH), self.values);
                }
            }
        }
    }
}

/// Along one axis, the blocks of this length that hold the tile of a position or its ring.
fn blocks_around(position: usize, all: usize, length: usize) -> Range<usize> {
    let first = position / SIDE * SIDE;
    first.saturating_sub(1) / length..all.min(first + SIDE + 1).div_ceil(length)
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
fn blank(ground: &Ground<'_>, corner: Cell, values: &mut [f64]) {
    let cols = ground.cols();
    let width = BLOCK_WIDTH.min(cols - corner.col);
    let marks = ground.marks();
    for row in corner.row..ground.rows().min(corner.row + SIDE) {
        let first = row * cols + corner.col;
        blank_run(&mut values[first..][..width], &marks[first..][..width]);
    }
}

#[inline(always)]
fn blank_run(values: &mut [f64], marks: &[u8]) {
    for (value, marks) in values.iter_mut().zip(marks) {
        *value = if marks & mark::CLOSED == 0 { f64::INFINITY } else { f64::NAN };
    }
}
