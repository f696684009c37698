//! The grid as a space: a node is a cell's index, and an arc is a step.

use crate::base::memory::prefetch_around;
use crate::ground::Ground;
use crate::ground::adjacency::Adjacency;
use crate::ground::direction::{Direction, PerDirection};
use crate::ground::flow_field::{Flow, FlowField};
use crate::ground::step::Step;
use crate::search::space::Space;
use crate::search::tree::SearchTree;

#[derive(Clone, Copy)]
pub(crate) struct GridSpace<'g> {
    adjacency: Adjacency<'g>,
    offsets: PerDirection<isize>,
    cols: usize,
}

impl<'g> GridSpace<'g> {
    #[inline]
    pub fn new(ground: &'g Ground<'g>) -> Self {
        let cols = ground.cols();
        Self { adjacency: ground.adjacency(), offsets: PerDirection::from_fn(|direction| direction.offset(cols)), cols }
    }

    #[inline(always)]
    pub fn neighbour(&self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offsets[direction])
    }

    /// The ways that a search of this space found, which ran [backward](crate::search::space::Backward) to its end.
    pub fn flow_field<const N: usize>(&self, tree: &SearchTree<'_, N>) -> FlowField {
        let flow = |index: usize| match tree.arc(index) {
            Some(number) => Flow::Go(Direction::from_number(number)),
            None if tree.is_reached(index) => Flow::End,
            None => Flow::NoWay,
        };
        FlowField::new(self.cols, (0..self.nodes()).map(flow).collect())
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
        let directions = self.adjacency.at(from).into_iter();
        directions.map(move |direction| Step { from, to: self.neighbour(from, direction), direction })
    }

    /// Every step of a grid can be walked back, though not always for the same price.
    #[inline(always)]
    fn predecessors(&self, to: usize) -> impl Iterator<Item = Step> {
        self.successors(to).map(Step::reversed)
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
        step.direction.number()
    }

    #[inline(always)]
    fn arc_into(&self, to: usize, number: u32) -> Step {
        let direction = Direction::from_number(number);
        Step { from: self.neighbour(to, direction.opposite()), to, direction }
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
