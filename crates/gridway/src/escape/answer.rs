//! A solved escape.

use super::status::Status;
use super::ways::Way;
use crate::base::cell::Cell;
use crate::base::grid::Grid;

/// The answer to [`Map::escape`](crate::Map::escape).
#[derive(Debug, Clone)]
pub struct Escape {
    pub(super) people: Vec<Person>,
    pub(super) deadlines: Grid<'static>,
    pub(super) arrival: Grid<'static>,
    pub(super) depart: f64,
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
    pub(super) start: Cell,
    pub(super) deadline: f64,
    pub(super) status: Status,
    pub(super) way: Option<Way>,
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
