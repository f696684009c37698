//! A solved escape.

use super::packed_way::Choke;
use super::status::Status;
use super::way::Way;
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

/// How one person fares.
#[derive(Debug, Clone, PartialEq)]
pub struct Person {
    pub(super) start: Cell,
    pub(super) deadline: f64,
    pub(super) status: Status,
    pub(super) fastest: Option<Way>,
    pub(super) latest: Option<Way>,
}

impl Person {
    /// Where they start.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Whether they get out.
    pub fn found(&self) -> bool {
        self.fastest.is_some()
    }

    /// Whether they are in time, or why not.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The time before which they must leave, as in [`Escape::deadlines`], less their delay.
    ///
    /// It is the latest start over all ways. The [fastest](Self::fastest) way may have to be begun sooner.
    pub fn deadline(&self) -> f64 {
        self.deadline
    }

    /// The fastest way that is safe at the time of leaving, if they get out. It has a deadline of its own.
    pub fn fastest(&self) -> Option<&Way> {
        self.fastest.as_ref()
    }

    /// A way that is safe for every start before their [deadline](Self::deadline), where the fastest is missing or has
    /// an earlier one. `None` if the fastest way serves, or there is no way at any time. See [`Way`] for an example.
    pub fn latest(&self) -> Option<&Way> {
        self.latest.as_ref()
    }

    /// Where the hazard closes the latest way, or the fastest if that serves. `None` if their deadline is infinite.
    pub fn choke(&self) -> Option<Choke> {
        self.latest().or(self.fastest())?.choke
    }

    /// The time that the fastest way takes, if they get out.
    pub fn time(&self) -> Option<f64> {
        self.fastest().map(Way::time)
    }

    /// The cells of the fastest way from the start to the exit, if they get out. The outside is not listed.
    pub fn path(&self) -> Option<&[Cell]> {
        self.fastest().map(Way::path)
    }

    /// The travel time at which they enter each cell of that path, if they get out.
    pub fn path_times(&self) -> Option<&[f64]> {
        self.fastest().map(Way::path_times)
    }
}
