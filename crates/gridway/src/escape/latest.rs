//! For each person who needs one, a way that is safe for every start before their deadline.
//!
//! The field of latest ways holds such a way for every cell. But past the choke it goes on saving time that the person
//! does not need, and may pass a near exit for a far one. So a few people each get a search of their own, for the
//! fastest way at their last moment. Many follow the field only until the unhindered way is safe.

use super::deadlines::Deadlines;
use super::exits::Exits;
use super::latest_field::LatestField;
use super::problem::{EscapeProblem, Start, Trip};
use super::safe_travel::{SafeTravel, Setting};
use super::ties::Pass;
use super::unhindered::{FEW, Shortcuts, Unhindered};
use super::way::Way;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::{Pacer, Progress};
use crate::kernels::context::Context;
use crate::search::tree::TreeBuffers;

/// The last moment is this share of the size of the times before a deadline, which is more than rounding takes.
const MOMENT: f64 = 1e-11;

/// The way from each of `starts`, all of which must have one.
pub(super) fn ways(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &Deadlines,
    exits: &Exits,
    mut unhindered: Option<Unhindered>,
    buffers: &mut TreeBuffers,
    context: &Context,
) -> Result<Vec<Way>> {
    if starts.len() > FEW && unhindered.is_none() {
        unhindered = Some(Unhindered::new(problem, context)?);
    }
    let progress = &context.progress;
    let limits = problem.limits(Pass::Exact.slack());
    let setting = Setting { problem, limits, deadlines: deadlines.exact(), exits, unhindered: unhindered.as_ref() };
    let mut finder = Finder {
        setting,
        largest_time: deadlines.largest_time + problem.timing.margin.abs(),
        shortcuts: setting.unhindered.map(|unhindered| Shortcuts::new(problem, exits, unhindered)),
        allowance: Allowance::default(),
    };

    let mut pacer = Pacer::new(progress);
    let mut ways = Vec::with_capacity(starts.len());
    for &start in starts {
        let way =
            if starts.len() > FEW { finder.unhindered(start)? } else { finder.searched(start, buffers, progress)? };
        pacer.advance(way.as_ref().map_or(1, |way| way.path().len()), ways.len(), starts.len())?;
        ways.push(way);
    }

    let missing: Vec<usize> = (0..starts.len()).filter(|&number| ways[number].is_none()).collect();
    if !missing.is_empty() {
        let cells: Vec<usize> = missing.iter().map(|&number| starts[number].index).collect();
        let field = LatestField::new(problem, setting.deadlines).part_for(&cells, buffers, progress)?;
        for number in missing {
            let trip = field.trip(starts[number].index);
            ways[number] = Some(finder.cut_short(starts[number], &trip)?);
            pacer.advance(trip.path.len(), number, starts.len())?;
        }
    }
    Ok(ways.into_iter().flatten().collect())
}

struct Finder<'g> {
    setting: Setting<'g>,
    /// No finite limit of the hazard is larger.
    largest_time: f64,
    shortcuts: Option<Shortcuts<'g>>,
    allowance: Allowance,
}

impl Finder<'_> {
    /// The fastest way at the last moment, if it keeps the deadline itself.
    fn searched(&self, start: Start, buffers: &mut TreeBuffers, progress: &Progress) -> Result<Option<Way>> {
        let deadline = self.setting.deadlines[start.index];
        let last_moment = match deadline {
            f64::INFINITY => f64::MAX,
            _ => deadline - MOMENT * (self.largest_time + deadline.abs()).max(1.0),
        };
        let trip = SafeTravel::new(self.setting, start.index, last_moment).search(buffers, progress)?;
        self.if_it_keeps_the_deadline(start, trip)
    }

    /// The unhindered way, if it keeps the deadline.
    fn unhindered(&mut self, start: Start) -> Result<Option<Way>> {
        let trip = self.shortcut(&[start.index]);
        self.if_it_keeps_the_deadline(start, trip)
    }

    /// A way of the field, with a shortcut if there is one.
    fn cut_short(&mut self, start: Start, trip: &Trip) -> Result<Way> {
        let shortcut = self.shortcut(&trip.path);
        match self.if_it_keeps_the_deadline(start, shortcut)? {
            Some(way) => Ok(way),
            None => Way::along(self.setting.problem, start, trip, &self.allowance),
        }
    }

    /// The way that follows a path from its first cell's deadline on, and leaves it once the unhindered way is safe.
    fn shortcut(&mut self, path: &[usize]) -> Option<Trip> {
        let problem = self.setting.problem;
        let shortcuts = self.shortcuts.as_mut()?;
        let mut steps = problem.ground.steps_along(path);
        let mut clock = self.setting.deadlines[path[0]];
        let mut position = 0;
        while shortcuts.deadline(path[position]) < clock {
            clock += problem.ground.step_cost(steps.next()?) * problem.timing.pace();
            position += 1;
        }
        Some(shortcuts.after(&path[..=position]))
    }

    fn if_it_keeps_the_deadline(&self, start: Start, trip: Option<Trip>) -> Result<Option<Way>> {
        let Some(trip) = trip else { return Ok(None) };
        let way = Way::along(self.setting.problem, start, &trip, &self.allowance)?;
        Ok(way.keeps(start.deadline(self.setting.deadlines)).then_some(way))
    }
}
