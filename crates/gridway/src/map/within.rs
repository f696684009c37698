//! Which cells lie close to cells with a mark, in time that does not depend on the distance.

use super::Map;

/// The cells that share a side with a marked one.
pub(super) fn one_side(map: &Map<'_>, mark: u8) -> Vec<bool> {
    let (cols, marks) = (map.cols(), &map.plain_marks);
    let mut close = vec![false; marks.len()];
    let spread = |close: &mut [bool], marks: &[u8]| {
        close.iter_mut().zip(marks).for_each(|(close, marks)| *close |= marks & mark != 0);
    };
    spread(&mut close[cols..], marks);
    spread(&mut close, &marks[cols..]);
    for (close, marks) in close.chunks_exact_mut(cols).zip(marks.chunks_exact(cols)) {
        spread(&mut close[1..], marks);
        spread(close, &marks[1..]);
    }
    close
}

/// The cells whose centre is within `length` of a marked one's.
///
/// One pass down and one up find the nearest mark in each column. Seen from a row, that mark covers a run of cells.
pub(super) fn length(map: &Map<'_>, mark: u8, length: f64) -> Vec<bool> {
    let (rows, cols) = (map.rows(), map.cols());
    // Three cells of 0.05 are within 0.15, whatever rounding says.
    let reach = length * (1.0 + 1e-9);
    let mut close = vec![false; map.len()];
    let mut runs = vec![0_usize; cols];
    for upward in [false, true] {
        let mut gaps = vec![f64::INFINITY; cols];
        for row in (0..rows).map(|row| if upward { rows - 1 - row } else { row }) {
            let lengths = map.spacing.of_row(row);
            let rise = lengths[if upward { 2 } else { 3 }];
            for ((gap, run), marks) in gaps.iter_mut().zip(&mut runs).zip(&map.plain_marks[row * cols..]) {
                *gap = if marks & mark == 0 { *gap + rise } else { 0.0 };
                let half = || (((reach - *gap) * (reach + *gap)).sqrt() / lengths[0]) as usize;
                *run = if *gap <= reach { half().min(cols) + 1 } else { 0 };
            }
            let close = &mut close[row * cols..][..cols];
            cover(close.iter_mut().zip(&runs));
            cover(close.iter_mut().zip(&runs).rev());
        }
    }
    close
}

fn cover<'a>(cells: impl Iterator<Item = (&'a mut bool, &'a usize)>) {
    let mut left = 0_usize;
    for (close, &run) in cells {
        left = run.max(left.saturating_sub(1));
        *close |= left > 0;
    }
}
