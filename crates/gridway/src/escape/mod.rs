//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.

pub(crate) mod answer;
mod arrival;
mod deadlines;
mod exits;
mod fastest;
mod latest;
mod latest_field;
mod people;
mod problem;
mod safe_travel;
pub(crate) mod status;
pub(crate) mod ties;
mod unhindered;
pub(crate) mod way;

use self::answer::Escape;
use self::latest_field::LatestField;
use self::problem::{End, EscapeProblem, Start, Timing};
use self::ties::Pass;
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;
use crate::base::places::Places;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::kernels::context::Context;
use crate::workspace::Workspace;

/// The options of [`Map::escape`](crate::Map::escape).
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct EscapeQuery<'m> {
    ground: &'m Ground<'m>,
    people: Places,
    exits: Places,
    arrival: Option<Grid<'m>>,
    timing: Timing,
}

impl<'m> EscapeQuery<'m> {
    pub(crate) fn new(ground: &'m Ground<'m>, people: Places, exits: Places) -> Self {
        let timing = Timing { speed: 1.0, fire_speed: 1.0, depart: 0.0, margin: 0.0 };
        Self { ground, people, exits, arrival: None, timing }
    }

    /// Sets what a step's cost is divided by to give its time, in place of 1.
    pub fn speed(self, speed: f64) -> Self {
        Self { timing: Timing { speed, ..self.timing }, ..self }
    }

    /// Sets the length that fire spreads in a unit of time, through the sides of cells, in place of 1.
    pub fn fire_speed(self, fire_speed: f64) -> Self {
        Self { timing: Timing { fire_speed, ..self.timing }, ..self }
    }

    /// Gives the hazard's time for each cell; NaN and infinity mean never. If the map has fire too, the earlier counts.
    pub fn arrival(self, times: Grid<'m>) -> Self {
        Self { arrival: Some(times), ..self }
    }

    /// Sets when people leave, in place of 0.
    pub fn depart(self, depart: f64) -> Self {
        Self { timing: Timing { depart, ..self.timing }, ..self }
    }

    /// Sets how far ahead of the hazard people must stay, in place of 0.
    pub fn margin(self, margin: f64) -> Self {
        Self { timing: Timing { margin, ..self.timing }, ..self }
    }

    /// Answers the question.
    ///
    /// # Errors
    /// If there is no exit, a place is on a wall or off the map, an option makes no sense, or the ways of so many
    /// people do not fit in memory.
    pub fn solve(&self) -> Result<Escape> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the threads and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Escape> {
        self.check()?;
        let ground = self.ground;
        let depart = self.timing.depart;
        let context = workspace.context();
        let starts = ground.open_places(&self.people, "person", |index, delay| Start { index, delay })?;
        let problem = self.problem(&context)?;
        let mut deadlines = deadlines::with_ties_broken(&problem, &context)?;
        let people = people::at(&problem, &starts, &mut deadlines, &mut workspace.tree, &context)?;
        let grid = |values: Vec<f64>| Grid::new(ground.rows(), ground.cols(), values);
        Ok(Escape { people, deadlines: grid(deadlines.given)?, arrival: grid(problem.arrival)?, depart })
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
        let context = workspace.context();
        let problem = self.problem(&context)?;
        let deadlines = deadlines::search(&problem, &[], Pass::Exact, &context)?;
        LatestField::new(&problem, &deadlines).flow_field(&mut workspace.tree, &context.progress)
    }

    fn check(&self) -> Result<()> {
        self.timing.check()?;
        if self.exits.is_empty() {
            return Err(Error::argument("exits", "an escape needs at least one exit"));
        }
        if self.people.has_edge() {
            return Err(Error::argument("people", "a person must start on a cell, not at the edge"));
        }
        self.check_arrival()
    }

    fn check_arrival(&self) -> Result<()> {
        match &self.arrival {
            Some(times) => self.ground.check_shape(times, "arrival times"),
            None => Ok(()),
        }
    }

    /// The options must have been checked.
    fn problem(&self, context: &Context) -> Result<EscapeProblem<'m>> {
        let exits = self.ground.open_places(&self.exits, "exit", End::exit)?;
        Ok(EscapeProblem {
            ground: self.ground,
            least_exit_time: exits.iter().map(|exit| exit.time).fold(0.0, f64::min),
            exits,
            to_edge: self.exits.has_edge(),
            timing: self.timing,
            arrival: arrival::times(self.ground, self.timing.fire_speed, self.arrival.as_ref(), context)?,
            only_fire: self.arrival.is_none(),
        })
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
    query.timing.check()?;
    query.check_arrival()?;
    let mut known_indices = Vec::with_capacity(known.len());
    for &(cell, deadline) in known {
        if deadline > f64::NEG_INFINITY {
            known_indices.push((query.ground.open_index(cell, "cell")?, deadline));
        }
    }
    let context = workspace.context();
    deadlines::search(&query.problem(&context)?, &known_indices, pass, &context)
}
