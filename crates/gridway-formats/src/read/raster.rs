//! A raster as it was read.

use gridway::Grid;

use crate::base::fault::Fault;
use crate::content::numbers::Numbers;
use crate::geo::frame::Frame;

/// A grid of numbers with its georeference, from [`Reader::raster`](crate::Reader::raster).
#[derive(Debug, Clone)]
pub struct Raster {
    grid: Grid<'static>,
    frame: Frame,
    is_mask: bool,
    warnings: Vec<String>,
}

impl Raster {
    pub(super) fn new(numbers: Numbers, warnings: &[Fault]) -> Self {
        Self {
            grid: numbers.grid,
            frame: numbers.frame,
            is_mask: numbers.is_mask,
            warnings: warnings.iter().map(Fault::to_string).collect(),
        }
    }

    /// The values, with NaN for nodata.
    pub fn grid(&self) -> &Grid<'static> {
        &self.grid
    }

    /// Hands the values over.
    pub fn into_grid(self) -> Grid<'static> {
        self.grid
    }

    /// Where the raster lies.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What may not have been read as the user meant; show these.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Whether the type of the file says that it is a mask, so that as a map its true cells are floor and the rest walls.
pub fn is_mask(raster: &Raster) -> bool {
    raster.is_mask
}
