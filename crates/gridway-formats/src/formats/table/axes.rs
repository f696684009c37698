//! The columns in which a table gives a point.

use gridway::Cell;

use crate::base::fault::Result;
use crate::content::locator::Locator;

/// What the two columns of a point hold.
#[derive(Clone, Copy)]
pub(super) enum Axes {
    RowAndCol,
    Coordinates,
    Degrees,
}

impl Axes {
    /// In the order of preference, where a table has several.
    pub const ALL: [Self; 3] = [Self::RowAndCol, Self::Coordinates, Self::Degrees];

    /// The names that the first column may have, and those of the second.
    pub fn names(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::RowAndCol => [&["row"], &["col", "column"]],
            Self::Coordinates => [&["x", "easting"], &["y", "northing"]],
            Self::Degrees => [&["lon", "lng", "long", "longitude"], &["lat", "latitude"]],
        }
    }

    pub fn locate(self, point: (f64, f64), floor: Option<f64>, locator: &Locator<'_>) -> Result<Cell> {
        match self {
            Self::RowAndCol => locator.at_row_and_col(point, floor),
            Self::Coordinates => locator.at_coordinates(point, floor),
            Self::Degrees => locator.at_degrees(point, floor),
        }
    }
}
