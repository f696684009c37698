//! Which tile to visit next, and when to stop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::plane::SIDE;
use super::tile::{Stale, Visit};
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::shape::Shape;
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::kernels::field_problem::Seed;
use crate::kernels::lower_bound::LowerBound;
use crate::search::key::to_key;

/// The key of a tile that does not wait. Every offer is below it.
const IDLE: u64 = u64::MAX;

const CELLS_A_THREAD: usize = 1 << 17;

/// How much the sweeps may spend, in the tiles' units of work.
#[derive(Clone, Copy)]
pub(in crate::kernels) struct Effort {
    pub(super) threads: usize,
    /// What reaching a cell may cost before the general search would be about as quick.
    pub(super) work_a_cell: i64,
    /// The work that may be done beyond what the cells reached have earned.
    pub(super) credit: i64,
}

impl Effort {
    /// As much as is likely to pay for a field on this ground.
    pub fn worthwhile(ground: &Ground<'_>, threads: usize) -> Self {
        // The front in a volume is far too large for the caches, which slows the general search.
        let work_a_cell = if ground.passages.is_volume { 160 } else { 24 };
        Self { threads: threads.min(ground.len() / CELLS_A_THREAD), work_a_cell, credit: ground.len() as i64 }
    }

    /// The general search takes longer for a cell of a route than for one of a field, and has to start afresh.
    pub(super) fn for_a_route(ground: &Ground<'_>) -> Self {
        let work_a_cell = if ground.passages.is_volume { 240 } else { 80 };
        Self { threads: 1, work_a_cell, credit: (1 << 17) + ground.len() as i64 / 4 }
    }
}

#[derive(Clone, Copy)]
struct TileState {
    /// The least value that it has been offered since its last visit, plus its lower bound.
    key: u64,
    stale: Stale,
    /// How many visits are under way in it and around it.
    busy: u8,
}

/// A tile that has been given out for a visit.
pub(super) struct Task {
    number: usize,
    /// Its top left cell.
    pub corner: Cell,
    pub stale: Stale,
    /// What its cells have been offered through passages.
    pub post: Vec<Seed>,
}

pub(super) struct Schedule {
    shape: Shape,
    /// Tiles are numbered as the cells of a map of this shape are.
    tiles: Shape,
    /// The offers through passages that wait for each tile, by its number.
    post: FxHashMap<usize, Vec<Seed>>,
    /// The least that has been posted to each cell.
    posted: FxHashMap<usize, f64>,
    states: Vec<TileState>,
    /// Keys with the numbers of their tiles. An entry whose key is no longer its tile's is passed over.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
    running: usize,
    reached: usize,
    /// Work that may still be done beyond what the cells reached have earned.
    credit: i64,
    effort: Effort,
    /// On the rest of a route, if the sweeps are for one.
    lower_bound: Option<LowerBound>,
    failure: Option<Error>,
}

impl Schedule {
    pub fn new(shape: Shape, effort: Effort, lower_bound: Option<LowerBound>) -> Self {
        let tiles = Shape { rows: shape.rows.div_ceil(SIDE), cols: shape.cols.div_ceil(SIDE), ..shape };
        Self {
            shape,
            tiles,
            post: FxHashMap::default(),
            posted: FxHashMap::default(),
            states: vec![TileState { key: IDLE, stale: Stale::Rim, busy: 0 }; tiles.len()],
            waiting: BinaryHeap::new(),
            running: 0,
            reached: 0,
            credit: effort.credit,
            effort,
            lower_bound,
            failure: None,
        }
    }

    /// Hears that a cell has been given a value.
    pub fn seed(&mut self, cell: Cell, value: f64) {
        let number = self.number(cell);
        self.states[number].stale = Stale::Whole;
        self.wake(number, value + self.rest_from(cell, cell));
    }

    /// Hears that cells of the tile with this corner have been given values, from `least` up.
    pub fn stir(&mut self, corner: Cell, least: f64) {
        let number = self.number(corner);
        self.states[number].stale = Stale::Whole;
        self.wake(number, least + self.rest_from(corner, Direction::SouthEast.travel(corner, SIDE - 1)));
    }

    /// Keeps an offer for the next visit to its tile, unless its cell has had one as good.
    pub fn post(&mut self, offer: Seed) {
        let least = self.posted.entry(offer.index).or_insert(f64::INFINITY);
        if offer.value < *least {
            *least = offer.value;
            let cell = self.shape.cell(offer.index);
            let number = self.number(cell);
            self.post.entry(number).or_default().push(offer);
            self.wake(number, offer.value + self.rest_from(cell, cell));
        }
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
        (self.waiting.is_empty() && self.running == 0) || self.has_stopped_paying() || self.failure.is_some()
    }

