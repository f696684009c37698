//! Which tile to visit next, and when to stop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::plane::SIDE;
use super::tile::{Stale, Visit};
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::ground::direction::Direction;
use crate::kernels::field_problem::Seed;
use crate::search::key::to_key;

/// What reaching a cell may cost, in the tiles' units of work, before the general search would be about as quick.
const WORK_A_CELL: i64 = 24;
/// The key of a tile that does not wait. Every offer is below it.
const IDLE: u64 = u64::MAX;

#[derive(Clone, Copy)]
struct TileState {
    /// The least value that it has been offered since its last visit.
    key: u64,
    stale: Stale,
    /// How many visits are under way in it and around it.
    busy: u8,
}

/// A tile that has been given out for a visit.
#[derive(Clone, Copy)]
pub(super) struct Task {
    number: usize,
    /// Its top left cell.
    pub corner: Cell,
    pub stale: Stale,
}

/// Tiles are numbered row after row.
pub(super) struct Schedule {
    tiles_down: usize,
    tiles_across: usize,
    states: Vec<TileState>,
    /// Keys with the numbers of their tiles. An entry whose key is no longer its tile's is passed over.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
    running: usize,
    reached: usize,
    /// Work that may still be done beyond what the cells reached have earned.
    credit: i64,
    most_credit: i64,
    failure: Option<Error>,
}

impl Schedule {
    pub fn new(rows: usize, cols: usize, credit: i64) -> Self {
        let tiles_down = rows.div_ceil(SIDE);
        let tiles_across = cols.div_ceil(SIDE);
        Self {
            tiles_down,
            tiles_across,
            states: vec![TileState { key: IDLE, stale: Stale::Rim, busy: 0 }; tiles_down * tiles_across],
            waiting: BinaryHeap::new(),
            running: 0,
            reached: 0,
            credit,
            most_credit: credit,
            failure: None,
        }
    }

    pub fn seed(&mut self, cell: Cell, value: f64) {
        let number = cell.row / SIDE * self.tiles_across + cell.col / SIDE;
        self.states[number].stale = Stale::Whole;
        self.wake(number, value);
    }

    /// The number of cells that have a value.
    pub fn reached(&self) -> usize {
        self.reached
    }

    pub fn fail(&mut self, error: Error) {
        self.failure = Some(error);
    }

    /// Whether no more visits are to begin: all is done, or it has stopped paying, or it has failed.
    pub fn is_over(&self) -> bool {
        (self.waiting.is_empty() && self.running == 0) || self.credit < 0 || self.failure.is_some()
    }

    /// The corner of the tile that is likely to be given out next.
    pub fn upcoming(&self) -> Option<Cell> {
        self.waiting.peek().map(|&Reverse((_, number))| self.corner(number as usize))
    }

    /// Gives out the most urgent tile with no visit under way around it.
    pub fn begin(&mut self) -> Option<Task> {
        let mut blocked = Vec::new();
        let mut found = None;
        while found.is_none()
            && let Some(entry @ Reverse((key, number))) = self.waiting.pop()
        {
            match self.states[number as usize] {
                state if state.key != key => {}
                TileState { busy: 0, .. } => found = Some(number as usize),
                _ => blocked.push(entry),
            }
        }
        self.waiting.extend(blocked);

        let number = found?;
        self.running += 1;
        for direction in Direction::ALL {
            if let Some(other) = self.neighbour(number, direction) {
                self.states[other].busy += 1;
            }
        }
        let before = std::mem::replace(&mut self.states[number], TileState { key: IDLE, stale: Stale::Rim, busy: 1 });
        Some(Task { number, corner: self.corner(number), stale: before.stale })
    }

    pub fn finish(&mut self, task: Task, visit: &Visit) {
        self.running -= 1;
        self.states[task.number].busy -= 1;
        for direction in Direction::ALL {
            let Some(other) = self.neighbour(task.number, direction) else { continue };
            self.states[other].busy -= 1;
            if visit.offers[direction] < f64::INFINITY {
                self.wake(other, visit.offers[direction]);
            }
        }
        self.reached += visit.reached;
        self.credit = (self.credit + visit.reached as i64 * WORK_A_CELL - visit.work as i64).min(self.most_credit);
    }

    /// The cells from which a step could still improve another: those around a waiting tile, or in it if it holds
    /// seeds.
    pub fn unfinished(self, values: &[f64], cols: usize) -> Result<Vec<Seed>> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        let rows = values.len() / cols;
        let mut seeds = Vec::new();
        for (number, state) in self.states.iter().enumerate().filter(|(_, state)| state.key != IDLE) {
            let Cell { row: top, col: left } = self.corner(number);
            for row in top.saturating_sub(1)..(top + SIDE + 1).min(rows) {
                for col in left.saturating_sub(1)..(left + SIDE + 1).min(cols) {
                    let inside = (top..top + SIDE).contains(&row) && (left..left + SIDE).contains(&col);
                    let index = row * cols + col;
                    if (!inside || state.stale == Stale::Whole) && values[index] < f64::INFINITY {
                        seeds.push(Seed::new(index, values[index]));
                    }
                }
            }
        }
        Ok(seeds)
    }

    fn corner(&self, number: usize) -> Cell {
        Cell::new(number / self.tiles_across * SIDE, number % self.tiles_across * SIDE)
    }

    fn neighbour(&self, number: usize, direction: Direction) -> Option<usize> {
        let Cell { row, col } = direction.neighbour(Cell::new(number / self.tiles_across, number % self.tiles_across));
        (row < self.tiles_down && col < self.tiles_across).then(|| row * self.tiles_across + col)
    }

    fn wake(&mut self, number: usize, value: f64) {
        let key = to_key(value);
        if key < self.states[number].key {
            self.states[number].key = key;
            self.waiting.push(Reverse((key, number as u32)));
        }
    }
}
