//! One way through a solved field, by walking back over its values. It costs what it touches.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::field_problem::{FieldProblem, Seed, Travel};
use crate::base::error::Result;
use crate::base::progress::{Pacer, Progress};
use crate::ground::neighbours::Sense;

/// How widely a descent may look among equal ways.
#[derive(Clone, Copy)]
pub(crate) enum Breadth {
    /// At a few cells for each of the way. Beyond that, one pass over the whole field serves better.
    Narrow,
    Unlimited,
}

impl Breadth {
    fn allows(self, cells: usize, steps: usize) -> bool {
        match self {
            Self::Narrow => cells <= 1024 + 4 * steps,
            Self::Unlimited => true,
        }
    }
}

/// The seeds, by their cells.
#[derive(Debug, Clone)]
pub(crate) struct SeedCells {
    /// The least in each cell, and of those the first.
    best: FxHashMap<usize, Seed>,
    are_one_place: bool,
}

impl SeedCells {
    pub fn new(seeds: &[Seed]) -> Self {
        let mut best = FxHashMap::default();
        for &seed in seeds {
            let known = best.entry(seed.index).or_insert(seed);
            if seed.value < known.value {
                *known = seed;
            }
        }
        Self { best, are_one_place: seeds.windows(2).all(|pair| pair[0].place == pair[1].place) }
    }

    /// The place whose seed gives a cell this value.
    fn place_at(&self, index: usize, value: f64) -> Option<u32> {
        self.best.get(&index).filter(|seed| seed.value == value).map(|seed| seed.place)
    }
}

/// `value` gives that of each cell.
pub(crate) struct Descent<'d, V> {
    pub problem: &'d FieldProblem<'d>,
    pub value: V,
}

impl<V: Fn(usize) -> f64> Descent<'_, V> {
    /// The cells from a reached one to the seed of the lowest place that serves it. `None` if that takes a wider look
    /// than is allowed, or the values are not those of the field.
    pub fn to_seed(
        &self,
        start: usize,
        seeds: &SeedCells,
        breadth: Breadth,
        progress: &Progress,
    ) -> Result<Option<Vec<usize>>> {
        if seeds.are_one_place {
            let path = self.downhill(start);
            let last = path[path.len() - 1];
            if seeds.place_at(last, (self.value)(last)).is_some() {
                return Ok(Some(path));
            }
        }
        self.breadth_first(start, seeds, breadth, progress)
    }

    /// Goes on to a lower cell for as long as one gives the value, by a side if it can. It ends at a seed, or before a
    /// free step or cell, which may be a needless one.
    pub fn downhill(&self, start: usize) -> Vec<usize> {
        let is_priced = |&index: &usize| self.problem.ground().costs.at(index) > 0.0;
        let lower =
            |&here: &usize| self.givers(here).find(|&next| (self.value)(next) < (self.value)(here)).filter(is_priced);
        std::iter::successors(Some(start), lower).collect()
    }

    /// Looks at all cells that pass their value on to `start`, so the way has the fewest steps.
    fn breadth_first(
        &self,
        start: usize,
        seeds: &SeedCells,
        breadth: Breadth,
        progress: &Progress,
    ) -> Result<Option<Vec<usize>>> {
        let mut came_from = FxHashMap::from_iter([(start, start)]);
        let mut best: Option<(u32, usize)> = None;
        let mut level = vec![start];
        let mut steps = 0;
        let mut pacer = Pacer::new(progress);
        while !level.is_empty() {
            if seeds.are_one_place && best.is_some() {
                break;
            }
            if !breadth.allows(came_from.len(), steps) {
                return Ok(None);
            }
            pacer.advance(level.len(), came_from.len(), self.problem.ground().len())?;
            for here in std::mem::take(&mut level) {
                if let Some(place) = seeds.place_at(here, (self.value)(here))
                    && best.is_none_or(|(lowest, _)| place < lowest)
                {
                    best = Some((place, here));
                }
                for next in self.givers(here) {
                    if let Entry::Vacant(entry) = came_from.entry(next) {
                        entry.insert(here);
                        level.push(next);
                    }
                }
            }
            steps += 1;
        }
        let Some((_, seed)) = best else { return Ok(None) };
        let back = |&index: &usize| (index != start).then(|| came_from[&index]);
        let mut path: Vec<usize> = std::iter::successors(Some(seed), back).collect();
        path.reverse();
        Ok(Some(path))
    }

    /// The neighbours from which a cell gets its value.
    #[inline(always)]
    fn givers(&self, here: usize) -> impl Iterator<Item = usize> {
        let value = (self.value)(here);
        let sense = match self.problem.travel {
            Travel::FromSeeds => Sense::Entering,
            Travel::ToSeeds => Sense::Leaving,
        };
        self.problem.ground().steps_at(here, sense).filter_map(move |towards_seed| {
            let before = (self.value)(towards_seed.to);
            (before <= value && self.problem.pass_on(before, towards_seed.reversed()) == value)
                .then_some(towards_seed.to)
        })
    }
}
