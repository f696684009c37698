//! Each person's fastest safe way.

use super::exits::Exits;
use super::journeys::{self, Journey};
use super::packed_way::PackedWay;
use super::problem::{End, EscapeProblem, Start, Timing, Trip};
use super::safe_travel::Setting;
use super::ties::TIE;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::Progress;
use crate::ground::hazard::TimeLimits;
use crate::kernels::choice::{self, EscapeKernel, EscapeOutline};
use crate::kernels::context::Context;
use crate::kernels::race::Race;

/// The limits of fastest ways. They have a shade less slack than the deadlines had, so that rounding does not lose a
/// way which those promise.
pub(super) fn limits<'g>(problem: &EscapeProblem<'g>) -> TimeLimits<'g> {
    problem.limits(TIE * 0.999)
}

/// The way from each of `starts`, all of which are in time by the deadlines, if a search finds one.
pub(super) fn ways(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &[f64],
    exits: &Exits,
    context: &Context,
) -> Result<Vec<Option<PackedWay>>> {
    if starts.is_empty() {
        return Ok(Vec::new());
    }
    let Timing { speed, fire_speed, depart, margin } = problem.timing;
    let outline = EscapeOutline {
        people: starts.len(),
        only_fire: problem.only_fire,
        head_start: depart + margin,
        exits_alike: problem.to_edge == problem.exits.is_empty(),
        has_start_costs: exits.take_time() || starts.iter().any(|start| start.delay != 0.0),
        speed,
        fire_speed,
    };
    match choice::for_escape(problem.ground, &outline, context.kernels) {
        EscapeKernel::Race => by_race(problem, starts, &context.progress),
        EscapeKernel::General => {
            let setting = Setting { problem, limits: limits(problem), deadlines, exits };
            let journeys: Vec<Journey> =
                starts.iter().map(|&start| Journey { start, sets_off: depart + start.delay }).collect();
            journeys::ways(setting, &journeys, context)
        }
    }
}

fn by_race(problem: &EscapeProblem<'_>, starts: &[Start], progress: &Progress) -> Result<Vec<Option<PackedWay>>> {
    let ground = problem.ground;
    let allowance = Allowance::default();
    let mut race = Race::on(ground);
    race.set_exits(problem.ends().map(|end| ground.cell(end.index)));
    let find = |&start: &Start| {
        let Some(cells) = race.path(ground.cell(start.index), progress)? else { return Ok(None) };
        let path: Vec<usize> = cells.into_iter().map(|cell| ground.index(cell)).collect();
        let last = path[path.len() - 1];
        let end = if problem.to_edge { End::edge(ground, last) } else { End::exit(last, 0.0) };
        PackedWay::along(problem, start, &Trip { steps: ground.steps_along(&path), end }, &allowance).map(Some)
    };
    starts.iter().map(find).collect()
}
