//! Arithmetic on one line of a tile, in loops of fixed length that the compiler turns into vector instructions.
//!
//! Walls and cells off the map hold NaN, which no comparison lets in or out.

use super::tile::SIDE;
use crate::search::Spread;
use crate::{Charge, Corners, Walk};

pub(super) type Line = [f64; SIDE];

/// Lines start a whole vector apart. The cell after the end of one lies in the padding before the next.
const STRIDE: usize = SIDE + 8;

/// A tile with the ring around it. Line 0 and line `SIDE + 1` belong to the ring, as do lanes -1 and `SIDE`.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Plane(pub [f64; STRIDE * (SIDE + 2) + 8]);

impl Plane {
    pub const BLANK: Self = Self([f64::NAN; STRIDE * (SIDE + 2) + 8]);

    /// The position of a cell, with both counted from the ring.
    #[inline(always)]
    pub fn at(line: usize, lane: usize) -> usize {
        line * STRIDE + 7 + lane
    }

    /// A line, with `shift` 1; or with 0 or 2, the cells before or after each of its own.
    #[inline(always)]
    pub fn line(&self, line: usize, shift: usize) -> &Line {
        self.0[Self::at(line, shift)..].first_chunk().expect("a line of the plane")
    }

    #[inline(always)]
    pub fn line_mut(&mut self, line: usize) -> &mut Line {
        self.0[Self::at(line, 1)..].first_chunk_mut().expect("a line of the plane")
    }

    #[inline(always)]
    pub fn transpose_from(&mut self, other: &Self) {
        for pair in (0..SIDE + 2).step_by(2) {
            for lane in (0..SIDE + 2).step_by(2) {
                let ([a, b], [c, d]) = (other.two(pair, lane), other.two(pair + 1, lane));
                self.0[Self::at(lane, pair)..][..2].copy_from_slice(&[a, c]);
                self.0[Self::at(lane + 1, pair)..][..2].copy_from_slice(&[b, d]);
            }
        }
    }

    #[inline(always)]
    fn two(&self, line: usize, lane: usize) -> [f64; 2] {
        *self.0[Self::at(line, lane)..].first_chunk().expect("cells of the plane")
    }
}

/// A tile seen one way round: by rows, or by columns.
#[derive(Clone)]
pub(super) struct Face {
    pub values: Plane,
    pub costs: Plane,
    /// The least value that each cell may have, for deadlines; infinite on walls.
    pub floors: Plane,
    pub heights: Plane,
    pub friction: Plane,
    pub slowdown: Plane,
}

#[inline(always)]
pub(super) fn each(lane: impl Fn(usize) -> f64) -> Line {
    let mut line = [0.0; SIDE];
    for (at, value) in line.iter_mut().enumerate() {
        *value = lane(at);
    }
    line
}

#[inline(always)]
pub(super) fn lesser(new: f64, old: f64) -> f64 {
    if new < old { new } else { old }
}

#[inline(always)]
fn at_least(floor: f64, value: f64) -> f64 {
    if floor > value { floor } else { value }
}

impl Face {
    /// The prices of the steps into the line `to` from the line `from` at a shift, as `Map::step_cost` works them out.
    #[inline(always)]
    pub fn prices(&self, spread: &Spread<'_>, (from, to): (usize, usize), shift: usize, lengths: &Line) -> Line {
        let map = spread.map();
        let (mut left, mut entered) = ((from, shift), (to, 1));
        if spread.backward {
            std::mem::swap(&mut left, &mut entered);
        }
        let ends = |plane| (Plane::line(plane, left.0, left.1), Plane::line(plane, entered.0, entered.1));
        let (low, high) = ends(&self.heights);
        let effort = match map.heights {
            None => *lengths,
            Some((_, Walk::Naismith)) => each(
                #[inline(always)]
                |at| Walk::Naismith.seconds(lengths[at], high[at] - low[at]),
            ),
            Some((_, Walk::Tobler)) => each(
                #[inline(always)]
                |at| Walk::Tobler.seconds(lengths[at], high[at] - low[at]),
            ),
        };
        let (a, b) = ends(&self.costs);
        let mut prices = match (map.costs.uniform_value(), map.rules.charge) {
            (Some(cost), _) => each(|at| effort[at] * cost),
            (None, Charge::Enter) => each(|at| effort[at] * b[at]),
            (None, Charge::Mean) => each(|at| effort[at] * ((a[at] + b[at]) * 0.5)),
        };
        if map.friction.is_some() {
            let (a, b) = ends(&self.friction);
            prices = each(|at| prices[at] + lengths[at] * ((a[at] + b[at]) * 0.5));
        }
        if map.slowdown.is_some() {
            let (a, b) = ends(&self.slowdown);
            prices = each(|at| prices[at] * ((a[at] + b[at]) * 0.5));
        }
        let (a, b, pace) = (self.values.line(from, 1), self.values.line(to, shift), spread.pace);
        let unless = |shut: bool, price: f64| if shut { f64::NAN } else { price * pace };
        match if shift == 1 { Corners::Squeeze } else { map.rules.corners } {
            Corners::Forbid => each(|at| unless(a[at].is_nan() | b[at].is_nan(), prices[at])),
            Corners::Cut => each(|at| unless(a[at].is_nan() & b[at].is_nan(), prices[at])),
            Corners::Squeeze => each(|at| prices[at] * pace),
        }
    }

    /// The line `to` after the steps from the line `from`, as `Spread::advance` takes them.
    #[inline(always)]
    pub fn relaxed(
        &self,
        spread: &Spread<'_>,
        (from, to): (usize, usize),
        prices: &[Line; 3],
        diagonals: bool,
    ) -> Line {
        let (old, level) = (self.values.line(to, 1), self.values.line(from, 1));
        let (before, after) = (self.values.line(from, 0), self.values.line(from, 2));
        let Some(limits) = &spread.limits else {
            let straight = each(|at| lesser(level[at] + prices[1][at], old[at]));
            let all = |at: usize| lesser(before[at] + prices[0][at], lesser(after[at] + prices[2][at], straight[at]));
            return if diagonals { each(all) } else { straight };
        };
        let floors = self.floors.line(to, 1);
        let mut best = each(|at| lesser(at_least(floors[at], level[at] + prices[1][at]), old[at]));
        for (shift, source) in [(0, before), (2, after)].into_iter().filter(|_| diagonals) {
            let (a, b) = (self.floors.line(from, 1), self.floors.line(to, shift));
            let start = if limits.flanks { each(|at| at_least(lesser(a[at], b[at]), source[at])) } else { *source };
            best = each(|at| lesser(at_least(floors[at], start[at] + prices[shift][at]), best[at]));
        }
        best
    }
}

/// A bit for each lane in which `new` is less.
#[inline(always)]
pub(super) fn improved(new: &Line, old: &Line) -> u64 {
    // A loop, as `fold` would be compiled apart from its caller, for the narrowest vectors.
    let mut lanes = 0;
    for at in 0..SIDE {
        lanes |= u64::from(new[at] < old[at]) << at;
    }
    lanes
}
