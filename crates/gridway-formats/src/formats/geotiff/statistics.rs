//! The statistics that GDAL keeps of a band.

use crate::content::samples::Samples;

/// Of the finite values. A GIS that finds none in the file stretches its colours to infinity.
#[derive(Clone, Copy)]
pub(super) struct Statistics {
    count: f64,
    least: f64,
    most: f64,
    sum: f64,
    squares: f64,
}

impl Statistics {
    pub const NONE: Self = Self { count: 0.0, least: f64::INFINITY, most: f64::NEG_INFINITY, sum: 0.0, squares: 0.0 };

    pub fn of(samples: Samples<'_>) -> Self {
        let one = |value: f64| Self { count: 1.0, least: value, most: value, sum: value, squares: value * value };
        samples.values().filter(|value| value.is_finite()).map(one).fold(Self::NONE, Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        let least = if other.least < self.least { other.least } else { self.least };
        let most = if other.most > self.most { other.most } else { self.most };
        Self {
            count: self.count + other.count,
            least,
            most,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    /// As items of GDAL's tag of metadata, about the band with this index.
    pub fn xml_items(self, band: usize) -> Option<String> {
        let mean = self.sum / self.count;
        let deviation = (self.squares / self.count - mean * mean).max(0.0).sqrt();
        let items = [("MINIMUM", self.least), ("MAXIMUM", self.most), ("MEAN", mean), ("STDDEV", deviation)]
            .map(|(name, value)| format!("  <Item name=\"STATISTICS_{name}\" sample=\"{band}\">{value:?}</Item>\n"));
        (self.count > 0.0).then(|| items.concat())
    }
}
