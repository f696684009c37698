//! Each person's fastest safe way.

use super::exits::Exits;
use super::problem::{End, EscapeProblem, Start, Timing, Trip};
use super::safe_travel::{SafeTravel, Setting};
use super::ties::TIE;
use super::unhindered::{FEW, Unhindered};
use super::way::Way;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::{Pacer, Progress};
use crate::base::threads::try_map_in_order;
use crate::kernels::choice::{self, EscapeKernel, EscapeOutline};
use crate::kernels::context::Context;
use crate::kernels::race::Race;
use crate::search::tree::TreeBuffers;

/// The way from each of `starts`, if it has one. `unhindered` is filled if that pays.
pub(super) fn ways(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &[f64],
    exits: &Exits,
    unhindered: &mut Option<Unhindered>,
    context: &Context,
) -> Result<Vec<Option<Way>>> {
    let Timing { speed, fire_speed, depart, margin } = problem.timing;
    let in_time = |start: &Start| depart < start.deadline(deadlines);
    let runners: Vec<Start> = starts.iter().copied().filter(in_time).collect();
    if runners.is_empty() {
        return Ok(vec![None; starts.len()]);
    }
    let outline = EscapeOutline {
        people: runners.len(),
        only_fire: problem.only_fire,
        head_start: depart + margin,
        exits_alike: problem.to_edge == problem.exits.is_empty(),
        has_start_costs: exits.take_time() || runners.iter().any(|start| start.delay != 0.0),
        speed,
        fire_speed,
    };
    let ways = match choice::for_escape(problem.ground, &outline, context.kernels) {
        EscapeKernel::Race => by_race(problem, &runners, &context.progress)?,
        EscapeKernel::General => {
            if runners.len() > FEW {
                *unhindered = Some(Unhindered::new(problem, context)?);
            }
            // A shade less slack than the deadlines had, so that rounding does not lose a way which they promise.
            let limits = problem.limits(TIE * 0.999);
            by_search(
                Setting { problem, limits, deadlines, exits, unhindered: unhindered.as_ref() },
                &runners,
                context,
            )?
        }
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
        let path: Vec<usize> = cells.into_iter().map(|cell| ground.index(cell)).collect();
        let last = path[path.len() - 1];
        let end = if problem.to_edge { End::edge(ground, last) } else { End::exit(last, 0.0) };
        Way::along(problem, start, &Trip { path, end }, &allowance).map(Some)
    };
    starts.iter().map(find).collect()
}

/// What one thread keeps from one person to the next.
struct Searcher<'p> {
    buffers: TreeBuffers,
    pacer: Pacer<'p>,
}

fn by_search(setting: Setting<'_>, starts: &[Start], context: &Context) -> Result<Vec<Option<Way>>> {
    let problem = setting.problem;
    let progress = &context.progress;
    let allowance = Allowance::default();
    let find = |searcher: &mut Searcher<'_>, (number, &start): (usize, &Start)| {
        let model = SafeTravel::new(setting, start.index, problem.timing.depart + start.delay);
        let mut found = model.unhindered_way();
        if found.is_none() {
            found = model.search(&mut searcher.buffers, progress)?;
            searcher.pacer.advance(searcher.buffers.reached(), number, starts.len())?;
        }
        let Some(trip) = found else { return Ok(None) };
        searcher.pacer.advance(trip.path.len(), number, starts.len())?;
        Way::along(problem, start, &trip, &allowance).map(Some)
    };
    let searcher = || Searcher { buffers: TreeBuffers::default(), pacer: Pacer::new(progress) };
    try_map_in_order(context.threads(), progress, starts.iter().enumerate(), searcher, find)
}
