//! What a path adds up to in each rank.

use super::surcharges::Surcharges;
use super::trip::Trip;
use crate::ground::Ground;
use crate::ground::measure::{Entering, Measure};
use crate::kernels::route_ends::RouteEnds;

/// Where a route starts or ends.
#[derive(Clone, Copy, PartialEq)]
enum Terminus {
    Cell,
    Outside,
}

/// The totals of a path. A border cell that is a place stands for itself or for the outside, whichever is better.
pub(super) fn of(
    trip: &Trip,
    measures: &[Measure<'_>],
    ground: &Ground<'_>,
    ends: &RouteEnds,
    surcharges: &Surcharges,
) -> Vec<f64> {
    let first = trip.start;
    let last = trip.end();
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
            let totals = measures.iter().map(|measure| total(measure, trip, start, goal, surcharges)).collect();
            if best.as_ref().is_none_or(|best| totals < *best) {
                best = Some(totals);
            }
        }
    }
    best.expect("a route has two ends")
}

fn total(measure: &Measure<'_>, trip: &Trip, start: Terminus, goal: Terminus, surcharges: &Surcharges) -> f64 {
    if measure.is_turns() {
        return trip.turns() as f64;
    }
    let last = trip.end();
    let entering = |steps_taken: usize| Entering::goal_if(steps_taken == trip.steps.len() && goal == Terminus::Cell);

    let mut total = match start {
        Terminus::Cell => measure.if_cost(surcharges.starts.at(trip.start)),
        Terminus::Outside => measure.step_in(trip.start, entering(0)),
    };
    for (before, &step) in trip.steps.iter().enumerate() {
        total += measure.step(step, entering(before + 1));
    }
    match goal {
        Terminus::Cell => total + measure.if_cost(surcharges.goals.at(last)),
        Terminus::Outside => total + measure.step_out(last),
    }
}
