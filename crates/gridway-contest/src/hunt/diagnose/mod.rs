//! Naming a mistake, only where a model of it prints what the program prints on many inputs, several of them wrong.

mod input_handling;
mod known_models;
mod overflow;
mod prober;

use std::time::Instant;

use fastrand::Rng;

use super::failure::{Failure, Verdict};
use super::judge::Judge;
use crate::mistakes::{Mistake, Model};
use crate::result::Result;
use input_handling::{keeps_state, swaps_sides};
use known_models::{matching_model, smaller_failure};
use overflow::least_overflowing_answer;
use prober::Prober;

/// The failure with its mistake, if that can be told. A known mistake may lead to a smaller failure too.
pub(super) fn diagnose(
    judge: &Judge<'_>,
    failure: Failure,
    models: &[Model],
    seed: u64,
    deadline: Instant,
) -> Result<Failure> {
    let prober = &mut Prober { judge, rng: Rng::with_seed(seed), deadline };
    let [case] = &failure.cases[..] else {
        let mistake = keeps_state(prober, &failure)?.then_some(Mistake::KeptState);
        return Ok(Failure { mistake, ..failure });
    };
    if swaps_sides(prober, case)? {
        return Ok(Failure { mistake: Some(Mistake::Swapped), ..failure });
    }
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(failure);
    }
    if let Some(model) = matching_model(prober, case, &failure.got, models)? {
        let family = failure.family;
        let smallest = smaller_failure(prober, case, model)?.unwrap_or(failure);
        return Ok(Failure { mistake: Some(model.mistake), family, ..smallest });
    }
    let mistake = least_overflowing_answer(prober, case)?.map(Mistake::SmallNumbers);
    Ok(Failure { mistake, ..failure })
}
