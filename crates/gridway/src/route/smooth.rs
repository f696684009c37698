//! Straight legs in place of a route's steps, where they are no worse.

use rustc_hash::FxHashMap;

use super::trip::Trip;
use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::measure::{Entering, Measure, Quantity};
use crate::ground::step::{Step, Via};
use crate::ground::terrain::mark;

/// A leg may cost this share more than the steps that it replaces, for rounding.
const ROUNDING: f64 = 1e-9;
/// After so many legs in a row have failed, no longer one is tried.
const PATIENCE: usize = 24;
/// Longer legs are tried at strides of this share of their length.
const STRIDES_A_LEG: usize = 32;

/// Some cells of a route, and the length of the straight legs between them.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Smoothed {
    pub waypoints: Vec<Cell>,
    pub length: f64,
}

/// What a unit of length in a cell adds to a rank that legs must not raise.
#[derive(Clone, Copy)]
enum Density<'g> {
    Cost,
    Layer(Measure<'g>),
}

pub(super) struct Smoother<'g> {
    ground: &'g Ground<'g>,
    steps: &'g [Step],
    cells: Vec<usize>,
    /// The positions at which the route passes each of its cells.
    positions: FxHashMap<usize, Vec<usize>>,
    /// The ranks that count cells.
    counted: Vec<Measure<'g>>,
    /// Each with its sum along the route up to each position.
    densities: Vec<(Density<'g>, Vec<f64>)>,
    worst: f64,
}

impl<'g> Smoother<'g> {
    /// The ground must have no heights. Legs touch no cell that costs more than `worst`.
    pub fn new(ground: &'g Ground<'g>, trip: &'g Trip, measures: &[Measure<'g>], worst: f64) -> Self {
        let cells: Vec<usize> = trip.cells().collect();
        let mut positions: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for (position, &index) in cells.iter().enumerate() {
            positions.entry(index).or_default().push(position);
        }
        let mut smoother =
            Self { ground, steps: &trip.steps, cells, positions, counted: Vec::new(), densities: Vec::new(), worst };
        let mut densities = vec![Density::Cost];
        for &measure in measures {
            match measure.quantity {
                Quantity::Near(_) | Quantity::Doors => smoother.counted.push(measure),
                Quantity::Layer { .. } => densities.push(Density::Layer(measure)),
                Quantity::Hazard | Quantity::Steps | Quantity::Cost | Quantity::Turns => {}
            }
        }
        smoother.densities = densities.into_iter().map(|density| (density, smoother.sums_of(density))).collect();
        smoother
    }

    pub fn smooth(&self) -> Smoothed {
        let last = self.steps.len();
        let mut stops = vec![0];
        while let Some(&from) = stops.last().filter(|&&from| from < last) {
            stops.push(self.furthest_from(from));
        }
        // Going as far as one can overshoots corners, so each stop then moves back to where its legs are shortest.
        for middle in 1..stops.len().saturating_sub(1) {
            stops[middle] = self.best_between(stops[middle - 1], stops[middle], stops[middle + 1]);
        }
        let length =
            stops.windows(2).map(|pair| self.leg_length(pair[0], pair[1])).fold(0.0, |sum, length| sum + length);
        Smoothed { waypoints: stops.iter().map(|&position| self.cell(position)).collect(), length }
    }

    fn cell(&self, position: usize) -> Cell {
        self.ground.cell(self.cells[position])
    }

    fn furthest_from(&self, from: usize) -> usize {
        // A leg keeps to one floor, and skips no key, lock or broken wall.
        let is_plane = |position: usize| matches!(self.steps[position].via, Via::Plane(_));
        let must_stop = |position: usize| {
            let index = self.cells[position];
            !is_plane(position) || self.ground.gate(index).is_some() || !self.ground.is_open(index)
        };
        let last = if is_plane(from) {
            (from + 1..self.steps.len()).find(|&position| must_stop(position)).unwrap_or(self.steps.len())
        } else {
            from + 1
        };
        if self.is_leg(from, last) {
            return last;
        }
        let mut furthest = from + 1;
        let mut to = furthest + 1;
        let mut failures = 0;
        while to < last && failures < PATIENCE {
            if self.is_leg(from, to) {
                furthest = to;
                failures = 0;
            } else {
                failures += 1;
            }
            to += 1 + (to - from) / STRIDES_A_LEG;
        }
        furthest
    }

    fn best_between(&self, from: usize, stop: usize, to: usize) -> usize {
        let is_free = |position: usize| {
            matches!(self.steps[position].via, Via::Plane(_)) && self.ground.gate(self.cells[position]).is_none()
        };
        if !(is_free(from) && is_free(stop) && self.ground.is_open(self.cells[stop])) {
            return stop;
        }
        let length_by = |position: usize| self.leg_length(from, position) + self.leg_length(position, to);
        let mut best = stop;
        for position in (from + 1..stop).step_by(1 + (stop - from) / (4 * STRIDES_A_LEG)) {
            if length_by(position) < length_by(best) && self.is_leg(position, to) && self.is_leg(from, position) {
                best = position;
            }
        }
        best
    }

    fn leg_length(&self, from: usize, to: usize) -> f64 {
        if to == from + 1 && !matches!(self.steps[from].via, Via::Plane(_)) {
            return self.ground.step_length(self.steps[from]);
        }
        let start = self.cell(from);
        let end = self.cell(to);
        if !self.ground.spacing.varies() {
            return self.length_as_in_row(start, end, start.row);
        }
        crossings(start, end).map(|Crossing { cell, share }| share * self.length_as_in_row(start, end, cell.row)).sum()
    }

    /// The length of a leg, if all cells had the size of those in one row.
    fn length_as_in_row(&self, start: Cell, end: Cell, row: usize) -> f64 {
        let size = self.ground.spacing.cell_size(row);
        libm::hypot(start.row.abs_diff(end.row) as f64 * size.height, start.col.abs_diff(end.col) as f64 * size.width)
    }

    /// Whether a straight line between two positions on one floor is as good as the steps between them.
    fn is_leg(&self, from: usize, to: usize) -> bool {
        if to == from + 1 {
            return true;
        }
        let start = self.cell(from);
        let end = self.cell(to);
        let usual_length = (!self.ground.spacing.varies()).then(|| self.length_as_in_row(start, end, start.row));
        let mut sums = vec![0.0; self.densities.len()];
        let is_clear = crossings(start, end).all(|Crossing { cell, share }| {
            let length = usual_length.unwrap_or_else(|| self.length_as_in_row(start, end, cell.row));
            let index = self.ground.index(cell);
            for (sum, (density, _)) in sums.iter_mut().zip(&self.densities) {
                *sum += share * length * self.density(*density, index);
            }
            self.may_touch(index, from, to)
        });
        is_clear
            && sums
                .iter()
                .zip(&self.densities)
                .all(|(sum, (_, along))| *sum <= (along[to] - along[from]) + ROUNDING * along[to])
    }

    /// A leg may touch a special cell only if the steps that it replaces pass that cell.
    fn may_touch(&self, index: usize, from: usize, to: usize) -> bool {
        let is_special = self.ground.marks()[index] & (mark::CLOSED | mark::HAZARD | mark::GATE) != 0
            || self.ground.costs.at(index) > self.worst
            || self.counted.iter().any(|measure| measure.step_in(index, Entering::Midway) > 0.0);
        !is_special
            || self
                .positions
                .get(&index)
                .is_some_and(|positions| positions.iter().any(|position| (from..=to).contains(position)))
    }

    fn density(&self, density: Density<'_>, index: usize) -> f64 {
        let ground = self.ground;
        match density {
            // A wall that is broken counts as floor.
            Density::Cost if !ground.is_open(index) => 1.0,
            Density::Cost => {
                let friction = ground.friction.as_ref().map_or(0.0, |friction| friction.at(index));
                (ground.costs.at(index) + friction)
                    * ground.slowdown.as_ref().map_or(1.0, |slowdown| slowdown.at(index))
            }
            Density::Layer(measure) => measure.step_in(index, Entering::Midway),
        }
    }

    fn sums_of(&self, density: Density<'_>) -> Vec<f64> {
        let mut sums = vec![0.0];
        for (position, step) in self.steps.iter().enumerate() {
            let mean = (self.density(density, step.from) + self.density(density, step.to)) * 0.5;
            sums.push(sums[position] + self.leg_length(position, position + 1) * mean);
        }
        sums
    }
}

