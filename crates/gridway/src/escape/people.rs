//! How each person fares: their ways, each with the deadline that it keeps.

use super::answer::Person;
use super::deadlines::Deadlines;
use super::exits::Exits;
use super::problem::{EscapeProblem, Start};
use super::status::Status;
use super::way::Way;
use super::{fastest, latest};
use crate::base::error::Result;
use crate::base::memory::check_available;
use crate::kernels::context::Context;
use crate::search::tree::TreeBuffers;

/// The person at each of `starts`. A tie that only the search for their way finds is written into `deadlines`.
pub(super) fn at(
    problem: &EscapeProblem<'_>,
    starts: &[Start],
    deadlines: &mut Deadlines,
    buffers: &mut TreeBuffers,
    context: &Context,
) -> Result<Vec<Person>> {
    if starts.is_empty() {
        return Ok(Vec::new());
    }
    // Their ways are listed twice over while threads hand them in.
    check_available(starts.len().saturating_mul(size_of::<Person>() + 2 * size_of::<Way>()))?;
    let exits = Exits::new(problem);
    let mut unhindered = None;
    let ways = fastest::ways(problem, starts, &deadlines.given, &exits, &mut unhindered, context)?;
    let mut people: Vec<Person> =
        starts.iter().zip(ways).map(|(&start, way)| person(problem, start, way, &deadlines.given)).collect();

    let in_need: Vec<usize> = (0..people.len()).filter(|&number| needs_latest(&people[number])).collect();
    let their_starts: Vec<Start> = in_need.iter().map(|&number| starts[number]).collect();
    let ways = latest::ways(problem, &their_starts, deadlines, &exits, unhindered, buffers, context)?;
    for (number, mut way) in in_need.into_iter().zip(ways) {
        way.deadline = people[number].deadline;
        people[number].latest = Some(way);
    }

    for (start, person) in starts.iter().zip(&people) {
        if start.delay == 0.0 {
            deadlines.given[start.index] = person.deadline;
        }
    }
    Ok(people)
}

fn person(problem: &EscapeProblem<'_>, start: Start, mut fastest: Option<Way>, deadlines: &[f64]) -> Person {
    let depart = problem.timing.depart;
    let mut deadline = start.deadline(deadlines);
    match &mut fastest {
        Some(way) if way.keeps(deadline) => way.deadline = deadline,
        Some(_) => {}
        // The two searches round differently at the very edge of a tie, and must never disagree.
        None => deadline = deadline.min(depart),
    }
    let status = Status::of(deadline, depart);
    Person { start: problem.ground.cell(start.index), deadline, status, fastest, latest: None }
}

fn needs_latest(person: &Person) -> bool {
    match &person.fastest {
        Some(way) => way.deadline < person.deadline,
        None => person.deadline > f64::NEG_INFINITY,
    }
}
