//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.

mod deadlines;
pub(crate) mod ties;
mod ways;

use ties::Pass;

use crate::error::{finite, positive};
use crate::map::mark;
use crate::rank::Meter;
use crate::search::memory::per_cell;
use crate::search::{Limits, Seed, Spread};
use crate::workspace::Watch;
use crate::{Cell, Error, FlowField, Grid, Map, Places, Result, Workspace};

impl Map<'_> {
    /// Asks whether each of `people` can reach one of `exits` strictly ahead of the hazard, how fast, and how late
    /// they can leave. The answer has the deadline of every cell, so `people` may be [`Places::new`].
    ///
    /// The deadlines take one search, whose time and memory grow in step with the cells.
    ///
    /// ```
    /// let map = gridway::Map::from_rows([
    ///     "@...E",
    ///     "###.#",
    ///     "*...#",
    /// ])?;
    /// let escape = map.escape((0, 0), (0, 4)).solve()?;
    /// let person = &escape.people()[0];
    /// // The fire reaches the junction at 5, and the person needs 3 to get there.
    /// assert_eq!((person.time(), person.deadline()), (Some(4.0), 2.0));
    /// assert!(!map.escape((0, 0), (0, 4)).depart(2.0).solve()?.found());
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn escape(&self, people: impl Into<Places>, exits: impl Into<Places>) -> EscapeQuery<'_> {
        let (people, exits) = (people.into(), exits.into());
        EscapeQuery { map: self, people, exits, arrival: None, speed: 1.0, fire_speed: 1.0, depart: 0.0, margin: 0.0 }
    }
}

/// The options of [`Map::escape`].
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct EscapeQuery<'m> {
    map: &'m Map<'m>,
    people: Places,
    exits: Places,
    arrival: Option<Grid<'m>>,
    speed: f64,
    fire_speed: f64,
    depart: f64,
    margin: f64,
}

/// A checked query, with the hazard's times.
struct Scene<'m> {
    query: &'m EscapeQuery<'m>,
    map: &'m Map<'m>,
    exits: Vec<usize>,
    to_edge: bool,
    pace: f64,
    arrival: &'m [f64],
}

impl<'m> EscapeQuery<'m> {
    /// Sets what a step's cost is divided by to give its time, in place of 1.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Sets the length that fire spreads in a unit of time, through the sides of cells, in place of 1.
    pub fn fire_speed(self, fire_speed: f64) -> Self {
        Self { fire_speed, ..self }
    }

    /// Gives the hazard's time for each cell; NaN and infinity mean never. If the map has fire too, the earlier counts.
    pub fn arrival(self, times: Grid<'m>) -> Self {
        Self { arrival: Some(times), ..self }
    }

    /// Sets when people leave, in place of 0.
    pub fn depart(self, depart: f64) -> Self {
        Self { depart, ..self }
    }

    /// Sets how far ahead of the hazard people must stay, in place of 0.
    pub fn margin(self, margin: f64) -> Self {
        Self { margin, ..self }
    }

    /// Answers the question.
    ///
    /// # Errors
    /// If there is no exit, a place is on a wall or off the map, or an option makes no sense.
    pub fn solve(&self) -> Result<Escape> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the threads and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Escape> {
        self.check()?;
        let (map, watch) = (self.map, workspace.watch());
        let starts = map.open_indices(&self.people, "person")?;
        let arrival = self.hazard_times(&watch)?;
        let scene = self.scene(&arrival)?;
        let mut deadlines = scene.deadlines(&watch)?;
        let ways = scene.ways(&starts, &deadlines, &watch)?;
        let mut people = Vec::with_capacity(starts.len());
        for (start, way) in starts.into_iter().zip(ways) {
            if way.is_none() {
                // The two searches round differently at the very edge of a tie, and must never disagree.
                deadlines[start] = deadlines[start].min(self.depart);
            }
            let deadline = deadlines[start];
            people.push(Person { start: map.cell(start), deadline, status: Status::of(deadline, self.depart), way });
        }
        let grid = |values: Vec<f64>| Grid::new(map.rows(), map.cols(), values);
        Ok(Escape { people, deadlines: grid(deadlines)?, arrival: grid(arrival)?, depart: self.depart })
    }

