//! A lower bound on the rest of a way out, which knows where the hazard will be.
//!
//! Someone who is safe no sooner than some moment passes each cell no sooner than that moment less the rest of their
//! way. So a search back from the exits that starts at that moment, and keeps ahead of the hazard, bounds the ways of
//! all such people, and is nearly exact for those who are safe soon after it.
//!
//! Where the hazard and not the travel sets a cell's bound, the bound is not consistent. But a person who could reach
//! such a cell in time would be safe before the moment, so their search never does.

use super::problem::{End, EscapeProblem};
use crate::base::error::Result;
use crate::ground::hazard::TimeLimits;
use crate::kernels::context::Context;
use crate::kernels::descent::Descent;
use crate::kernels::field_problem::{FieldProblem, Seed};
use crate::kernels::fill::fill;

pub(super) struct Guide<'g> {
    /// It serves those who are safe no sooner than this, as [`EscapeProblem::remaining`] counts the last part.
    pub moment: f64,
    field: FieldProblem<'g>,
    /// For each cell, how long before the moment it must be left to be safe by then.
    lead_times: Vec<f64>,
}

impl<'g> Guide<'g> {
    pub fn new(problem: &EscapeProblem<'g>, limits: TimeLimits<'g>, moment: f64, context: &Context) -> Result<Self> {
        let limits = limits.counted_from(moment);
        let field = FieldProblem { limits: Some(limits), ..problem.travel_times() };
        let lead_time = |end: End| problem.remaining(end).max(-end.limit(&limits));
        let seeds: Vec<Seed> = problem.ends().map(|end| Seed::new(end.index, lead_time(end))).collect();
        Ok(Self { moment, field, lead_times: fill(&field, &seeds, context)? })
    }

    /// What the rest of the way from a cell takes at least.
    #[inline(always)]
    pub fn rest(&self, index: usize) -> f64 {
        self.lead_times[index]
    }

    /// The way from a cell that the bound stands for, up to any free step. It may be unsafe for one who comes later.
    pub fn way(&self, start: usize) -> Vec<usize> {
        Descent { problem: &self.field, value: |index| self.rest(index) }.downhill(start)
    }
}
