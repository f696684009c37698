//! One way out, with its times and its own deadline.

use super::problem::{End, EscapeProblem, Start, Trip};
use super::ties::Pass;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::ground::step::Step;

/// A way from a person's start to an exit, with the deadline that this very way keeps.
///
/// ```
/// let map = gridway::Map::from_rows(["*.E.@....E"])?;
/// let escape = map.escape((0, 4), [(0, 2), (0, 9)]).fire_speed(0.5).solve()?;
/// let person = &escape.people()[0];
///
/// // The near exit burns at 4. The far one serves until the fire is at the door.
/// let fastest = person.fastest().expect("in time");
/// assert_eq!((fastest.time(), fastest.deadline()), (2.0, 2.0));
/// let latest = person.latest().expect("a way that leaves more time");
/// assert_eq!((latest.time(), latest.deadline()), (5.0, 8.0));
/// assert_eq!(person.deadline(), 8.0);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Way {
    path: Vec<Cell>,
    times: Vec<f64>,
    time: f64,
    pub(super) deadline: f64,
    pub(super) choke: Option<Choke>,
}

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

impl Way {
    /// The cells from the start to the exit. The outside is not listed.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// How long after the time of leaving each cell of the path is entered. The first is the person's delay.
    pub fn path_times(&self) -> &[f64] {
        &self.times
    }

    /// How long it takes to be safe, with the person's delay and the exit's own time.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The time before which this way must be begun; infinite if the hazard never closes it.
    pub fn deadline(&self) -> f64 {
        self.deadline
    }

    /// Times the trip of the person at `start`.
    pub(super) fn along(problem: &EscapeProblem<'_>, start: Start, trip: &Trip, allowance: &Allowance) -> Result<Self> {
        let ground = problem.ground;
        let path = &trip.path[..];
        let end = trip.end;
        let speed = problem.timing.speed;
        allowance.take(path.len() * (size_of::<Cell>() + size_of::<f64>() + size_of::<Step>()))?;
        let steps: Vec<Step> = ground.steps_along(path).collect();

        // Dividing the sum once gives the round numbers that people expect, such as 0.3 for three steps at speed 10.
        let mut cost = 0.0;
        let mut times = Vec::with_capacity(path.len());
        times.push(start.delay);
        for &step in &steps {
            cost += ground.step_cost(step);
            times.push(start.delay + cost / speed);
        }
        let time = start.delay + (cost + end.cost) / speed + end.time;

        let (deadline, choke) = deadline_and_choke(problem, &steps, end);
        let choke = Choke { cell: ground.cell(choke), arrival: problem.arrival[choke] };
        Ok(Self {
            path: ground.cells(path),
            times,
            time,
            deadline: deadline - start.delay,
            choke: deadline.is_finite().then_some(choke),
        })
    }

    /// Whether its own deadline falls short of this one by no more than rounding, which each step may add to.
    pub(super) fn keeps(&self, deadline: f64) -> bool {
        let Some(choke) = self.choke else { return true };
        let largest_time = choke.arrival.abs() + self.deadline.abs() + self.times[self.times.len() - 1].abs();
        deadline - self.deadline <= largest_time * f64::EPSILON * (self.path.len() + 1) as f64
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
