//! The fastest safe ways of many people, whose searches share their guides.
//!
//! People are taken in the order in which they can be safe at the earliest. A guide is best for the first of them and
//! grows stale for the later ones, so it is renewed whenever the searches have wasted as much as a new one costs.
//! Work is counted and not timed, and in rounds of a fixed size, so the ways do not depend on the threads.

use std::sync::Mutex;

use super::guide::Guide;
use super::packed_way::PackedWay;
use super::problem::Start;
use super::safe_travel::{SafeTravel, Searched, Setting};
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::Pacer;
use crate::base::threads::try_map_in_order;
use crate::kernels::context::Context;
use crate::search::tree::TreeBuffers;

/// The most searches that run between two looks at the guide.
const LARGEST_ROUND: usize = 64;
/// Before the first guide, searches get the time of one divided by this.
const UNGUIDED_SHARE: usize = 8;
/// The arcs that a search needs for each step of its way, however good its guide.
const ARCS_A_STEP: usize = 8;

/// A person, and when they take their first step.
#[derive(Clone, Copy)]
pub(super) struct Journey {
    pub start: Start,
    pub sets_off: f64,
}

/// A journey whose way has yet to be found.
#[derive(Clone, Copy)]
struct Waiting {
    number: usize,
    /// What it takes at least.
    least_time: f64,
    /// How often its search has run out of budget under a guide. The budget doubles each time.
    setbacks: u32,
}

/// The way of each journey, if it has one.
pub(super) fn ways(setting: Setting<'_>, journeys: &[Journey], context: &Context) -> Result<Vec<Option<PackedWay>>> {
    let mut finder = Finder {
        setting,
        journeys,
        context,
        waiting: (0..journeys.len()).map(|number| Waiting { number, least_time: 0.0, setbacks: 0 }).collect(),
        guide: None,
        wasted: 0,
        idle_buffers: Mutex::default(),
        allowance: Allowance::default(),
    };
    let mut ways = vec![None; journeys.len()];
    let mut pacer = Pacer::new(&context.progress);
    while !finder.waiting.is_empty() {
        finder.renew_a_stale_guide()?;
        let arcs = finder.run_a_round(&mut ways)?;
        pacer.advance(arcs / ARCS_A_STEP, journeys.len() - finder.waiting.len(), journeys.len())?;
    }
    Ok(ways)
}

struct Finder<'g> {
    setting: Setting<'g>,
    journeys: &'g [Journey],
    context: &'g Context,
    /// The next comes last.
    waiting: Vec<Waiting>,
    guide: Option<Guide<'g>>,
    /// The arcs that searches have relaxed since the last guide was made, beyond those along their ways.
    wasted: usize,
    idle_buffers: Mutex<Vec<TreeBuffers>>,
    allowance: Allowance,
}

/// What came of one search.
struct SearchReport {
    result: Searched<PackedWay>,
    arcs: usize,
    cells: usize,
}

impl Finder<'_> {
    /// The arcs that searches may waste before a new guide pays. A cell of a guide takes about as long as an arc.
    fn patience(&self) -> usize {
        let cells = self.setting.problem.ground.len();
        if self.guide.is_some() { cells } else { cells / UNGUIDED_SHARE }
    }

    fn earliest_safe(&self, waiting: &Waiting) -> f64 {
        self.journeys[waiting.number].sets_off + waiting.least_time
    }

    fn renew_a_stale_guide(&mut self) -> Result<()> {
        if self.wasted <= self.patience() {
            return Ok(());
        }
        self.wasted = 0;
        let moment = self.waiting.iter().map(|waiting| self.earliest_safe(waiting)).fold(f64::MAX, f64::min);
        if self.guide.as_ref().is_some_and(|guide| guide.moment >= moment) {
            return Ok(());
        }
        // The old one goes first, so that there are never two.
        self.guide = None;
        let guide = Guide::new(self.setting.problem, self.setting.limits, moment, self.context)?;
        let mut waiting = std::mem::take(&mut self.waiting);
        for one in &mut waiting {
            one.least_time = one.least_time.max(guide.rest(self.journeys[one.number].start.index));
        }
        waiting.sort_by(|a, b| self.earliest_safe(b).total_cmp(&self.earliest_safe(a)));
        self.waiting = waiting;
        self.guide = Some(guide);
        Ok(())
    }

    /// Searches for the next few ways, and returns the arcs that it took.
    fn run_a_round(&mut self, ways: &mut [Option<PackedWay>]) -> Result<usize> {
        let size = self.waiting.len().div_ceil(32).clamp(2, LARGEST_ROUND).min(self.waiting.len());
        let round = self.waiting.split_off(self.waiting.len() - size);
        let ground = self.setting.problem.ground;
        let budget = self.patience() / size + 2 * ARCS_A_STEP * (ground.rows() + ground.cols());
        let attempt = |(): &mut (), waiting: &Waiting| {
            self.attempt(self.journeys[waiting.number], budget.saturating_mul(2_usize.saturating_pow(waiting.setbacks)))
        };
        let attempts = try_map_in_order(self.context.threads(), &self.context.progress, round.iter(), || (), attempt)?;

        let mut arcs = 0;
        for (waiting, attempt) in round.into_iter().zip(attempts) {
            arcs += attempt.arcs.max(ARCS_A_STEP * attempt.cells);
            self.wasted += attempt.arcs.saturating_sub(ARCS_A_STEP * attempt.cells);
            match attempt.result {
                Searched::Found(way) => ways[waiting.number] = Some(way),
                Searched::NoWay => {}
                Searched::OutOfBudget { least_time } => self.waiting.push(Waiting {
                    least_time: least_time.max(waiting.least_time),
                    setbacks: waiting.setbacks + u32::from(self.guide.is_some()),
                    ..waiting
                }),
            }
        }
        Ok(arcs)
    }

    fn attempt(&self, journey: Journey, budget: usize) -> Result<SearchReport> {
        let travel = SafeTravel::new(self.setting, self.guide.as_ref(), journey.start.index, journey.sets_off);
        let mut arcs = 0;
        let searched = if let Some(trip) = travel.along_the_guide() {
            Searched::Found(trip)
        } else {
            let idle_buffers = || self.idle_buffers.lock().expect("no thread panics");
            let mut buffers = idle_buffers().pop().unwrap_or_default();
            let searched = travel.search(budget, &mut arcs, &mut buffers, &self.context.progress)?;
            idle_buffers().push(buffers);
            searched
        };
        Ok(match searched {
            Searched::Found(trip) => {
                let way = PackedWay::along(self.setting.problem, journey.start, &trip, &self.allowance)?;
                SearchReport { result: Searched::Found(way), arcs, cells: trip.steps.len() + 1 }
            }
            Searched::NoWay => SearchReport { result: Searched::NoWay, arcs, cells: 0 },
            Searched::OutOfBudget { least_time } => {
                SearchReport { result: Searched::OutOfBudget { least_time }, arcs, cells: 0 }
            }
        })
    }
}
