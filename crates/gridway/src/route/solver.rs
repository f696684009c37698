//! A query whose options have been checked, from its ends to its answer.

use super::answer::Route;
use super::attempts::{Attempts, Found};
use super::packing::Packing;
use super::smooth::Smoother;
use super::stateful::{self, StatefulRoute};
use super::surcharges::Surcharges;
use super::trip::Trip;
use super::{totals, worst};
use crate::base::error::Result;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::measure::Measure;
use crate::ground::terrain::mark;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};
use crate::kernels::fill::fill;
use crate::kernels::lower_bound::Estimate;
use crate::kernels::prepared::Prepared;
use crate::kernels::route_ends::RouteEnds;
use crate::kernels::state_space::{HEADINGS, MOST_KEYS, StateSpace, Tracked};
use crate::kernels::{breach, choice};
use crate::workspace::Workspace;

/// The ranks of a query, as a search takes them.
pub(super) struct Ranking {
    /// Whether the first was `worst`, which is not among the others.
    pub has_worst: bool,
    /// The others, perhaps with one more that breaks their ties.
    pub searched: Vec<Rank>,
    /// How many of those were asked for.
    pub asked: usize,
}

impl Ranking {
    /// Whether a search meets routes in the order of their costs.
    pub fn starts_with_cost(&self) -> bool {
        !self.has_worst && self.searched[0] == Rank::Cost
    }

    fn counts_turns(&self) -> bool {
        self.searched.contains(&Rank::Turns)
    }

    pub fn measures<'g>(&self, ground: &'g Ground<'g>) -> Result<Vec<Measure<'g>>> {
        self.searched.iter().map(|rank| Measure::new(ground, rank)).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Solver<'g> {
    pub ground: &'g Ground<'g>,
    pub prepared: &'g Prepared,
    pub ranking: &'g Ranking,
    pub ends: &'g RouteEnds,
    pub surcharges: &'g Surcharges,
    pub most_walls: usize,
    pub max_cost: f64,
    pub is_smoothed: bool,
}

impl Solver<'_> {
    /// Whether the cell alone does not tell how a route can go on.
    pub fn needs_states(&self) -> bool {
        self.most_walls > 0
            || self.ranking.has_worst
            || self.ranking.counts_turns()
            || self.ground.first_lock().is_some()
    }

    pub fn best(&self, workspace: &mut Workspace) -> Result<Option<Route>> {
        let Self { ground, prepared, ranking, ends, surcharges, .. } = *self;
        let measures = &ranking.measures(ground)?;
        if !(self.needs_states() || ends.are_unequal) {
            return Ok(match (Attempts { ranks: &ranking.searched, measures, ends, prepared }).run(workspace)? {
                Found::Nothing => None,
                Found::Shortest { path, cost } if !self.is_smoothed => {
                    let cost = cost + surcharges.starts.at(ends.starts[0]) + surcharges.goals.at(ends.goals[0]);
                    self.affords(cost).then(|| Route::new(path, vec![(Rank::Cost, cost)]))
                }
                Found::Shortest { path, .. } => {
                    let path: Vec<usize> = path.into_iter().map(|cell| ground.index(cell)).collect();
                    self.answer(Trip::along(&path, measures), measures, f64::INFINITY)
                }
                Found::Path(path) => self.answer(Trip::along(&path, measures), measures, f64::INFINITY),
            });
        }
        let breached = (self.most_walls > 0).then(|| ground.breached());
        let measures = &ranking.measures(breached.as_ref().unwrap_or(ground))?;
        self.best_by_states(measures, workspace)
    }

