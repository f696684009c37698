//! What a format's module writes ways and sets of cells from.

use std::borrow::Cow;

use gridway::Cell;
use gridway::internal::PackedPath;
use serde_json::{Map, Value};

/// Some cells, and what is said about them.
#[derive(Clone, Debug)]
pub struct Feature<'a> {
    /// Names and values.
    pub properties: Map<String, Value>,
    /// At least one.
    pub cells: FeatureCells<'a>,
    /// What shape they make.
    pub geometry: Geometry,
}

/// The cells of a feature.
#[derive(Clone, Copy, Debug)]
pub enum FeatureCells<'a> {
    /// One by one.
    Listed(&'a [Cell]),
    /// A path that is only spelled out while it is written.
    Packed(&'a PackedPath),
}

impl<'a> FeatureCells<'a> {
    pub(crate) fn listed(self) -> Cow<'a, [Cell]> {
        match self {
            Self::Listed(cells) => cells.into(),
            Self::Packed(path) => path.cells().into(),
        }
    }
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
