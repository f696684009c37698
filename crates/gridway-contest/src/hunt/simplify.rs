//! Cases that are a little smaller or plainer than a given one.

use std::cmp::Reverse;
use std::ops::Range;

use gridway::Cell;

use crate::case::Case;
use crate::problem::Problem;
use crate::symbols::{FLOOR, FLOWER};

/// How many stretches of cells are tried as floor.
const MOST_CLEARINGS: usize = 200;
/// Only up to this many cells is every row tried together with every column.
const MOST_CELLS_FOR_CROSSES: usize = 64;

/// Ranges that cover `length` in halves, then quarters, and so on down to single items.
pub(super) fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |start| start..length.min(start + size)))
}

/// What is taken out of a map.
enum Cut {
    Rows(Range<usize>),
    Cols(Range<usize>),
}

/// Cases that are smaller or plainer, the boldest first. They may be illegal.
pub(super) fn simpler_cases(case: &Case) -> impl Iterator<Item = Case> + '_ {
    let mut cuts: Vec<Cut> = pieces(case.rows).map(Cut::Rows).chain(pieces(case.cols).map(Cut::Cols)).collect();
    cuts.sort_by_key(|(Cut::Rows(range) | Cut::Cols(range))| Reverse(range.len()));
    let smaller = cuts.into_iter().map(|cut| match cut {
        Cut::Rows(rows) => without_rows(case, rows),
        Cut::Cols(cols) => without_cols(case, cols),
    });
    let plainer =
        pieces(case.cells.len()).take(MOST_CLEARINGS).map(|range| cleared(case, range)).filter(move |new| new != case);

    // A row and a column together keep a map square, and keep distances in step.
    let tries_crosses = case.rows > 1 && case.cells.len() <= MOST_CELLS_FOR_CROSSES;
    let crosses: Vec<Cell> = if tries_crosses { case.all_cells().collect() } else { Vec::new() };
    let without_cross = |Cell { row, col, .. }| without_cols(&without_rows(case, row..row + 1), col..col + 1);
    smaller.chain(plainer).chain(crosses.into_iter().map(without_cross))
}

/// Whether a symbol is a person or a goal, which a case cannot do without.
fn is_end(problem: Problem, symbol: u8) -> bool {
    symbol == problem.person() || (problem == Problem::Forest && symbol == FLOWER)
}

/// People and goals in those rows move to the next row.
fn without_rows(case: &Case, rows: Range<usize>) -> Case {
    let mut smaller = Case { rows: case.rows - rows.len(), ..case.clone() };
    let removed: Vec<u8> = smaller.cells.drain(rows.start * case.cols..rows.end * case.cols).collect();
    if smaller.rows == 0 {
        return smaller;
    }
    let next_row = rows.start.min(smaller.rows - 1);
    for (index, &symbol) in removed.iter().enumerate() {
        if is_end(case.problem, symbol) {
            smaller.cells[next_row * case.cols + index % case.cols] = symbol;
        }
    }
    smaller
}

fn without_cols(case: &Case, cols: Range<usize>) -> Case {
    without_rows(&case.transposed(), cols).transposed()
}

/// The same with floor in a stretch of its cells, people and goals aside.
fn cleared(case: &Case, range: Range<usize>) -> Case {
    let mut plainer = case.clone();
    for symbol in &mut plainer.cells[range] {
        if !is_end(case.problem, *symbol) {
            *symbol = FLOOR;
        }
    }
    plainer
}
