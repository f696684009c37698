//! Each person's fastest safe way.

use std::collections::HashMap;

use super::problem::{End, EscapeProblem, Start, Timing};
use super::ties::TIE;
use super::way::Way;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::{Pacer, Progress};
use crate::base::threads::try_map_in_order;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::hazard::TimeLimits;
use crate::ground::step::Step;
use crate::ground::straighten::Exchange;
use crate::kernels::catchment;
use crate::kernels::choice::{self, EscapeKernel, EscapeOutline};
use crate::kernels::context::Context;
use crate::kernels::field_problem::Seed;
use crate::kernels::fill::fill;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::race::Race;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, UNLIMITED, seek};
use crate::search::key::Key;
use crate::search::tree::TreeBuffers;

/// With more people than this, one field of times to the exits pays for itself by steering all their searches.
const FEW: usize = 3;

/// The way from each of `starts`, if it has one.
pub(super) fn ways(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &[f64],
    context: &Context,
) -> Result<Vec<Option<Way>>> {
    let Timing { speed, fire_speed, depart, margin } = problem.timing;
    let in_time = |start: &Start| depart < start.deadline(deadlines);
    let runners: Vec<Start> = starts.iter().copied().filter(in_time).collect();
    if runners.is_empty() {
        return Ok(vec![None; starts.len()]);
    }
    let exits = Exits::new(problem);
    let outline = EscapeOutline {
        people: runners.len(),
        only_fire: problem.only_fire,
        head_start: depart + margin,
        exits_alike: problem.to_edge == problem.exits.is_empty(),
        has_start_costs: !exits.times.is_empty() || runners.iter().any(|start| start.delay != 0.0),
        speed,
        fire_speed,
    };
    let ways = match choice::for_escape(problem.ground, &outline, context.kernels) {
        EscapeKernel::Race => by_race(problem, &runners, &context.progress)?,
        EscapeKernel::General => by_search(problem, &runners, deadlines, &exits, context)?,
    };
    let mut ways = ways.into_iter();
    Ok(starts.iter().map(|start| if in_time(start) { ways.next().flatten() } else { None }).collect())
}

fn by_race(problem: &EscapeProblem<'_>, starts: &[Start], progress: &Progress) -> Result<Vec<Option<Way>>> {
    let ground = problem.ground;
    let allowance = Allowance::default();
    let mut race = Race::on(ground);
    race.set_exits(problem.ends().map(|end| ground.cell(end.index)));
    let find = |&start: &Start| {
        let Some(cells) = race.path(ground.cell(start.index), progress)? else { return Ok(None) };
        let path = indices(ground, &cells);
        let last = path[path.len() - 1];
        let end = if problem.to_edge { End::edge(ground, last) } else { End::exit(last, 0.0) };
        Way::along(problem, start, &path, end, &allowance).map(Some)
    };
    starts.iter().map(find).collect()
}

/// What one thread keeps from one person to the next.
struct Searcher<'p> {
    buffers: TreeBuffers,
    pacer: Pacer<'p>,
}

fn by_search(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &[f64],
    exits: &Exits,
    context: &Context,
) -> Result<Vec<Option<Way>>> {
    let progress = &context.progress;
    let allowance = Allowance::default();
    let unhindered = if starts.len() > FEW { Some(Unhindered::new(problem, context)?) } else { None };
    let find = |searcher: &mut Searcher<'_>, (number, &start): (usize, &Start)| {
        let model = SafeTravel::new(problem, start, deadlines, exits, unhindered.as_ref());
        let mut found = model.unhindered_way();
        if found.is_none() {
            found = model.search(&mut searcher.buffers, progress)?;
            searcher.pacer.advance(searcher.buffers.reached(), number, starts.len())?;
        }
        let Some(Found { path, end }) = found else { return Ok(None) };
        searcher.pacer.advance(path.len(), number, starts.len())?;
        Way::along(problem, start, &path, end, &allowance).map(Some)
    };
    let searcher = || Searcher { buffers: TreeBuffers::default(), pacer: Pacer::new(progress) };
    try_map_in_order(context.threads(), progress, starts.iter().enumerate(), searcher, find)
}

