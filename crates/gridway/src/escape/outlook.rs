//! An escape whose deadlines are known, and whose ways are found when they are asked for.

use std::collections::HashMap;

use super::deadlines::Deadlines;
use super::exits::Exits;
use super::packed_way::{Choke, PackedWay};
use super::problem::{EscapeProblem, Situation, Start};
use super::status::Status;
use super::ties::TIE;
use super::{fastest, latest, slowest};
use crate::base::error::Result;
use crate::base::grid::Grid;
use crate::base::memory::check_available;
use crate::base::shape::Shape;
use crate::ground::Ground;
use crate::kernels::context::Context;

/// How one person fares, as [`Person`](crate::Person) tells it.
#[derive(Debug, Clone)]
pub struct Fate {
    /// The time before which they must leave.
    pub deadline: f64,
    /// Their fastest way, if they get out.
    pub fastest: Option<PackedWay>,
    /// A way that keeps the deadline, where there is one and the fastest does not.
    pub latest: Option<PackedWay>,
}

impl Fate {
    /// What sets the deadline, if that is finite.
    pub fn choke(&self) -> Option<Choke> {
        self.latest.as_ref().or(self.fastest.as_ref())?.choke
    }
}

/// The grids of an [`Escape`](crate::Escape).
#[derive(Debug, Clone)]
pub struct EscapeGrids {
    /// The time before which each cell must be left.
    pub deadlines: Grid<'static>,
    /// When the hazard reaches each cell.
    pub arrival: Grid<'static>,
}

/// The deadlines of an escape, with all that is needed to find its ways later.
///
/// It does not borrow its map, so that a front end can keep it. People are known by their numbers, from 0.
#[derive(Debug, Clone)]
pub struct Outlook {
    shape: Shape,
    situation: Situation,
    deadlines: Deadlines,
    pub(super) starts: Vec<Start>,
    /// The fastest way of each person who is so close to a tie that only its search could tell.
    close_calls: HashMap<usize, Option<PackedWay>>,
}

impl Outlook {
    pub(super) fn new(
        ground: &Ground<'_>,
        situation: Situation,
        deadlines: Deadlines,
        starts: Vec<Start>,
        context: &Context,
    ) -> Result<Self> {
        let mut outlook = Self { shape: ground.shape(), situation, deadlines, starts, close_calls: HashMap::new() };
        let close: Vec<usize> = (0..outlook.starts.len()).filter(|&number| outlook.is_close_call(number)).collect();
        if close.is_empty() {
            return Ok(outlook);
        }
        let problem = outlook.situation.on(ground);
        let ways = outlook.fastest_ways(&problem, &close, &Exits::new(&problem), context)?;
        outlook.close_calls = close.iter().copied().zip(ways).collect();

        // A tie that only the search for a way finds holds for the cell too.
        for number in close {
            let start = outlook.starts[number];
            if start.delay == 0.0 {
                outlook.deadlines.bring_forward(start.index, outlook.deadline(number));
            }
        }
        Ok(outlook)
    }

    fn is_close_call(&self, number: usize) -> bool {
        let timing = self.situation.timing;
        let largest_time =
            self.deadlines.largest_time + timing.margin.abs() + timing.depart.abs() + self.starts[number].delay.abs();
        self.is_in_time(number) && self.deadline(number) - timing.depart <= 4.0 * TIE * largest_time
    }

    /// The time before which a person must leave.
    pub fn deadline(&self, number: usize) -> f64 {
        let deadline = self.starts[number].deadline(&self.deadlines.given);
        // The two searches round differently at the very edge of a tie, and must never disagree.
        match self.close_calls.get(&number) {
            Some(None) => deadline.min(self.situation.timing.depart),
            Some(Some(_)) | None => deadline,
        }
    }

    fn is_in_time(&self, number: usize) -> bool {
        self.situation.timing.depart < self.deadline(number)
    }

    pub(super) fn status_of(&self, fate: &Fate) -> Status {
        Status::of(fate.deadline, self.situation.timing.depart)
    }

    /// As [`Escape::deadlines`](crate::Escape::deadlines).
    pub fn deadlines(&self) -> Grid<'_> {
        Grid::of_shape(self.shape, &self.deadlines.given[..])
    }

    /// As [`Escape::arrival`](crate::Escape::arrival).
    pub fn arrival(&self) -> Grid<'_> {
        Grid::of_shape(self.shape, &self.situation.arrival[..])
    }

    /// Hands its grids over.
    pub fn into_grids(self) -> EscapeGrids {
        let grid = |values: Vec<f64>| Grid::of_shape(self.shape, values);
        EscapeGrids { deadlines: grid(self.deadlines.given), arrival: grid(self.situation.arrival) }
    }

    pub(crate) fn fates_on(&self, ground: &Ground<'_>, numbers: &[usize], context: &Context) -> Result<Vec<Fate>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        // Their ways are listed twice over while they are handed in.
        check_available(numbers.len().saturating_mul(2 * size_of::<Fate>()))?;
        let problem = self.situation.on(ground);
        let exits = Exits::new(&problem);
        let ways = self.fastest_ways(&problem, numbers, &exits, context)?;
        let mut fates: Vec<Fate> = numbers.iter().zip(ways).map(|(&number, way)| self.fate(number, way)).collect();

        let in_need: Vec<usize> = (0..fates.len()).filter(|&position| needs_latest(&fates[position])).collect();
        let starts: Vec<Start> = in_need.iter().map(|&position| self.starts[numbers[position]]).collect();
        for (position, mut way) in
            in_need.into_iter().zip(latest::ways(&problem, &starts, &self.deadlines, &exits, context)?)
        {
            way.deadline = fates[position].deadline;
            fates[position].latest = Some(way);
        }
        Ok(fates)
    }

    pub(crate) fn slowest_on(
        &self,
        ground: &Ground<'_>,
        numbers: &[usize],
        count: usize,
        context: &Context,
    ) -> Result<Vec<usize>> {
        let starts: Vec<Start> = numbers.iter().map(|&number| self.starts[number]).collect();
        let positions = slowest::candidates(&self.situation.on(ground), &starts, count, context)?;
        Ok(positions.into_iter().map(|position| numbers[position]).collect())
    }

    fn fastest_ways(
        &self,
        problem: &EscapeProblem<'_>,
        numbers: &[usize],
        exits: &Exits,
        context: &Context,
    ) -> Result<Vec<Option<PackedWay>>> {
        let needs_search = |number: usize| self.is_in_time(number) && !self.close_calls.contains_key(&number);
        let starts: Vec<Start> =
            numbers.iter().filter(|&&number| needs_search(number)).map(|&number| self.starts[number]).collect();
        let mut searched = fastest::ways(problem, &starts, &self.deadlines.given, exits, context)?.into_iter();
        let way = |&number: &usize| {
            if needs_search(number) { searched.next()? } else { self.close_calls.get(&number)?.clone() }
        };
        Ok(numbers.iter().map(way).collect())
    }

    fn fate(&self, number: usize, mut fastest: Option<PackedWay>) -> Fate {
        let mut deadline = self.deadline(number);
        match &mut fastest {
            Some(way) if way.keeps(deadline) => way.deadline = deadline,
            Some(_) => {}
            // Beyond close calls, only a travel time that overflows loses a way that the deadlines promise.
            None => deadline = deadline.min(self.situation.timing.depart),
        }
        Fate { deadline, fastest, latest: None }
    }
}

fn needs_latest(fate: &Fate) -> bool {
    match &fate.fastest {
        Some(way) => way.deadline < fate.deadline,
        None => fate.deadline > f64::NEG_INFINITY,
    }
}
