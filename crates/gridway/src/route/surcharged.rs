//! A route between places whose starting costs differ, by the general search.
//!
//! Such a route may pass a dear goal on its way to a cheap one. That cell then counts as a hazard or a door, which it
//! does not at the end. So labels take every cell as passed, and a way is finished from the cell before its goal.

use super::packing::{MOST_WORDS, Packing};
use super::surcharges::Surcharges;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::Entering;
use crate::ground::step::Step;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::lower_bound::Estimate;
use crate::kernels::route_ends::RouteEnds;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, UNLIMITED, seek};
use crate::search::key::Key;
use crate::search::tree::TreeBuffers;
use crate::workspace::Workspace;

struct SurchargedModel<'g> {
    ground: &'g Ground<'g>,
    packing: &'g Packing<'g>,
    ends: &'g RouteEnds,
    surcharges: &'g Surcharges,
    is_goal: &'g [bool],
    estimate: Option<Estimate<'g>>,
}

/// How a way ends from a cell.
struct Finish<const N: usize> {
    total: Key<N>,
    /// The cell that it still enters; `None` for the outside.
    goal: Option<usize>,
}

impl SurchargedModel<'_> {
    /// Where a route can start, with its label there.
    fn starts<const N: usize>(&self, entering: Entering) -> impl Iterator<Item = (usize, Key<N>)> {
        let costs = &self.surcharges.starts;
        let on_cell = |&index: &usize| (index, self.packing.add_to_cost([0; N], costs.excess_at(index)));
        let from_outside = move |index: usize| {
            let outside = self.packing.add_to_cost([0; N], costs.excess_outside());
            (index, self.packing.add(outside, |measure| measure.step_in(index, entering)))
        };
        let border = self.ends.from_edge.then(|| self.ground.border()).into_iter().flatten();
        self.ends.starts.iter().map(on_cell).chain(border.map(from_outside))
    }

    fn total_at_goal<const N: usize>(&self, label: Key<N>, goal: usize) -> Key<N> {
        self.packing.add_to_cost(label, self.surcharges.goals.excess_at(goal))
    }

    fn best_finish<const N: usize>(&self, label: Key<N>, index: usize) -> Option<Finish<N>> {
        let outside = (self.ends.to_edge && self.ground.on_border(index)).then(|| {
            let label = self.packing.add(label, |measure| measure.step_out(index));
            Finish { total: self.packing.add_to_cost(label, self.surcharges.goals.excess_outside()), goal: None }
        });
        let on_cells = self.ground.steps(index).filter(|step| self.is_goal[step.to]).map(|step| {
            let label = self.packing.add(label, |measure| measure.step(step, Entering::Goal));
            Finish { total: self.total_at_goal(label, step.to), goal: Some(step.to) }
        });
        outside.into_iter().chain(on_cells).min_by_key(|finish| finish.total)
    }
}

impl<const N: usize> Model<Step, N> for SurchargedModel<'_> {
    fn extend(&self, label: Key<N>, step: Step) -> Option<Key<N>> {
        Some(self.packing.add(label, |measure| measure.step(step, Entering::Midway)))
    }

    fn priority(&self, label: Key<N>, index: usize) -> Key<N> {
        match &self.estimate {
            Some(estimate) => self.packing.add_to_last(label, estimate.at(index)),
            None => label,
        }
    }
}

impl<const N: usize> Goal<N> for SurchargedModel<'_> {
    fn finish(&self, label: Key<N>, index: usize) -> Option<Key<N>> {
        self.best_finish(label, index).map(|finish| finish.total)
    }
}

/// The cells of the best route, if there is one.
pub(super) fn search(
    packing: &Packing<'_>,
    ends: &RouteEnds,
    surcharges: &Surcharges,
    workspace: &mut Workspace,
    progress: &Progress,
) -> Result<Option<Vec<usize>>> {
    let ground = packing.last.ground;
    let is_goal = workspace.goals.assign(ground.len(), &ends.goals);
    let estimate = Estimate::new(&packing.last, ends, None);
    let model = SurchargedModel { ground, packing, ends, surcharges, is_goal, estimate };
    if packing.words <= 2 {
        search_with::<2>(&model, &mut workspace.tree, progress)
    } else {
        search_with::<MOST_WORDS>(&model, &mut workspace.tree, progress)
    }
}

fn search_with<const N: usize>(
    model: &SurchargedModel<'_>,
    buffers: &mut TreeBuffers,
    progress: &Progress,
) -> Result<Option<Vec<usize>>> {
    let space = GridSpace::new(model.ground);
    let mut tree = buffers.begin::<N>(model.ground.len());
    let mut search = Search::new(&space, model, &mut tree, progress);
    for (index, label) in model.starts(Entering::Midway) {
        search.start(index, label);
    }

    // A route of one cell has no cell before its goal. It comes first, so that it wins a tie.
    let on_goals = model.starts::<N>(Entering::Goal).filter(|&(index, _)| model.is_goal[index]);
    let shortest = on_goals.map(|(index, label)| (model.total_at_goal(label, index), index)).min();
    let mut routes = Vec::from_iter(shortest.map(|(total, index)| (total, vec![index])));
    if let Outcome::Found(end) = seek(&mut search, UNLIMITED)? {
        let mut path = best_way(search, end)?;
        let last = path[path.len() - 1];
        let finish = model.best_finish(tree.label(last), last).expect("a way ends there");
        path.extend(finish.goal);
        routes.push((finish.total, path));
    }
    Ok(routes.into_iter().min_by_key(|&(total, _)| total).map(|(_, path)| path))
}
