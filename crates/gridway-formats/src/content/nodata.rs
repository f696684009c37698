//! The value that stands for no data, and which cells GDAL takes to hold it.

use crate::content::sample_type::{Kind, Real, SampleType};

/// Two floats match if they differ by less than this part of their sum. It is the same for `f32` and `f64`.
const TOLERANCE: f32 = 2.0 * f32::EPSILON;

/// A nodata value, in the type in which cells are compared with it.
#[derive(Clone, Copy)]
pub(crate) enum Nodata {
    Integer(f64),
    Single(f32),
    Double(f64),
}

impl Nodata {
    /// `None` if samples of this type cannot hold the declared value.
    pub fn new(declared: f64, sample: SampleType) -> Option<Self> {
        let count = libm::exp2(8.0 * sample.bytes as f64);
        let range = match sample.kind {
            Kind::Unsigned => 0.0..=count - 1.0,
            Kind::Signed => -count / 2.0..=count / 2.0 - 1.0,
            Kind::Float if sample.bytes == size_of::<f64>() => return Some(Self::Double(declared)),
            Kind::Float => {
                let rounded = declared as f32;
                return (rounded.is_finite() == declared.is_finite()).then_some(Self::Single(rounded));
            }
        };
        range.contains(&declared).then(|| Self::Integer(declared.trunc()))
    }

    /// Whether it is anything but NaN, which is nodata in any file.
    pub fn is_number(self) -> bool {
        match self {
            Self::Integer(nodata) | Self::Double(nodata) => !nodata.is_nan(),
            Self::Single(nodata) => !nodata.is_nan(),
        }
    }

    /// Whether a cell holds it.
    ///
    /// The sum of two huge floats is infinite, so they always match. GDAL does the same, and many files rely on it:
    /// they declare -3.4e38 and hold -3.4028235e38.
    #[inline(always)]
    pub fn matches(self, value: f64) -> bool {
        match self {
            Self::Integer(nodata) => value == nodata,
            Self::Single(nodata) => {
                let value = value as f32;
                (value == nodata) | ((value - nodata).abs() < TOLERANCE * (value + nodata).abs())
            }
            Self::Double(nodata) => {
                (value == nodata) | ((value - nodata).abs() < f64::from(TOLERANCE) * (value + nodata).abs())
            }
        }
    }

    /// Puts NaN in the cells that hold it.
    pub fn clear<T: Real>(self, values: &mut [T]) {
        if !self.is_number() {
            return;
        }
        // Each kind has a loop of its own, with no branch in it, so that the loop is vectorised.
        match self {
            Self::Integer(nodata) => clear_where(values, |value| value == T::from_f64(nodata)),
            Self::Single(nodata) => clear_where(values, |value| Self::Single(nodata).matches(value.into())),
            Self::Double(nodata) => clear_where(values, |value| Self::Double(nodata).matches(value.into())),
        }
    }
}

#[inline(always)]
fn clear_where<T: Real>(values: &mut [T], is_nodata: impl Fn(T) -> bool) {
    for value in values {
        *value = if is_nodata(*value) { T::from_f64(f64::NAN) } else { *value };
    }
}
