//! Passes over all values of a grid, in the widest vectors that the processor has. On a map of one cost they would
//! otherwise take a third of a field's time.

use multiversion::multiversion;

use super::allowed::Allowed;
use super::terrain::{is_wall_value, mark};
use crate::base::grid::Grid;

pub(super) struct Admission {
    /// Whether an open cell's value is not allowed.
    pub refused: bool,
    /// The hazards that are left.
    pub hazards: u32,
}

/// Walls up the cells with no data.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
pub(super) fn admit(grid: &Grid<'_>, marks: &mut [u8], allowed: &Allowed) -> Admission {
    let mut refused = false;
    let mut hazards = 0;
    grid.zip(marks.iter_mut(), |value, marks| {
        refused |= allowed.refuses(value) & (*marks & mark::WALL == 0);
        *marks = if is_wall_value(value) { mark::WALL } else { *marks };
        hazards += u32::from(*marks & mark::HAZARD != 0);
    });
    Admission { refused, hazards }
}

/// Bounds on the costs of the open cells.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CostRange {
    pub least: f64,
    pub most: f64,
}

impl CostRange {
    /// The cost of every open cell, if all have the same.
    pub fn single(self) -> Option<f64> {
        (self.least == self.most).then_some(self.least)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
pub(super) fn cost_range(costs: &Grid<'_>, marks: &[u8]) -> CostRange {
    // The bits of floats that are not negative sort as they do, and integers vectorise.
    let mut least = f64::MAX.to_bits().cast_signed();
    let mut most = 0;
    costs.zip(marks.iter(), |cost, marks| {
        let open = marks & mark::WALL == 0;
        let bits = cost.abs().to_bits().cast_signed();
        least = least.min(if open { bits } else { i64::MAX });
        most = most.max(if open { bits } else { 0 });
    });
    CostRange { least: f64::from_bits(least.cast_unsigned()), most: f64::from_bits(most.cast_unsigned()) }
}
