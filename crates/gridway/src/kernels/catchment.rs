//! Which seed serves each cell of a solved field, and by which way. Going by the values alone makes the result the
//! same for every kernel.

use std::collections::VecDeque;

use super::field_problem::{FieldProblem, Seed, Travel};
use super::grid_space::GridSpace;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::flow_field::{Flow, FlowField};
use crate::ground::step::Step;
use crate::search::space::{Backward, Space};

/// The number that [`nearest`] gives a cell which no place serves.
pub(crate) const UNSERVED: i32 = -1;
const REPORT_EVERY: usize = 1 << 16;

/// The lowest number of a place that serves each cell.
pub(crate) fn nearest(
    problem: &FieldProblem<'_>,
    seeds: &[Seed],
    values: &[f64],
    progress: &Progress,
) -> Result<Vec<i32>> {
    let mut nearest = vec![UNSERVED; values.len()];
    trace(problem, seeds, values, progress, |index, _, place| claim(&mut nearest[index], UNSERVED, place as i32))?;
    Ok(nearest)
}

/// The way from each cell to its seed, whichever way it is walked.
pub(crate) fn flow_field(
    problem: &FieldProblem<'_>,
    seeds: &[Seed],
    values: &[f64],
    progress: &Progress,
) -> Result<FlowField> {
    let towards_seed = |step: Step| match problem.travel {
        Travel::FromSeeds => Flow::Go(step.direction.opposite()),
        Travel::ToSeeds => Flow::Go(step.direction),
    };
    let mut flows = vec![Flow::NoWay; values.len()];
    trace(problem, seeds, values, progress, |index, step, _| {
        claim(&mut flows[index], Flow::NoWay, step.map_or(Flow::End, towards_seed))
    })?;
    Ok(FlowField::new(problem.ground().cols(), flows))
}

/// Fills a slot if it is vacant, and tells whether it was.
fn claim<T: PartialEq + Copy>(slot: &mut T, vacant: T, value: T) -> bool {
    let was_vacant = *slot == vacant;
    if was_vacant {
        *slot = value;
    }
    was_vacant
}

/// Offers each reached cell to `visit`, after a cell that gives it its value, with the step between the two and the
/// number of a place that serves it, lowest first. `visit` tells whether the cell is new.
fn trace(
    problem: &FieldProblem<'_>,
    seeds: &[Seed],
    values: &[f64],
    progress: &Progress,
    visit: impl FnMut(usize, Option<Step>, u32) -> bool,
) -> Result<()> {
    let space = GridSpace::new(problem.ground());
    match problem.travel {
        Travel::FromSeeds => trace_in(&space, problem, seeds, values, progress, visit),
        Travel::ToSeeds => trace_in(&Backward(space), problem, seeds, values, progress, visit),
    }
}

fn trace_in<S: Space<Arc = Step>>(
    space: &S,
    problem: &FieldProblem<'_>,
    seeds: &[Seed],
    values: &[f64],
    progress: &Progress,
    mut visit: impl FnMut(usize, Option<Step>, u32) -> bool,
) -> Result<()> {
    let mut queue = VecDeque::new();
    let mut traced = 0_usize;
    for seeds_of_place in seeds.chunk_by(|a, b| a.place == b.place) {
        let place = seeds_of_place[0].place;
        for seed in seeds_of_place {
            if seed.value == values[seed.index] && visit(seed.index, None, place) {
                queue.push_back(seed.index);
            }
        }
        while let Some(here) = queue.pop_front() {
            for step in space.successors(here) {
                let next = S::head(step);
                let gives_value = values[next] >= values[here]
                    && values[next] < f64::INFINITY
                    && problem.advance(values[here], step) == values[next];
                if gives_value && visit(next, Some(step), place) {
                    queue.push_back(next);
                }
            }
            traced += 1;
            if traced.is_multiple_of(REPORT_EVERY) {
                progress.report(traced, values.len())?;
            }
        }
    }
    Ok(())
}