    /// Finds, for every cell, the fastest among the ways by which it can be left latest. The people play no part.
    ///
    /// ```
    /// use gridway::{Cell, Map, Places, Workspace};
    ///
    /// let map = Map::from_rows(["*E....E"])?;
    /// let flow = map.escape(Places::new(), [(0, 1), (0, 6)]).flow_field(&mut Workspace::new())?;
    /// // The exit beside the fire is nearer, but the other leaves more time.
    /// assert_eq!(flow.next((0, 3)), Some(Cell::new(0, 4)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve_with`](Self::solve_with).
    pub fn flow_field(&self, workspace: &mut Workspace) -> Result<FlowField> {
        self.check()?;
        let arrival = self.hazard_times(&workspace.watch())?;
        self.scene(&arrival)?.flow_field(workspace)
    }

    fn scene<'s>(&'s self, arrival: &'s [f64]) -> Result<Scene<'s>> {
        let (map, exits) = (self.map, self.map.open_indices(&self.exits, "exit")?);
        Ok(Scene { query: self, map, exits, to_edge: self.exits.has_edge(), pace: 1.0 / self.speed, arrival })
    }

    fn check_figures(&self) -> Result<()> {
        for (name, speed) in [("speed", self.speed), ("fire_speed", self.fire_speed)] {
            crate::error::require(name, positive(name, speed)?, (1e-30..=1e30).contains(&speed), "from 1e-30 to 1e30")?;
        }
        finite("depart", self.depart)?;
        finite("margin", self.margin).map(drop)
    }

    fn check(&self) -> Result<()> {
        self.check_figures()?;
        if self.exits.is_empty() {
            return Err(Error::argument("exits", "an escape needs at least one exit"));
        }
        if self.people.has_edge() {
            return Err(Error::argument("people", "a person must start on a cell, not at the edge"));
        }
        self.arrival.as_ref().map_or(Ok(()), |times| self.map.check_shape(times, "arrival times"))
    }

    /// When the hazard reaches each cell; infinite for never.
    fn hazard_times(&self, watch: &Watch) -> Result<Vec<f64>> {
        let map = self.map;
        let marks = if map.has_hazards() { map.marks() } else { &[] };
        let burning = marks.iter().enumerate().filter(|&(_, marks)| marks & mark::FIRE != 0);
        let fires: Vec<Seed> = burning.map(|(index, _)| Seed { index, value: 0.0, place: 0 }).collect();
        let mut times = if fires.is_empty() {
            per_cell(std::iter::repeat_n(f64::INFINITY, map.len()))
        } else {
            let mut times = Spread::new(Meter::cost(&map.for_fire()), false).solve(&fires, watch)?;
            for time in &mut times {
                *time = (*time / self.fire_speed).min(f64::INFINITY);
            }
            times
        };
        if let Some(given) = &self.arrival {
            // Minus infinity would read as "no way out at all".
            given.zip(times.iter_mut(), |given, time| *time = time.min(given).max(-1e300));
        }
        Ok(times)
    }
}

/// The deadlines of one part of a larger map, row after row, given those `known` from the parts around it.
///
/// The query needs no exit, and its people play no part. A known deadline of minus infinity or NaN says nothing.
///
/// # Errors
/// If an exit or a known cell is on a wall or off the map, an option makes no sense, or it is cancelled.
pub fn part_deadlines(
    query: &EscapeQuery<'_>,
    known: &[(Cell, f64)],
    pass: Pass,
    workspace: &mut Workspace,
) -> Result<Vec<f64>> {
    query.check_figures()?;
    if let Some(times) = &query.arrival {
        query.map.check_shape(times, "arrival times")?;
    }
    let mut seeds = Vec::with_capacity(known.len());
    for &(cell, deadline) in known {
        if deadline > f64::NEG_INFINITY {
            seeds.push(Seed { index: query.map.open_index(cell, "cell")?, value: -deadline, place: 0 });
        }
    }
    let watch = workspace.watch();
    query.scene(&query.hazard_times(&watch)?)?.search_deadlines(pass, seeds, &watch)
}

