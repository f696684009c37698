//! A route under any ranks, by the general search.

use super::packing::{MOST_WORDS, Packing};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::Entering;
use crate::ground::step::Step;
use crate::kernels::enclosure::Enclosure;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::landmarks::Landmarks;
use crate::kernels::lower_bound::Estimate;
use crate::kernels::route_ends::{Attempt, RouteEnds};
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, seek_while};
use crate::search::key::Key;
use crate::workspace::Workspace;

struct RankedModel<'g> {
    ground: &'g Ground<'g>,
    packing: &'g Packing<'g>,
    is_goal: &'g [bool],
    to_edge: bool,
    /// For the last rank.
    estimate: Option<Estimate<'g>>,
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
        match &self.estimate {
            Some(estimate) => self.packing.add_to_last(label, estimate.at(index)),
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

/// A question for the general search.
#[derive(Clone, Copy)]
pub(super) struct RankedRoute<'g> {
    pub packing: &'g Packing<'g>,
    pub ends: &'g RouteEnds,
    pub landmarks: Option<&'g Landmarks>,
    pub progress: &'g Progress,
}

impl RankedRoute<'_> {
    /// Looks for the best route, trying at most about `budget` steps.
    pub fn search(self, budget: usize, enclosure: &mut Enclosure<'_>, workspace: &mut Workspace) -> Result<Attempt> {
        match self.packing.words {
            1 => self.search_with::<1>(budget, enclosure, workspace),
            2 => self.search_with::<2>(budget, enclosure, workspace),
            3 => self.search_with::<3>(budget, enclosure, workspace),
            _ => self.search_with::<MOST_WORDS>(budget, enclosure, workspace),
        }
    }

    fn search_with<const N: usize>(
        self,
        budget: usize,
        enclosure: &mut Enclosure<'_>,
        workspace: &mut Workspace,
    ) -> Result<Attempt> {
        let Self { packing, ends, landmarks, progress } = self;
        let ground = packing.last.ground;
        let space = GridSpace::new(ground);
        let is_goal = workspace.goals.assign(ground.len(), &ends.goals);
        let estimate = Estimate::new(&packing.last, ends, landmarks);
        let model = RankedModel { ground, packing, is_goal, to_edge: ends.to_edge, estimate };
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
        let mut spent = 0;
        let mut is_hopeless = false;
        let outcome = seek_while(&mut search, |settled| {
            spent += settled.arcs;
            enclosure.keep_up(settled.arcs);
            is_hopeless = enclosure.is_sealed() || packing.exceeds(settled.priority, ends.most);
            spent < budget && !is_hopeless
        })?;
        Ok(match outcome {
            Outcome::Found(end) => Attempt::Finished(Some(best_way(search, end)?)),
            Outcome::OutOfBudget if !is_hopeless => Attempt::OutOfBudget,
            Outcome::NoWay | Outcome::OutOfBudget => Attempt::Finished(None),
        })
    }
}
