//! Narrowing many people down to those who take longest, without a search for each.
//!
//! A guide for any moment tells exactly who is safe before it, and bounds when the others are. So the moment is moved
//! up until few are left.

use super::fastest;
use super::guide::Guide;
use super::problem::{EscapeProblem, Start};
use super::ties::TIE;
use crate::base::error::Result;
use crate::kernels::context::Context;

/// So many needless searches take no longer than one more guide.
const SPARE: usize = 16;
const MOST_GUIDES: i32 = 16;
/// The bounds of the first guides mostly suffice. Where they creep, the later ones leap ahead of them.
const CAUTIOUS_GUIDES: i32 = 3;

/// The positions of some of `starts`, in order, among which are the `count` whose fastest ways take longest, and any
/// who tie with those. All must be in time.
pub(super) fn candidates(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    count: usize,
    context: &Context,
) -> Result<Vec<usize>> {
    let depart = problem.timing.depart;
    let sets_off = |position: usize| depart + starts[position].delay;
    let mut candidates: Vec<usize> = (0..starts.len()).collect();
    // The last of the `count` slowest is safe at some moment from `early` on, and before `late`.
    let mut early = candidates.iter().map(|&position| sets_off(position)).fold(f64::MAX, f64::min);
    let mut late = f64::INFINITY;
    let mut moment = early;
    for guides in 1..=MOST_GUIDES {
        if count == 0 || candidates.len() <= count + SPARE {
            break;
        }
        let guide = Guide::new(problem, fastest::limits(problem), moment, context)?;
        // This is a lower bound for those who are safe at the moment or later. For the others it lies before the moment.
        let earliest_safe = |position: usize| sets_off(position) + guide.rest(starts[position].index);
        let surely_before = moment - TIE * (moment.abs() + depart.abs());
        let left: Vec<usize> =
            candidates.iter().copied().filter(|&position| earliest_safe(position) >= surely_before).collect();
        if left.len() < count {
            late = moment;
            moment = early.midpoint(late);
            continue;
        }
        candidates = left;

        let mut bounds: Vec<f64> = candidates.iter().map(|&position| earliest_safe(position)).collect();
        early = *bounds.select_nth_unstable_by(count - 1, |a, b| b.total_cmp(a)).1;
        let gain = early - moment;
        if gain <= moment - surely_before {
            break;
        }
        // A leap too far rules nobody out: it leaves fewer than `count`, and only lowers `late`.
        let leap = if guides < CAUTIOUS_GUIDES { 0.0 } else { gain * 2_f64.powi(guides - CAUTIOUS_GUIDES) };
        moment = (early + leap).min(early.midpoint(late));
    }
    Ok(candidates)
}
