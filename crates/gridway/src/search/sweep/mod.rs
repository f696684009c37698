//! Fields of float costs by tile sweeps, on any number of threads.
//!
//! Tiles wait in a heap by the least value that a neighbour offers them. A visit relaxes a tile until nothing in it
//! changes, and wakes the neighbours that would improve. Rounded addition is monotone, so any order of relaxing ends in
//! the same bits as the general search. Winding walls need many visits; the work is watched, and the general search
//! takes over where this stops paying.

mod line;
mod shared;
mod tile;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Mutex;

use super::radix::to_key;
use super::spread::{Seed, Spread};
use crate::map::DIRECTIONS;
use crate::parallel::on_threads;
use crate::rank::Kind;
use crate::workspace::Watch;
use crate::{Cell, Result};
use shared::Shared;
use tile::{SIDE, Tile, Visit};

/// What reaching a cell may cost, in the tiles' units of work, before the general search would be about as quick.
const WORK_A_CELL: i64 = 24;
const CELLS_A_THREAD: usize = 1 << 17;
const IDLE: u64 = u64::MAX;

pub(super) fn applies(spread: &Spread<'_>) -> bool {
    let map = spread.map();
    matches!(spread.meter.kind, Kind::Cost) && map.rows().min(map.cols()) >= SIDE / 2 && map.len() >= 16 * SIDE * SIDE
}

#[derive(Clone, Copy)]
struct State {
    key: u64,
    /// It holds seeds, so its inside needs relaxing too.
    seeded: bool,
    /// How many visits are under way in it and around it.
    busy: u8,
}

struct Schedule {
    down: usize,
    across: usize,
    states: Vec<State>,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    running: usize,
    reached: usize,
    /// Work that may still be done beyond what the cells reached have earned, and its ceiling.
    credit: (i64, i64),
    outcome: Result<()>,
}

/// Relaxes `values` from the seeds. Returns the cells from which the general search must go on; none if all is done.
pub(super) fn fill(
    spread: &Spread<'_>,
    seeds: &[Seed],
    values: &mut [f64],
    patient: bool,
    watch: &Watch,
) -> Result<Vec<Seed>> {
    let map = spread.map();
    let (down, across) = (map.rows().div_ceil(SIDE), map.cols().div_ceil(SIDE));
    let states = vec![State { key: IDLE, seeded: false, busy: 0 }; down * across];
    let ceiling = if patient { i64::MAX / 2 } else { map.len() as i64 * WORK_A_CELL / 24 };
    let credit = (ceiling, ceiling);
    let mut schedule =
        Schedule { down, across, states, heap: BinaryHeap::new(), running: 0, reached: 0, credit, outcome: Ok(()) };
    for seed in seeds {
        let Cell { row, col } = map.cell(seed.index);
        values[seed.index] = values[seed.index].min(seed.value);
        schedule.states[row / SIDE * across + col / SIDE].seeded = true;
        schedule.wake(row / SIDE * across + col / SIDE, seed.value);
    }

    let (shared, schedule) = (Shared::new(values, map.cols()), Mutex::new(schedule));
    let threads = if patient { watch.threads() } else { watch.threads().min(map.len() / CELLS_A_THREAD) };
    on_threads(threads, || work(spread, &shared, &schedule, watch));
    let schedule = schedule.into_inner().expect("no thread panics");
    schedule.outcome.clone()?;
    Ok(schedule.unfinished(values, map.cols()))
}