/// A cell that a line touches, with the share of the line that lies in it.
struct Crossing {
    cell: Cell,
    share: f64,
}

/// The cells that the line between two centres touches. Through a corner, it touches all four cells there.
fn crossings(start: Cell, end: Cell) -> impl Iterator<Item = Crossing> {
    let rows = start.row.abs_diff(end.row) as u64;
    let cols = start.col.abs_diff(end.col) as u64;
    // Shares are counted in whole parts, so that corners are hit exactly.
    let parts = 2 * rows.max(1) * cols.max(1);
    let leaves_at =
        move |crossed: u64, all: u64| if crossed < all { (2 * crossed + 1) * (parts / (2 * all)) } else { parts };
    let at = move |down: u64, across: u64| {
        let towards = |from: usize, to: usize, by: u64| if to < from { from - by as usize } else { from + by as usize };
        start.moved_to(towards(start.row, end.row, down), towards(start.col, end.col, across))
    };
    let mut down = 0;
    let mut across = 0;
    let mut entered_at = 0;
    let pieces = std::iter::from_fn(move || {
        if entered_at == parts {
            return None;
        }
        let by_row = leaves_at(down, rows);
        let by_col = leaves_at(across, cols);
        let left_at = by_row.min(by_col);
        let crossed = Crossing { cell: at(down, across), share: (left_at - entered_at) as f64 / parts as f64 };
        let is_corner = by_row == by_col && left_at < parts;
        let flank = |down, across| is_corner.then(|| Crossing { cell: at(down, across), share: 0.0 });
        let touched = [Some(crossed), flank(down + 1, across), flank(down, across + 1)];
        down += u64::from(by_row == left_at);
        across += u64::from(by_col == left_at);
        entered_at = left_at;
        Some(touched)
    });
    pieces.flatten().flatten()
}
