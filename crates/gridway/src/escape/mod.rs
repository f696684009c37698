//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.
//!
//! An escape is solved in two stages. One search back from the exits gives every cell's deadline, and with that an
//! [`Outlook`]. That finds the ways of those people who are asked about, each of whom then has a
//! [`Fate`](outlook::Fate): their deadline, their fastest way and their latest way. A way is searched for as a journey,
//! which is a start with a time of setting off. It is found as a trip, which is a list of steps, and kept packed.

pub(crate) mod answer;
mod arrival;
mod deadlines;
mod exits;
mod fastest;
mod guide;
mod journeys;
mod latest;
mod latest_field;
pub(crate) mod outlook;
pub(crate) mod packed_way;
mod problem;
mod safe_travel;
mod slowest;
pub(crate) mod status;
#[cfg(test)]
mod tests;
pub(crate) mod ties;
pub(crate) mod way;

use self::answer::{Escape, Person};
use self::latest_field::LatestField;
use self::outlook::{EscapeGrids, Outlook};
use self::packed_way::PackedWay;
use self::problem::{End, Situation, Start, Timing};
use self::ties::Pass;
use self::way::Way;
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;
use crate::base::memory::Allowance;
use crate::base::places::Places;
use crate::base::progress::Pacer;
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

    /// Answers the question, with the ways of all people. For the deadlines alone, give no people.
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
        let ground = self.ground;
        let Timing { depart, speed, .. } = self.timing;
        let outlook = outlook_of(self, workspace)?;
        let context = workspace.context();
        let everyone: Vec<usize> = (0..outlook.starts.len()).collect();
        let fates = outlook.fates_on(ground, &everyone, &context)?;

        let allowance = Allowance::default();
        let mut pacer = Pacer::new(&context.progress);
        let mut people = Vec::with_capacity(fates.len());
        for (start, fate) in outlook.starts.iter().zip(fates) {
            let mut spelled_out = |packed: &PackedWay| {
                pacer.advance(packed.path.cell_count(), people.len(), everyone.len())?;
                Way::of(ground, packed, start.delay, speed, &allowance)
            };
            let fastest = fate.fastest.as_ref().map(&mut spelled_out).transpose()?;
            let latest = fate.latest.as_ref().map(&mut spelled_out).transpose()?;
            let status = outlook.status_of(&fate);
            people.push(Person { start: ground.cell(start.index), deadline: fate.deadline, status, fastest, latest });
        }
        let EscapeGrids { deadlines, arrival } = outlook.into_grids();
        Ok(Escape { people, deadlines, arrival, depart })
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
        let situation = self.situation(&context)?;
        let problem = situation.on(self.ground);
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
        self.check_ground()
    }

    fn check_ground(&self) -> Result<()> {
        self.ground.refuse_locks("an escape")?;
        match &self.arrival {
            Some(times) => self.ground.check_shape(times, "arrival times"),
            None => Ok(()),
        }
    }

    /// The options must have been checked.
    fn situation(&self, context: &Context) -> Result<Situation> {
        Ok(Situation {
            exits: self.ground.open_places(&self.exits, "exit", End::exit)?,
            to_edge: self.exits.has_edge(),
            timing: self.timing,
            arrival: arrival::times(self.ground, self.timing.fire_speed, self.arrival.as_ref(), context)?,
            only_fire: self.arrival.is_none(),
        })
    }
}

/// The deadlines of a query, with the ways of its people left to be asked for.
///
/// # Errors
/// As for [`EscapeQuery::solve_with`].
pub fn outlook_of(query: &EscapeQuery<'_>, workspace: &mut Workspace) -> Result<Outlook> {
    query.check()?;
    let ground = query.ground;
    let context = workspace.context();
    let starts = ground.open_places(&query.people, "person", |index, delay| Start { index, delay })?;
    let situation = query.situation(&context)?;
    let deadlines = deadlines::with_ties_broken(&situation.on(ground), &context)?;
    Outlook::new(ground, situation, deadlines, starts, &context)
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
    query.check_ground()?;
    let mut known_indices = Vec::with_capacity(known.len());
    for &(cell, deadline) in known {
        if deadline > f64::NEG_INFINITY {
            known_indices.push((query.ground.open_index(cell, "cell")?, deadline));
        }
    }
    let context = workspace.context();
    deadlines::search(&query.situation(&context)?.on(query.ground), &known_indices, pass, &context)
}