fn work(spread: &Spread<'_>, shared: &Shared<'_>, schedule: &Mutex<Schedule>, watch: &Watch) {
    let (mut tile, mut last, mut outcome) = (Tile::new(&spread.map().spacing), None, Ok(()));
    for turn in 1_usize.. {
        let mut plan = schedule.lock().expect("no thread panics");
        if let Some((number, visit)) = last.take() {
            plan.finish(number, &visit);
        }
        plan.outcome = plan.outcome.clone().and(outcome.clone());
        if plan.credit.0 < 0 || plan.outcome.is_err() || (plan.heap.is_empty() && plan.running == 0) {
            return;
        }
        let (next, reached, across) = (plan.begin(), plan.reached, plan.across);
        let upcoming = plan.heap.peek().map(|entry| entry.0.1 as usize);
        drop(plan);
        let corner = |number: usize| Cell::new(number / across * SIDE, number % across * SIDE);
        if let Some((number, seeded)) = next {
            #[allow(unsafe_code)]
            // SAFETY: `begin` gives out no tile while a visit to it or to one of its neighbours is under way.
            let mut window = unsafe { shared.window(corner(number)) };
            last = Some((number, tile.visit(spread, &mut window, seeded, upcoming.map(corner))));
        } else {
            std::thread::yield_now();
        }
        if turn % 256 == 0 {
            outcome = watch.report(reached, spread.map().len());
        }
    }
}

impl Schedule {
    fn neighbour(&self, number: usize, dir: usize) -> Option<usize> {
        let row = (number / self.across).checked_add_signed(DIRECTIONS[dir].0).filter(|&row| row < self.down)?;
        let col = (number % self.across).checked_add_signed(DIRECTIONS[dir].1).filter(|&col| col < self.across)?;
        Some(row * self.across + col)
    }

    fn wake(&mut self, number: usize, value: f64) {
        if to_key(value) < self.states[number].key {
            self.states[number].key = to_key(value);
            self.heap.push(Reverse((to_key(value), number as u32)));
        }
    }

    /// The most urgent tile with no visit under way around it, and whether it holds seeds.
    fn begin(&mut self) -> Option<(usize, bool)> {
        let (mut blocked, mut found) = (Vec::new(), None);
        while found.is_none()
            && let Some(entry @ Reverse((key, number))) = self.heap.pop()
        {
            match self.states[number as usize] {
                state if state.key != key => {}
                State { busy: 0, .. } => found = Some(number as usize),
                _ => blocked.push(entry),
            }
        }
        self.heap.extend(blocked);
        let number = found?;
        self.running += 1;
        for dir in 0..8 {
            self.neighbour(number, dir).into_iter().for_each(|other| self.states[other].busy += 1);
        }
        Some((number, std::mem::replace(&mut self.states[number], State { key: IDLE, seeded: false, busy: 1 }).seeded))
    }

    fn finish(&mut self, number: usize, visit: &Visit) {
        self.running -= 1;
        self.states[number].busy -= 1;
        for (dir, &offer) in visit.offers.iter().enumerate() {
            let Some(other) = self.neighbour(number, dir) else { continue };
            self.states[other].busy -= 1;
            if offer < f64::INFINITY {
                self.wake(other, offer);
            }
        }
        self.reached += visit.reached;
        self.credit.0 = (self.credit.0 + visit.reached as i64 * WORK_A_CELL - visit.work as i64).min(self.credit.1);
    }

    /// Steps that could still improve a cell start around a waiting tile, or in it if it holds seeds.
    fn unfinished(&self, values: &[f64], cols: usize) -> Vec<Seed> {
        let mut seeds = Vec::new();
        for (number, state) in self.states.iter().enumerate().filter(|(_, state)| state.key != IDLE) {
            let (top, left) = (number / self.across * SIDE, number % self.across * SIDE);
            for row in top.saturating_sub(1)..(top + SIDE + 1).min(values.len() / cols) {
                let inside = |col: usize| (top..top + SIDE).contains(&row) && (left..left + SIDE).contains(&col);
                let around =
                    (left.saturating_sub(1)..(left + SIDE + 1).min(cols)).filter(|&col| state.seeded || !inside(col));
                let reached = around.map(|col| row * cols + col).filter(|&index| values[index] < f64::INFINITY);
                seeds.extend(reached.map(|index| Seed { index, value: values[index], place: 0 }));
            }
        }
        seeds
    }
}

#[cfg(test)]
mod tests;
