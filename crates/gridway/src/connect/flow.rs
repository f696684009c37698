//! Every cell's own cheapest way to an exit, by one search back from the exits.

use super::problem::Problem;
use crate::base::error::Result;
use crate::ground::flow_field::FlowField;
use crate::ground::step::Step;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::key::Key;
use crate::search::space::Backward;
use crate::workspace::Workspace;

/// The bits of the price, and then the number of steps, by sides.
struct PriceThenSteps<'p>(&'p Problem<'p>);

impl Model<Step, 2> for PriceThenSteps<'_> {
    fn extend(&self, [price, steps]: Key<2>, step: Step) -> Option<Key<2>> {
        (!step.is_diagonal()).then(|| [(f64::from_bits(price) + self.0.full_price(step.to)).to_bits(), steps + 1])
    }
}

pub(super) fn to_exits(problem: &Problem<'_>, workspace: &mut Workspace) -> Result<FlowField> {
    let context = workspace.context();
    let space = GridSpace::new(problem.ground);
    let backward = Backward(space);
    let model = PriceThenSteps(problem);
    let mut tree = workspace.tree.begin(problem.ground.len());
    let mut search = Search::new(&backward, &model, &mut tree, &context.progress);
    for &exit in problem.exits() {
        search.start(exit, [0; 2]);
    }
    search.settle_all()?;
    Ok(space.flow_field(&tree))
}
