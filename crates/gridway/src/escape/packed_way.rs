//! A way out, packed small enough to keep one for each household of a town.

use super::problem::{End, EscapeProblem, Start, Trip};
use super::ties::Pass;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::ground::packed_path::PackedPath;
use crate::ground::step::Step;

/// The place where the hazard closes a way, which sets its deadline.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choke {
    cell: Cell,
    arrival: f64,
}

impl Choke {
    /// A cell of the way, or one beside a diagonal step of it.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// When the hazard gets there, without the margin.
    pub fn arrival(&self) -> f64 {
        self.arrival
    }
}

/// A [`Way`](crate::Way) without the times of its cells.
#[derive(Debug, Clone)]
pub struct PackedWay {
    /// Its cells.
    pub path: PackedPath,
    /// How long it takes to be safe.
    pub time: f64,
    /// The time before which it must be begun.
    pub deadline: f64,
    /// What sets that, if it is finite.
    pub choke: Option<Choke>,
    /// How far rounding may have moved the deadline, which each step may add to.
    rounding: f64,
}

impl PackedWay {
    /// Times the trip of the person at `start`.
    pub(super) fn along(problem: &EscapeProblem<'_>, start: Start, trip: &Trip, allowance: &Allowance) -> Result<Self> {
        let ground = problem.ground;
        let steps = &trip.steps;
        let end = trip.end;
        allowance.take(steps.len() + size_of::<Self>())?;

        // Dividing the sum once gives the round numbers that people expect, such as 0.3 for three steps at speed 10.
        let cost = steps.iter().fold(0.0, |cost, &step| cost + ground.step_cost(step));
        let walked = start.delay + cost / problem.timing.speed;
        let (deadline, choke) = deadline_and_choke(problem, steps, end);
        let choke = deadline.is_finite().then(|| Choke { cell: ground.cell(choke), arrival: problem.arrival[choke] });
        let deadline = deadline - start.delay;
        let largest_time = choke.map_or(0.0, |choke| choke.arrival.abs() + deadline.abs() + walked.abs());
        Ok(Self {
            path: PackedPath::new(ground, start.index, steps),
            time: start.delay + (cost + end.cost) / problem.timing.speed + end.time,
            deadline,
            choke,
            rounding: largest_time * f64::EPSILON * (steps.len() + 2) as f64,
        })
    }

    /// Whether its own deadline falls short of this one by no more than rounding.
    pub(super) fn keeps(&self, deadline: f64) -> bool {
        self.choke.is_none() || deadline - self.deadline <= self.rounding
    }
}

/// The time before which the first step must be begun, and the index of the cell that sets it.
///
/// The arithmetic is that of the search for deadlines, so a way that keeps a cell's deadline gets it to the bit.
fn deadline_and_choke(problem: &EscapeProblem<'_>, steps: &[Step], end: End) -> (f64, usize) {
    let limits = problem.limits(Pass::Exact.slack());
    let mut deadline = end.limit(&limits);
    let mut choke = end.index;
    for &step in steps.iter().rev() {
        let gap_closes = limits.of_flanks(step);
        if gap_closes < deadline {
            deadline = gap_closes;
            choke = limits.last_flank(step);
        }
        deadline -= problem.ground.step_cost(step) * problem.timing.pace();
        let cell_closes = limits.of_cell(step.from);
        if cell_closes <= deadline {
            deadline = cell_closes;
            choke = step.from;
        }
    }
    // Adding zero takes the sign off a zero.
    (deadline + 0.0, choke)
}
