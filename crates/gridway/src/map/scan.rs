//! Passes over all values of a grid, in the widest vectors that the processor has. On a map of one cost they would
//! otherwise take a third of a field's time.

use multiversion::multiversion;

use super::build::Allowed;
use super::mark;
use super::terrain::is_wall_value;
use crate::Grid;

/// Walls up the cells with no data. Returns whether an open cell's value is not allowed, and the number of hazards.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
pub(super) fn admit(grid: &Grid<'_>, marks: &mut [u8], allowed: &Allowed) -> (bool, u32) {
    let (mut refused, mut hazards) = (false, 0_u32);
    grid.zip(marks.iter_mut(), |value, marks| {
        refused |= allowed.refuses(value) & (*marks & mark::WALL == 0);
        *marks = if is_wall_value(value) { mark::WALL } else { *marks };
        hazards += u32::from(*marks & mark::HAZARD != 0);
    });
    (refused, hazards)
}

/// The least and the greatest cost of an open cell.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
pub(super) fn range(costs: &Grid<'_>, marks: &[u8]) -> (f64, f64) {
    // The bits of floats that are not negative sort as they do, and integers vectorise.
    let (mut least, mut most) = (f64::MAX.to_bits().cast_signed(), 0);
    costs.zip(marks.iter(), |cost, marks| {
        let (open, bits) = (marks & mark::WALL == 0, cost.abs().to_bits().cast_signed());
        least = least.min(if open { bits } else { i64::MAX });
        most = most.max(if open { bits } else { 0 });
    });
    (f64::from_bits(least.cast_unsigned()), f64::from_bits(most.cast_unsigned()))
}
