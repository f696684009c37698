//! Trying the searches of a route's plan, one after another.

use super::packing::Packing;
use super::ranked::RankedRoute;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::measure::Measure;
use crate::kernels::buckets::WholeRoute;
use crate::kernels::choice::{self, FarKernel, RoutePlan};
use crate::kernels::enclosure::Enclosure;
use crate::kernels::prepared::Prepared;
use crate::kernels::route_ends::{Attempt, RouteEnds};
use crate::kernels::{counts, jump, sweep};
use crate::search::goal::UNLIMITED;
use crate::workspace::Workspace;

pub(super) enum Found {
    Nothing,
    Path(Vec<usize>),
    /// A route over cells of one cost, which is straight already.
    Shortest {
        path: Vec<Cell>,
        cost: f64,
    },
}

impl From<Option<Vec<usize>>> for Found {
    fn from(path: Option<Vec<usize>>) -> Self {
        path.map_or(Self::Nothing, Self::Path)
    }
}

pub(super) struct Attempts<'g> {
    pub ranks: &'g [Rank],
    /// One for each rank.
    pub measures: &'g [Measure<'g>],
    pub ends: &'g RouteEnds,
    pub prepared: &'g Prepared,
}

impl Attempts<'_> {
    fn ground(&self) -> &Ground<'_> {
        self.measures[0].ground
    }

    pub fn run(&self, workspace: &mut Workspace) -> Result<Found> {
        let Self { ends, prepared, .. } = *self;
        let ground = self.ground();
        let context = workspace.context();
        let progress = &context.progress;
        let plan = choice::for_route(self.measures, ends, prepared, context.kernels);
        let enclosure =
            &mut if plan.has_aids { Enclosure::new(ground, ends) } else { Enclosure::unwatched(ground, ends) };

        if let Some(step_cost) = plan.jump {
            let shortest = jump::search(ground, prepared, ends, enclosure, &mut workspace.tree, progress)?;
            let Some(jump::Shortest { path, length }) = shortest else { return Ok(Found::Nothing) };
            // No route is shorter, and no cell is cheaper.
            if self.passes_only_the_cheapest(&path) {
                return Ok(Found::Shortest { path, cost: length * step_cost });
            }
        }
        if let Some(budget) = plan.buckets {
            let route = WholeRoute { ground, ends, is_goal: workspace.goals.assign(ground.len(), &ends.goals), budget };
            if let Attempt::Finished(path) = route.search(enclosure, &mut workspace.buckets) {
                return Ok(path.into());
            }
        }
        self.search_on(&plan, enclosure, workspace, progress).map(Found::from)
    }

    fn passes_only_the_cheapest(&self, path: &[Cell]) -> bool {
        let ground = self.ground();
        let costs = ground.cost_range();
        costs.single().is_some() || path.iter().all(|&cell| ground.costs.at(ground.index(cell)) == costs.least)
    }

    /// The general search, with the kernel for a long route in between if it takes long.
    fn search_on(
        &self,
        plan: &RoutePlan<'_>,
        enclosure: &mut Enclosure<'_>,
        workspace: &mut Workspace,
        progress: &Progress,
    ) -> Result<Option<Vec<usize>>> {
        let Self { ends, prepared, .. } = *self;
        let packing = &Packing::new(self.ranks, self.measures, 0.0)?;
        let landmarks = prepared.landmarks().filter(|_| plan.has_aids);
        let general = RankedRoute { packing, ends, landmarks: landmarks.as_deref(), progress };
        if let Some(far) = &plan.far {
            if let Some(budget) = plan.trial
                && let Attempt::Finished(path) = general.search(budget, enclosure, workspace)?
            {
                return Ok(path);
            }
            let attempt = match far {
                FarKernel::Counts(tally) => Attempt::Finished(counts::search(self.ground(), ends, tally, progress)?),
                FarKernel::Sweep => sweep::route(self.measures[0], ends, enclosure, &mut workspace.values, progress)?,
            };
            if let Attempt::Finished(path) = attempt {
                return Ok(path);
            }
        }
        match general.search(UNLIMITED, enclosure, workspace)? {
            Attempt::Finished(path) => Ok(path),
            Attempt::OutOfBudget => unreachable!("the budget is unlimited"),
        }
    }
}
