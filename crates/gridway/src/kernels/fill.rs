//! Solving a field problem on the kernel that is chosen for it.

use super::choice::{self, FieldKernel};
use super::context::Context;
use super::field_problem::{FieldProblem, Seed};
use super::sweep::{self, Effort};
use super::wavefront;
use crate::base::error::Result;

/// The least value of each cell: infinite where unreached, NaN on walls. Every kernel gives the same bits.
pub(crate) fn fill(problem: &FieldProblem<'_>, seeds: &[Seed], context: &Context) -> Result<Vec<f64>> {
    let progress = &context.progress;
    let mut values = problem.blank(context.threads());
    match choice::for_field(problem, seeds, context.kernels) {
        FieldKernel::Wavefront { step_cost } => wavefront::fill(problem, seeds, step_cost, &mut values, progress)?,
        FieldKernel::Sweep => {
            let effort = Effort::worthwhile(problem.ground(), context.threads());
            let unfinished = sweep::fill(problem, seeds, &mut values, effort, progress)?;
            problem.search(&unfinished, &mut values, progress)?;
        }
        FieldKernel::General => problem.search(seeds, &mut values, progress)?,
    }
    Ok(values)
}
