//! `route`: the least exposed way, under ranked costs.

pub(crate) mod answer;
mod flow;
mod lower_bound;
mod packing;
mod ranked;

use self::answer::Route;
use self::packing::Packing;
use self::ranked::Attempt;
use crate::base::error::{Error, Result};
use crate::base::places::Places;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::measure::{Entering, Measure};
use crate::kernels::choice::{self, RouteKernel};
use crate::kernels::prepared::Prepared;
use crate::kernels::route_ends::RouteEnds;
use crate::kernels::{counts, jump};
use crate::search::goal::UNLIMITED;
use crate::workspace::Workspace;

/// The lower bound often leads straight to the goal, so before a kernel passes over the whole map, the general search
/// may try one step for so many cells.
const CELLS_A_TRIAL_STEP: usize = 16;

/// The options of [`Map::route`](crate::Map::route).
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct RouteQuery<'m> {
    ground: &'m Ground<'m>,
    prepared: &'m Prepared,
    starts: Places,
    goals: Places,
    ranks: Vec<Rank>,
}

impl<'m> RouteQuery<'m> {
    pub(crate) fn new(ground: &'m Ground<'m>, prepared: &'m Prepared, starts: Places, goals: Places) -> Self {
        let ranks = if ground.has_hazards() { vec![Rank::Hazard, Rank::Near, Rank::Cost] } else { vec![Rank::Cost] };
        Self { ground, prepared, starts, goals, ranks }
    }

    /// Ranks what is added up: no amount of a later rank outweighs an earlier one, and only the last may hold
    /// fractions. The default is hazard, near, cost; or cost alone on a map without hazards.
    pub fn minimize(self, ranks: impl IntoIterator<Item = impl Into<Rank>>) -> Self {
        Self { ranks: ranks.into_iter().map(Into::into).collect(), ..self }
    }

    /// Answers the question; `None` if there is no way.
    ///
    /// # Errors
    /// If starts or goals are missing, on a wall or off the map, or the ranks cannot be compared exactly.
    pub fn solve(&self) -> Result<Option<Route>> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the buffers and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Option<Route>> {
        let ground = self.ground;
        let ends = self.ends()?;
        let measures = self.measures()?;
        let context = workspace.context();
        let progress = &context.progress;
        let mut search =
            |budget: usize| ranked::search(&Packing::new(&self.ranks, &measures)?, &ends, budget, workspace, progress);
        let path = match choice::for_route(&measures, &ends, context.kernels) {
            RouteKernel::Jump { goal, step_cost } => {
                let found = jump::search(ground, self.prepared, &ends.starts, goal, &mut workspace.tree, progress)?;
                let totals = |length: f64| vec![(Rank::Cost, length * step_cost + 0.0)];
                return Ok(found.map(|found| Route { path: found.path, totals: totals(found.length) }));
            }
            RouteKernel::Counts(tally) => match search(ground.len() / CELLS_A_TRIAL_STEP)? {
                Attempt::Finished(path) => path,
                Attempt::OutOfBudget => counts::search(ground, &ends, &tally, progress)?,
            },
            RouteKernel::General => match search(UNLIMITED)? {
                Attempt::Finished(path) => path,
                Attempt::OutOfBudget => unreachable!("the budget is unlimited"),
            },
        };
        let Some(path) = path else { return Ok(None) };
        let totals = measures.iter().map(|measure| total(measure, &ends, &path));
        Ok(Some(Route { path: ground.cells(&path), totals: self.ranks.iter().cloned().zip(totals).collect() }))
    }

    /// Finds every cell's own best route to the goals, under the same ranks. See [`FlowField`] for an example.
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with).
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        let ends = self.ends()?;
        flow::to_goals(&Packing::new(&self.ranks, &self.measures()?)?, &ends, workspace)
    }

    fn ends(&self) -> Result<RouteEnds> {
        if self.starts.is_empty() {
            return Err(Error::argument("starts", "a route needs at least one start"));
        }
        if self.goals.is_empty() {
            return Err(Error::argument("goals", "a route needs at least one goal"));
        }
        let from_edge = self.starts.has_edge();
        let to_edge = self.goals.has_edge();
        if from_edge && to_edge {
            return Err(Error::argument("goals", "the edge is one place, and the route already starts there"));
        }
        let starts = self.ground.open_indices(&self.starts, "start")?;
        let goals = self.ground.open_indices(&self.goals, "goal")?;
        Ok(RouteEnds { starts, goals, from_edge, to_edge })
    }

    fn measures(&self) -> Result<Vec<Measure<'m>>> {
        if self.ranks.is_empty() {
            return Err(Error::argument("minimize", "needs at least one rank"));
        }
        if let Some(twice) = (1..self.ranks.len()).find(|&later| self.ranks[..later].contains(&self.ranks[later])) {
            return Err(Error::argument("minimize", format!("names {} twice", self.ranks[twice])));
        }
        self.ranks.iter().map(|rank| Measure::new(self.ground, rank)).collect()
    }
}

/// What a path adds up to. Starting or ending at a given cell is never worse than by the outside, so that is assumed.
fn total(measure: &Measure<'_>, ends: &RouteEnds, path: &[usize]) -> f64 {
    let first = path[0];
    let last = path[path.len() - 1];
    let starts_outside = ends.from_edge && !ends.starts.contains(&first);
    let ends_outside = ends.to_edge && !ends.goals.contains(&last);
    let entering = |index: usize| Entering::goal_if(index == last && !ends_outside);

    let mut total = if starts_outside { measure.step_in(first, entering(first)) } else { 0.0 };
    for step in measure.ground.steps_along(path) {
        total += measure.step(step, entering(step.to));
    }
    total + if ends_outside { measure.step_out(last) } else { 0.0 }
}
