//! The deadline of every cell, by one search back from the exits.

use super::problem::{EscapeProblem, Timing};
use super::ties::{Pass, TieEvidence, break_ties};
use crate::base::error::Result;
use crate::base::grid::Grid;
use crate::kernels::context::Context;
use crate::kernels::field_problem::Seed;
use crate::kernels::fill::fill;

#[derive(Debug, Clone)]
pub(super) struct Deadlines {
    /// As the answer gives them.
    pub given: Vec<f64>,
    /// The greatest size of a finite time of the hazard.
    pub largest_time: f64,
    /// As they were before ties were broken, if any had to be.
    with_ties: Option<Vec<f64>>,
}

impl Deadlines {
    /// Those of [`Pass::Exact`], in which each follows from a neighbour's to the bit.
    pub fn exact(&self) -> &[f64] {
        self.with_ties.as_ref().unwrap_or(&self.given)
    }

    /// Breaks one more tie, if the deadline of a cell is later than this.
    pub fn bring_forward(&mut self, index: usize, deadline: f64) {
        if deadline < self.given[index] {
            self.with_ties.get_or_insert_with(|| self.given.clone());
            self.given[index] = deadline;
        }
    }
}

pub(super) fn with_ties_broken(problem: &EscapeProblem<'_>, context: &Context) -> Result<Deadlines> {
    let Timing { depart, margin, .. } = problem.timing;
    let mut deadlines = search(problem, &[], Pass::Exact, context)?;
    let grid = |values| Grid::of_shape(problem.ground.shape(), values);
    let evidence = TieEvidence::of(&grid(&deadlines[..]), &grid(problem.arrival), depart);
    if !evidence.needs_tie_break(depart, margin) {
        return Ok(Deadlines { given: deadlines, largest_time: evidence.latest, with_ties: None });
    }
    let with_ties = Some(deadlines.clone());
    break_ties(&mut deadlines, &search(problem, &[], Pass::TieBreak, context)?, depart);
    Ok(Deadlines { given: deadlines, largest_time: evidence.latest, with_ties })
}

/// The deadlines of one pass, from the exits and from the `known` deadlines at some indices.
pub(super) fn search(
    problem: &EscapeProblem<'_>,
    known: &[(usize, f64)],
    pass: Pass,
    context: &Context,
) -> Result<Vec<f64>> {
    let limits = problem.limits(pass.slack());
    let mut seeds: Vec<Seed> = known.iter().map(|&(index, deadline)| Seed::new(index, -deadline)).collect();
    seeds.extend(problem.ends().map(|end| Seed::new(end.index, -end.limit(&limits))));
    let mut values = fill(&problem.negated_deadlines(pass.slack()), &seeds, context)?;
    for value in &mut values {
        // Written so that neither a zero nor a NaN gets a sign.
        *value = if value.is_nan() { f64::NAN } else { 0.0 - *value };
    }
    Ok(values)
}
