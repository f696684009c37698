//! `connect`: the cheapest set of cells that joins people to exits, which is a Steiner tree with weights on cells.

mod ascent;
mod bounds;
mod disjoint_sets;
mod flow;
mod graph;
mod grow;
mod improve;
mod legs;
mod meeting;
pub(crate) mod network;
mod problem;
mod recurrence;
mod reduce;
mod regions;
mod solver;
mod subsets;
#[cfg(test)]
mod tests;
mod time_limit;
mod trace;

use std::time::Duration;

use self::network::Network;
use self::problem::{Destination, Plan, Problem};
use self::regions::Regions;
use self::time_limit::TimeLimit;
use crate::base::clock::Clock;
use crate::base::error::{Error, Result};
use crate::base::places::Places;
use crate::base::progress::Progress;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::priced::Priced;
use crate::workspace::Workspace;

/// The options of [`Map::connect`](crate::Map::connect) and [`Map::connect_together`](crate::Map::connect_together).
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct ConnectQuery<'m> {
    ground: &'m Ground<'m>,
    sites: Vec<Places>,
    exits: Option<Places>,
    rank: Rank,
    time_limit: Duration,
}

impl<'m> ConnectQuery<'m> {
    /// Without exits, the people are linked to one another.
    pub(crate) fn new(ground: &'m Ground<'m>, people: Places, exits: Option<Places>) -> Self {
        let sites = people.list.into_iter().map(|place| Places { list: vec![place] }).collect();
        Self { ground, sites, exits, rank: Rank::Cost, time_limit: Duration::from_secs(10) }
    }

    /// Sets the prices. [`Rank::Cost`], the default, prices each cell at its cost, those of the people and of the
    /// exits used included. [`Rank::Doors`] prices doors at their cost and all else at 0.
    pub fn minimize(self, rank: impl Into<Rank>) -> Self {
        Self { rank: rank.into(), ..self }
    }

    /// Adds a region as one more person. Its cells count as joined to one another even where they lie apart, and all
    /// of them belong to the network.
    pub fn site(mut self, cells: impl Into<Places>) -> Self {
        self.sites.push(cells.into());
        self
    }

    /// Sets how long to look for a proof, in place of 10 seconds. After that the best network so far is returned.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Answers the question; `None` if someone cannot be linked at all.
    ///
    /// # Errors
    /// If people or exits are missing, on a wall or off the map, or the rank is neither cost nor doors.
    pub fn solve(&self) -> Result<Option<Network>> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Option<Network>> {
        let deflated = self.ground.deflated();
        let problem = self.problem(deflated.as_ref().unwrap_or(self.ground))?;
        let context = workspace.context();
        let plan = if meeting::applies(&problem) {
            meeting::solve(&problem, &context)?
        } else {
            solve_on_graph(&problem, self.time_limit, &workspace.clock, &context.progress)?
        };
        plan.map(|plan| Network::check(&problem, plan, &context.progress)).transpose()
    }

    /// Finds every cell's own cheapest way by sides to an exit, or to the first person if there are no exits.
    ///
    /// ```
    /// let map = gridway::Map::from_rows(["191", "111"])?;
    /// let flow = map.connect((0, 2), (0, 0)).flow_field(&mut gridway::Workspace::new())?;
    /// assert_eq!(flow.path((1, 1)).expect("a way"), [(1, 1), (1, 0), (0, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with).
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        let deflated = self.ground.deflated();
        flow::to_exits(&self.problem(deflated.as_ref().unwrap_or(self.ground))?, workspace)
    }

    /// A network keeps no distance from walls, so the ground must have its plain costs.
    fn problem<'g>(&self, ground: &'g Ground<'g>) -> Result<Problem<'g>> {
        let priced = match self.rank {
            Rank::Cost => Priced::AllCells,
            Rank::Doors => Priced::Doors,
            Rank::Hazard | Rank::Near | Rank::Steps | Rank::Turns | Rank::Worst | Rank::Layer(_) => {
                let reason = format!("connect can minimize doors or cost, not {}", self.rank);
                return Err(Error::argument("minimize", reason));
            }
        };
        if !ground.is_plain() {
            return Err(Error::argument("map", "connect prices cells, so it takes no heights, friction or slowdown"));
        }
        ground.refuse_locks("a network")?;
        if let Some([from, to]) = ground.passages.links.one_way().map(|ends| ends.map(|index| ground.cell(index))) {
            return Err(Error::argument(
                "links",
                format!("a network is walked both ways, but the link from {from} to {to} is one-way"),
            ));
        }
        if self.sites.is_empty() || self.sites.iter().any(|site| site.is_empty() || site.has_edge()) {
            return Err(Error::argument("people", "connect needs at least one person, and each must be on a cell"));
        }
        if self.sites.iter().chain(&self.exits).flat_map(Places::start_costs).any(f64::is_nan) {
            return Err(Error::argument("start_cost", "must be a number, not NaN"));
        }
        let sites = self.sites.iter().map(|site| ground.open_indices(site, "person")).collect::<Result<_>>()?;
        let destination = match &self.exits {
            None => Destination::FirstSite,
            Some(exits) if exits.is_empty() => return Err(Error::argument("exits", "connect needs at least one exit")),
            Some(exits) => {
                let mut cells = ground.open_indices(exits, "exit")?;
                if exits.has_edge() {
                    cells.extend(ground.border());
                }
                Destination::Exits(cells)
            }
        };
        Ok(Problem::new(ground, priced, sites, destination))
    }
}

fn solve_on_graph(problem: &Problem<'_>, limit: Duration, clock: &Clock, progress: &Progress) -> Result<Option<Plan>> {
    let time = TimeLimit::start(limit, clock, progress);
    let (regions, graph) = Regions::new(problem, progress)?;
    time.check_cancelled()?;
    if !graph.is_connected() {
        return Ok(None);
    }
    let solution = solver::solve(graph, regions.out, &time)?;
    time.check_cancelled()?;
    Ok(Some(Plan {
        usable: regions.cells_of(&solution.nodes),
        cost: solution.price,
        lower_bound: solution.lower_bound,
    }))
}
