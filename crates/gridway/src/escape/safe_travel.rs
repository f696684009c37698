//! The search for the fastest way that is safe from one cell at one time.

use super::exits::Exits;
use super::problem::{End, EscapeProblem, Trip};
use super::unhindered::Unhindered;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::hazard::TimeLimits;
use crate::ground::step::Step;
use crate::ground::straighten::Exchange;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, UNLIMITED, seek};
use crate::search::key::Key;
use crate::search::tree::TreeBuffers;

/// What the searches of all people share.
#[derive(Clone, Copy)]
pub(super) struct Setting<'g> {
    pub problem: &'g EscapeProblem<'g>,
    pub limits: TimeLimits<'g>,
    pub deadlines: &'g [f64],
    pub exits: &'g Exits,
    /// It steers the search, if it is there.
    pub unhindered: Option<&'g Unhindered>,
}

/// The bits of one person's travel times, over the steps that end ahead of the hazard.
pub(super) struct SafeTravel<'g> {
    problem: &'g EscapeProblem<'g>,
    ground: &'g Ground<'g>,
    start: usize,
    pace: f64,
    /// When the first step begins.
    sets_off: f64,
    limits: TimeLimits<'g>,
    deadlines: &'g [f64],
    exits: &'g Exits,
    unhindered: Option<&'g Unhindered>,
}

impl<'g> SafeTravel<'g> {
    pub fn new(setting: Setting<'g>, start: usize, sets_off: f64) -> Self {
        let Setting { problem, limits, deadlines, exits, unhindered } = setting;
        let pace = problem.timing.pace();
        Self { problem, ground: problem.ground, start, pace, sets_off, limits, deadlines, exits, unhindered }
    }

    /// The way that would be fastest with no hazard, if it is known and safe.
    pub fn unhindered_way(&self) -> Option<Trip> {
        let unhindered = self.unhindered?;
        let trip = self.walk(unhindered.path(self.ground, self.start).collect())?;
        // The hazard may leave only a slower end in the same cell.
        (self.problem.remaining(trip.end) == unhindered.time(trip.end.index)).then_some(trip)
    }

    pub fn search(&self, buffers: &mut TreeBuffers, progress: &Progress) -> Result<Option<Trip>> {
        let space = GridSpace::new(self.ground);
        let mut tree = buffers.begin(self.ground.len());
        if !self.sets_off_in_time() {
            return Ok(None);
        }
        let mut search = Search::new(&space, self, &mut tree, progress);
        search.start(self.start, [0]);
        Ok(match seek(&mut search, UNLIMITED)? {
            Outcome::Found(end) => self.walk(self.straightened(best_way(search, end)?)),
            Outcome::NoWay | Outcome::OutOfBudget => None,
        })
    }

    /// A safe path without the zigzags that neither save time nor dodge the hazard.
    fn straightened(&self, mut path: Vec<usize>) -> Vec<usize> {
        if self.ground.zigzags_can_tie() {
            let mut times = vec![0.0];
            for (position, step) in self.ground.steps_along(&path).enumerate() {
                times.push(times[position] + self.ground.step_cost(step) * self.pace);
            }
            self.ground.straighten(&mut path, |Exchange { position, new, .. }| {
                self.advance(times[position], new) == Some(times[position + 1])
            });
        }
        path
    }

    /// A delay may end in a tie with the hazard, which the deadline of the cell does not tell.
    fn sets_off_in_time(&self) -> bool {
        self.sets_off < self.limits.of_cell(self.start)
    }

    /// The path with its end, if both are safe.
    fn walk(&self, path: Vec<usize>) -> Option<Trip> {
        let time = self.ground.steps_along(&path).try_fold(0.0, |time, step| self.advance(time, step))?;
        let end = self.quickest_end(time, path[path.len() - 1])?;
        self.sets_off_in_time().then_some(Trip { path, end })
    }

    /// The travel time after a step, if it is safe.
    #[inline(always)]
    fn advance(&self, time: f64, step: Step) -> Option<f64> {
        let time = time + self.ground.step_cost(step) * self.pace;
        let clock = self.sets_off + time;
        // Past its deadline a cell leads nowhere, so the search keeps to cells that still have a way out.
        let is_safe =
            clock <= self.deadlines[step.to] && clock < self.limits.of_cell(step.to).min(self.limits.of_flanks(step));
        is_safe.then_some(time)
    }

    /// The quickest safe end in a cell that is reached after this travel time.
    fn quickest_end(&self, time: f64, index: usize) -> Option<End> {
        let edge = self.can_step_out(index).then(|| End::edge(self.ground, index));
        let is_safe = |exit: &End| self.sets_off + time + exit.exposure() < self.limits.of_cell(index);
        match (self.exits.at(index).filter(is_safe), edge) {
            (Some(exit), Some(edge)) if self.problem.remaining(exit) < self.problem.remaining(edge) => Some(exit),
            (exit, edge) => edge.or(exit),
        }
    }

    #[inline(always)]
    fn can_step_out(&self, index: usize) -> bool {
        self.problem.to_edge && self.ground.on_border(index)
    }
}

impl Model<Step, 1> for SafeTravel<'_> {
    #[inline(always)]
    fn extend(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        self.advance(f64::from_bits(label), step).map(|time| [time.to_bits()])
    }

    #[inline(always)]
    fn priority(&self, [label]: Key<1>, index: usize) -> Key<1> {
        match self.unhindered {
            Some(unhindered) => [(f64::from_bits(label) + unhindered.time(index)).to_bits()],
            None => [label],
        }
    }
}

impl Goal<1> for SafeTravel<'_> {
    #[inline(always)]
    fn finish(&self, [label]: Key<1>, index: usize) -> Option<Key<1>> {
        if !(self.exits.contains(index) || self.can_step_out(index)) {
            return None;
        }
        let time = f64::from_bits(label);
        self.quickest_end(time, index).map(|end| [(time + self.problem.remaining(end)).to_bits()])
    }
}
