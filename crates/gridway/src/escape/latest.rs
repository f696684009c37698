//! For each person who needs one, a way that is safe for every start before their deadline.
//!
//! The field of latest ways holds such a way for every cell. But past the choke it goes on saving time that the person
//! does not need, and may pass a near exit for a far one. So each gets the fastest way at their last moment, and the
//! field only serves where rounding makes that fall short.

use super::deadlines::Deadlines;
use super::exits::Exits;
use super::journeys::{self, Journey};
use super::latest_field::LatestField;
use super::packed_way::PackedWay;
use super::problem::{EscapeProblem, Start};
use super::safe_travel::Setting;
use super::ties::Pass;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::Pacer;
use crate::kernels::context::Context;
use crate::search::tree::TreeBuffers;

/// The last moment is this share of the size of the times before a deadline, which is more than rounding takes.
const MOMENT: f64 = 1e-11;
/// The last moment of those who need not hurry: after the hazard has come wherever it comes.
const NEVER: f64 = 1e300;

/// The way from each of `starts`, all of which must have one.
pub(super) fn ways(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &Deadlines,
    exits: &Exits,
    context: &Context,
) -> Result<Vec<PackedWay>> {
    let exact = deadlines.exact();
    let largest_time = deadlines.largest_time + problem.timing.margin.abs();
    let at_the_last_moment = |&start: &Start| match exact[start.index] {
        f64::INFINITY => Journey { start, sets_off: NEVER },
        deadline => Journey { start, sets_off: deadline - MOMENT * (largest_time + deadline.abs()).max(1.0) },
    };
    let journeys: Vec<Journey> = starts.iter().map(at_the_last_moment).collect();
    let setting = Setting { problem, limits: problem.limits(Pass::Exact.slack()), deadlines: exact, exits };
    let mut ways = journeys::ways(setting, &journeys, context)?;

    let falls_short =
        |&number: &usize| !ways[number].as_ref().is_some_and(|way| way.keeps(starts[number].deadline(exact)));
    let missing: Vec<usize> = (0..starts.len()).filter(falls_short).collect();
    if !missing.is_empty() {
        let cells: Vec<usize> = missing.iter().map(|&number| starts[number].index).collect();
        let mut buffers = TreeBuffers::default();
        let field = LatestField::new(problem, exact).part_for(&cells, &mut buffers, &context.progress)?;
        let allowance = Allowance::default();
        let mut pacer = Pacer::new(&context.progress);
        for number in missing {
            let trip = field.trip(starts[number].index);
            ways[number] = Some(PackedWay::along(problem, starts[number], &trip, &allowance)?);
            pacer.advance(trip.steps.len(), number, starts.len())?;
        }
    }
    Ok(ways.into_iter().flatten().collect())
}
