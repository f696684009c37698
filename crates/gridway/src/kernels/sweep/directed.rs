//! One route by tile sweeps. A tile waits by its offer plus a lower bound on the rest of the way from it, as a cell does
//! in A*, and the sweeps end when no waiting tile can lead to a better finish.

use rustc_hash::FxHashMap;

use super::canvas::Canvas;
use super::passages::{Portals, corner_of};
use super::schedule::{Effort, Schedule};
use super::shared::Shared;
use super::visitor::Visitor;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::Measure;
use crate::kernels::descent::{Breadth, Descent, SeedCells};
use crate::kernels::enclosure::Enclosure;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};
use crate::kernels::lower_bound::LowerBound;
use crate::kernels::route_ends::{Attempt, RouteEnds};

/// The sweeps go on this much past the best finish, so that rounding leaves no cell of its way unfinished.
const OVERRUN: f64 = 1e-9;
/// The tiles' units of work that take as long as an arc of the general search.
const WORK_AN_ARC: usize = 8;
const REPORT_EVERY: usize = 256;

/// The cheapest route, unless the sweeps stop paying. `buffer` is kept for the next.
pub(crate) fn route(
    cost: Measure<'_>,
    ends: &RouteEnds,
    enclosure: &mut Enclosure<'_>,
    buffer: &mut Vec<f64>,
    progress: &Progress,
) -> Result<Attempt> {
    let ground = cost.ground;
    let problem = FieldProblem::new(cost, Travel::FromSeeds);
    let seeds = with_the_border(ground, &ends.starts, ends.from_edge);
    let finishes = by_tile(ground, with_the_border(ground, &ends.goals, ends.to_edge));

    let mut canvas = Canvas::new(ground, buffer);
    let mut schedule = Schedule::new(ground.shape(), Effort::for_a_route(ground), LowerBound::new(&cost, ends));
    for seed in &seeds {
        canvas.ready_around(ground.cell(seed.index));
        canvas.values[seed.index] = canvas.values[seed.index].min(seed.value);
        schedule.seed(ground.cell(seed.index), seed.value);
    }

    let portals = Portals::new(&problem);
    let mut visitor = Visitor::new(&problem, &portals);
    let mut best = Seed::new(0, f64::INFINITY);
    let mut visits = 0_usize;
    while let Some(task) = schedule.begin_within(best.value.min(ends.most) * (1.0 + OVERRUN)) {
        let corner = task.corner;
        canvas.ready_around(corner);
        let work = visitor.visit_alone(task, &mut Shared::new(canvas.values, ground.shape()), &mut schedule);
        for finish in finishes.get(&corner).into_iter().flatten() {
            let total = canvas.values[finish.index] + finish.value;
            if total < best.value {
                best = Seed::new(finish.index, total);
            }
        }

        enclosure.keep_up(work / WORK_AN_ARC);
        if enclosure.is_sealed() {
            return Ok(Attempt::Finished(None));
        }
        if schedule.has_stopped_paying() {
            return Ok(Attempt::OutOfBudget);
        }
        visits += 1;
        if visits.is_multiple_of(REPORT_EVERY) {
            progress.report(schedule.reached(), ground.len())?;
        }
    }
    if best.value > ends.most {
        return Ok(Attempt::Finished(None));
    }
    if best.value == f64::INFINITY {
        // Only the general search tells no way from one whose cost overflows.
        let may_overflow = ground.cost_range().most > 1e200;
        return Ok(if may_overflow { Attempt::OutOfBudget } else { Attempt::Finished(None) });
    }

    let descent = Descent { problem: &problem, value: |index| canvas.values[index] };
    let path = descent.to_seed(best.index, &SeedCells::new(&seeds), Breadth::Unlimited, progress)?;
    let mut path = path.expect("the cells of the best way are finished");
    path.reverse();
    Ok(Attempt::Finished(Some(path)))
}

/// The cells at one end of a route, each with what it costs to start or end there.
fn with_the_border(ground: &Ground<'_>, cells: &[usize], has_edge: bool) -> Vec<Seed> {
    let mut ends: Vec<Seed> = cells.iter().map(|&index| Seed::new(index, 0.0)).collect();
    if has_edge {
        ends.extend(ground.border().map(|index| Seed::new(index, ground.outside_cost(index) + 0.0)));
    }
    ends
}

/// By the corners of their tiles.
fn by_tile(ground: &Ground<'_>, finishes: Vec<Seed>) -> FxHashMap<Cell, Vec<Seed>> {
    let mut by_tile: FxHashMap<Cell, Vec<Seed>> = FxHashMap::default();
    for finish in finishes {
        by_tile.entry(corner_of(ground.cell(finish.index))).or_default().push(finish);
    }
    by_tile
}
