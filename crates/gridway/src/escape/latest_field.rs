//! The ways by which cells can be left latest. They form one field of directions: from each cell, the fastest way
//! whose every step keeps the deadline of the cell that it leaves.

use super::problem::{End, EscapeProblem, Trip};
use super::ties::Pass;
use crate::base::error::Result;
use crate::base::progress::{Pacer, Progress};
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::step::Step;
use crate::kernels::field_problem::FieldProblem;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::shorten_all;
use crate::search::key::Key;
use crate::search::space::{Backward, Space};
use crate::search::tree::{SearchTree, TreeBuffers};

/// The bits of travel times back from the exits, over the steps that keep a cell's deadline.
pub(super) struct LatestField<'g> {
    problem: &'g EscapeProblem<'g>,
    negated_deadlines: FieldProblem<'g>,
    deadlines: &'g [f64],
    /// `None` for the whole map.
    scope: Option<Scope>,
}

/// The cells that the latest ways of some people can pass. Up to a choke few steps keep a deadline, so it is narrow.
struct Scope {
    /// Those with a finite deadline, and the first without.
    holds: Vec<bool>,
    /// Whether the cells with no hurry belong to it. Any step among them may serve, so they are not traced one by one.
    has_no_hurry: bool,
}

/// The field, as far as some people need it.
pub(super) struct Part<'t> {
    ground: &'t Ground<'t>,
    tree: SearchTree<'t, 1>,
    /// By their cells, and the quickest first.
    ends: Vec<End>,
}

impl Part<'_> {
    pub fn trip(&self, start: usize) -> Trip {
        let space = GridSpace::new(self.ground);
        let step_from = |index: usize| self.tree.arc(index).map(|number| space.step_from(index, number));
        let steps: Vec<Step> = std::iter::successors(step_from(start), |step| step_from(step.to)).collect();
        let last = steps.last().map_or(start, |step| step.to);
        Trip { steps, end: self.ends[self.ends.partition_point(|end| end.index < last)] }
    }
}

impl Model<Step, 1> for LatestField<'_> {
    #[inline(always)]
    fn extend(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        if !(self.in_scope(step.from) && self.keeps_deadline(step)) {
            return None;
        }
        let time = self.problem.ground.step_cost(step) * self.negated_deadlines.pace;
        Some([(f64::from_bits(label) + time).to_bits()])
    }
}

impl<'g> LatestField<'g> {
    /// The deadlines must be those of [`Pass::Exact`].
    pub fn new(problem: &'g EscapeProblem<'g>, deadlines: &'g [f64]) -> Self {
        Self { problem, negated_deadlines: problem.negated_deadlines(Pass::Exact.slack()), deadlines, scope: None }
    }

    /// The way from every cell.
    pub fn flow_field(&self, buffers: &mut TreeBuffers, progress: &Progress) -> Result<FlowField> {
        let tree = self.search(&self.ends(), buffers, progress, |_| false)?;
        Ok(GridSpace::new(self.problem.ground).flow_field(&tree))
    }

    /// The part of the field that serves these cells, all of which must have a way.
    pub fn part_for<'t>(
        mut self,
        starts: &[usize],
        buffers: &'t mut TreeBuffers,
        progress: &Progress,
    ) -> Result<Part<'t>>
    where
        'g: 't,
    {
        let mut waiting = starts.to_vec();
        self.scope = Some(self.scope_of(&waiting, progress)?);
        let mut ends = self.ends();
        let tree = self.search(&ends, buffers, progress, |tree| {
            while waiting.pop_if(|&mut index| tree.settled(index).is_some()).is_some() {}
            waiting.is_empty()
        })?;

        // Where a cell has several ends, the search took the quickest.
        let remaining = |end: &End| self.problem.remaining(*end);
        ends.sort_by(|a, b| a.index.cmp(&b.index).then(remaining(a).total_cmp(&remaining(b))));
        Ok(Part { ground: self.problem.ground, tree, ends })
    }

    /// Searches back from the ends until the tree `suffices`, or all is settled.
    fn search<'t>(
        &self,
        ends: &[End],
        buffers: &'t mut TreeBuffers,
        progress: &Progress,
        mut suffices: impl FnMut(&SearchTree<'_, 1>) -> bool,
    ) -> Result<SearchTree<'t, 1>> {
        let ground = self.problem.ground;
        let backward = Backward(GridSpace::new(ground));
        let mut tree = buffers.begin(ground.len());
        let mut search = Search::new(&backward, self, &mut tree, progress);
        for &end in ends {
            search.start(end.index, [self.problem.remaining(end).to_bits()]);
        }
        let can_wander = ground.cheapest_ways_can_wander();
        while let Some(settled) = search.settle_next()? {
            if suffices(search.labels()) {
                if can_wander {
                    search.settle_through(settled.priority)?;
                }
                break;
            }
        }
        if can_wander {
            shorten_all(&backward, self, &mut tree, progress)?;
        }
        Ok(tree)
    }

    /// The ends that keep their cell's deadline. From a slow exit it may be better to go on to another.
    fn ends(&self) -> Vec<End> {
        let limits = self.problem.limits(Pass::Exact.slack());
        let serves = |end: &End| self.in_scope(end.index) && end.limit(&limits) == self.deadlines[end.index];
        self.problem.ends().filter(serves).collect()
    }

    fn scope_of(&self, starts: &[usize], progress: &Progress) -> Result<Scope> {
        let space = GridSpace::new(self.problem.ground);
        let mut scope = Scope { holds: vec![false; space.nodes()], has_no_hurry: false };
        let mut pacer = Pacer::new(progress);
        let mut stack = starts.to_vec();
        for &start in starts {
            scope.holds[start] = true;
        }
        let mut traced = 0;
        while let Some(here) = stack.pop() {
            if self.deadlines[here] == f64::INFINITY {
                scope.has_no_hurry = true;
                continue;
            }
            for step in space.successors(here) {
                if !scope.holds[step.to] && self.keeps_deadline(step) {
                    scope.holds[step.to] = true;
                    stack.push(step.to);
                }
            }
            traced += 1;
            pacer.advance(1, traced, space.nodes())?;
        }
        Ok(scope)
    }

    #[inline(always)]
    fn in_scope(&self, index: usize) -> bool {
        let Some(scope) = &self.scope else { return true };
        scope.holds[index] || (scope.has_no_hurry && self.deadlines[index] == f64::INFINITY)
    }

    #[inline(always)]
    fn keeps_deadline(&self, step: Step) -> bool {
        let before = self.deadlines[step.from];
        let after = self.deadlines[step.to];
        after >= before && self.negated_deadlines.advance(-after, step) == -before
    }
}
