//! A route as its steps.

use crate::ground::measure::{Entering, Measure};
use crate::ground::step::Step;
use crate::ground::straighten::Exchange;

pub(super) struct Trip {
    pub start: usize,
    pub steps: Vec<Step>,
}

impl Trip {
    /// Takes the best step wherever several join two cells of the path.
    pub fn along(path: &[usize], measures: &[Measure<'_>]) -> Self {
        let amounts =
            |step: Step| -> Vec<f64> { measures.iter().map(|measure| measure.step(step, Entering::Midway)).collect() };
        Self { start: path[0], steps: measures[0].ground.best_steps_along(path, amounts) }
    }

    pub fn end(&self) -> usize {
        self.steps.last().map_or(self.start, |step| step.to)
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        [self.start].into_iter().chain(self.steps.iter().map(|step| step.to))
    }

    pub fn turns(&self) -> usize {
        let is_turn = |pair: &&[Step]| matches!((pair[0].direction(), pair[1].direction()), (Some(first), Some(second)) if first != second);
        self.steps.windows(2).filter(is_turn).count()
    }

    /// Takes out the zigzags that no rank counts against, among the cells that `may_swap` for one another.
    pub fn straighten(&mut self, measures: &[Measure<'_>], may_swap: impl Fn(usize) -> bool) {
        let ground = measures[0].ground;
        let length_counts = || measures.iter().any(Measure::is_cost) && !ground.cheapest_ways_can_wander();
        if !ground.rules.has_diagonals() || length_counts() || measures.iter().any(Measure::is_turns) {
            return;
        }
        ground.straighten(&mut self.steps, |Exchange { old, new, .. }| {
            let adds_no_more =
                |measure: &Measure<'_>| measure.step(new, Entering::Midway) <= measure.step(old, Entering::Midway);
            (old.to == new.to || (may_swap(old.to) && may_swap(new.to))) && measures.iter().all(adds_no_more)
        });
    }
}
