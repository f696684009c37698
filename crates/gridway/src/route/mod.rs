//! `route`: the least exposed way, under ranked costs.

mod counts;
mod estimate;
mod ranked;

use crate::rank::Meter;
use crate::search::jump;
use crate::{Cell, Error, FlowField, Map, Places, Rank, Result, Workspace};

impl Map<'_> {
    /// Asks for the best route from any of `starts` to any of `goals`.
    ///
    /// Time and memory grow at most in step with the cells.
    ///
    /// ```
    /// use gridway::{Map, Rank};
    ///
    /// let map = Map::from_rows([
    ///     "@~E",
    ///     "...",
    /// ])?;
    /// let careful = map.route((0, 0), (0, 2)).solve()?.expect("a way");
    /// assert_eq!(careful.totals(), [(Rank::Hazard, 0.0), (Rank::Near, 1.0), (Rank::Cost, 4.0)]);
    ///
    /// let hasty = map.route((0, 0), (0, 2)).minimize([Rank::Steps]).solve()?.expect("a way");
    /// assert_eq!(hasty.path(), [(0, 0), (0, 1), (0, 2)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn route(&self, starts: impl Into<Places>, goals: impl Into<Places>) -> RouteQuery<'_> {
        let ranks = if self.has_hazards() { vec![Rank::Hazard, Rank::Near, Rank::Cost] } else { vec![Rank::Cost] };
        RouteQuery { map: self, starts: starts.into(), goals: goals.into(), ranks }
    }
}

/// The options of [`Map::route`].
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct RouteQuery<'m> {
    map: &'m Map<'m>,
    starts: Places,
    goals: Places,
    ranks: Vec<Rank>,
}

/// The checked ends of a route.
struct Ends {
    starts: Vec<usize>,
    goals: Vec<usize>,
    from_edge: bool,
    to_edge: bool,
}

impl RouteQuery<'_> {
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
        let (ends, meters) = (self.ends()?, self.meters()?);
        if let ([Rank::Cost], &[goal], false) = (&self.ranks[..], &ends.goals[..], ends.from_edge || ends.to_edge)
            && let Some(unit) = jump::unit(self.map)
        {
            let watch = workspace.watch();
            let found = jump::search(self.map, &ends.starts, goal, &mut workspace.trail, &watch)?;
            return Ok(found.map(|(path, length)| Route { path, totals: vec![(Rank::Cost, length * unit + 0.0)] }));
        }
        let path = ranked::search(&ends, &self.ranks, &meters, workspace)?;
        Ok(path.map(|path| Route {
            totals: self
                .ranks
                .iter()
                .zip(&meters)
                .map(|(rank, meter)| (rank.clone(), total(meter, &ends, &path)))
                .collect(),
            path: path.into_iter().map(|index| self.map.cell(index)).collect(),
        }))
    }

    /// Finds every cell's own best route to the goals, under the same ranks. See [`FlowField`] for an example.
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with).
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        ranked::flow_field(&self.ends()?, &self.ranks, &self.meters()?, workspace)
    }

    fn ends(&self) -> Result<Ends> {
        if self.starts.is_empty() {
            return Err(Error::argument("starts", "a route needs at least one start"));
        }
        if self.goals.is_empty() {
            return Err(Error::argument("goals", "a route needs at least one goal"));
        }
        let (from_edge, to_edge) = (self.starts.has_edge(), self.goals.has_edge());
        if from_edge && to_edge {
            return Err(Error::argument("goals", "the edge is one place, and the route already starts there"));
        }
        let (starts, goals) =
            (self.map.open_indices(&self.starts, "start")?, self.map.open_indices(&self.goals, "goal")?);
        Ok(Ends { starts, goals, from_edge, to_edge })
    }

    fn meters(&self) -> Result<Vec<Meter<'_>>> {
        if self.ranks.is_empty() {
            return Err(Error::argument("minimize", "needs at least one rank"));
        }
        if let Some(twice) = (1..self.ranks.len()).find(|&later| self.ranks[..later].contains(&self.ranks[later])) {
            return Err(Error::argument("minimize", format!("names {} twice", self.ranks[twice])));
        }
        self.ranks.iter().map(|rank| Meter::new(self.map, rank)).collect()
    }
}

/// What a path adds up to. Starting or ending at a given cell is never worse than by the outside, so that is assumed.
fn total(meter: &Meter<'_>, ends: &Ends, path: &[usize]) -> f64 {
    let (first, last) = (path[0], path[path.len() - 1]);
    let leaves = ends.to_edge && !ends.goals.contains(&last);
    let is_end = |index: usize| index == last && !leaves;
    let entry = if ends.from_edge && !ends.starts.contains(&first) { meter.step_in(first, is_end(first)) } else { 0.0 };
    let steps = path.windows(2).map(|pair| meter.step(meter.map.step_between(pair[0], pair[1]), is_end(pair[1])));
    steps.fold(entry, |sum, step| sum + step) + if leaves { meter.step_out(last) } else { 0.0 }
}

/// The answer to [`Map::route`].
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    path: Vec<Cell>,
    totals: Vec<(Rank, f64)>,
}

impl Route {
    /// The cells from the start to the goal. The outside is not listed.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// What the route adds up to in each rank, in the order of the ranks.
    pub fn totals(&self) -> &[(Rank, f64)] {
        &self.totals
    }

    /// The total of one rank, or `None` if the query did not rank it.
    pub fn total(&self, rank: &Rank) -> Option<f64> {
        self.totals.iter().find(|(known, _)| known == rank).map(|&(_, total)| total)
    }
}
