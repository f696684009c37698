//! Wrong ways to race a fire that come of spreading it on the map while the search runs.

use std::collections::VecDeque;

use super::search::{Order, neighbours_in};
use crate::case::Case;
use crate::symbols::BUILDING_WALL;

/// Bounds a depth-first search, which can be exponential if it takes its marks back.
const MOST_CALLS: usize = 2000;

/// What the marks on the cells that the person has visited do to the fire.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marks {
    LetFirePass,
    /// As they do where both are written into the map.
    StopFire,
}

/// What a sweep over the map does at each cell.
#[derive(Clone, Copy)]
pub(super) enum Sweep {
    /// A burning cell sets its neighbours on fire.
    Ignite,
    /// A cell catches fire from a burning neighbour.
    Catch,
}

/// How far a depth-first search goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DepthFirst {
    /// It visits each cell once, and keeps the best exit.
    BestExit,
    /// It stops at the first exit.
    FirstExit,
    /// It takes its marks back on the way up.
    Backtracking,
}

pub(super) fn start(case: &Case) -> usize {
    case.indices(case.problem.person()).next().expect("a legal case")
}

pub(super) fn is_exit(case: &Case, index: usize) -> bool {
    case.on_border(case.cell_at(index))
}

pub(super) fn is_open(case: &Case, index: usize) -> bool {
    case.cells[index] != BUILDING_WALL
}

/// A map that is changed as the search goes. Each search returns the ticks that it takes to get out.
pub(super) struct Simulation<'c> {
    case: &'c Case,
    burning: Vec<bool>,
    visited: Vec<bool>,
    marks: Marks,
}

impl<'c> Simulation<'c> {
    pub fn new(case: &'c Case, marks: Marks) -> Self {
        let holding = |symbol: u8| case.cells.iter().map(|&cell| cell == symbol).collect();
        Self { case, burning: holding(case.problem.special()), visited: holding(case.problem.person()), marks }
    }

    /// Each tick is one sweep in reading order, which carries the fire along with it.
    pub fn spread_in_place(mut self, sweep: Sweep) -> Option<usize> {
        let case = self.case;
        let mut frontier = vec![start(case)];
        let mut ticks = 1;
        while !frontier.is_empty() {
            if frontier.iter().any(|&cell| is_exit(case, cell)) {
                return Some(ticks);
            }
            self.sweep(sweep);
            frontier =
                frontier.iter().flat_map(|&cell| case.neighbours(cell)).filter(|&cell| self.enter(cell)).collect();
            ticks += 1;
        }
        None
    }

    /// The fire spreads once for each cell that is taken from the queue.
    pub fn spread_per_cell(mut self, order: Order) -> Option<usize> {
        let case = self.case;
        let mut queue = VecDeque::from([(start(case), 1)]);
        while let Some((cell, ticks)) = queue.pop_front() {
            if is_exit(case, cell) {
                return Some(ticks);
            }
            self.spread();
            for next in neighbours_in(order, case, cell) {
                if self.enter(next) {
                    queue.push_back((next, ticks + 1));
                }
            }
        }
        None
    }

    /// The fire spreads at each call of a depth-first search, and stays when the call returns.
    pub fn spread_per_call(mut self, order: Order, style: DepthFirst) -> Option<usize> {
        let mut calls_left = MOST_CALLS;
        self.descend(start(self.case), order, style, &mut calls_left)
    }

    fn descend(&mut self, cell: usize, order: Order, style: DepthFirst, calls_left: &mut usize) -> Option<usize> {
        if is_exit(self.case, cell) {
            return Some(1);
        }
        if *calls_left == 0 {
            return None;
        }
        *calls_left -= 1;
        self.spread();
        let mut best = None;
        for next in neighbours_in(order, self.case, cell) {
            if best.is_some() && style == DepthFirst::FirstExit {
                break;
            }
            if !self.enter(next) {
                continue;
            }
            if let Some(onward) = self.descend(next, order, style, calls_left)
                && best.is_none_or(|best| onward + 1 < best)
            {
                best = Some(onward + 1);
            }
            if style == DepthFirst::Backtracking {
                self.visited[next] = false;
            }
        }
        best
    }

    /// Marks a cell as visited, if the person can go there and has not yet.
    fn enter(&mut self, index: usize) -> bool {
        let can_enter = is_open(self.case, index) && !self.burning[index] && !self.visited[index];
        self.visited[index] |= can_enter;
        can_enter
    }

    fn can_burn(&self, index: usize) -> bool {
        is_open(self.case, index) && !(self.marks == Marks::StopFire && self.visited[index])
    }

    fn spread_from(&mut self, index: usize) {
        for neighbour in self.case.neighbours(index) {
            self.burning[neighbour] |= self.can_burn(neighbour);
        }
    }

    /// Spreads the fire by one cell, as a right program does in a tick.
    fn spread(&mut self) {
        let fires: Vec<usize> = (0..self.burning.len()).filter(|&index| self.burning[index]).collect();
        for fire in fires {
            self.spread_from(fire);
        }
    }

    fn sweep(&mut self, sweep: Sweep) {
        for index in 0..self.burning.len() {
            match sweep {
                Sweep::Ignite => {
                    if self.burning[index] {
                        self.spread_from(index);
                    }
                }
                Sweep::Catch => {
                    if self.can_burn(index) && self.case.neighbours(index).any(|neighbour| self.burning[neighbour]) {
                        self.burning[index] = true;
                    }
                }
            }
        }
    }
}
