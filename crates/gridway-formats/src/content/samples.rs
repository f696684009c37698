//! What a format's module writes a raster from.

use std::ops::Range;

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
