//! Each person's fastest safe way.

use super::problem::{EscapeProblem, Timing};
use super::ties::TIE;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::threads::map_in_order;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::hazard::TimeLimits;
use crate::ground::step::Step;
use crate::kernels::catchment;
use crate::kernels::choice::{self, EscapeKernel, EscapeOutline};
use crate::kernels::context::Context;
use crate::kernels::fill::fill;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::race::Race;
use crate::search::dijkstra::{Model, Search};
use crate::search::goal::{Goal, Outcome, UNLIMITED, seek};
use crate::search::key::Key;
use crate::search::tree::TreeBuffers;

/// With more people than this, one field of times to the exits pays for itself by steering all their searches.
const FEW: usize = 3;
const REPORT_EVERY: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Way {
    pub path: Vec<Cell>,
    /// When each cell is entered.
    pub times: Vec<f64>,
    pub time: f64,
}

impl Way {
    fn along(path: &[usize], problem: &EscapeProblem<'_>, is_exit: &[bool]) -> Self {
        let ground = problem.ground;
        let speed = problem.timing.speed;
        // Dividing the sum once gives the round numbers that people expect, such as 0.3 for three steps at speed 10.
        let mut cost = 0.0;
        let mut times = vec![0.0];
        for step in ground.steps_along(path) {
            cost += ground.step_cost(step);
            times.push(cost / speed);
        }
        let last = path[path.len() - 1];
        if !is_exit[last] {
            cost += ground.outside_cost(last);
        }
        Self { path: ground.cells(path), times, time: cost / speed }
    }
}

/// The way from each of `starts`, if it has one.
pub(super) fn fastest(
    problem: &EscapeProblem<'_>,
    starts: &[usize],
    deadlines: &[f64],
    context: &Context,
) -> Result<Vec<Option<Way>>> {
    let ground = problem.ground;
    let Timing { speed, fire_speed, depart, margin } = problem.timing;
    let in_time = |start: usize| depart < deadlines[start];
    let people = starts.iter().filter(|&&start| in_time(start)).count();
    if people == 0 {
        return Ok(vec![None; starts.len()]);
    }
    let mut is_exit = vec![false; ground.len()];
    for &exit in &problem.exits {
        is_exit[exit] = true;
    }
    let way = |path: Vec<usize>| Way::along(&path, problem, &is_exit);

    let outline = EscapeOutline {
        people,
        only_fire: problem.only_fire,
        head_start: depart + margin,
        exits_alike: problem.to_edge == problem.exits.is_empty(),
        speed,
        fire_speed,
    };
    match choice::for_escape(ground, &outline, context.kernels) {
        EscapeKernel::Race => {
            let mut race = Race::on(ground);
            race.set_exits(problem.ends().iter().map(|end| ground.cell(end.index)));
            let find = |&start: &usize| {
                if !in_time(start) {
                    return None;
                }
                race.path(ground.cell(start)).map(|path| way(indices(ground, &path)))
            };
            Ok(starts.iter().map(find).collect())
        }
        EscapeKernel::General => {
            let unhindered = if people > FEW { Some(Unhindered::new(problem, context)?) } else { None };
            let model = SafeTravel::new(problem, deadlines, &is_exit, unhindered.as_ref());
            let find = |buffers: &mut TreeBuffers, (number, &start): (usize, &usize)| {
                if (number + 1).is_multiple_of(REPORT_EVERY) {
                    context.progress.report(number, starts.len())?;
                }
                if !in_time(start) {
                    return Ok(None);
                }
                Ok(model.fastest_path(start, buffers, &context.progress)?.map(way))
            };
            map_in_order(context.threads(), starts.iter().enumerate(), TreeBuffers::default, find).into_iter().collect()
        }
    }
}

fn indices(ground: &Ground<'_>, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| ground.index(cell)).collect()
}

/// The time from each cell to an exit and the way to take, if there were no hazard.
struct Unhindered {
    times: Vec<f64>,
    flow: FlowField,
}

impl Unhindered {
    fn new(problem: &EscapeProblem<'_>, context: &Context) -> Result<Self> {
        let field = problem.travel_times();
        let ends = problem.ends();
        let times = fill(&field, &ends, context)?;
        let flow = catchment::flow_field(&field, &ends, &times);
        Ok(Self { times, flow })
    }
}

/// The bits of travel times, over the steps that end ahead of the hazard.
struct SafeTravel<'g> {
    ground: &'g Ground<'g>,
    pace: f64,
    depart: f64,
    limits: TimeLimits<'g>,
    deadlines: &'g [f64],
    is_exit: &'g [bool],
    to_edge: bool,
    unhindered: Option<&'g Unhindered>,
}

impl<'g> SafeTravel<'g> {
    fn new(
        problem: &'g EscapeProblem<'g>,
        deadlines: &'g [f64],
        is_exit: &'g [bool],
        unhindered: Option<&'g Unhindered>,
    ) -> Self {
        Self {
            ground: problem.ground,
            pace: problem.timing.pace(),
            depart: problem.timing.depart,
            // A shade less slack than the deadlines had, so that rounding does not lose a way which they promise.
            limits: problem.limits(TIE * 0.999),
            deadlines,
            is_exit,
            to_edge: problem.to_edge,
            unhindered,
        }
    }

    fn fastest_path(&self, start: usize, buffers: &mut TreeBuffers, progress: &Progress) -> Result<Option<Vec<usize>>> {
        if let Some(unhindered) = self.unhindered
            && let Some(cells) = unhindered.flow.path(self.ground.cell(start))
        {
            let path = indices(self.ground, &cells);
            if self.is_safe(&path) {
                return Ok(Some(path));
            }
        }
        let space = GridSpace::new(self.ground);
        let mut tree = buffers.begin(self.ground.len());
        let mut search = Search::new(&space, self, &mut tree, progress);
        search.start(start, [0]);
        Ok(match seek(&mut search, UNLIMITED)? {
            Outcome::Found(end) => Some(tree.path(&space, end)),
            Outcome::NoWay | Outcome::OutOfBudget => None,
        })
    }

    fn is_safe(&self, path: &[usize]) -> bool {
        self.ground.steps_along(path).try_fold(0.0, |time, step| self.advance(time, step)).is_some()
    }

    /// The travel time after a step, if it is safe.
    #[inline(always)]
    fn advance(&self, time: f64, step: Step) -> Option<f64> {
        let time = time + self.ground.step_cost(step) * self.pace;
        let clock = self.depart + time;
        // Past its deadline a cell leads nowhere, so the search keeps to cells that still have a way out.
        let is_safe =
            clock <= self.deadlines[step.to] && clock < self.limits.of_cell(step.to).min(self.limits.of_flanks(step));
        is_safe.then_some(time)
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
        if self.is_exit[index] {
            return Some([label]);
        }
        let can_leave = self.to_edge && self.ground.on_border(index);
        can_leave.then(|| [(f64::from_bits(label) + self.ground.outside_cost(index) * self.pace).to_bits()])
    }
}
