//! Legs: the cheapest ways by sides from one end of a network to the cells around it.

use super::problem::Problem;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::direction::Direction;
use crate::ground::flow_field::Flow;
use crate::ground::step::Step;
use crate::kernels::flood::Flooded;
use crate::kernels::grid_space::GridSpace;
use crate::search::dijkstra::{Model, Search};
use crate::search::key::Key;
use crate::search::labels::Labels;
use crate::search::space::Space;

/// The legs from one end, as the flood or the general search found them.
pub(super) trait Legs {
    fn is_reached(&self, index: usize) -> bool;

    /// The price of the leg to a cell, without that cell; infinite if there is none.
    fn price(&self, index: usize) -> f64;

    /// The direction from a reached cell back along its leg, unless that starts there.
    fn way_back(&self, index: usize) -> Option<Direction>;
}

impl Legs for Flooded {
    #[inline(always)]
    fn is_reached(&self, index: usize) -> bool {
        Flooded::is_reached(self, index)
    }

    #[inline(always)]
    fn price(&self, index: usize) -> f64 {
        Flooded::price(self, index)
    }

    fn way_back(&self, index: usize) -> Option<Direction> {
        Flooded::way_back(self, index)
    }
}

/// Legs under any prices. They serve as the labels of their own search.
pub(super) struct SearchedLegs {
    flows: Vec<Flow>,
    prices: Vec<f64>,
}

impl SearchedLegs {
    /// Finds legs from `starts`, until all `wanted` cells have one, if there are any, or legs cost more than `most`.
    pub fn new(
        problem: &Problem<'_>,
        starts: &[usize],
        wanted: &[usize],
        most: f64,
        progress: &Progress,
    ) -> Result<Self> {
        let cells = problem.ground.len();
        let mut legs = Self { flows: vec![Flow::NoWay; cells], prices: vec![0.0; cells] };
        let space = GridSpace::new(problem.ground);
        let model = LegPrice { problem, most };
        let mut search = Search::new(&space, &model, &mut legs, progress);
        for &start in starts {
            search.start(start, [0]);
        }

        let mut missing = wanted.len();
        let mut enough = f64::INFINITY;
        // The cells that cost just as much as the last wanted one are settled too.
        while let Some(settled) = search.settle_next()?
            && f64::from_bits(settled.label[0]) <= enough
        {
            for &index in wanted {
                if index == settled.node {
                    missing -= 1;
                    if missing == 0 {
                        enough = f64::from_bits(settled.label[0]);
                    }
                }
            }
        }
        Ok(legs)
    }
}

impl Legs for SearchedLegs {
    #[inline(always)]
    fn is_reached(&self, index: usize) -> bool {
        self.flows[index] != Flow::NoWay
    }

    #[inline(always)]
    fn price(&self, index: usize) -> f64 {
        if self.is_reached(index) { self.prices[index] } else { f64::INFINITY }
    }

    fn way_back(&self, index: usize) -> Option<Direction> {
        match self.flows[index] {
            Flow::Go(direction) => Some(direction),
            Flow::End | Flow::NoWay => None,
            Flow::Up | Flow::Down | Flow::Leap => unreachable!("legs are only found on flat ground"),
        }
    }
}

impl Labels<1> for SearchedLegs {
    #[inline(always)]
    fn improve(&mut self, index: usize, [label]: Key<1>, arc: Option<u32>) -> bool {
        let price = f64::from_bits(label);
        let better = !self.is_reached(index) || price < self.prices[index];
        if better {
            self.flows[index] = arc.map_or(Flow::End, |number| Flow::Go(Direction::from_number(number).opposite()));
            self.prices[index] = price;
        }
        better
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, priority: Key<1>) -> Option<Key<1>> {
        ([self.prices[index].to_bits()] == priority).then_some(priority)
    }

    #[inline(always)]
    fn prefetch(&self, space: &impl Space, index: usize) {
        space.prefetch_around(&self.flows, index);
        space.prefetch_around(&self.prices, index);
    }
}

/// The bits of the price of the cells that a leg has left behind.
struct LegPrice<'p> {
    problem: &'p Problem<'p>,
    most: f64,
}

impl Model<Step, 1> for LegPrice<'_> {
    #[inline(always)]
    fn extend(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        if step.is_diagonal() {
            return None;
        }
        let price = f64::from_bits(label) + self.problem.price(step.from);
        (price <= self.most).then(|| [price.to_bits()])
    }
}
