//! The parts of GDAL's commands that put a file on a map's grid.

use crate::base::command::quoted;
use crate::base::message::{Message, Number};
use crate::geo::frame::{Bounds, Frame};

/// The option for the CRS of a frame with a space behind it, or nothing if it has none.
pub(crate) fn target_crs(frame: &Frame) -> String {
    match frame.crs.as_ref().and_then(|crs| crs.text_for_gdal()) {
        Some(crs) => format!("-t_srs {} ", quoted(&crs)),
        None => String::new(),
    }
}

/// The options for the cells of a frame, or `None` if GDAL cannot make such a grid, as it does not have north up.
pub(crate) fn target_grid(frame: &Frame) -> Option<String> {
    let transform = frame.placement()?;
    if transform.is_rotated() || transform.x_per_col < 0.0 || transform.y_per_row > 0.0 {
        return None;
    }
    let Bounds { west, south, east, north } = frame.bounds();
    let [west, south, east, north] = [west, south, east, north].map(Number);
    Some(format!("-te {west} {south} {east} {north} -ts {} {}", frame.cols(), frame.rows()))
}

/// Copies the shapes of some layers, or of all if none is named, into GeoJSON in the CRS of `target`.
pub(crate) fn gather_shapes(target: Option<&Frame>, layers: &str) -> Message {
    let crs = match target {
        // GeoJSON can only name a CRS that has a code.
        Some(frame) if frame.crs.as_ref().is_some_and(|crs| !crs.has_code()) => "-t_srs EPSG:4326 ".to_owned(),
        Some(frame) => target_crs(frame),
        None => String::new(),
    };
    copy_shapes(&crs, layers, "-shapes.geojson")
}

/// Makes a raster on the map's grid of the cells that shapes cover. `target` is the map if they have a CRS.
pub(crate) fn burn_on_grid(map: &Frame, target: Option<&Frame>) -> Option<Message> {
    let crs = target.map(target_crs).unwrap_or_default();
    Some(burn(&crs, "", &target_grid(map)?))
}

/// Makes a map whose open cells are those that shapes touch, so that lines are joined at their sides.
pub(crate) fn burn_into_map(layers: &str) -> Message {
    burn("", layers, "-at -ts 1000 1000")
}

/// `gdal_rasterize` takes one layer and does not reproject, so the shapes are copied first.
fn burn(crs: &str, layers: &str, grid: &str) -> Message {
    let copy = "-burnt.gpkg";
    let command = copy_shapes(&format!("-nlt GEOMETRY -unsetFid {crs}"), layers, copy);
    command
        .text(format_args!(" && gdal_rasterize -burn 1 -a_nodata 0 -ot Byte {grid} "))
        .output(copy)
        .text(" ")
        .output("-burnt.tif")
}

fn copy_shapes(options: &str, layers: &str, ending: &'static str) -> Message {
    Message::from(format!("ogr2ogr -append -nln shapes {options}")).output(ending).text(" ").input().text(layers)
}
