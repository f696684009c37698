//! What a format's module reads from a raster.

use gridway::Grid;

use crate::base::fault::Result;
use crate::geo::frame::Frame;

/// The numbers of a file, with NaN for nodata, and where they lie.
pub(crate) struct Numbers {
    pub grid: Grid<'static>,
    pub precision: Precision,
    pub frame: Frame,
    /// Whether the file's type is boolean, so that 1 stands for true and 0 for false.
    pub is_mask: bool,
}

/// The narrowest float that holds the file's type exactly, in which the values are kept.
#[derive(Clone, Copy)]
pub(crate) enum Precision {
    Single,
    Double,
}

impl Numbers {
    pub fn single(values: Vec<f32>, frame: Frame) -> Result<Self> {
        Ok(Self {
            grid: Grid::new(frame.rows(), frame.cols(), values)?,
            precision: Precision::Single,
            frame,
            is_mask: false,
        })
    }

    pub fn double(values: Vec<f64>, frame: Frame) -> Result<Self> {
        Ok(Self {
            grid: Grid::new(frame.rows(), frame.cols(), values)?,
            precision: Precision::Double,
            frame,
            is_mask: false,
        })
    }
}

impl Precision {
    /// The nearest number that a file of this precision can hold.
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::Single => f64::from(value as f32),
            Self::Double => value,
        }
    }
}
