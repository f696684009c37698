//! Heights, from whichever unit they are given in to metres.

use gridway::Grid;

use crate::base::allocation::ensure_memory;
use crate::base::fault::{Fault, Result};
use crate::base::message::{Mention, excerpt};
use crate::base::notes::Notes;
use crate::fault;
use crate::geo::crs::unit::{METRES_IN_FOOT, METRES_IN_US_FOOT, Unit};
use crate::geo::crs::vertical::VerticalUnit;
use crate::geo::frame::Frame;

/// Units that differ by less than this share, as all the feet do, count as one where units are compared.
const SAME_UNIT: f64 = 1e-4;

/// The unit of a map's heights, for [`Reader::height_unit`](crate::Reader::height_unit).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HeightUnit {
    /// Metres.
    Metres,
    /// International feet, of 0.3048 m.
    Feet,
    /// US survey feet, of 1200/3937 m.
    UsFeet,
}

impl HeightUnit {
    fn metres(self) -> f64 {
        match self {
            Self::Metres => 1.0,
            Self::Feet => METRES_IN_FOOT,
            Self::UsFeet => METRES_IN_US_FOOT,
        }
    }
}

/// Converts heights from the unit that is given, or else from that of the frame. Metres are not copied.
///
/// # Errors
/// If there is no memory for the converted heights.
pub fn heights_in_metres<'a>(
    heights: Grid<'a>,
    frame: &Frame,
    given: Option<HeightUnit>,
    notes: &mut Notes,
) -> Result<Grid<'a>> {
    let metres = match given {
        Some(unit) => unit.metres(),
        None => metres_in_own_unit(frame, notes),
    };
    if metres == 1.0 {
        return Ok(heights);
    }
    let floors = heights.floors();
    let rows = floors * heights.rows();
    let cols = heights.cols();
    ensure_memory(rows * cols, size_of::<f64>())?;
    let mut values = heights.into_vec();
    for value in &mut values {
        *value *= metres;
    }
    Ok(Grid::new(rows, cols, values)?.with_floors(floors)?)
}

/// The band's unit counts before that of the CRS, as in GDAL.
fn metres_in_own_unit(frame: &Frame, notes: &mut Notes) -> f64 {
    use VerticalUnit::{Metres, Unknown};

    let of_crs = frame.vertical_unit();
    let mut warn = |doubt: Fault| {
        notes.warnings.push(doubt.text("; give their unit with ").mention(Mention::of("height_unit")));
    };
    match (&frame.band_unit(), of_crs) {
        (Some(Metres(band)), Some(Metres(crs))) if (band / crs - 1.0).abs() > SAME_UNIT => {
            warn(fault!("the band and the CRS give the heights different units, and the band's was taken"));
            *band
        }
        (Some(Metres(metres)), _) | (None, Some(Metres(metres))) => *metres,
        (Some(Unknown(name)), Some(Metres(metres))) => {
            warn(fault!("the unit of the heights, {}, is not known, so that of the CRS was taken", excerpt(name)));
            *metres
        }
        (Some(Unknown(name)), _) | (None, Some(Unknown(name))) => {
            warn(fault!("the unit of the heights, {}, is not known, so they were taken as metres", excerpt(name)));
            1.0
        }
        (None, None) => {
            if let Some(unit) = imperial_unit(frame) {
                warn(fault!("the grid is in {unit}, but the heights have no unit and were taken as metres"));
            }
            1.0
        }
    }
}

/// The name of the grid's unit, if it is one that makes heights in metres doubtful.
fn imperial_unit(frame: &Frame) -> Option<&'static str> {
    let Unit::Metres(metres) = frame.unit() else { return None };
    let feet_in_unit = [("feet", 1.0), ("yards", 3.0), ("links", 0.66), ("chains", 66.0), ("miles", 5280.0)];
    let (name, _) = feet_in_unit.iter().find(|(_, feet)| (metres / (feet * METRES_IN_FOOT) - 1.0).abs() < SAME_UNIT)?;
    Some(name)
}
