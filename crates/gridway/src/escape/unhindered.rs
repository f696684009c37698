//! The fastest ways if there were no hazard, and how long the hazard leaves each of them open.

use super::exits::Exits;
use super::problem::{End, EscapeProblem, Trip};
use super::ties::Pass;
use crate::base::error::Result;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::kernels::catchment;
use crate::kernels::context::Context;
use crate::kernels::field_problem::{FieldProblem, Seed};
use crate::kernels::fill::fill;

/// With more people than this, one field of times to the exits pays for itself.
pub(super) const FEW: usize = 3;

pub(super) struct Unhindered {
    times: Vec<f64>,
    flow: FlowField,
}

impl Unhindered {
    pub fn new(problem: &EscapeProblem<'_>, context: &Context) -> Result<Self> {
        let field = problem.travel_times();
        let ends: Vec<Seed> = problem.ends().map(|end| Seed::new(end.index, problem.remaining(end))).collect();
        let times = fill(&field, &ends, context)?;
        let flow = catchment::flow_field(&field, &ends, &times, &context.progress)?;
        Ok(Self { times, flow })
    }

    /// The time from a cell to safety, as [`EscapeProblem::remaining`] counts it.
    #[inline(always)]
    pub fn time(&self, index: usize) -> f64 {
        self.times[index]
    }

    /// The way from a cell that has one.
    pub fn path(&self, ground: &Ground<'_>, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(ground.cell(start)), |&cell| self.flow.next(cell)).map(|cell| ground.index(cell))
    }
}

/// The unhindered ways with their own deadlines. The ways merge, so each cell's is worked out once, when first needed.
pub(super) struct Shortcuts<'g> {
    problem: &'g EscapeProblem<'g>,
    exits: &'g Exits,
    unhindered: &'g Unhindered,
    negated_deadlines: FieldProblem<'g>,
    deadlines: Vec<f64>,
    is_known: Vec<bool>,
}

impl<'g> Shortcuts<'g> {
    pub fn new(problem: &'g EscapeProblem<'g>, exits: &'g Exits, unhindered: &'g Unhindered) -> Self {
        let cells = problem.ground.len();
        let negated_deadlines = problem.negated_deadlines(Pass::Exact.slack());
        Self {
            problem,
            exits,
            unhindered,
            negated_deadlines,
            deadlines: vec![0.0; cells],
            is_known: vec![false; cells],
        }
    }

    /// The time before which the way from a cell must be begun. The cell must have one.
    pub fn deadline(&mut self, start: usize) -> f64 {
        if self.is_known[start] {
            return self.deadlines[start];
        }
        let ground = self.problem.ground;
        let mut path = Vec::new();
        for index in self.unhindered.path(ground, start) {
            path.push(index);
            if self.is_known[index] {
                break;
            }
        }
        let last = path[path.len() - 1];
        if !self.is_known[last] {
            self.note(last, self.end_at(last).limit(&self.problem.limits(Pass::Exact.slack())));
        }
        path.reverse();
        for back in ground.steps_along(&path) {
            self.note(back.to, -self.negated_deadlines.advance(-self.deadlines[back.from], back.reversed()));
        }
        self.deadlines[start]
    }

    /// The way that follows `path` to its end, and goes on unhindered from there.
    pub fn after(&self, path: &[usize]) -> Trip {
        let onward = self.unhindered.path(self.problem.ground, path[path.len() - 1]).skip(1);
        let path: Vec<usize> = path.iter().copied().chain(onward).collect();
        Trip { end: self.end_at(path[path.len() - 1]), path }
    }

    /// The end that the ways take which end in this cell.
    fn end_at(&self, index: usize) -> End {
        let is_taken = |end: &End| self.problem.remaining(*end) == self.unhindered.time(index);
        self.exits.at(index).filter(is_taken).unwrap_or_else(|| End::edge(self.problem.ground, index))
    }

    fn note(&mut self, index: usize, deadline: f64) {
        self.deadlines[index] = deadline;
        self.is_known[index] = true;
    }
}
