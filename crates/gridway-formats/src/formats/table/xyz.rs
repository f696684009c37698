//! Telling a list of points, with x, y and a value on each line, from a map that is a few cells wide.

use std::ops::RangeInclusive;

use gridway::Grid;

use crate::base::fault::Fault;

/// Fewer lines than this tell nothing.
const FEWEST_POINTS: usize = 4;
/// Behind its value, a point may have a class or a colour.
const LIST_COLUMNS: RangeInclusive<usize> = 3..=6;

/// The warning for a table that looks like such a list, if it does. `extension` is that of its name.
pub(crate) fn warning(table: &Grid<'_>, extension: &str) -> Option<Fault> {
    let cols = table.cols();
    let is_list = LIST_COLUMNS.contains(&cols) && (extension == "xyz" || holds_coordinates(table));
    is_list.then(|| {
        Fault::new(format!(
            "this looks like an XYZ list of coordinates and values, but was read as a map of {cols} columns; if it is \
             a list, make a raster of it: gdal_translate",
        ))
        .files("-grid.tif")
    })
}

fn holds_coordinates(table: &Grid<'_>) -> bool {
    let pairs = table.values().zip(table.values().skip(1)).step_by(table.cols());
    let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.filter(|(x, y)| x.is_finite() && y.is_finite()).unzip();
    // A list may lack a few coordinates, whereas a map may have many walls.
    if xs.len() < FEWEST_POINTS || 5 * xs.len() < 4 * table.rows() {
        return false;
    }
    let mut points: Vec<[u64; 2]> = xs.iter().zip(&ys).map(|(x, y)| [x.to_bits(), y.to_bits()]).collect();
    points.sort_unstable();
    points.dedup();
    if points.len() < xs.len() {
        return false;
    }
    let columns = distinct(&xs);
    let rows = distinct(&ys);
    if columns.len() < 2 || rows.len() < 2 {
        return false;
    }
    // A list leaves out the cells of nodata. Among few lines, only a full grid is more than chance.
    let cells = columns.len().saturating_mul(rows.len());
    let fills_a_grid = cells == points.len() || (points.len() >= 12 && cells <= 3 * points.len());
    let lies_in_one_place = is_narrow(&columns) && is_narrow(&rows) && !is_narrow(&distinct(&[xs[0], ys[0]]));
    (fills_a_grid && (is_in_order(&xs) || is_in_order(&ys))) || lies_in_one_place
}

/// From the least to the greatest.
fn distinct(values: &[f64]) -> Vec<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.dedup();
    values
}

fn is_in_order(values: &[f64]) -> bool {
    values.is_sorted() || values.iter().rev().is_sorted()
}

/// Whether sorted values differ little for their size, as the coordinates of one area do.
fn is_narrow(sorted: &[f64]) -> bool {
    sorted[sorted.len() - 1] - sorted[0] < 0.05 * sorted[0].abs()
}
