//! The units of coordinates.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Degrees,
    /// So many metres.
    Metres(f64),
}

impl Unit {
    pub const METRE: Self = Self::Metres(1.0);
    pub const KILOMETRE: Self = Self::Metres(1000.0);
    pub const FOOT: Self = Self::Metres(0.3048);
    pub const US_SURVEY_FOOT: Self = Self::Metres(1200.0 / 3937.0);
}
