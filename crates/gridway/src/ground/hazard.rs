//! The time before which each cell must be reached, given when a hazard comes.

use super::Ground;
use super::step::Step;
use super::terrain::mark;

/// By how much the hazard is taken to come sooner, so that a tie with it is too late.
#[derive(Clone, Copy)]
pub(crate) struct Slack {
    /// The share of a time's size.
    pub share: f64,
    /// The least size to take that share of.
    pub least_size: f64,
}

/// The hazard's times, less a margin and some slack.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimits<'g> {
    /// When the hazard comes; infinite for never.
    pub arrival: &'g [f64],
    marks: &'g [u8],
    margin: f64,
    slack: Slack,
    /// The moment that counts as 0.
    origin: f64,
    pub flanks_matter: bool,
}

impl<'g> TimeLimits<'g> {
    pub fn new(ground: &'g Ground<'g>, arrival: &'g [f64], margin: f64, slack: Slack) -> Self {
        Self { arrival, marks: ground.marks(), margin, slack, origin: 0.0, flanks_matter: ground.rules.flanks_matter() }
    }

    /// The same limits, as times after a moment.
    pub fn counted_from(self, origin: f64) -> Self {
        Self { origin, ..self }
    }

    #[inline(always)]
    pub fn of_cell(&self, index: usize) -> f64 {
        self.of_arrival(self.arrival[index])
    }

    /// The limit of a cell that the hazard reaches at this time.
    #[inline(always)]
    pub fn of_arrival(&self, arrival: f64) -> f64 {
        let time = arrival - self.margin;
        time - self.slack.share * time.abs().max(self.slack.least_size).min(f64::MAX) - self.origin
    }

    /// The time before which a step must end so as not to slip through a diagonal line of hazard.
    #[inline(always)]
    pub fn of_flanks(&self, step: Step) -> f64 {
        if !(self.flanks_matter && step.is_diagonal()) {
            return f64::INFINITY;
        }
        let [left, right] = step.flanks();
        self.of_flank(left).max(self.of_flank(right))
    }

    /// The cell beside a diagonal that stays open longer.
    pub fn last_flank(&self, step: Step) -> usize {
        let [left, right] = step.flanks();
        if self.of_flank(left) >= self.of_flank(right) { left } else { right }
    }

    #[inline(always)]
    fn of_flank(&self, index: usize) -> f64 {
        if self.marks[index] & mark::CLOSED == 0 { self.of_cell(index) } else { f64::NEG_INFINITY }
    }
}
