//! What a path adds up to in each rank.

use super::surcharges::Surcharges;
use crate::ground::measure::{Entering, Measure};
use crate::kernels::route_ends::RouteEnds;

/// Where a route starts or ends.
#[derive(Clone, Copy, PartialEq)]
enum Terminus {
    Cell,
    Outside,
}

/// The totals of a path. A border cell that is a place stands for itself or for the outside, whichever is better.
pub(super) fn of(path: &[usize], measures: &[Measure<'_>], ends: &RouteEnds, surcharges: &Surcharges) -> Vec<f64> {
    let ground = measures[0].ground;
    let first = path[0];
    let last = path[path.len() - 1];
    let starts = [
        (!ends.from_edge || ends.starts.contains(&first)).then_some(Terminus::Cell),
        (ends.from_edge && ground.on_border(first)).then_some(Terminus::Outside),
    ];
    let goals = [
        (!ends.to_edge || ends.goals.contains(&last)).then_some(Terminus::Cell),
        (ends.to_edge && ground.on_border(last)).then_some(Terminus::Outside),
    ];
    let mut best: Option<Vec<f64>> = None;
    for start in starts.into_iter().flatten() {
        for goal in goals.into_iter().flatten() {
            let totals = measures.iter().map(|measure| total(measure, path, start, goal, surcharges)).collect();
            if best.as_ref().is_none_or(|best| totals < *best) {
                best = Some(totals);
            }
        }
    }
    best.expect("a route has two ends")
}

fn total(measure: &Measure<'_>, path: &[usize], start: Terminus, goal: Terminus, surcharges: &Surcharges) -> f64 {
    let first = path[0];
    let last = path[path.len() - 1];
    let entering = |index: usize| Entering::goal_if(index == last && goal == Terminus::Cell);

    let mut total = match start {
        Terminus::Cell => measure.if_cost(surcharges.starts.at(first)),
        Terminus::Outside => measure.step_in(first, entering(first)),
    };
    for step in measure.ground.steps_along(path) {
        total += measure.step(step, entering(step.to));
    }
    match goal {
        Terminus::Cell => total + measure.if_cost(surcharges.goals.at(last)),
        Terminus::Outside => total + measure.step_out(last),
    }
}
