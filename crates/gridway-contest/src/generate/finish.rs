//! From the ground of a map to a legal case: sealed cells, fires, people and a way out.

use gridway::Cell;

use super::canvas::Canvas;
use super::family::Family;
use crate::case::{Case, Size};
use crate::problem::Problem;
use crate::symbols::{DOOR, PRISON_WALL};

/// A sealed map has one sealed cell, and another for every so many cells.
const CELLS_PER_SEALED: usize = 60;

/// Where on a map something is put.
#[derive(Clone, Copy)]
enum Zone {
    Border,
    /// Off the border, where the map leaves a choice of such cells.
    Inside,
}

/// What the ground of a map is like.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    /// A fixed shape, which comes with the two ends of its way.
    Shaped,
    Random,
}

impl Canvas<'_> {
    /// Adds what the case still lacks, and makes it legal.
    pub fn finish(mut self, family: Family) -> Case {
        let problem = self.case.problem;
        let ground = if self.case.people().is_empty() { Ground::Random } else { Ground::Shaped };
        if family == Family::Sealed {
            self.seal_cells();
        }
        if problem.is_fire() {
            self.light_fires(family, ground);
        }
        if problem == Problem::Forest && ground == Ground::Random {
            let gap = self.free_cell(Zone::Border);
            let inside = self.free_cell(Zone::Inside);
            self.put_ends(gap, inside);
        }
        while self.case.people().len() < problem.people() {
            let cell = self.free_cell(if family == Family::Border { Zone::Border } else { Zone::Inside });
            self.put(cell, problem.person());
        }
        if problem == Problem::Jailbreak && !self.case.is_legal() {
            self.let_prisoners_out();
        }
        self.case
    }

    fn seal_cells(&mut self) {
        let Size { rows, cols } = self.size();
        let obstacle = self.case.problem.obstacle();
        for _ in 0..=rows * cols / CELLS_PER_SEALED {
            let zone = self.either_zone();
            let symbol = self.passage(0.5);
            let Cell { row, col, .. } = self.free_cell(zone);
            self.fill(row.saturating_sub(1)..rows.min(row + 2), col..col + 1, obstacle);
            self.fill(row..row + 1, col.saturating_sub(1)..cols.min(col + 2), obstacle);
            self.put(Cell::new(row, col), symbol);
        }
    }

    fn light_fires(&mut self, family: Family, ground: Ground) {
        let fires = match (family, ground) {
            (Family::Maze, Ground::Shaped) => usize::from(self.rng.bool()),
            (Family::NoFire | Family::Snake | Family::Open, _) | (_, Ground::Shaped) => 0,
            (Family::ManyFires, Ground::Random) => self.case.cells.len() / 3,
            (_, Ground::Random) => self.rng.usize(1..=3),
        };
        for _ in 0..fires {
            let zone = self.either_zone();
            // A fire on the border of a shape could take its only gap.
            let cell = self.free_cell(if ground == Ground::Shaped { Zone::Inside } else { zone });
            self.put(cell, self.case.problem.special());
        }
    }

    /// Turns the walls to the left or to the right of each prisoner into doors.
    fn let_prisoners_out(&mut self) {
        for prisoner in self.case.people() {
            let way = if self.rng.bool() { 0..prisoner.col } else { prisoner.col..self.case.cols };
            for cell in way.map(|col| Cell::new(prisoner.row, col)) {
                if self.get(cell) == PRISON_WALL {
                    self.put(cell, DOOR);
                }
            }
        }
    }

    fn either_zone(&mut self) -> Zone {
        if self.rng.bool() { Zone::Border } else { Zone::Inside }
    }

    /// A random cell that holds no person, unless the map has no other.
    fn free_cell(&mut self, zone: Zone) -> Cell {
        loop {
            let cell = self.random_cell(zone);
            if self.get(cell) != self.case.problem.person() || self.case.cells.len() == 1 {
                return cell;
            }
        }
    }

    fn random_cell(&mut self, zone: Zone) -> Cell {
        let Size { rows, cols } = self.size();
        let inner_cells = rows.saturating_sub(2) * cols.saturating_sub(2);
        // A forest's flower must be off the border, even where that leaves it one cell.
        let stays_inside = inner_cells > 1 || self.case.problem == Problem::Forest;
        let rng = &mut *self.rng;
        let top_or_bottom = rng.bool();
        match zone {
            Zone::Border if top_or_bottom => Cell::new(rng.usize(..2) * (rows - 1), rng.usize(..cols)),
            Zone::Border => Cell::new(rng.usize(..rows), rng.usize(..2) * (cols - 1)),
            Zone::Inside if stays_inside => Cell::new(rng.usize(1..rows - 1), rng.usize(1..cols - 1)),
            Zone::Inside => Cell::new(rng.usize(..rows), rng.usize(..cols)),
        }
    }
}
