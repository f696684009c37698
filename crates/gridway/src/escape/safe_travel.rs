//! The search for the fastest way that is safe from one cell at one time.

use super::exits::Exits;
use super::guide::Guide;
use super::problem::{End, EscapeProblem, Trip};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::hazard::TimeLimits;
use crate::ground::step::Step;
use crate::ground::straighten::Exchange;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, seek_while};
use crate::search::key::Key;
use crate::search::tree::TreeBuffers;

/// So many of the lowest bits of a priority are rounded off. Ways that only rounding tells apart then tie, and the search
/// follows one of them to its end instead of all in turn.
const BLURRED_BITS: u32 = 10;

/// What the searches of all people share.
#[derive(Clone, Copy)]
pub(super) struct Setting<'g> {
    pub problem: &'g EscapeProblem<'g>,
    pub limits: TimeLimits<'g>,
    pub deadlines: &'g [f64],
    pub exits: &'g Exits,
}

/// How a search for a way ended.
pub(super) enum Searched<T> {
    Found(T),
    NoWay,
    OutOfBudget {
        /// What the way takes at least.
        least_time: f64,
    },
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
    guide: Option<&'g Guide<'g>>,
}

impl<'g> SafeTravel<'g> {
    /// The guide must serve this person.
    pub fn new(setting: Setting<'g>, guide: Option<&'g Guide<'g>>, start: usize, sets_off: f64) -> Self {
        let Setting { problem, limits, deadlines, exits } = setting;
        let pace = problem.timing.pace();
        Self { problem, ground: problem.ground, start, pace, sets_off, limits, deadlines, exits, guide }
    }

    /// The guide's own way, if that is safe and as fast as its bound.
    pub fn along_the_guide(&self) -> Option<Trip> {
        let guide = self.guide?;
        let (trip, time) = self.walk(&guide.way(self.start))?;
        let rounding = f64::EPSILON * (trip.steps.len() + 1) as f64;
        (time + self.problem.remaining(trip.end) <= guide.rest(self.start) * (1.0 + rounding)).then_some(trip)
    }

    /// Relaxes at most about `budget` arcs, and counts them in `arcs`.
    pub fn search(
        &self,
        budget: usize,
        arcs: &mut usize,
        buffers: &mut TreeBuffers,
        progress: &Progress,
    ) -> Result<Searched<Trip>> {
        if !self.sets_off_in_time() {
            return Ok(Searched::NoWay);
        }
        let space = GridSpace::new(self.ground);
        let mut tree = buffers.begin(self.ground.len());
        let mut search = Search::new(&space, self, &mut tree, progress);
        search.start(self.start, [0]);
        let mut least_time = 0.0;
        let outcome = seek_while(&mut search, |settled| {
            *arcs += settled.arcs;
            least_time = f64::from_bits(settled.priority[0].saturating_sub(1 << BLURRED_BITS));
            *arcs < budget
        })?;
        Ok(match outcome {
            Outcome::Found(end) => {
                let (trip, _) = self.walk(&best_way(search, end)?).expect("the way that a search finds is safe");
                Searched::Found(self.straightened(trip))
            }
            Outcome::NoWay => Searched::NoWay,
            Outcome::OutOfBudget => Searched::OutOfBudget { least_time },
        })
    }

    /// A safe trip without the zigzags that neither save time nor dodge the hazard.
    fn straightened(&self, mut trip: Trip) -> Trip {
        if self.ground.zigzags_can_tie() {
            let mut times = vec![0.0];
            for (position, &step) in trip.steps.iter().enumerate() {
                times.push(times[position] + self.ground.step_cost(step) * self.pace);
            }
            self.ground.straighten(&mut trip.steps, |Exchange { position, new, .. }| {
                self.advance(times[position], new) == Some(times[position + 1])
            });
        }
        trip
    }

    /// A delay may end in a tie with the hazard, which the deadline of the cell does not tell.
    fn sets_off_in_time(&self) -> bool {
        self.sets_off < self.limits.of_cell(self.start)
    }

    /// The trip along a path and its travel time, if the path and an end in its last cell are safe.
    fn walk(&self, path: &[usize]) -> Option<(Trip, f64)> {
        let mut steps = Vec::with_capacity(path.len());
        let mut time = 0.0;
        for pair in path.windows(2) {
            let safe =
                self.ground.steps_between(pair[0], pair[1]).filter_map(|step| Some((step, self.advance(time, step)?)));
            let (step, after) = safe.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
            steps.push(step);
            time = after;
        }
        let end = self.quickest_end(time, path[path.len() - 1])?;
        self.sets_off_in_time().then_some((Trip { steps, end }, time))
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
        blurred(f64::from_bits(label) + self.guide.map_or(0.0, |guide| guide.rest(index)))
    }
}

impl Goal<1> for SafeTravel<'_> {
    #[inline(always)]
    fn finish(&self, [label]: Key<1>, index: usize) -> Option<Key<1>> {
        if !(self.exits.contains(index) || self.can_step_out(index)) {
            return None;
        }
        let time = f64::from_bits(label);
        self.quickest_end(time, index).map(|end| blurred(time + self.problem.remaining(end)))
    }
}

#[inline(always)]
fn blurred(time: f64) -> Key<1> {
    [(time.to_bits() + (1 << (BLURRED_BITS - 1))) >> BLURRED_BITS << BLURRED_BITS]
}
