//! The deadline of every cell, by one search back from the exits.

use super::Scene;
use super::ties::{Pass, TieEvidence, break_ties};
use crate::map::Step;
use crate::rank::Meter;
use crate::search::{Key, Limits, Model, Search, Seed, Spread};
use crate::workspace::Watch;
use crate::{FlowField, Grid, Result, Workspace};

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
        let mut deadlines = self.search_deadlines(Pass::Exact, Vec::new(), watch)?;
        let grid = |values| Grid::new(self.map.rows(), self.map.cols(), values);
        let evidence = TieEvidence::of(&grid(&deadlines[..])?, &grid(self.arrival)?, depart);
        if evidence.needs_tie_break(depart, self.query.margin) {
            break_ties(&mut deadlines, &self.search_deadlines(Pass::TieBreak, Vec::new(), watch)?, depart);
        }
        Ok(deadlines)
    }

    fn spread<'s>(&'s self, limits: Limits<'s>) -> Spread<'s> {
        Spread { pace: self.pace, limits: Some(limits), ..Spread::new(Meter::cost(self.map), true) }
    }

    pub(super) fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        let (watch, limits) = (workspace.watch(), self.limits(0.0));
        let deadlines = self.search_deadlines(Pass::Exact, Vec::new(), &watch)?;
        let (model, (mut ways, _)) =
            (Latest(self.spread(limits), &deadlines), workspace.trail.begin::<1>(self.map.len(), &[]));
        let mut search = Search::new(&model, &mut ways);
        self.ends().for_each(|(index, time)| search.start(index, [time.to_bits()]));
        search.run(self.map, &watch)?;
        Ok(ways.flow_field(self.map))
    }

    /// The deadlines from the exits and from any more seeds, whose values are deadlines with their sign turned.
    pub(super) fn search_deadlines(&self, pass: Pass, mut seeds: Vec<Seed>, watch: &Watch) -> Result<Vec<f64>> {
        let limits = self.limits(pass.slack());
        seeds.extend(self.ends().map(|(index, _)| Seed { index, value: -limits.cell(index), place: 0 }));
        let mut values = self.spread(limits).solve(&seeds, watch)?;
        for value in &mut values {
            *value = if value.is_nan() { f64::NAN } else { 0.0 - *value };
        }
        Ok(values)
    }
}
