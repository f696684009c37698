//! What a format's module reads from a raster.

use gridway::Grid;

use crate::base::fault::{Fault, Result};
use crate::content::sample_type::Real;
use crate::geo::frame::Frame;

/// Many programs fill the cells that have no data with a value beyond this, and some do not declare it.
const EXTREME: f64 = 1e37;

/// The numbers of a file, with NaN for nodata, and where they lie.
pub(crate) struct Numbers {
    pub grid: Grid<'static>,
    pub precision: Precision,
    pub frame: Frame,
    /// Whether the file's type is boolean, so that 1 stands for true and 0 for false.
    pub is_mask: bool,
    /// False if the reader has seen that no value is [extreme](is_extreme), which saves a pass over the cells.
    pub may_hold_extremes: bool,
    /// A sign that the file is no raster at all. It is a warning, or takes the place of an error that it explains.
    pub doubt: Option<Fault>,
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
            may_hold_extremes: true,
            doubt: None,
        })
    }

    pub fn double(values: Vec<f64>, frame: Frame) -> Result<Self> {
        Ok(Self {
            grid: Grid::new(frame.rows(), frame.cols(), values)?,
            precision: Precision::Double,
            frame,
            is_mask: false,
            may_hold_extremes: true,
            doubt: None,
        })
    }
}

/// Whether a value is finite, but too large to be meant as a number.
#[inline(always)]
pub(crate) fn is_extreme<T: Real>(value: T) -> bool {
    (value.abs() > T::from_f64(EXTREME)) & (value.abs() < T::from_f64(f64::INFINITY))
}

pub(crate) fn holds_extreme<T: Real>(values: &[T]) -> bool {
    // A loop that never ends early is vectorised.
    values.iter().fold(false, |found, &value| found | is_extreme(value))
}

impl Precision {
    /// The number with the fewest digits that a file of this precision would hold as `value`.
    pub fn as_typed(self, value: f64) -> f64 {
        match self {
            Self::Single => (value as f32).to_string().parse().unwrap_or(value),
            Self::Double => value,
        }
    }

    /// The nearest number that a file of this precision can hold.
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::Single => f64::from(value as f32),
            Self::Double => value,
        }
    }
}
