//! A case that is being drawn, and the strokes that all shapes are made of.

use std::ops::Range;

use fastrand::Rng;
use gridway::Cell;

use crate::case::{Case, Size};
use crate::problem::Problem;
use crate::symbols::{DOOR, FLOOR, FLOWER, FOREST_START};

pub(super) struct Canvas<'r> {
    pub case: Case,
    pub rng: &'r mut Rng,
}

impl<'r> Canvas<'r> {
    /// All floor.
    pub fn new(problem: Problem, Size { rows, cols }: Size, rng: &'r mut Rng) -> Self {
        Self { case: Case { problem, rows, cols, cells: vec![FLOOR; rows * cols] }, rng }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.case.rows, cols: self.case.cols }
    }

    pub fn get(&self, cell: Cell) -> u8 {
        self.case.cells[self.case.index_of(cell)]
    }

    pub fn put(&mut self, cell: Cell, symbol: u8) {
        let index = self.case.index_of(cell);
        self.case.cells[index] = symbol;
    }

    pub fn fill(&mut self, rows: Range<usize>, cols: Range<usize>, symbol: u8) {
        for row in rows {
            self.case.cells[row * self.case.cols..][cols.clone()].fill(symbol);
        }
    }

    pub fn block_all(&mut self) {
        self.case.cells.fill(self.case.problem.obstacle());
    }

    /// Floor, or in a prison a door with the given chance.
    pub fn passage(&mut self, door_chance: f64) -> u8 {
        if self.case.problem == Problem::Jailbreak && self.rng.f64() < door_chance { DOOR } else { FLOOR }
    }

    pub fn put_passage(&mut self, cell: Cell, door_chance: f64) {
        let symbol = self.passage(door_chance);
        self.put(cell, symbol);
    }

    /// Marks a gap in the border and a cell deep inside as the two ends of the way.
    pub fn put_ends(&mut self, gap: Cell, inside: Cell) {
        if self.case.problem == Problem::Forest {
            self.put(gap, FOREST_START);
            self.put(inside, FLOWER);
        } else {
            self.put_passage(gap, 1.0);
            self.put(inside, self.case.problem.person());
        }
    }

    /// A corridor from the border inwards, through solid obstacles.
    pub fn corridor(&mut self, cells: &[Cell]) {
        self.block_all();
        for &cell in cells {
            self.put_passage(cell, 1.0);
        }
        self.put_ends(cells[0], cells[cells.len() - 1]);
    }
}
