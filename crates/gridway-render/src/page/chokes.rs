//! The choke of the latest way from any cell.
//!
//! A cell's deadline is set by the hazard's time in the cell itself, by that at the sides of a diagonal step from it,
//! or else by whatever sets the deadline of the next cell.

use gridway::{Cell, FlowField, Grid, Map};

use super::pack::cell_number;
use crate::floors::{cell_at, cell_on};

/// Times closer than this share of their size are the same. It covers the engine's rule for ties.
const TOLERANCE: f64 = 1e-9;

/// What sets the deadline of a cell.
enum Limit {
    Choke(Cell),
    NextCell(Cell),
    /// A side cell if the map's rule for corners makes those count, which a map does not tell.
    Unknown,
}

/// What is known of the choke of a cell.
#[derive(Clone, Copy)]
enum Finding {
    NotSought,
    None,
    /// The number of its cell.
    At(u32),
}

pub(super) struct LatestWays<'a> {
    pub map: &'a Map<'a>,
    pub flow: &'a FlowField,
    pub deadlines: &'a Grid<'a>,
    pub arrival: &'a Grid<'a>,
    pub margin: f64,
}

impl LatestWays<'_> {
    /// The choke of each start whose deadline is finite, where it can be told.
    pub fn chokes(&self, starts: impl Iterator<Item = Cell>) -> Vec<Option<Cell>> {
        let mut findings = vec![Finding::NotSought; self.map.floors() * self.map.rows() * self.map.cols()];
        let choke = |start: Cell| match self.seek(start, &mut findings) {
            Finding::At(number) => Some(cell_at(self.map, number as usize)),
            Finding::None | Finding::NotSought => None,
        };
        starts.map(choke).collect()
    }

    /// Follows a way up to its choke or to a cell whose choke is known, and notes the result for each cell passed.
    fn seek(&self, start: Cell, findings: &mut [Finding]) -> Finding {
        if !self.deadline(start).is_finite() || !self.flow.reaches(start) {
            return Finding::None;
        }
        let mut passed = Vec::new();
        let mut cell = start;
        let finding = loop {
            let index = cell_number(self.map, cell) as usize;
            if !matches!(findings[index], Finding::NotSought) {
                break findings[index];
            }
            passed.push(index);
            match self.limit(cell) {
                Limit::Choke(choke) => break Finding::At(cell_number(self.map, choke)),
                Limit::NextCell(next) => cell = next,
                Limit::Unknown => break Finding::None,
            }
        };
        for index in passed {
            findings[index] = finding;
        }
        finding
    }

    fn limit(&self, cell: Cell) -> Limit {
        let deadline = self.deadline(cell);
        let Some(next) = self.flow.next(cell) else { return Limit::Choke(cell) };
        if self.closing_time(cell) <= deadline + TOLERANCE * deadline.abs() {
            return Limit::Choke(cell);
        }
        match self.last_side(cell, next) {
            Some(side) if (deadline..self.deadline(next)).contains(&self.closing_time(side)) => Limit::Unknown,
            Some(_) | None => Limit::NextCell(next),
        }
    }

    /// Of the open cells beside a diagonal step, the one that the hazard takes last.
    fn last_side(&self, from: Cell, to: Cell) -> Option<Cell> {
        if from.floor() != to.floor() || from.row == to.row || from.col == to.col {
            return None;
        }
        let sides =
            [cell_on(self.map, from.floor(), from.row, to.col), cell_on(self.map, from.floor(), to.row, from.col)];
        let open = sides.into_iter().filter(|&side| self.map.is_open(side));
        open.max_by(|&a, &b| self.closing_time(a).total_cmp(&self.closing_time(b)))
    }

    fn deadline(&self, cell: Cell) -> f64 {
        self.deadlines.get(cell).unwrap_or(f64::NAN)
    }

    /// The time before which a cell must be reached.
    fn closing_time(&self, cell: Cell) -> f64 {
        self.arrival.get(cell).unwrap_or(f64::NAN) - self.margin
    }
}
