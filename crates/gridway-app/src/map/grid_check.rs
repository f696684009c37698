//! The check that an array with a georeference lies on the map's grid.

use gridway_formats::Frame;
use gridway_formats::internal::check_same_grid;

use crate::diagnostic::{Diagnostic, Result};

/// Holds an array to the rule by which files share a grid. An array with no georeference needs only the map's size.
///
/// # Errors
/// If it lies elsewhere. The message is about the array, whose name the caller puts before it.
pub fn check_grid(map: &Frame, array: &Frame) -> Result<()> {
    if check_same_grid(map, array).is_ok() {
        return Ok(());
    }
    let grids = format!("its grid is {array}, but the map's is {map}");
    Err(Diagnostic::new(match farther_axis(map, array) {
        Some(axis) => format!("its coordinates of {axis} are not the map's: {grids}; resample it onto the map"),
        None => grids,
    }))
}

/// The axis along which two grids of one size lie farther apart, if their coordinates differ at all.
fn farther_axis(map: &Frame, array: &Frame) -> Option<&'static str> {
    if (map.rows(), map.cols()) != (array.rows(), array.cols()) {
        return None;
    }
    let mut x_apart = 0.0;
    let mut y_apart = 0.0;
    for corner in [(0, 0), (map.rows() - 1, map.cols() - 1)] {
        let (map_x, map_y) = map.centre(corner);
        let (array_x, array_y) = array.centre(corner);
        x_apart += (map_x - array_x).abs();
        y_apart += (map_y - array_y).abs();
    }
    if x_apart + y_apart == 0.0 {
        None
    } else if x_apart > y_apart {
        Some("x")
    } else {
        Some("y")
    }
}
