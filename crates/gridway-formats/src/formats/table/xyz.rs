//! Telling a list of points, with x, y and a value on each line, from a map that is three cells wide.

use gridway::Grid;

use crate::base::fault::Fault;

/// Fewer lines than this tell nothing.
const FEWEST_POINTS: usize = 4;

/// The warning for a table that looks like such a list, if it does. `extension` is that of its name.
pub(crate) fn warning(table: &Grid<'_>, extension: &str) -> Option<Fault> {
    let is_list = table.cols() == 3 && (extension == "xyz" || holds_coordinates(table));
    is_list.then(|| {
        Fault::new(
            "this looks like an XYZ list of coordinates and values, but was read as a map of 3 columns; if it is a \
             list, make a raster of it: gdal_translate",
        )
        .files("-grid.tif")
    })
}

fn holds_coordinates(table: &Grid<'_>) -> bool {
    let xs: Vec<f64> = table.values().step_by(3).collect();
    let ys: Vec<f64> = table.values().skip(1).step_by(3).collect();
    if xs.len() < FEWEST_POINTS || !xs.iter().chain(&ys).all(|value| value.is_finite()) {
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
