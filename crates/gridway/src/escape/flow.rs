//! For every cell, the fastest among the ways by which it can be left latest.

use super::deadlines;
use super::problem::EscapeProblem;
use super::ties::Pass;
use crate::base::error::Result;
use crate::ground::flow_field::FlowField;
use crate::ground::step::Step;
use crate::kernels::context::Context;
use crate::kernels::field_problem::FieldProblem;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::key::Key;
use crate::search::space::Backward;
use crate::search::tree::TreeBuffers;

/// The bits of travel times back from the exits, over the steps that keep a cell's deadline.
struct LatestWays<'g> {
    negated_deadlines: FieldProblem<'g>,
    deadlines: &'g [f64],
}

impl Model<Step, 1> for LatestWays<'_> {
    fn extend(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        let field = &self.negated_deadlines;
        let keeps_deadline = field.advance(-self.deadlines[step.to], step) == -self.deadlines[step.from];
        let time = f64::from_bits(label) + field.ground().step_cost(step) * field.pace;
        keeps_deadline.then(|| [time.to_bits()])
    }
}

pub(super) fn latest_ways(
    problem: &EscapeProblem<'_>,
    buffers: &mut TreeBuffers,
    context: &Context,
) -> Result<FlowField> {
    let deadlines = deadlines::search(problem, &[], Pass::Exact, context)?;
    let model = LatestWays { negated_deadlines: problem.negated_deadlines(Pass::Exact.slack()), deadlines: &deadlines };
    let space = GridSpace::new(problem.ground);
    let backward = Backward(space);
    let mut tree = buffers.begin(problem.ground.len());
    let mut search = Search::new(&backward, &model, &mut tree, &context.progress);
    for end in problem.ends() {
        search.start(end.index, [end.value.to_bits()]);
    }
    search.settle_all()?;
    Ok(space.flow_field(&tree))
}
