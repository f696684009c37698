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

/// The extremes among the costs of some cells, and how many cells have each.
#[derive(Debug, Clone, Copy)]
pub(super) struct CostCounts {
    pub least: f64,
    pub most: f64,
    pub at_least: usize,
    pub at_most: usize,
    pub cells: usize,
    /// The cells whose cost is not a whole number.
    pub fractions: usize,
}

impl CostCounts {
    const NONE: Self = Self { least: f64::MAX, most: 0.0, at_least: 0, at_most: 0, cells: 0, fractions: 0 };

    /// Takes one cell out of all counts but that of fractions.
    pub fn remove(&mut self, cost: f64) {
        self.cells -= 1;
        self.at_least -= usize::from(cost == self.least);
        self.at_most -= usize::from(cost == self.most);
        let Self { least, most, cells, fractions, .. } = *self;
        let all_cost = |cost| Self { least: cost, most: cost, at_least: cells, at_most: cells, cells, fractions };
        if cells == 0 {
            *self = Self { fractions, ..Self::NONE };
        } else if self.at_least == cells {
            *self = all_cost(least);
        } else if self.at_most == cells {
            *self = all_cost(most);
        }
    }
}

/// Whether a cost has a fraction. It may err above 2⁵², but needs no instruction that older processors lack.
#[inline(always)]
pub(super) fn is_fraction(cost: f64) -> bool {
    const LEAVES_NO_FRACTION: f64 = (1_u64 << 52) as f64;
    (cost + LEAVES_NO_FRACTION) - LEAVES_NO_FRACTION != cost
}

/// Counts the open cells in blocks, so that a block with an extreme is still in the cache when that is counted.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
pub(super) fn count_costs(costs: &Grid<'_>, marks: &[u8]) -> CostCounts {
    const BLOCK: usize = 2048;
    let mut counts = CostCounts::NONE;
    for (number, marks) in marks.chunks(BLOCK).enumerate() {
        let costs = costs.stretch(number * BLOCK, marks.len());
        let block = extremes(&costs, marks);
        counts.cells += block.cells;
        counts.fractions += block.fractions;
        if block.least < counts.least {
            counts.least = block.least;
            counts.at_least = 0;
        }
        if block.most > counts.most {
            counts.most = block.most;
            counts.at_most = 0;
        }
        let is_single = block.least == block.most;
        if block.least == counts.least {
            counts.at_least += if is_single { block.cells } else { count_of(block.least, &costs, marks) };
        }
        if block.most == counts.most {
            counts.at_most += if is_single { block.cells } else { count_of(block.most, &costs, marks) };
        }
    }
    counts
}

/// All but the counts at the extremes.
#[inline(always)]
fn extremes(costs: &Grid<'_>, marks: &[u8]) -> CostCounts {
    // The bits of floats that are not negative sort as they do, and integers vectorise.
    let mut least = f64::MAX.to_bits().cast_signed();
    let mut most = 0;
    let mut cells = 0;
    let mut fractions = 0;
    costs.zip(marks.iter(), |cost, marks| {
        let open = marks & mark::WALL == 0;
        let bits = cost.abs().to_bits().cast_signed();
        least = least.min(if open { bits } else { i64::MAX });
        most = most.max(if open { bits } else { 0 });
        cells += usize::from(open);
        fractions += usize::from(open & is_fraction(cost));
    });
    let [least, most] = [least, most].map(|bits| f64::from_bits(bits.cast_unsigned()));
    CostCounts { least, most, cells, fractions, ..CostCounts::NONE }
}

#[inline(always)]
fn count_of(wanted: f64, costs: &Grid<'_>, marks: &[u8]) -> usize {
    let mut count = 0;
    costs.zip(marks.iter(), |cost, marks| count += usize::from((marks & mark::WALL == 0) & (cost == wanted)));
    count
}
