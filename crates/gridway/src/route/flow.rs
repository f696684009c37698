//! Every cell's own best route, by one search back from the goals.

use super::packing::{MOST_WORDS, Packing};
use super::surcharges::EndCosts;
use crate::base::error::Result;
use crate::ground::flow_field::FlowField;
use crate::ground::measure::Entering;
use crate::ground::step::Step;
use crate::kernels::grid_space::GridSpace;
use crate::kernels::route_ends::RouteEnds;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::shorten_all;
use crate::search::key::Key;
use crate::search::space::Backward;
use crate::workspace::Workspace;

struct RanksToGoals<'g> {
    packing: &'g Packing<'g>,
    is_goal: &'g [bool],
    goal_costs: &'g EndCosts,
}

impl RanksToGoals<'_> {
    fn label_at<const N: usize>(&self, goal: usize) -> Key<N> {
        self.packing.add_to_cost([0; N], self.goal_costs.excess_at(goal))
    }
}

impl<const N: usize> Model<Step, N> for RanksToGoals<'_> {
    fn extend(&self, label: Key<N>, step: Step) -> Option<Key<N>> {
        // From a dear goal the way may lead on to another.
        let entering = Entering::goal_if(self.is_goal[step.to] && label == self.label_at(step.to));
        Some(self.packing.add(label, |measure| measure.step(step, entering)))
    }
}

pub(super) fn to_goals(
    packing: &Packing<'_>,
    ends: &RouteEnds,
    goal_costs: &EndCosts,
    workspace: &mut Workspace,
) -> Result<FlowField> {
    if packing.words <= 2 {
        search_with::<2>(packing, ends, goal_costs, workspace)
    } else {
        search_with::<MOST_WORDS>(packing, ends, goal_costs, workspace)
    }
}

fn search_with<const N: usize>(
    packing: &Packing<'_>,
    ends: &RouteEnds,
    goal_costs: &EndCosts,
    workspace: &mut Workspace,
) -> Result<FlowField> {
    let ground = packing.last.ground;
    let context = workspace.context();
    let space = GridSpace::new(ground);
    let backward = Backward(space);
    let model = RanksToGoals { packing, is_goal: workspace.goals.assign(ground.len(), &ends.goals), goal_costs };
    let mut tree = workspace.tree.begin::<N>(ground.len());
    let mut search = Search::new(&backward, &model, &mut tree, &context.progress);
    for &goal in &ends.goals {
        search.start(goal, model.label_at(goal));
    }
    if ends.to_edge {
        let outside = packing.add_to_cost([0; N], goal_costs.excess_outside());
        for index in ground.border() {
            search.start(index, packing.add(outside, |measure| measure.step_out(index)));
        }
    }
    search.settle_all()?;
    if !packing.ranks_cost() || ground.cheapest_ways_can_wander() {
        shorten_all(&backward, &model, &mut tree, &context.progress)?;
    }
    Ok(space.flow_field(&tree))
}
