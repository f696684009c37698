//! What a format's module writes a raster from.

use std::ops::Range;

/// The values of a raster with their unit. That of a frame is never written, since it is about other values.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    /// The values.
    pub samples: Samples<'a>,
    /// The name of their unit, if it is known.
    pub unit: Option<&'a str>,
}

impl<'a> From<Samples<'a>> for Band<'a> {
    fn from(samples: Samples<'a>) -> Self {
        Self { samples, unit: None }
    }
}

/// The values of a raster, row after row.
#[derive(Clone, Copy)]
pub enum Samples<'a> {
    /// Costs or times.
    Floats(&'a [f64]),
    /// Numbers of sources.
    Numbers(&'a [i32]),
    /// Classes.
    Classes(&'a [u8]),
}

impl<'a> Samples<'a> {
    pub(crate) fn len(self) -> usize {
        match self {
            Self::Floats(values) => values.len(),
            Self::Numbers(values) => values.len(),
            Self::Classes(values) => values.len(),
        }
    }

    pub(crate) fn bytes_each(self) -> usize {
        match self {
            Self::Floats(_) => 8,
            Self::Numbers(_) => 4,
            Self::Classes(_) => 1,
        }
    }

    pub(crate) fn part(self, range: Range<usize>) -> Self {
        match self {
            Self::Floats(values) => Self::Floats(&values[range]),
            Self::Numbers(values) => Self::Numbers(&values[range]),
            Self::Classes(values) => Self::Classes(&values[range]),
        }
    }

    pub(crate) fn values(self) -> impl Iterator<Item = f64> + 'a {
        (0..self.len()).map(move |index| match self {
            Self::Floats(values) => values[index],
            Self::Numbers(values) => values[index].into(),
            Self::Classes(values) => values[index].into(),
        })
    }
}
