//! `route`: the least exposed way, under ranked costs.

pub(crate) mod answer;
mod attempts;
mod closest;
mod flow;
pub(crate) mod many;
mod packing;
mod ranked;
mod smooth;
mod solver;
mod stateful;
mod surcharges;
#[cfg(test)]
mod tests;
mod totals;
mod trip;
mod worst;

use self::answer::Route;
use self::packing::Packing;
use self::solver::{Ranking, Solver, with_rounding};
use self::surcharges::Surcharges;
use crate::base::error::{Error, Result};
use crate::base::places::Places;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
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
    most_walls: usize,
    max_cost: f64,
    takes_closest: bool,
    is_smoothed: bool,
}

impl<'m> RouteQuery<'m> {
    pub(crate) fn new(ground: &'m Ground<'m>, prepared: &'m Prepared, starts: Places, goals: Places) -> Self {
        let ranks = if ground.has_hazards() { vec![Rank::Hazard, Rank::Near, Rank::Cost] } else { vec![Rank::Cost] };
        Self {
            ground,
            prepared,
            starts,
            goals,
            ranks,
            most_walls: 0,
            max_cost: f64::INFINITY,
            takes_closest: false,
            is_smoothed: false,
        }
    }

    /// Ranks what is added up: no amount of a later rank outweighs an earlier one, and only the last may hold
    /// fractions. The default is hazard, near, cost; or cost alone on a map without hazards.
    pub fn minimize(self, ranks: impl IntoIterator<Item = impl Into<Rank>>) -> Self {
        Self { ranks: ranks.into_iter().map(Into::into).collect(), ..self }
    }

