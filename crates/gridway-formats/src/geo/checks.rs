//! Whether two grids agree, and whether one measures what it seems to.

use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::geo::frame::{Bounds, Frame};

/// How far the corners of two grids may differ, in cells.
const CORNER_TOLERANCE: f64 = 0.01;
/// How far two grids may lie apart on the earth, in degrees: about ten metres.
const EARTH_TOLERANCE: f64 = 1e-4;

/// Checks that a raster has the cells of a map. One with no georeference needs only the size.
///
/// # Errors
/// If it has not. The fault gives both grids, and names no file.
pub fn check_same_grid(map: &Frame, other: &Frame) -> Result<()> {
    let same_size = map.rows() == other.rows() && map.cols() == other.cols();
    let both_placed = map.transform().is_some() && other.transform().is_some();
    if same_size && (!both_placed || (have_same_corners(map, other) && !lie_apart_on_earth(map, other))) {
        return Ok(());
    }
    let fault = fault!("its grid is {other}, but the map's is {map}");
    Err(if both_placed { fault.text(format_args!("; resample it: {}", warp_command(map))) } else { fault })
}

fn have_same_corners(map: &Frame, other: &Frame) -> bool {
    let transform = map.affine();
    let allowed = CORNER_TOLERANCE * transform.cell_width().min(transform.cell_height());
    map.corners().into_iter().zip(other.corners()).all(|(ours, theirs)| largest_difference(ours, theirs) <= allowed)
}

/// Two names for one CRS are common, so what counts is where each puts the grid.
fn lie_apart_on_earth(map: &Frame, other: &Frame) -> bool {
    let on_earth = |frame: &Frame| frame.crs.as_ref()?.reprojection().ok()?.to_degrees(frame.centre((0, 0))).ok();
    match (on_earth(map), on_earth(other)) {
        (Some(ours), Some(theirs)) => largest_difference(ours, theirs) > EARTH_TOLERANCE,
        _ => false,
    }
}

fn largest_difference((x, y): (f64, f64), (other_x, other_y): (f64, f64)) -> f64 {
    (x - other_x).abs().max((y - other_y).abs())
}

/// The command that puts a raster on this grid.
fn warp_command(frame: &Frame) -> String {
    let Bounds { west, south, east, north } = frame.bounds();
    let crs = match frame.crs() {
        Some(crs) if crs.starts_with("EPSG:") => format!("-t_srs {crs} "),
        _ => String::new(),
    };
    format!("gdalwarp {crs}-te {west} {south} {east} {north} -ts {} {} IN OUT.tif", frame.cols(), frame.rows())
}

/// A warning, if lengths on this frame are not the metres that they seem to be.
pub fn frame_warning(frame: &Frame) -> Option<Fault> {
    match &frame.crs {
        Some(crs) if crs.is_web_mercator() => Some(Fault::new(
            "Web Mercator stretches lengths away from the equator; reproject to a local CRS with gdalwarp -t_srs",
        )),
        None if looks_like_degrees(frame) => Some(Fault::new(
            "the grid looks like degrees but has no CRS, so lengths are not metres; add a .prj or a CRS",
        )),
        _ => None,
    }
}

fn looks_like_degrees(frame: &Frame) -> bool {
    let Bounds { west, south, east, north } = frame.bounds();
    let fits_the_globe = west.abs().max(east.abs()) <= 360.0 && south.abs().max(north.abs()) <= 90.0;
    let (cell_width, _) = frame.cell_size(0);
    fits_the_globe && west != 0.0 && cell_width < 0.009
}
