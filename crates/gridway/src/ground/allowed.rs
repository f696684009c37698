//! The values that the grids of a map may hold.

use crate::base::cell::Cell;
use crate::base::error::Error;

/// Sums of values up to this stay finite on the largest map.
const LARGEST_VALUE: f64 = 1e100;

/// The finite values that a grid may hold.
pub(super) struct Allowed {
    least: f64,
    /// The words for a value below that.
    rule: &'static str,
}

impl Allowed {
    pub const NOT_NEGATIVE: Self = Self { least: 0.0, rule: "it cannot be negative" };
    pub const POSITIVE: Self = Self { least: f64::MIN_POSITIVE, rule: "it must be above 0" };
    pub const ANY: Self = Self { least: -LARGEST_VALUE, rule: "it must be finite" };

    #[inline(always)]
    pub fn refuses(&self, value: f64) -> bool {
        (value < self.least) | ((value > LARGEST_VALUE) & (value < f64::INFINITY))
    }

    pub fn error(&self, what: &str, cell: Cell, value: f64) -> Error {
        let rule = if value < self.least { self.rule } else { "it must be at most 1e100, or infinite for a wall" };
        Error::Value { what: what.to_owned(), cell, value, rule }
    }
}
