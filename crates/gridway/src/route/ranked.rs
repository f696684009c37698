//! A route under any ranks, by the general search.

use super::lower_bound::LowerBound;
use super::packing::{MOST_WORDS, Packing};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::Entering;
use crate::ground::step::Step;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::route_ends::RouteEnds;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, seek};
use crate::search::key::Key;
use crate::workspace::Workspace;

pub(super) enum Attempt {
    /// With the cells of the best route, if there is one.
    Finished(Option<Vec<usize>>),
    OutOfBudget,
}

struct RankedModel<'g> {
    ground: &'g Ground<'g>,
    packing: &'g Packing<'g>,
    is_goal: &'g [bool],
    to_edge: bool,
    /// For the last rank.
    lower_bound: Option<LowerBound>,
}

impl<const N: usize> Model<Step, N> for RankedModel<'_> {
    #[inline(always)]
    fn extend(&self, label: Key<N>, step: Step) -> Option<Key<N>> {
        let entering = Entering::goal_if(self.is_goal[step.to]);
        Some(self.packing.add(
            label,
            #[inline(always)]
            |measure| measure.step(step, entering),
        ))
    }

    #[inline(always)]
    fn priority(&self, label: Key<N>, index: usize) -> Key<N> {
        match &self.lower_bound {
            Some(bound) => self.packing.add_to_last(label, bound.at(self.ground.cell(index))),
            None => label,
        }
    }
}

impl<const N: usize> Goal<N> for RankedModel<'_> {
    #[inline(always)]
    fn finish(&self, label: Key<N>, index: usize) -> Option<Key<N>> {
        if self.is_goal[index] {
            return Some(label);
        }
        let can_leave = self.to_edge && self.ground.on_border(index);
        can_leave.then(|| self.packing.add(label, |measure| measure.step_out(index)))
    }
}

/// Looks for the best route, trying at most about `budget` steps.
pub(super) fn search(
    packing: &Packing<'_>,
    ends: &RouteEnds,
    budget: usize,
    workspace: &mut Workspace,
    progress: &Progress,
) -> Result<Attempt> {
    match packing.words {
        1 => search_with::<1>(packing, ends, budget, workspace, progress),
        2 => search_with::<2>(packing, ends, budget, workspace, progress),
        3 => search_with::<3>(packing, ends, budget, workspace, progress),
        _ => search_with::<MOST_WORDS>(packing, ends, budget, workspace, progress),
    }
}

fn search_with<const N: usize>(
    packing: &Packing<'_>,
    ends: &RouteEnds,
    budget: usize,
    workspace: &mut Workspace,
    progress: &Progress,
) -> Result<Attempt> {
    let ground = packing.last.ground;
    let space = GridSpace::new(ground);
    let is_goal = workspace.goals.assign(ground.len(), &ends.goals);
    let lower_bound = LowerBound::new(&packing.last, ends);
    let model = RankedModel { ground, packing, is_goal, to_edge: ends.to_edge, lower_bound };
    let mut tree = workspace.tree.begin::<N>(ground.len());
    let mut search = Search::new(&space, &model, &mut tree, progress);
    for &start in &ends.starts {
        search.start(start, [0; N]);
    }
    if ends.from_edge {
        for index in ground.border() {
            let entering = Entering::goal_if(is_goal[index]);
            search.start(index, packing.add([0; N], |measure| measure.step_in(index, entering)));
        }
    }
    Ok(match seek(&mut search, budget)? {
        Outcome::Found(end) => Attempt::Finished(Some(best_way(search, end)?)),
        Outcome::NoWay => Attempt::Finished(None),
        Outcome::OutOfBudget => Attempt::OutOfBudget,
    })
}
