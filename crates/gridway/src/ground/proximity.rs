//! Which cells lie close to cells with a mark, in time that does not depend on the distance.

use super::direction::Direction;
use super::spacing::Spacing;

/// The marks of a rectangle of the map, row after row.
pub(super) struct Patch<'m> {
    pub marks: &'m [u8],
    pub cols: usize,
    /// The row of the map at which it starts.
    pub top: usize,
}

/// The cells that share a side with a marked one.
pub(super) fn beside(&Patch { marks, cols, .. }: &Patch<'_>, wanted: u8) -> Vec<bool> {
    let mut close = vec![false; marks.len()];
    let note = |close: &mut [bool], marks: &[u8]| {
        close.iter_mut().zip(marks).for_each(|(close, marks)| *close |= marks & wanted != 0);
    };
    note(&mut close[cols..], marks);
    note(&mut close, &marks[cols..]);
    for (close, marks) in close.chunks_exact_mut(cols).zip(marks.chunks_exact(cols)) {
        note(&mut close[1..], marks);
        note(close, &marks[1..]);
    }
    close
}

/// The cells whose centre is within `length` of a marked one's.
///
/// One pass down and one up find the nearest mark in each column. Seen from a row, that mark covers a run of cells.
pub(super) fn within(patch: &Patch<'_>, spacing: &Spacing, wanted: u8, length: f64) -> Vec<bool> {
    let Patch { marks, cols, top } = *patch;
    let rows = marks.len() / cols;
    // Three cells of 0.05 are within 0.15, whatever rounding says.
    let reach = length * (1.0 + 1e-9);
    let mut close = vec![false; marks.len()];
    let mut runs = vec![0_usize; cols];
    for pass in [Direction::South, Direction::North] {
        let mut gaps = vec![f64::INFINITY; cols];
        for rows_done in 0..rows {
            let row = if pass == Direction::South { rows_done } else { rows - 1 - rows_done };
            let width = spacing.of_row(top + row)[Direction::East];
            let rise = spacing.of_row(top + row)[pass.opposite()];
            for ((gap, run), marks) in gaps.iter_mut().zip(&mut runs).zip(&marks[row * cols..]) {
                *gap = if marks & wanted == 0 { *gap + rise } else { 0.0 };
                let half = || (((reach - *gap) * (reach + *gap)).sqrt() / width) as usize;
                *run = if *gap <= reach { half().min(cols) + 1 } else { 0 };
            }
            let close = &mut close[row * cols..][..cols];
            cover(close.iter_mut().zip(&runs));
            cover(close.iter_mut().zip(&runs).rev());
        }
    }
    close
}

/// Marks as many cells from each one on as its run is long.
fn cover<'a>(cells: impl Iterator<Item = (&'a mut bool, &'a usize)>) {
    let mut left = 0_usize;
    for (close, &run) in cells {
        left = run.max(left.saturating_sub(1));
        *close |= left > 0;
    }
}

/// The distance from the centre of each cell to that of the nearest marked one. Beyond `most` it may be given as larger.
pub(super) fn distances(patch: &Patch<'_>, spacing: &Spacing, wanted: u8, most: f64) -> Vec<f64> {
    let Patch { marks, cols, top } = *patch;
    let rows = marks.len() / cols;
    let mut squares = vec![f64::INFINITY; marks.len()];
    for pass in [Direction::South, Direction::North] {
        let mut gaps = vec![f64::INFINITY; cols];
        for rows_done in 0..rows {
            let row = if pass == Direction::South { rows_done } else { rows - 1 - rows_done };
            let rise = spacing.of_row(top + row)[pass.opposite()];
            for ((gap, square), marks) in gaps.iter_mut().zip(&mut squares[row * cols..]).zip(&marks[row * cols..]) {
                *gap = if marks & wanted == 0 { *gap + rise } else { 0.0 };
                *square = square.min(*gap * *gap);
            }
        }
    }

    // So far each cell knows its own column. Now it looks at those to either side, as long as they can be nearer.
    for (row, squares) in squares.chunks_exact_mut(cols).enumerate() {
        let width = spacing.of_row(top + row)[Direction::East];
        let in_columns = squares.to_vec();
        for (col, square) in squares.iter_mut().enumerate() {
            for shift in 1..cols {
                let aside = shift as f64 * width;
                if aside >= most || aside * aside >= *square {
                    break;
                }
                for in_column in
                    [col.wrapping_sub(shift), col + shift].into_iter().filter_map(|other| in_columns.get(other))
                {
                    *square = square.min(aside * aside + in_column);
                }
            }
        }
    }
    squares.into_iter().map(f64::sqrt).collect()
}
