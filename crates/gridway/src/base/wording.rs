//! Numbers as errors print them.

use std::fmt;

/// A float, with an exponent where its digits would be too many to read.
pub(crate) struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value) = *self;
        if value == 0.0 || (1e-6..1e16).contains(&value.abs()) { write!(f, "{value}") } else { write!(f, "{value:e}") }
    }
}

/// So many of a thing whose plural ends in `s`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// The size of a grid.
pub(crate) fn rows_and_columns(rows: usize, cols: usize) -> String {
    format!("{} and {}", counted(rows, "row"), counted(cols, "column"))
}

/// Why a list is not that of a grid's cells.
pub(crate) fn wrong_length(rows: usize, cols: usize, noun: &str, given: usize) -> String {
    let needs = if rows == 1 { "needs" } else { "need" };
    let wanted = counted(rows * cols, noun);
    format!("{} of {} {needs} {wanted}, not {given}", counted(rows, "row"), counted(cols, "column"))
}
