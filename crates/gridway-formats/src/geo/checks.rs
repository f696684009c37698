//! Whether two grids agree.

use crate::base::command::WARP;
use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::geo::commands::{target_crs, target_grid};
use crate::geo::crs::reprojection::wrapped;
use crate::geo::frame::Frame;

/// How far the corners of two grids may differ, in cells.
const CORNER_TOLERANCE: f64 = 0.01;
/// How far two grids may lie apart on the earth, in degrees: about ten metres.
const EARTH_TOLERANCE: f64 = 1e-4;

/// What a raster that goes with a map holds, which decides how it is resampled safely.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    /// When a hazard arrives.
    ArrivalTimes,
    /// What makes a step dearer.
    Costs,
    /// Where people or exits are.
    Places,
}

impl Quantity {
    /// A new cell takes the earliest arrival and the highest cost of those that it touches.
    fn resampling(self) -> &'static str {
        match self {
            Self::ArrivalTimes => "min",
            Self::Costs => "max",
            Self::Places => "near",
        }
    }
}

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
    Err(fault!("its grid is {other}, but the map's is {map}"))
}

/// The same for a file, with the command that resamples it.
pub(crate) fn check_file_on_grid(map: &Frame, file: &Frame, quantity: Quantity) -> Result<()> {
    check_same_grid(map, file).map_err(|fault| with_resampling(fault, map, file, quantity))
}

fn with_resampling(mut fault: Fault, map: &Frame, file: &Frame, quantity: Quantity) -> Fault {
    if map.transform().is_none() || file.transform().is_none() {
        return fault;
    }
    let Some(grid) = target_grid(map) else {
        return fault.text("; the map does not have north up, so first put it on such a grid");
    };
    if quantity == Quantity::ArrivalTimes {
        fault = fault.text("; the hazard never comes where the file has no cells, so see that it covers the map");
    }
    let resampling = quantity.resampling();
    fault.text(format_args!("; resample it: {WARP} -r {resampling} {}{grid}", target_crs(map))).files("-resampled.tif")
}

fn have_same_corners(map: &Frame, other: &Frame) -> bool {
    let transform = map.affine();
    let allowed = CORNER_TOLERANCE * transform.cell_width().min(transform.cell_height());
    let are_near = |((x, y), (other_x, other_y)): ((f64, f64), (f64, f64))| {
        (x - other_x).abs().max((y - other_y).abs()) <= allowed
    };
    map.corners().into_iter().zip(other.corners()).all(are_near)
}

/// Two names for one CRS are common, so what counts is where each puts the grid.
fn lie_apart_on_earth(map: &Frame, other: &Frame) -> bool {
    let (Some(our_crs), Some(their_crs)) = (&map.crs, &other.crs) else { return false };
    if our_crs.is_same_as(their_crs) {
        return false;
    }
    let point = map.centre((map.rows() / 2, map.cols() / 2));
    let on_earth = [our_crs, their_crs].map(|crs| crs.reprojection().ok()?.to_degrees(point).ok());
    match on_earth {
        [Some((longitude, latitude)), Some((other_longitude, other_latitude))] => {
            wrapped(longitude - other_longitude).abs().max((latitude - other_latitude).abs()) > EARTH_TOLERANCE
        }
        // A datum that is known on one side only, as with NAD83 and NAD27, is another datum.
        [Some(_), None] | [None, Some(_)] => our_crs.has_code() && their_crs.has_code(),
        [None, None] => false,
    }
}