    /// The measures are those of the ground with floor for its walls, if any may be broken.
    fn best_by_states(&self, measures: &[Measure<'_>], workspace: &mut Workspace) -> Result<Option<Route>> {
        let Self { ranking, ends, surcharges, most_walls, .. } = *self;
        let ground = measures[0].ground;
        let context = workspace.context();
        let progress = &context.progress;
        let is_goal = workspace.goals.assign(ground.len(), &ends.goals);
        if !ranking.has_worst && choice::breaches(measures, ends, most_walls, context.kernels) {
            let path = breach::search(self.ground, ends, is_goal, most_walls, progress)?;
            return Ok(path.and_then(|path| self.answer(Trip::along(&path, measures), measures, f64::INFINITY)));
        }

        let packing = &self.packing(measures)?;
        let space = &self.state_space(ground, packing)?;
        let mut worst = f64::INFINITY;
        if ranking.has_worst {
            let Some(least) = worst::least(ground, space, ends, is_goal, &mut workspace.states, progress)? else {
                return Ok(None);
            };
            worst = least;
        }
        let route = StatefulRoute {
            space,
            packing,
            ends,
            surcharges,
            is_goal,
            estimate: Estimate::new(&packing.last, ends, None),
            worst,
        };
        Ok(route.search(&mut workspace.states, progress)?.and_then(|trip| self.answer(trip, measures, worst)))
    }

    /// For each cell, whether a route can end there.
    pub fn reachable(&self, workspace: &mut Workspace) -> Result<Vec<bool>> {
        let Self { ground, ends, surcharges, .. } = *self;
        let context = workspace.context();
        if !(self.needs_states() || ends.are_unequal) {
            let mut seeds: Vec<Seed> = ends.starts.iter().map(|&index| Seed::new(index, 0.0)).collect();
            if ends.from_edge {
                seeds.extend(ground.border().map(|index| Seed::new(index, ground.outside_cost(index) + 0.0)));
            }
            seeds.retain(|seed| seed.value <= ends.most);
            let field = FieldProblem { most: ends.most, ..FieldProblem::new(Measure::cost(ground), Travel::FromSeeds) };
            return Ok(fill(&field, &seeds, &context)?.iter().map(|cost| cost.is_finite()).collect());
        }
        let breached = (self.most_walls > 0).then(|| ground.breached());
        let searched = breached.as_ref().unwrap_or(ground);
        let packing = &self.packing(&self.ranking.measures(searched)?)?;
        let space = &self.state_space(searched, packing)?;
        let route =
            StatefulRoute { space, packing, ends, surcharges, is_goal: &[], estimate: None, worst: f64::INFINITY };
        let mut is_reached = vec![false; ground.len()];
        for index in route.reachable(&mut workspace.states, &context.progress)? {
            is_reached[index] = ground.is_open(index);
        }
        Ok(is_reached)
    }

    fn packing<'m>(&self, measures: &[Measure<'m>]) -> Result<Packing<'m>> {
        // Between one key and the next a route passes no cell twice, unless it is to save a turn.
        let most_keys = self.ground.gates().count().min(MOST_KEYS);
        let headings = if self.ranking.counts_turns() { HEADINGS as usize } else { 1 };
        let passes = (most_keys + 1) * (self.most_walls + 1) * headings;
        Packing::for_passes(&self.ranking.searched, measures, self.surcharges.spread(), passes)
    }

    fn state_space<'s>(&'s self, ground: &'s Ground<'s>, packing: &Packing<'_>) -> Result<StateSpace<'s>> {
        let tracked = Tracked {
            marks: self.ground.marks(),
            most_walls: self.most_walls,
            counts_turns: self.ranking.counts_turns(),
        };
        StateSpace::new(ground, tracked, stateful::bytes_a_node(packing.words))
    }

    fn affords(&self, cost: f64) -> bool {
        cost <= with_rounding(self.max_cost)
    }

    /// `None` if it costs too much.
    fn answer(&self, mut trip: Trip, measures: &[Measure<'_>], worst: f64) -> Option<Route> {
        let Self { ground, ranking, ends, surcharges, .. } = *self;
        let searched = measures[0].ground;
        let is_ordinary =
            |index: usize| ground.marks()[index] & (mark::WALL | mark::GATE) == 0 && ground.costs.at(index) <= worst;
        trip.straighten(measures, is_ordinary);

        let mut measured = measures[..ranking.asked].to_vec();
        let is_bounded = self.max_cost < f64::INFINITY;
        if is_bounded {
            measured.push(Measure::cost(searched));
        }
        let totals = totals::of(&trip, &measured, searched, ends, surcharges);
        if is_bounded && !self.affords(totals[ranking.asked]) {
            return None;
        }
        let worst_total = ranking.has_worst.then_some((Rank::Worst, worst));
        let totals =
            worst_total.into_iter().chain(ranking.searched[..ranking.asked].iter().cloned().zip(totals)).collect();

        let mut route = Route::new(trip.cells().map(|index| ground.cell(index)).collect(), totals);
        if self.most_walls > 0 {
            route.broken =
                trip.cells().filter(|&index| !ground.is_open(index)).map(|index| ground.cell(index)).collect();
        }
        if self.is_smoothed {
            route.smoothed = Some(Smoother::new(ground, &trip, measures, worst).smooth());
        }
        Some(route)
    }
}

/// A bound on a cost, raised by what rounding may add to a sum.
pub(super) fn with_rounding(bound: f64) -> f64 {
    if bound.is_finite() { bound + bound.abs() * 1e-9 } else { bound }
}
