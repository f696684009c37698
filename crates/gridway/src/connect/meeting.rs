//! Up to two people and the exits, straight on the grid.
//!
//! A tree with three ends is three legs that meet in one cell, or two that meet outside. A leg of a best tree is never
//! dearer than the way from its end to either other end, which lets each search stop early.

use super::legs::{Legs, SearchedLegs};
use super::problem::{Plan, Problem};
use crate::base::error::Result;
use crate::kernels::choice::{self, LegKernel};
use crate::kernels::context::Context;
use crate::kernels::flood::Flood;

pub(super) fn applies(problem: &Problem<'_>) -> bool {
    problem.ground.is_flat() && problem.sites_to_link().len() <= 2 && problem.sites.iter().all(|site| site.len() == 1)
}

pub(super) fn solve(problem: &Problem<'_>, context: &Context) -> Result<Option<Plan>> {
    let progress = &context.progress;
    match choice::for_legs(problem.ground, context.kernels) {
        LegKernel::Flood { price } => {
            let exempt = problem.sites.concat();
            let flood = Flood { ground: problem.ground, priced: problem.priced, price, exempt: &exempt };
            solve_with(problem, |starts, wanted, most| flood.run(starts, wanted, most, progress))
        }
        LegKernel::General => {
            solve_with(problem, |starts, wanted, most| SearchedLegs::new(problem, starts, wanted, most, progress))
        }
    }
}

/// `find_legs` takes the starts, the cells after which it may stop, and the price at which it may.
fn solve_with<L: Legs>(
    problem: &Problem<'_>,
    find_legs: impl Fn(&[usize], &[usize], f64) -> Result<L>,
) -> Result<Option<Plan>> {
    let people = problem.sites_to_link().concat();
    let from_exits = find_legs(problem.exits(), &people, f64::INFINITY)?;
    let mut cost: f64 = people.iter().map(|&person| from_exits.price(person)).sum();
    if cost.is_infinite() {
        return Ok(None);
    }
    let mut usable = vec![false; problem.ground.len()];
    if let [first, second] = people[..] {
        let from_first = find_legs(&[first], &[second], from_exits.price(first))?;
        let from_second = find_legs(&[second], &[], from_exits.price(second).min(from_first.price(second)))?;
        let mut meeting = None;
        for index in 0..problem.ground.len() {
            if from_first.is_reached(index) & from_second.is_reached(index) {
                let legs = from_exits.price(index) + from_first.price(index) + from_second.price(index);
                let total = legs + problem.price(index);
                if total < cost {
                    cost = total;
                    meeting = Some(index);
                }
            }
        }
        if let Some(meeting) = meeting {
            for legs in [&from_exits, &from_first, &from_second] {
                mark_leg(problem, legs, meeting, &mut usable);
            }
            return Ok(Some(Plan { usable, cost, lower_bound: None }));
        }
    }
    for &person in &people {
        mark_leg(problem, &from_exits, person, &mut usable);
    }
    Ok(Some(Plan { usable, cost, lower_bound: None }))
}

fn mark_leg(problem: &Problem<'_>, legs: &impl Legs, mut index: usize, usable: &mut [bool]) {
    usable[index] = true;
    while let Some(direction) = legs.way_back(index) {
        index = problem.ground.step(index, direction).to;
        usable[index] = true;
    }
}