impl Scene<'_> {
    /// The hazard's times less the margin, and less `slack` of their size.
    fn limits(&self, slack: f64) -> Limits<'_> {
        let EscapeQuery { margin, depart, .. } = *self.query;
        let slack = (slack, margin.abs().max(depart.abs()));
        Limits { arrival: self.arrival, marks: self.map.marks(), margin, slack, flanks: self.map.rules.has_flanks() }
    }

    /// The cells from which one is out, with the time that this still takes.
    fn ends(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        let border = self.to_edge.then(|| self.map.border()).into_iter().flatten();
        let outside = border.map(|index| (index, self.map.outside_cost(index) * self.pace + 0.0));
        self.exits.iter().map(|&index| (index, 0.0)).chain(outside)
    }
}

/// How things stand for someone who starts in a cell. `as u8` gives the class that the command line writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The cell cannot be entered.
    Wall = 0,
    /// There is no way out, hazard or not.
    NoRoute = 1,
    /// There is a way out, but not at the time of leaving.
    TooLate = 2,
    /// There is a way out at the time of leaving, and a deadline.
    InTime = 3,
    /// There is a way out that the hazard never takes.
    NoHurry = 4,
}

impl Status {
    /// The status of a cell with this deadline, as in [`Escape::deadlines`], for someone who leaves at `depart`.
    ///
    /// ```
    /// use gridway::Status;
    ///
    /// assert_eq!(Status::of(5.0, 4.0), Status::InTime);
    /// assert_eq!(Status::of(5.0, 5.0), Status::TooLate);
    /// ```
    pub fn of(deadline: f64, depart: f64) -> Self {
        match deadline {
            f64::INFINITY => Self::NoHurry,
            f64::NEG_INFINITY => Self::NoRoute,
            _ if deadline.is_nan() => Self::Wall,
            _ if depart < deadline => Self::InTime,
            _ => Self::TooLate,
        }
    }
}

/// The answer to [`Map::escape`].
#[derive(Debug, Clone)]
pub struct Escape {
    people: Vec<Person>,
    deadlines: Grid<'static>,
    arrival: Grid<'static>,
    depart: f64,
}

impl Escape {
    /// Whether everyone gets out.
    pub fn found(&self) -> bool {
        self.people.iter().all(Person::found)
    }

    /// The people, in the order given.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// The time before which one must leave each cell: infinite where there is no hurry, minus infinity where there
    /// is no way out, NaN on walls.
    pub fn deadlines(&self) -> &Grid<'static> {
        &self.deadlines
    }

    /// Hands the deadlines over.
    pub fn into_deadlines(self) -> Grid<'static> {
        self.deadlines
    }

    /// When the hazard reaches each cell, without the margin; infinite for never.
    pub fn arrival(&self) -> &Grid<'static> {
        &self.arrival
    }

    /// The status of each cell, row after row.
    pub fn statuses(&self) -> impl ExactSizeIterator<Item = Status> + '_ {
        self.deadlines.values().map(|deadline| Status::of(deadline, self.depart))
    }
}

/// An [`Escape`] taken apart, so that both of its grids can be handed on without a copy.
#[derive(Debug, Clone)]
pub struct EscapeParts {
    /// As [`Escape::people`].
    pub people: Vec<Person>,
    /// As [`Escape::deadlines`].
    pub deadlines: Grid<'static>,
    /// As [`Escape::arrival`].
    pub arrival: Grid<'static>,
}

impl From<Escape> for EscapeParts {
    fn from(escape: Escape) -> Self {
        Self { people: escape.people, deadlines: escape.deadlines, arrival: escape.arrival }
    }
}

/// How one person fares.
#[derive(Debug, Clone, PartialEq)]
pub struct Person {
    start: Cell,
    deadline: f64,
    status: Status,
    way: Option<ways::Way>,
}

impl Person {
    /// Where they start.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Whether they get out.
    pub fn found(&self) -> bool {
        self.way.is_some()
    }

    /// Whether they are in time, or why not.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The time before which they must leave, as in [`Escape::deadlines`].
    pub fn deadline(&self) -> f64 {
        self.deadline
    }

    /// The shortest travel time that is safe, if they get out.
    pub fn time(&self) -> Option<f64> {
        self.way.as_ref().map(|way| way.time)
    }

    /// Their cells from the start to the exit, if they get out. The outside is not listed.
    pub fn path(&self) -> Option<&[Cell]> {
        self.way.as_ref().map(|way| &way.path[..])
    }

    /// The travel time at which they enter each cell of the path, if they get out.
    pub fn path_times(&self) -> Option<&[f64]> {
        self.way.as_ref().map(|way| &way.times[..])
    }
}
