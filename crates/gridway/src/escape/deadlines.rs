//! The deadline of every cell, by one search back from the exits.

use super::{Scene, TIE};
use crate::Result;
use crate::rank::Meter;
use crate::search::{Seed, Spread};
use crate::workspace::Watch;

impl Scene<'_> {
    pub(super) fn deadlines(&self, watch: &Watch) -> Result<Vec<f64>> {
        let depart = self.query.depart;
        let mut deadlines = self.deadlines_less(0.0, watch)?;

        // A deadline a hair after the time of leaving may be a tie that rounding hides. Whether it is depends on the
        // size of the hazard's time that sets it, so in that rare case search again with every such time a tie sooner.
        let size = |time: &f64| if time.is_finite() { time.abs() } else { 0.0 };
        let largest = self.arrival.iter().map(size).fold(depart.abs(), |a, b| if b > a { b } else { a })
            + self.query.margin.abs();
        if deadlines.iter().any(|&deadline| deadline > depart && deadline - depart <= 2.0 * TIE * largest) {
            for (deadline, sooner) in deadlines.iter_mut().zip(self.deadlines_less(TIE, watch)?) {
                if sooner <= depart {
                    *deadline = deadline.min(depart);
                }
            }
        }
        Ok(deadlines)
    }

    fn deadlines_less(&self, slack: f64, watch: &Watch) -> Result<Vec<f64>> {
        let limits = self.limits(slack);
        let spread = Spread { pace: self.pace, limits: Some(limits), ..Spread::new(Meter::cost(self.map), true) };
        let seeds: Vec<Seed> =
            self.ends().map(|(index, _)| Seed { index, value: -limits.cell(index), place: 0 }).collect();
        let mut values = spread.solve(&seeds, watch)?;
        for value in &mut values {
            *value = if value.is_nan() { f64::NAN } else { 0.0 - *value };
        }
        Ok(values)
    }
}
