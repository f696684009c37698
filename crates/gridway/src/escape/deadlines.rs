//! The deadline of every cell, by one search back from the exits.

use super::{Scene, TIE};
use crate::map::Step;
use crate::rank::Meter;
use crate::search::{Key, Limits, Model, Search, Seed, Spread};
use crate::workspace::Watch;
use crate::{Result, Workspace};

/// Travel times back from the exits, over the steps that keep a cell's deadline.
struct Latest<'m>(Spread<'m>, &'m [f64]);

impl Model<1> for Latest<'_> {
    fn step(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        let Self(spread, deadlines) = self;
        let time = f64::from_bits(label) + spread.map().step_cost(step.reversed()) * spread.pace;
        (spread.advance(-deadlines[step.from], step) == -deadlines[step.to]).then(|| [time.to_bits()])
    }
}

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

    fn spread<'s>(&'s self, limits: Limits<'s>) -> Spread<'s> {
        Spread { pace: self.pace, limits: Some(limits), ..Spread::new(Meter::cost(self.map), true) }
    }

    pub(super) fn directions(&self, workspace: &mut Workspace) -> Result<Vec<u8>> {
        let (watch, limits) = (workspace.watch(), self.limits(0.0));
        let deadlines = self.deadlines_less(0.0, &watch)?;
        let (model, (mut ways, _)) =
            (Latest(self.spread(limits), &deadlines), workspace.trail.begin::<1>(self.map.len(), &[]));
        let mut search = Search::new(&model, &mut ways);
        self.ends().for_each(|(index, time)| search.start(index, [time.to_bits()]));
        search.run(self.map, &watch)?;
        Ok(ways.directions(self.map.len()))
    }

    /// Deadlines with their sign turned, from the exits and from any more seeds.
    pub(super) fn urgencies(&self, slack: f64, mut seeds: Vec<Seed>, watch: &Watch) -> Result<Vec<f64>> {
        let limits = self.limits(slack);
        seeds.extend(self.ends().map(|(index, _)| Seed { index, value: -limits.cell(index), place: 0 }));
        self.spread(limits).solve(&seeds, watch)
    }

    fn deadlines_less(&self, slack: f64, watch: &Watch) -> Result<Vec<f64>> {
        let mut values = self.urgencies(slack, Vec::new(), watch)?;
        for value in &mut values {
            *value = if value.is_nan() { f64::NAN } else { 0.0 - *value };
        }
        Ok(values)
    }
}
