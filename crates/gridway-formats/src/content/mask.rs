//! The cells that a file marks as nodata apart from their values.

use crate::base::allocation::ensure_memory;
use crate::base::fault::Result;
use crate::content::sample_type::Real;

pub(crate) struct Mask {
    /// For each cell, in reading order.
    pub is_hidden: Vec<bool>,
}

impl Mask {
    /// From a mask band or an alpha band, where 0 hides a cell.
    pub fn from_band(values: &[f32]) -> Result<Self> {
        ensure_memory(values.len(), 1)?;
        Ok(Self { is_hidden: values.iter().map(|&value| value == 0.0).collect() })
    }

    /// Puts NaN in the hidden cells.
    pub fn apply<T: Real>(&self, values: &mut [T]) {
        for (value, &is_hidden) in values.iter_mut().zip(&self.is_hidden) {
            *value = if is_hidden { T::from_f64(f64::NAN) } else { *value };
        }
    }

    /// Whether it hides a cell that holds a number.
    pub fn hides_data<T: Real>(&self, values: &[T]) -> bool {
        values.iter().zip(&self.is_hidden).any(|(&value, &is_hidden)| is_hidden && !value.into().is_nan())
    }

    /// Whether it shows a cell that holds no number.
    pub fn shows_nodata<T: Real>(&self, values: &[T]) -> bool {
        values
            .iter()
            .zip(&self.is_hidden)
            .fold(false, |found, (&value, &is_hidden)| found | (!is_hidden & value.into().is_nan()))
    }
}