    pub fn has_stopped_paying(&self) -> bool {
        self.credit < 0
    }

    /// The corner of the tile that is likely to be given out next.
    pub fn upcoming(&self) -> Option<Cell> {
        self.waiting.peek().map(|&Reverse((_, number))| self.corner(number as usize))
    }

    /// Gives out the most urgent tile with no visit under way around it.
    pub fn begin(&mut self) -> Option<Task> {
        self.begin_within(f64::INFINITY)
    }

    /// The same, unless it waits by more than `most`.
    pub fn begin_within(&mut self, most: f64) -> Option<Task> {
        let mut blocked = Vec::new();
        let mut found = None;
        while found.is_none()
            && self.waiting.peek().is_some_and(|&Reverse((key, _))| key <= to_key(most))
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
        Some(Task {
            number,
            corner: self.corner(number),
            stale: before.stale,
            post: self.post.remove(&number).unwrap_or_default(),
        })
    }

    pub fn finish(&mut self, task: &Task, visit: &Visit) {
        self.running -= 1;
        self.states[task.number].busy -= 1;
        for direction in Direction::ALL {
            let Some(other) = self.neighbour(task.number, direction) else { continue };
            self.states[other].busy -= 1;
            if visit.offers[direction] < f64::INFINITY {
                self.wake(other, visit.offers[direction] + self.rest_on_entering(other, direction));
            }
        }
        self.reached += visit.reached;
        let earned = visit.reached as i64 * self.effort.work_a_cell;
        self.credit = (self.credit + earned - visit.work as i64).min(self.effort.credit);
    }

    /// The cells from which a step could still improve another: those around a waiting tile, in it if it holds
    /// seeds, and those that have post.
    pub fn unfinished(self, values: &[f64]) -> Result<Vec<Seed>> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        let Shape { rows, cols, .. } = self.shape;
        let mut seeds: Vec<Seed> = self.post.values().flatten().copied().collect();
        for (number, state) in self.states.iter().enumerate().filter(|(_, state)| state.key != IDLE) {
            let corner = self.corner(number);
            let Cell { row: top, col: left, .. } = corner;
            for row in top.saturating_sub(1)..(top + SIDE + 1).min(rows) {
                for col in left.saturating_sub(1)..(left + SIDE + 1).min(cols) {
                    let inside = (top..top + SIDE).contains(&row) && (left..left + SIDE).contains(&col);
                    let index = self.shape.index(corner.moved_to(row, col));
                    if (!inside || state.stale == Stale::Whole) && values[index] < f64::INFINITY {
                        seeds.push(Seed::new(index, values[index]));
                    }
                }
            }
        }
        Ok(seeds)
    }

    /// That of the tile which holds a cell.
    fn number(&self, cell: Cell) -> usize {
        self.tiles.index(cell.moved_to(cell.row / SIDE, cell.col / SIDE))
    }

    fn corner(&self, number: usize) -> Cell {
        let tile = self.tiles.cell(number);
        tile.moved_to(tile.row * SIDE, tile.col * SIDE)
    }

    fn neighbour(&self, number: usize, direction: Direction) -> Option<usize> {
        let tile = direction.neighbour(self.tiles.cell(number));
        self.tiles.contains(tile).then(|| self.tiles.index(tile))
    }

    fn rest_from(&self, top_left: Cell, bottom_right: Cell) -> f64 {
        self.lower_bound.map_or(0.0, |bound| bound.of_rectangle(top_left, bottom_right))
    }

    /// A lower bound on the rest of the route from the cells of a tile that a step in this direction enters.
    fn rest_on_entering(&self, number: usize, direction: Direction) -> f64 {
        let Some(bound) = &self.lower_bound else { return 0.0 };
        let entered = |first: usize, step: isize| match step {
            1 => [first, first],
            -1 => [first + SIDE - 1; 2],
            _ => [first, first + SIDE - 1],
        };
        let corner = self.corner(number);
        let [top, bottom] = entered(corner.row, direction.down());
        let [left, right] = entered(corner.col, direction.right());
        bound.of_rectangle(Cell::new(top, left), Cell::new(bottom, right))
    }

    fn wake(&mut self, number: usize, value: f64) {
        let key = to_key(value);
        if key < self.states[number].key {
            self.states[number].key = key;
            self.waiting.push(Reverse((key, number as u32)));
        }
    }
}
