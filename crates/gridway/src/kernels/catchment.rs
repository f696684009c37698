//! Which seed serves each cell of a solved field, and by which way. Going by the values alone makes the result the
//! same for every kernel.
//!
//! One pass finds the directions in which each cell gives a neighbour its value. Each place then takes all the cells
//! that those lead to and that no lower place has taken.

use std::collections::VecDeque;

use super::choice::{self, OutflowKernel};
use super::context::Context;
use super::field_problem::{FieldProblem, Seed, Travel};
use super::grid_space::GridSpace;
use super::sweep;
use crate::base::error::Result;
use crate::base::memory::per_cell;
use crate::base::progress::{Pacer, Progress};
use crate::ground::direction::DirectionSet;
use crate::ground::flow_field::{Flow, FlowField};

/// The number that [`Catchment::nearest`] gives a cell which no place serves.
pub(crate) const UNSERVED: i32 = -1;

pub(crate) struct Catchment<'c> {
    space: GridSpace<'c>,
    cols: usize,
    /// Those that give their cells their values, by their places.
    seeds: Vec<Seed>,
    /// For each cell, the directions in which it gives its neighbour its value.
    outflows: Vec<DirectionSet>,
    progress: &'c Progress,
}

impl<'c> Catchment<'c> {
    pub fn new(problem: &FieldProblem<'c>, seeds: &[Seed], values: &[f64], context: &'c Context) -> Result<Self> {
        let ground = problem.ground();
        let progress = &context.progress;
        let outflows = match choice::for_outflows(problem, context.kernels) {
            OutflowKernel::Tiles => sweep::outflows(problem, values, progress)?,
            OutflowKernel::General => outflows(problem, values, progress)?,
        };
        let seeds = seeds.iter().copied().filter(|seed| seed.value == values[seed.index]).collect();
        Ok(Self { space: GridSpace::new(ground), cols: ground.cols(), seeds, outflows, progress })
    }

    /// The lowest number of a place that serves each cell.
    pub fn nearest(&self) -> Result<Vec<i32>> {
        let mut nearest = per_cell(std::iter::repeat_n(UNSERVED, self.outflows.len()));
        let mut pacer = Pacer::new(self.progress);
        let mut served = 0;
        let mut queue = VecDeque::new();
        for seed in &self.seeds {
            if claim(&mut nearest[seed.index], UNSERVED, seed.place as i32) {
                queue.push_back(seed.index);
            }
            while let Some(here) = queue.pop_front() {
                for direction in self.outflows[here] {
                    let next = self.space.neighbour(here, direction);
                    if claim(&mut nearest[next], UNSERVED, seed.place as i32) {
                        queue.push_back(next);
                    }
                }
                served += 1;
                pacer.advance(1, served, nearest.len())?;
            }
        }
        Ok(nearest)
    }

    /// The way with the fewest steps from each cell to the place that serves it, whichever way it is walked.
    pub fn flow_field(&self) -> Result<FlowField> {
        let mut flows = vec![Flow::NoWay; self.outflows.len()];
        let mut pacer = Pacer::new(self.progress);
        let mut served = 0;
        let mut queue = VecDeque::new();
        for seeds_of_place in self.seeds.chunk_by(|a, b| a.place == b.place) {
            for seed in seeds_of_place {
                if claim(&mut flows[seed.index], Flow::NoWay, Flow::End) {
                    queue.push_back(seed.index);
                }
            }
            while let Some(here) = queue.pop_front() {
                for direction in self.outflows[here] {
                    let next = self.space.neighbour(here, direction);
                    if claim(&mut flows[next], Flow::NoWay, Flow::Go(direction.opposite())) {
                        queue.push_back(next);
                    }
                }
                served += 1;
                pacer.advance(1, served, flows.len())?;
            }
        }
        Ok(FlowField::new(self.cols, flows))
    }
}

/// Fills a slot if it is vacant, and tells whether it was.
#[inline(always)]
fn claim<T: PartialEq + Copy>(slot: &mut T, vacant: T, value: T) -> bool {
    let was_vacant = *slot == vacant;
    if was_vacant {
        *slot = value;
    }
    was_vacant
}

/// The outflows of any field, a step at a time.
pub(super) fn outflows(problem: &FieldProblem<'_>, values: &[f64], progress: &Progress) -> Result<Vec<DirectionSet>> {
    let mut outflows = vec![DirectionSet::NONE; values.len()];
    let mut pacer = Pacer::new(progress);
    for (here, directions) in outflows.iter_mut().enumerate() {
        for away in problem.ground().steps(here) {
            let step = match problem.travel {
                Travel::FromSeeds => away,
                Travel::ToSeeds => away.reversed(),
            };
            let next = values[away.to];
            let gives_value =
                next >= values[here] && next < f64::INFINITY && problem.advance(values[here], step) == next;
            *directions = directions.with_if(away.direction, gives_value);
        }
        pacer.advance(1, here, values.len())?;
    }
    Ok(outflows)
}