    /// Lets the route enter up to so many walls, each as floor that costs 1. The map must have four moves, and neither
    /// a radius nor heights, friction or slowdown. No layer may be ranked, as it has no values on walls.
    ///
    /// ```
    /// let map = gridway::Map::from_rows([".#.#."])?;
    /// assert_eq!(map.route((0, 0), (0, 4)).break_walls(1).solve()?, None);
    /// let route = map.route((0, 0), (0, 4)).break_walls(2).solve()?.expect("a way");
    /// assert_eq!(route.broken(), [(0, 1), (0, 3)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn break_walls(self, most_walls: usize) -> Self {
        Self { most_walls, ..self }
    }

    /// Gives no route if the best one costs more than this. Where cost is the first rank, the search stops there.
    pub fn max_cost(self, max_cost: f64) -> Self {
        Self { max_cost, ..self }
    }

    /// Where no goal can be reached, asks for the best route to the cell that lies nearest to one, in a straight line
    /// on its floor. Goals may then be walls. [`Route::reaches_goal`] tells the two answers apart.
    ///
    /// ```
    /// let map = gridway::Map::from_rows(["..#."])?;
    /// let route = map.route((0, 0), (0, 3)).or_closest().solve()?.expect("a cell on that floor");
    /// assert!(!route.reaches_goal() && route.path() == [(0, 0), (0, 1)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn or_closest(self) -> Self {
        Self { takes_closest: true, ..self }
    }

    /// Also finds [waypoints](Route::waypoints). The straight legs between their centres touch no closed cell, and no
    /// hazard that the path avoids. They cost no more than the path, if each cell counts by the length inside it. The
    /// map must have no heights.
    ///
    /// ```
    /// let map = gridway::Map::new(4, 5)?;
    /// let route = map.route((0, 0), (3, 4)).smooth().solve()?.expect("a way");
    /// assert_eq!(route.waypoints().expect("it was smoothed"), [(0, 0), (3, 4)]);
    /// assert_eq!(route.smoothed_length(), Some(5.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn smooth(self) -> Self {
        Self { is_smoothed: true, ..self }
    }

    /// Answers the question; `None` if there is no way.
    ///
    /// # Errors
    /// If starts or goals are missing, on a wall or off the map, the ranks cannot be compared exactly, an option does not
    /// suit the map, or keys, walls and turns make more states than fit in memory.
    pub fn solve(&self) -> Result<Option<Route>> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the buffers and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Option<Route>> {
        self.check_options()?;
        let ranking = &self.ranking()?;
        if self.takes_closest && !self.goals.is_empty() {
            return self.best_or_closest(ranking, workspace);
        }
        self.with_solver(ranking, &self.goals, |solver| solver.best(workspace))
    }

    /// Finds every cell's own best route to the goals, under the same ranks. See [`FlowField`] for an example.
    ///
    /// The starting costs of the goals count. Where the best route from a dear goal leads on to another, so do all the
    /// routes that enter it. [`max_cost`](Self::max_cost), [`or_closest`](Self::or_closest) and
    /// [`smooth`](Self::smooth) concern the one route that [`solve`](Self::solve) gives, and play no part here.
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with), or if the next step depends on more than the cell, as it does with
    /// locks, walls to break, turns or the worst cell.
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        let ranking = &self.ranking()?;
        self.with_solver(ranking, &self.goals, |solver| {
            if solver.needs_states() {
                return Err(Error::argument(
                    "map",
                    "a flow field cannot follow keys, broken walls, turns or the worst cell",
                ));
            }
            let measures = ranking.measures(self.ground)?;
            let packing = Packing::new(&self.ranks, &measures[..ranking.asked], solver.surcharges.spread())?;
            flow::to_goals(&packing, solver.ends, &solver.surcharges.goals, workspace)
        })
    }

    fn best_or_closest(&self, ranking: &Ranking, workspace: &mut Workspace) -> Result<Option<Route>> {
        let ground = self.ground;
        let mut goals: Vec<usize> =
            self.goals.cells().map(|cell| ground.checked_index(cell, "goal")).collect::<Result<_>>()?;
        let mut open_goals = self.goals.clone();
        open_goals.retain(|cell| ground.is_open(ground.index(cell)));
        if !open_goals.is_empty()
            && let Some(route) = self.with_solver(ranking, &open_goals, |solver| solver.best(workspace))?
        {
            return Ok(Some(route));
        }

        if self.goals.has_edge() {
            goals.extend((0..ground.shape().cells_a_floor()).filter(|&index| ground.on_border(index)));
        }
        let (ends, surcharges) = self.ends_with(&Places::new(), ranking)?;
        let is_reached = self.solver(ranking, &ends, &surcharges).reachable(workspace)?;
        let closest = Places::from(ground.cells(&closest::among(ground, &is_reached, &goals)));
        if closest.is_empty() {
            return Ok(None);
        }
        let route = self.with_solver(ranking, &closest, |solver| solver.best(workspace))?;
        Ok(route.map(|route| Route { reaches_goal: false, ..route }))
    }

    fn with_solver<T>(
        &self,
        ranking: &Ranking,
        goals: &Places,
        solve: impl FnOnce(Solver<'_>) -> Result<T>,
    ) -> Result<T> {
        let (ends, surcharges) = self.ends_with(goals, ranking)?;
        if goals.is_empty() {
            return Err(Error::argument("goals", "a route needs at least one goal"));
        }
        solve(self.solver(ranking, &ends, &surcharges))
    }

    fn solver<'s>(&'s self, ranking: &'s Ranking, ends: &'s RouteEnds, surcharges: &'s Surcharges) -> Solver<'s> {
        let Self { ground, prepared, mut most_walls, max_cost, is_smoothed, .. } = *self;
        if most_walls > 0 && ground.first_lock().is_none() {
            // Only keys make a route enter a wall twice.
            most_walls = most_walls.min(ground.len() - ground.open_cells());
        }
        Solver { ground, prepared, ranking, ends, surcharges, most_walls, max_cost, is_smoothed }
    }

    fn ends_with(&self, goals: &Places, ranking: &Ranking) -> Result<(RouteEnds, Surcharges)> {
        if self.starts.is_empty() {
            return Err(Error::argument("starts", "a route needs at least one start"));
        }
        let from_edge = self.starts.has_edge();
        let to_edge = goals.has_edge();
        if from_edge && to_edge {
            return Err(Error::argument("goals", "the edge is one place, and the route already starts there"));
        }
        let start_cells = self.ground.open_indices(&self.starts, "start")?;
        let goal_cells = self.ground.open_indices(goals, "goal")?;
        let surcharges = Surcharges::new(self.ground, &self.starts, goals, &self.ranks)?;
        let most =
            if ranking.starts_with_cost() { with_rounding(self.max_cost) - surcharges.least() } else { f64::INFINITY };
        let are_unequal = surcharges.spread() > 0.0;
        Ok((RouteEnds { starts: start_cells, goals: goal_cells, from_edge, to_edge, are_unequal, most }, surcharges))
    }

    /// The ends of a query whose goals must be open.
    fn ends(&self) -> Result<(RouteEnds, Surcharges)> {
        self.ends_with(&self.goals, &self.ranking()?)
    }

    fn check_options(&self) -> Result<()> {
        let ground = self.ground;
        if self.max_cost.is_nan() {
            return Err(Error::argument("max_cost", "must be a number, not NaN"));
        }
        if self.is_smoothed && ground.relief.is_some() {
            return Err(Error::argument(
                "smooth",
                "straight legs are priced by their cells, so the map cannot be one of heights",
            ));
        }
        if !ground.is_plain() && self.ranks.iter().any(|rank| *ground.meaning_of(rank) == Rank::Worst) {
            return Err(Error::argument(
                "minimize",
                "worst compares the costs of cells, so the map cannot have heights, friction or slowdown",
            ));
        }
        if self.most_walls == 0 {
            return Ok(());
        }
        let ranks_a_layer = self.ranks.iter().any(|rank| matches!(*ground.meaning_of(rank), Rank::Layer(_)));
        let reason = if ground.rules.has_diagonals() {
            "walls can only be broken with four moves"
        } else if ground.has_radius() {
            "walls cannot be broken with a radius"
        } else if !ground.is_plain() || ranks_a_layer {
            "walls have no heights, friction, slowdown or layers, so none of those can count"
        } else {
            return Ok(());
        };
        Err(Error::argument("break_walls", reason))
    }

    fn ranking(&self) -> Result<Ranking> {
        let mut ranks: Vec<Rank> = self.ranks.iter().map(|rank| self.ground.meaning_of(rank).into_owned()).collect();
        if ranks.is_empty() {
            return Err(Error::argument("minimize", "needs at least one rank"));
        }
        if let Some(twice) = (1..ranks.len()).find(|&later| ranks[..later].contains(&ranks[later])) {
            return Err(Error::argument("minimize", format!("names {} twice", ranks[twice])));
        }
        let has_worst = ranks[0] == Rank::Worst;
        if has_worst {
            ranks.remove(0);
        }
        let asked = ranks.len();

        // Ranks that only count special cells or turns leave most steps free, so the number of steps decides after them.
        let leaves_steps_free = |rank: &Rank| match rank {
            Rank::Hazard | Rank::Near | Rank::Doors | Rank::Turns | Rank::Worst => true,
            Rank::Steps | Rank::Cost | Rank::Layer(_) => false,
        };
        if ranks.iter().all(leaves_steps_free) {
            ranks.push(Rank::Steps);
        }
        Ok(Ranking { has_worst, searched: ranks, asked })
    }
}

/// Whether the next step of a query's routes depends on the cell alone, so that it has a
/// [flow field](RouteQuery::flow_field).
///
/// # Errors
/// If its places or its ranks are refused.
pub fn has_flow_field(query: &RouteQuery<'_>) -> Result<bool> {
    query.with_solver(&query.ranking()?, &query.goals, |solver| Ok(!solver.needs_states()))
}
