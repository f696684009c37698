//! What a format's module writes ways and sets of cells from.

use gridway::Cell;
use serde_json::{Map, Value};

/// Some cells, and what is said about them.
#[derive(Clone, Debug)]
pub struct Feature<'a> {
    /// Names and values.
    pub properties: Map<String, Value>,
    /// At least one.
    pub cells: &'a [Cell],
    /// What shape they make.
    pub geometry: Geometry,
}

/// What shape the cells of a feature make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// They follow one another.
    Way,
    /// Each stands alone.
    Points,
}

/// Nine decimals are a tenth of a millimetre in degrees, and hide the last bits in which machines' sines differ.
pub(crate) fn rounded_coordinate(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}
