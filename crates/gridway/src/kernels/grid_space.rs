//! The grid as a space: a node is a cell's index, and an arc is a step.

use crate::base::memory::prefetch_around;
use crate::ground::Ground;
use crate::ground::adjacency::Adjacency;
use crate::ground::direction::{Direction, PerDirection};
use crate::ground::flow_field::FlowField;
use crate::ground::neighbours::Sense;
use crate::ground::step::{Step, Via};
use crate::search::space::Space;
use crate::search::tree::SearchTree;

#[derive(Clone, Copy)]
pub(crate) struct GridSpace<'g> {
    ground: &'g Ground<'g>,
    adjacency: Adjacency<'g>,
    offsets: PerDirection<isize>,
    cols: usize,
    is_flat: bool,
}

impl<'g> GridSpace<'g> {
    #[inline]
    pub fn new(ground: &'g Ground<'g>) -> Self {
        let cols = ground.cols();
        let offsets = PerDirection::from_fn(|direction| direction.offset(cols));
        Self { ground, adjacency: ground.adjacency(), offsets, cols, is_flat: ground.is_flat() }
    }

    #[inline(always)]
    pub fn neighbour(&self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offsets[direction])
    }

    #[inline(always)]
    pub fn step(&self, from: usize, direction: Direction) -> Step {
        Step { from, to: self.neighbour(from, direction), via: Via::Plane(direction) }
    }

    /// The step with this number that leaves a cell.
    #[inline(always)]
    pub fn step_from(&self, from: usize, number: u32) -> Step {
        if self.is_flat {
            return self.step(from, Direction::from_number(number));
        }
        self.ground.steps(from).find(|step| step.number() == number).expect("the number of a step")
    }

    /// The ways that a search of this space found, which ran [backward](crate::search::space::Backward) to its end.
    pub fn flow_field<const N: usize>(&self, tree: &SearchTree<'_, N>) -> FlowField {
        let mut flow = FlowField::new(self.ground.shape());
        for index in 0..self.nodes() {
            match tree.arc(index) {
                Some(number) => flow.take(self.step_from(index, number)),
                None if tree.is_reached(index) => flow.end_at(index),
                None => {}
            }
        }
        flow
    }

    /// The steps of the plane have a loop of their own, in which all that passages need is compiled away.
    #[inline(always)]
    fn visit(&self, index: usize, sense: Sense, mut visit: impl FnMut(Step)) {
        for direction in self.adjacency.at(index) {
            visit(self.step(index, direction));
        }
        if !self.is_flat {
            for step in self.ground.passages_at(index, sense) {
                visit(step);
            }
        }
    }
}

impl Space for GridSpace<'_> {
    type Arc = Step;

    #[inline(always)]
    fn nodes(&self) -> usize {
        self.adjacency.cells()
    }

    #[inline(always)]
    fn successors(&self, from: usize) -> impl Iterator<Item = Step> {
        self.ground.steps(from)
    }

    #[inline(always)]
    fn predecessors(&self, to: usize) -> impl Iterator<Item = Step> {
        self.ground.steps_at(to, Sense::Entering).map(Step::reversed)
    }

    #[inline(always)]
    fn visit_successors(&self, from: usize, visit: impl FnMut(Step)) {
        self.visit(from, Sense::Leaving, visit);
    }

    #[inline(always)]
    fn visit_predecessors(&self, to: usize, mut visit: impl FnMut(Step)) {
        self.visit(
            to,
            Sense::Entering,
            #[inline(always)]
            |step| visit(step.reversed()),
        );
    }

    #[inline(always)]
    fn tail(step: Step) -> usize {
        step.from
    }

    #[inline(always)]
    fn head(step: Step) -> usize {
        step.to
    }

    #[inline(always)]
    fn number(step: Step) -> u32 {
        step.number()
    }

    #[inline(always)]
    fn arc_into(&self, to: usize, number: u32) -> Step {
        if self.is_flat {
            return self.step(to, Direction::from_number(number).opposite()).reversed();
        }
        self.predecessors(to).find(|step| step.number() == number).expect("the number of a step")
    }

    #[inline(always)]
    fn prefetch_arcs(&self, index: usize) {
        self.adjacency.prefetch(index);
    }

    #[inline(always)]
    fn prefetch_around<T>(&self, items: &[T], index: usize) {
        prefetch_around(items, index, self.cols);
    }
}
