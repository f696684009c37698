//! What a file says of the unit of its heights.

use crate::geo::crs::unit::{metres_in, metres_in_code};

/// The units that are written, by their names and EPSG codes.
const WRITTEN: [(&str, u16); 7] = [
    ("metre", 9001),
    ("foot", 9002),
    ("US survey foot", 9003),
    ("fathom", 9014),
    ("kilometre", 9036),
    ("centimetre", 1033),
    ("millimetre", 1025),
];
/// A unit is written as the nearest of those, if it differs by less than this share, as the old feet do.
const NEAR_ENOUGH: f64 = 1e-5;

/// The unit of heights, as a file gives it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum VerticalUnit {
    /// So many metres.
    Metres(f64),
    /// What the file calls a unit whose size is not known.
    Unknown(String),
}

impl VerticalUnit {
    /// `None` for the names that stand for no unit.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim();
        let is_none = ["", "no", "none", "unknown", "unspecified"].iter().any(|none| name.eq_ignore_ascii_case(none));
        (!is_none).then(|| metres_in(name).map_or_else(|| Self::Unknown(name.to_owned()), Self::Metres))
    }

    /// A name that [`named`](Self::named) reads back.
    pub fn name(&self) -> String {
        match self {
            Self::Metres(metres) => self.written().map_or_else(|| format!("{metres} m"), |(name, _)| name.to_owned()),
            Self::Unknown(name) => name.clone(),
        }
    }

    /// The EPSG code of the unit itself.
    pub(super) fn unit_code(&self) -> Option<u16> {
        self.written().map(|(_, code)| code)
    }

    fn written(&self) -> Option<(&'static str, u16)> {
        let Self::Metres(metres) = *self else { return None };
        let gap =
            |&(_, code): &(&str, u16)| metres_in_code(code).map_or(f64::INFINITY, |size| (metres / size - 1.0).abs());
        WRITTEN.into_iter().min_by(|one, other| gap(one).total_cmp(&gap(other))).filter(|unit| gap(unit) < NEAR_ENOUGH)
    }

    /// By the EPSG code of the unit itself.
    pub(super) fn of_unit_code(code: u16) -> Self {
        metres_in_code(code).map_or_else(|| Self::Unknown(format!("EPSG:{code}")), Self::Metres)
    }

    /// By the EPSG code of a vertical CRS, as of version 11.022 of the registry, in which most are in metres.
    pub(super) fn of_crs_code(code: u16) -> Self {
        match code {
            5614 | 6130..=6132 | 8050 | 8051 | 8228 | 8897 => Self::of_unit_code(9002),
            5702 | 6358..=6360 | 8052 | 8053 => Self::of_unit_code(9003),
            5754 => Self::of_unit_code(9095),
            3855..=10678 | 20000 | 20034..=20036 => Self::Metres(1.0),
            _ => Self::Unknown(format!("that of EPSG:{code}")),
        }
    }
}
