//! Hill shading, in light from the north-west.

use crate::view::View;

/// The direction to the sun: how far it points west, which is as far as it points north, and how far up.
const SUN_SIDEWAYS: f64 = 0.5;
const SUN_UP: f64 = 0.7;
const CONTRAST: f64 = 0.8;
/// Bounds that leave a colour recognizable on any slope.
const DARKEST: f64 = -0.5;
const BRIGHTEST: f64 = 0.35;

/// How much brighter than level ground a block is, given the height of each block. It is negative in the shade.
pub(crate) fn brightness(view: &View<'_>, heights: &[f64], block: usize) -> f64 {
    let first_of_floor = block - block % view.blocks_a_floor();
    let row = block / view.cols % view.rows;
    let col = block % view.cols;
    let height_at = |row: usize, col: usize| {
        let height = heights[first_of_floor + row.min(view.rows - 1) * view.cols + col.min(view.cols - 1)];
        if height.is_nan() { heights[block] } else { height }
    };
    let cell = view.cell_size();
    let rise_east = height_at(row, col + 1) - height_at(row, col.saturating_sub(1));
    let rise_south = height_at(row + 1, col) - height_at(row.saturating_sub(1), col);
    let east = rise_east / (cell.width * view.factor as f64);
    let south = rise_south / (cell.height * view.factor as f64);
    // The cosine of the angle between the sun and the normal of the slope.
    let lit = (SUN_SIDEWAYS * (east + south) + SUN_UP) / (1.0 + east * east + south * south).sqrt();
    if lit.is_nan() { 0.0 } else { ((lit - SUN_UP) * CONTRAST).clamp(DARKEST, BRIGHTEST) }
}