fn indices(ground: &Ground<'_>, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| ground.index(cell)).collect()
}

/// The exits, by their cells.
struct Exits {
    is_exit: Vec<bool>,
    /// The least time of the exits in each cell. It is empty if all are 0.
    times: HashMap<usize, f64>,
}

impl Exits {
    fn new(problem: &EscapeProblem<'_>) -> Self {
        let mut is_exit = vec![false; problem.ground.len()];
        let mut times = HashMap::new();
        let any_takes_time = problem.exits.iter().any(|exit| exit.time != 0.0);
        for exit in &problem.exits {
            is_exit[exit.index] = true;
            if any_takes_time {
                let least = times.entry(exit.index).or_insert(exit.time);
                *least = exit.time.min(*least);
            }
        }
        Self { is_exit, times }
    }

    fn at(&self, index: usize) -> Option<End> {
        self.is_exit[index].then(|| End::exit(index, self.times.get(&index).copied().unwrap_or(0.0)))
    }
}

/// The time from each cell to safety and the way to take, if there were no hazard.
struct Unhindered {
    times: Vec<f64>,
    flow: FlowField,
}

impl Unhindered {
    fn new(problem: &EscapeProblem<'_>, context: &Context) -> Result<Self> {
        let field = problem.travel_times();
        let ends: Vec<Seed> = problem.ends().map(|end| Seed::new(end.index, problem.remaining(end))).collect();
        let times = fill(&field, &ends, context)?;
        let flow = catchment::flow_field(&field, &ends, &times, &context.progress)?;
        Ok(Self { times, flow })
    }
}

/// A safe way that has not been timed yet.
struct Found {
    path: Vec<usize>,
    end: End,
}

/// The bits of one person's travel times, over the steps that end ahead of the hazard.
struct SafeTravel<'g> {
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
    fn new(
        problem: &'g EscapeProblem<'g>,
        start: Start,
        deadlines: &'g [f64],
        exits: &'g Exits,
        unhindered: Option<&'g Unhindered>,
    ) -> Self {
        Self {
            problem,
            ground: problem.ground,
            start: start.index,
            pace: problem.timing.pace(),
            sets_off: problem.timing.depart + start.delay,
            // A shade less slack than the deadlines had, so that rounding does not lose a way which they promise.
            limits: problem.limits(TIE * 0.999),
            deadlines,
            exits,
            unhindered,
        }
    }

    /// The way that would be fastest with no hazard, if it is known and safe.
    fn unhindered_way(&self) -> Option<Found> {
        let unhindered = self.unhindered?;
        let path = indices(self.ground, &unhindered.flow.path(self.ground.cell(self.start))?);
        let found = self.walk(path)?;
        // The hazard may leave only a slower end in the same cell.
        (self.problem.remaining(found.end) == unhindered.times[found.end.index]).then_some(found)
    }

    fn search(&self, buffers: &mut TreeBuffers, progress: &Progress) -> Result<Option<Found>> {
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
    fn walk(&self, path: Vec<usize>) -> Option<Found> {
        let time = self.ground.steps_along(&path).try_fold(0.0, |time, step| self.advance(time, step))?;
        let end = self.quickest_end(time, path[path.len() - 1])?;
        self.sets_off_in_time().then_some(Found { path, end })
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
            Some(unhindered) => [(f64::from_bits(label) + unhindered.times[index]).to_bits()],
            None => [label],
        }
    }
}

impl Goal<1> for SafeTravel<'_> {
    #[inline(always)]
    fn finish(&self, [label]: Key<1>, index: usize) -> Option<Key<1>> {
        if !(self.exits.is_exit[index] || self.can_step_out(index)) {
            return None;
        }
        let time = f64::from_bits(label);
        self.quickest_end(time, index).map(|end| [(time + self.problem.remaining(end)).to_bits()])
    }
}
