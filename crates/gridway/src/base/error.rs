//! What can be wrong with a map or a query.

use super::cell::Cell;
use super::rank::Rank;
use super::shape::Shape;
use super::wording::Number;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input, lack of memory, or a search that was cancelled. Finding no way is not an error.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size of a grid is zero, too large, or not that of its values or of the map that it belongs to.
    #[error("{0}")]
    Shape(String),
    /// A cell holds a value that its grid does not allow.
    #[error("the {what} at {cell} is {}, but {rule}", Number(*.value))]
    #[non_exhaustive]
    Value {
        /// What the grid holds, such as `cost`.
        what: String,
        /// The first such cell in reading order.
        cell: Cell,
        /// Its value.
        value: f64,
        /// What is allowed.
        rule: &'static str,
    },
    /// A place lies outside the map.
    #[error("the {what} {cell} is off the map, which has {}, counted from 0", Shape { floors: *.floors, rows: *.rows, cols: *.cols })]
    #[non_exhaustive]
    OffMap {
        /// What the place is for, such as `start`.
        what: &'static str,
        /// The place.
        cell: Cell,
        /// The map's height.
        rows: usize,
        /// The map's width.
        cols: usize,
        /// The map's floors.
        floors: usize,
    },
    /// A place lies on a cell that cannot be entered.
    #[error("the {what} {cell} is {}", if *.by_radius { "within the radius of a wall" } else { "on a wall" })]
    #[non_exhaustive]
    OnWall {
        /// What the place is for, such as `start`.
        what: &'static str,
        /// The place.
        cell: Cell,
        /// Whether the cell is open in itself and only closed by [`Map::with_radius`](crate::Map::with_radius).
        by_radius: bool,
    },
    /// An option has a value that makes no sense.
    #[error("{name}: {reason}")]
    #[non_exhaustive]
    Argument {
        /// The name of the method or parameter.
        name: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// A rank other than the last holds fractions, so that rounding would decide its ties.
    #[error("{rank} holds fractions ({} at {cell}), and only the last rank may; put it last", Number(*.value))]
    #[non_exhaustive]
    Fraction {
        /// The rank.
        rank: Rank,
        /// A cell that is entered for a fraction, or a place whose starting cost is one.
        cell: Cell,
        /// That fraction.
        value: f64,
    },
    /// The progress callback of the [`Workspace`](crate::Workspace) stopped the search.
    #[error("the search was cancelled")]
    Cancelled,
    /// The system would not give the memory for so many places or ways.
    #[error("there is not enough memory for the places and their ways: {} MB or more", .bytes.div_ceil(1_000_000))]
    #[non_exhaustive]
    OutOfMemory {
        /// How much was needed when it ran out. The whole answer may need more.
        bytes: usize,
    },
}

impl Error {
    /// The cell that the error is about, if there is one.
    ///
    /// ```
    /// let map = gridway::Map::from_rows([".#"])?;
    /// let error = map.route((0, 0), (0, 1)).solve().expect_err("the goal is on a wall");
    /// assert_eq!(error.cell(), Some(gridway::Cell::new(0, 1)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Value { cell, .. }
            | Self::OffMap { cell, .. }
            | Self::OnWall { cell, .. }
            | Self::Fraction { cell, .. } => Some(*cell),
            Self::Shape(_) | Self::Argument { .. } | Self::Cancelled | Self::OutOfMemory { .. } => None,
        }
    }

    pub(crate) fn argument(name: &'static str, reason: impl Into<String>) -> Self {
        Self::Argument { name, reason: reason.into() }
    }
}

fn positive(name: &'static str, value: f64) -> Result<f64> {
    require(name, value, |value| value > 0.0, "a number above 0")
}

pub(crate) fn not_negative(name: &'static str, value: f64) -> Result<f64> {
    require(name, value, |value| value >= 0.0, "a number from 0 up")
}

pub(crate) fn finite(name: &'static str, value: f64) -> Result<f64> {
    require(name, value, |_| true, "a finite number")
}

/// Checks a size or a speed. Within these bounds, their products with the costs of any map stay finite.
pub(crate) fn scale(name: &'static str, value: f64) -> Result<f64> {
    positive(name, value)?;
    require(name, value, |value| (1e-30..=1e30).contains(&value), "from 1e-30 to 1e30")
}

pub(crate) fn require(name: &'static str, value: f64, holds: fn(f64) -> bool, wanted: &str) -> Result<f64> {
    if holds(value) && value.is_finite() {
        Ok(value)
    } else {
        Err(Error::argument(name, format!("must be {wanted}, not {}", Number(value))))
    }
}
