//! When the hazard reaches each cell.

use crate::base::error::Result;
use crate::base::grid::Grid;
use crate::base::memory::per_cell;
use crate::ground::Ground;
use crate::ground::measure::Measure;
use crate::ground::terrain::mark;
use crate::kernels::context::Context;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};
use crate::kernels::fill::fill;

/// The earlier of the fire's time and the given one; infinite for never.
pub(super) fn times(
    ground: &Ground<'_>,
    fire_speed: f64,
    given: Option<&Grid<'_>>,
    context: &Context,
) -> Result<Vec<f64>> {
    let mut times = fire_times(ground, fire_speed, context)?;
    if let Some(given) = given {
        // Minus infinity would read as "no way out at all".
        given.zip(times.iter_mut(), |given, time| *time = time.min(given).max(-1e300));
        if ground.has_mark(mark::SHELTER) {
            for (time, _) in times.iter_mut().zip(ground.marks()).filter(|&(_, marks)| marks & mark::SHELTER != 0) {
                *time = f64::INFINITY;
            }
        }
    }
    Ok(times)
}

fn fire_times(ground: &Ground<'_>, fire_speed: f64, context: &Context) -> Result<Vec<f64>> {
    let marks = if ground.has_hazards() { ground.marks() } else { &[] };
    let burning = marks.iter().enumerate().filter(|&(_, marks)| marks & (mark::FIRE | mark::SHELTER) == mark::FIRE);
    let fires: Vec<Seed> = burning.map(|(index, _)| Seed::new(index, 0.0)).collect();
    if fires.is_empty() {
        return Ok(per_cell(std::iter::repeat_n(f64::INFINITY, ground.len())));
    }
    let fuel = ground.for_fire();
    let mut times = fill(&FieldProblem::new(Measure::cost(&fuel), Travel::FromSeeds), &fires, context)?;
    for time in &mut times {
        // `min` turns the NaN of a wall into never.
        *time = (*time / fire_speed).min(f64::INFINITY);
    }
    Ok(times)
}
