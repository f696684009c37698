//! The units of a raster's values and of its coordinates, for the front ends.

use crate::geo::crs::unit::Unit;
use crate::geo::crs::vertical::VerticalUnit;
use crate::geo::frame::Frame;

/// Gives a frame the unit of values that a band or an array names. An empty name changes nothing.
pub fn with_band_unit(frame: Frame, name: &str) -> Frame {
    frame.with_band_unit(name)
}

/// What the band calls the unit of its values.
pub fn band_unit(frame: &Frame) -> Option<&str> {
    frame.band_unit_name()
}

/// The unit of the band, or else that of the vertical CRS, as GDAL gives it.
pub fn unit_of_values(frame: &Frame) -> Option<String> {
    band_unit(frame).map(str::to_owned).or_else(|| frame.vertical_unit().map(VerticalUnit::name))
}

/// The metres in a unit of the coordinates, or `None` if they are angles. With no CRS it is 1.
pub fn metres_in_coordinates(frame: &Frame) -> Option<f64> {
    let unit = frame.crs.as_ref().map_or(Unit::METRE, |crs| crs.unit);
    (!unit.is_angular()).then(|| unit.size())
}
