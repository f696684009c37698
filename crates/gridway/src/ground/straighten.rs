//! Taking the zigzags out of a path. Where a diagonal costs no more than a straight step, a search cannot tell them
//! from a straight line.

use super::Ground;
use super::direction::Direction;
use super::step::{Step, Via};
use crate::base::cell::Cell;

/// One step of a path, and another that could take its place.
#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    /// The number of steps before it.
    pub position: usize,
    pub old: Step,
    pub new: Step,
}

impl Ground<'_> {
    /// Whether two diagonals can cost the same as the two straight steps that they go round.
    pub fn zigzags_can_tie(&self) -> bool {
        // Rounding blurs a diagonal that is only a hair longer.
        self.rules.has_diagonals() && self.rules.diagonal.is_some_and(|length| length < 1.0 + 1e-6)
    }

    /// Whether a cheapest way may still wander: in zigzags, or over free cells or links.
    pub fn cheapest_ways_can_wander(&self) -> bool {
        self.zigzags_can_tie() || self.cost_range().least == 0.0 || !self.passages.links.is_empty()
    }

    /// Replaces stretches that zigzag by straight lines of as many steps, where each new step `is_as_good`.
    pub fn straighten(&self, steps: &mut [Step], is_as_good: impl Fn(Exchange) -> bool) {
        let is_plane = |step: &Step| matches!(step.via, Via::Plane(_));
        let mut before = 0;
        for stretch in steps.chunk_by_mut(|a, b| is_plane(a) && is_plane(b)) {
            if stretch.len() > 1 {
                let mut path: Vec<usize> =
                    [stretch[0].from].into_iter().chain(stretch.iter().map(|step| step.to)).collect();
                self.straighten_in_plane(&mut path, |exchange| {
                    is_as_good(Exchange { position: before + exchange.position, ..exchange })
                });
                for (step, pair) in stretch.iter_mut().zip(path.windows(2)) {
                    *step = self.steps_between(pair[0], pair[1]).next().expect("a step of the plane");
                }
            }
            before += stretch.len();
        }
    }

    fn straighten_in_plane(&self, path: &mut [usize], is_as_good: impl Fn(Exchange) -> bool) {
        let cells = self.cells(path);
        let mut diagonals_before = vec![0];
        for (position, pair) in cells.windows(2).enumerate() {
            diagonals_before.push(diagonals_before[position] + Span::between(pair[0], pair[1]).diagonals);
        }
        let span = |first: usize, last: usize| Span::between(cells[first], cells[last]);
        let positions: Vec<usize> = (0..path.len()).collect();

        let mut first = 0;
        while first + 2 < path.len() {
            // A line has as many steps as the path only for as long as that makes headway with each.
            let mut steps = positions[first + 1..].partition_point(|&last| span(first, last).steps == last - first);
            first += loop {
                let last = first + steps;
                if diagonals_before[last] - diagonals_before[first] == span(first, last).diagonals {
                    // A zigzag may begin in this stretch and end beyond it.
                    break steps.div_ceil(2);
                }
                if let Some(line) = self.line_along(&cells, first, last, &is_as_good) {
                    path[first + 1..=last].copy_from_slice(&line);
                    break steps;
                }
                steps = steps.div_ceil(2);
            };
        }
    }

    /// The cells that a straight line enters between two positions of a path, if all its steps will do.
    fn line_along(
        &self,
        cells: &[Cell],
        first: usize,
        last: usize,
        is_as_good: impl Fn(Exchange) -> bool,
    ) -> Option<Vec<usize>> {
        let steps = (last - first) as u64;
        let mut line = Vec::new();
        let mut here = cells[first];
        for (taken, position) in (1..).zip(first..last) {
            let along = |from: usize, to: usize| {
                let moved = ((from.abs_diff(to) as u64 * taken + steps / 2) / steps) as usize;
                if to < from { from - moved } else { from + moved }
            };
            let next =
                here.moved_to(along(cells[first].row, cells[last].row), along(cells[first].col, cells[last].col));
            let old = self.step_between(cells[position], cells[position + 1])?;
            let new = self.step_between(here, next)?;
            if !is_as_good(Exchange { position, old, new }) {
                return None;
            }
            line.push(new.to);
            here = next;
        }
        Some(line)
    }

    fn step_between(&self, from: Cell, to: Cell) -> Option<Step> {
        let leads_there = |direction: Direction| direction.neighbour(from) == to;
        let direction = self.adjacency().at(self.index(from)).into_iter().find(|&direction| leads_there(direction))?;
        Some(self.step(self.index(from), direction))
    }
}

/// What the most direct way between two cells takes.
struct Span {
    steps: usize,
    diagonals: usize,
}

impl Span {
    fn between(from: Cell, to: Cell) -> Self {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        Self { steps: rows.max(cols), diagonals: rows.min(cols) }
    }
}
