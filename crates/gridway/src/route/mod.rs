//! `route`: the least exposed way, under ranked costs.

pub(crate) mod answer;
mod attempts;
mod flow;
pub(crate) mod many;
mod packing;
mod ranked;
mod surcharged;
mod surcharges;
#[cfg(test)]
mod tests;
mod totals;

use std::borrow::Cow;

use self::answer::Route;
use self::attempts::{Attempts, Found};
use self::packing::Packing;
use self::surcharges::Surcharges;
use crate::base::error::{Error, Result};
use crate::base::places::Places;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::measure::{Entering, Measure};
use crate::ground::straighten::Exchange;
use crate::kernels::prepared::Prepared;
use crate::kernels::route_ends::RouteEnds;
use crate::workspace::Workspace;

/// The options of [`Map::route`](crate::Map::route).
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct RouteQuery<'m> {
    ground: &'m Ground<'m>,
    prepared: &'m Prepared,
    starts: Places,
    goals: Places,
    ranks: Vec<Rank>,
}

impl<'m> RouteQuery<'m> {
    pub(crate) fn new(ground: &'m Ground<'m>, prepared: &'m Prepared, starts: Places, goals: Places) -> Self {
        let ranks = if ground.has_hazards() { vec![Rank::Hazard, Rank::Near, Rank::Cost] } else { vec![Rank::Cost] };
        Self { ground, prepared, starts, goals, ranks }
    }

    /// Ranks what is added up: no amount of a later rank outweighs an earlier one, and only the last may hold
    /// fractions. The default is hazard, near, cost; or cost alone on a map without hazards.
    pub fn minimize(self, ranks: impl IntoIterator<Item = impl Into<Rank>>) -> Self {
        Self { ranks: ranks.into_iter().map(Into::into).collect(), ..self }
    }

    /// Answers the question; `None` if there is no way.
    ///
    /// # Errors
    /// If starts or goals are missing, on a wall or off the map, or the ranks cannot be compared exactly.
    pub fn solve(&self) -> Result<Option<Route>> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the buffers and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Option<Route>> {
        let ground = self.ground;
        let (ends, surcharges) = self.ends()?;
        let ranks = self.ranks_searched();
        let measures = self.measures(&ranks)?;
        let attempts = Attempts {
            ranks: &ranks,
            measures: &measures,
            ends: &ends,
            surcharges: &surcharges,
            prepared: self.prepared,
        };
        let mut path = match attempts.run(workspace)? {
            Found::Nothing => return Ok(None),
            Found::Path(path) => path,
            Found::Shortest { path, cost } => {
                let surcharge = surcharges.starts.at(ends.starts[0]) + surcharges.goals.at(ends.goals[0]);
                return Ok(Some(Route { path, totals: vec![(Rank::Cost, cost + surcharge)] }));
            }
        };
        straighten(&mut path, &measures);
        let totals = totals::of(&path, &measures[..self.ranks.len()], &ends, &surcharges);
        Ok(Some(Route { path: ground.cells(&path), totals: self.ranks.iter().cloned().zip(totals).collect() }))
    }

    /// Finds every cell's own best route to the goals, under the same ranks. See [`FlowField`] for an example.
    ///
    /// The starting costs of the goals count. Where the best route from a dear goal leads on to another, so do all the
    /// routes that enter it.
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with).
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        let (ends, surcharges) = self.ends()?;
        let packing = Packing::new(&self.ranks, &self.measures(&self.ranks)?, surcharges.spread())?;
        flow::to_goals(&packing, &ends, &surcharges.goals, workspace)
    }

    fn ends(&self) -> Result<(RouteEnds, Surcharges)> {
        if self.starts.is_empty() {
            return Err(Error::argument("starts", "a route needs at least one start"));
        }
        if self.goals.is_empty() {
            return Err(Error::argument("goals", "a route needs at least one goal"));
        }
        let from_edge = self.starts.has_edge();
        let to_edge = self.goals.has_edge();
        if from_edge && to_edge {
            return Err(Error::argument("goals", "the edge is one place, and the route already starts there"));
        }
        let starts = self.ground.open_indices(&self.starts, "start")?;
        let goals = self.ground.open_indices(&self.goals, "goal")?;
        let surcharges = Surcharges::new(self.ground, &self.starts, &self.goals, &self.ranks)?;
        Ok((RouteEnds { starts, goals, from_edge, to_edge, are_unequal: surcharges.spread() > 0.0 }, surcharges))
    }

    /// Ranks that only count special cells leave most steps free, so the number of steps decides after them.
    fn ranks_searched(&self) -> Cow<'_, [Rank]> {
        let counts_special_cells = |rank: &Rank| match rank {
            Rank::Hazard | Rank::Near | Rank::Doors => true,
            Rank::Steps | Rank::Cost | Rank::Layer(_) => false,
        };
        if !self.ranks.is_empty() && self.ranks.iter().all(counts_special_cells) {
            self.ranks.iter().cloned().chain([Rank::Steps]).collect()
        } else {
            Cow::Borrowed(&self.ranks)
        }
    }

    fn measures(&self, ranks: &[Rank]) -> Result<Vec<Measure<'m>>> {
        if ranks.is_empty() {
            return Err(Error::argument("minimize", "needs at least one rank"));
        }
        if let Some(twice) = (1..ranks.len()).find(|&later| ranks[..later].contains(&ranks[later])) {
            return Err(Error::argument("minimize", format!("names {} twice", ranks[twice])));
        }
        ranks.iter().map(|rank| Measure::new(self.ground, rank)).collect()
    }
}

/// Takes out the zigzags that no rank counts against.
fn straighten(path: &mut [usize], measures: &[Measure<'_>]) {
    let ground = measures[0].ground;
    let length_counts = || measures.iter().any(Measure::is_cost) && !ground.cheapest_ways_can_wander();
    if !ground.rules.has_diagonals() || length_counts() {
        return;
    }
    ground.straighten(path, |Exchange { old, new, .. }| {
        measures.iter().all(|measure| measure.step(new, Entering::Midway) <= measure.step(old, Entering::Midway))
    });
}
