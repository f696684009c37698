//! `connect`: the cheapest set of cells that joins people to exits, which is a Steiner tree with weights on cells.

mod ascent;
mod clock;
mod graph;
mod heuristic;
mod network;
mod recurrence;
mod reduce;
mod regions;
mod solver;
mod subsets;
#[cfg(test)]
mod tests;
mod trio;

use std::time::Duration;

pub use network::Network;

use crate::map::{Step, mark};
use crate::search::{Key, Model, Search};
use crate::workspace::Watch;
use crate::{Error, FlowField, Map, Places, Rank, Result, Workspace};

impl Map<'_> {
    /// Asks for the cheapest set of cells, joined by their sides, that links each of `people` to one of `exits`. A
    /// cell is paid for once, however many use it. Diagonals, lengths and hazards play no part.
    ///
    /// For two people, time and memory grow in step with the cells. For more they can grow exponentially, up to the
    /// [time limit](ConnectQuery::time_limit).
    ///
    /// ```
    /// use gridway::{Map, Places, Rank};
    ///
    /// let map = Map::from_rows([
    ///     "###+###",
    ///     "#@+.+@#",
    ///     "#######",
    /// ])?;
    /// let network = map.connect([(1, 1), (1, 5)], Places::edge()).minimize(Rank::Doors).solve()?.expect("a way");
    /// assert_eq!(network.opened(), [(0, 3), (1, 2), (1, 4)]);
    /// assert!(network.is_optimal());
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn connect(&self, people: impl Into<Places>, exits: impl Into<Places>) -> ConnectQuery<'_> {
        ConnectQuery { exits: Some(exits.into()), ..self.connect_together(people) }
    }

    /// As [`Map::connect`], but links `people` to one another.
    ///
    /// ```
    /// let map = gridway::Map::from_rows(["191", "111"])?;
    /// assert_eq!(map.connect_together([(0, 0), (0, 2)]).solve()?.expect("a way").cost(), 5.0);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn connect_together(&self, people: impl Into<Places>) -> ConnectQuery<'_> {
        let sites = people.into().list.into_iter().map(|place| Places { list: vec![place] }).collect();
        ConnectQuery { map: self, sites, exits: None, rank: Rank::Cost, time_limit: Duration::from_secs(10) }
    }
}

/// The options of [`Map::connect`] and [`Map::connect_together`].
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct ConnectQuery<'m> {
    map: &'m Map<'m>,
    sites: Vec<Places>,
    exits: Option<Places>,
    rank: Rank,
    time_limit: Duration,
}

impl ConnectQuery<'_> {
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
        let (problem, watch) = (self.problem()?, workspace.watch());
        let plan = if trio::applies(&problem) {
            trio::solve(&problem, &watch)?
        } else {
            solve_on_graph(&problem, self.time_limit, &watch)?
        };
        Ok(plan.map(|plan| Network::check(&problem, plan)))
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
        let (problem, watch) = (self.problem()?, workspace.watch());
        let (model, (mut ways, _)) = (Homeward(&problem), workspace.trail.begin::<2>(self.map.len(), &[]));
        let mut search = Search::new(&model, &mut ways);
        problem.exits.iter().for_each(|&exit| search.start(exit, [0; 2]));
        search.run(self.map, &watch)?;
        Ok(ways.flow_field(self.map))
    }

    fn problem(&self) -> Result<Problem<'_>> {
        let map = self.map;
        if !matches!(self.rank, Rank::Cost | Rank::Doors) {
            return Err(Error::argument("minimize", format!("connect can minimize doors or cost, not {}", self.rank)));
        }
        if !map.is_plain() {
            return Err(Error::argument("map", "connect prices cells, so it takes no heights, friction or slowdown"));
        }
        if self.sites.is_empty() || self.sites.iter().any(|site| site.is_empty() || site.has_edge()) {
            return Err(Error::argument("people", "connect needs at least one person, and each must be on a cell"));
        }
        let sites: Vec<_> = self.sites.iter().map(|site| map.open_indices(site, "person")).collect::<Result<_>>()?;
        let exits = match &self.exits {
            None => sites[0].clone(),
            Some(exits) if exits.is_empty() => return Err(Error::argument("exits", "connect needs at least one exit")),
            Some(exits) => {
                let mut cells = map.open_indices(exits, "exit")?;
                cells.extend(exits.has_edge().then(|| map.border()).into_iter().flatten());
                cells
            }
        };
        let mut own = vec![false; map.len()];
        for &index in sites.iter().flatten() {
            own[index] = true;
        }
        let (together, doors_only) = (self.exits.is_none(), self.rank == Rank::Doors);
        Ok(Problem { map, marks: map.marks(), doors_only, sites, exits, together, own })
    }
}

/// A checked query. Linking people to one another is linking them to the first as the exit.
struct Problem<'m> {
    map: &'m Map<'m>,
    marks: &'m [u8],
    doors_only: bool,
    sites: Vec<Vec<usize>>,
    exits: Vec<usize>,
    together: bool,
    /// The cells of the sites, which every network pays for.
    own: Vec<bool>,
}

impl Problem<'_> {
    #[inline(always)]
    fn full_price(&self, index: usize) -> f64 {
        if self.doors_only && self.marks[index] & mark::DOOR == 0 { 0.0 } else { self.map.costs.at(index) }
    }

    /// What a cell adds to a network that has the sites already.
    #[inline(always)]
    fn price(&self, index: usize) -> f64 {
        if self.own[index] { 0.0 } else { self.full_price(index) }
    }
}

/// Prices and then steps, back from the exits.
struct Homeward<'p>(&'p Problem<'p>);

impl Model<2> for Homeward<'_> {
    fn step(&self, [price, steps]: Key<2>, step: Step) -> Option<Key<2>> {
        (!step.is_diagonal()).then(|| [(f64::from_bits(price) + self.0.full_price(step.from)).to_bits(), steps + 1])
    }
}

/// What a solver claims, for [`Network::check`]. Amounts leave out the sites' own cells.
struct Plan {
    /// The cells that ways may use, besides the sites.
    usable: Vec<bool>,
    cost: f64,
    /// `None` if the cost is proven to be the least.
    lower_bound: Option<f64>,
}

fn solve_on_graph(problem: &Problem<'_>, time_limit: Duration, watch: &Watch) -> Result<Option<Plan>> {
    let clock = clock::Clock::new(time_limit, watch);
    let (regions, graph) = regions::Regions::new(problem, watch)?;
    if !graph.is_connected() {
        return Ok(None);
    }
    let solver::Solution { nodes, price, lower_bound } = solver::solve(graph, &clock);
    clock.check()?;
    Ok(Some(Plan { usable: regions.cells_of(&nodes), cost: price, lower_bound }))
}
