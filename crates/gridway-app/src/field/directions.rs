//! The next step from each cell of a field, as the codes of a raster.

use gridway::{Cell, Wrap};
use gridway_formats::internal::cells_of;

use super::question::BYTES_PER_CELL;
use super::report::FieldReport;
use crate::diagnostic::Result;
use crate::host::Host;
use crate::map::LoadedMap;

const NO_WAY: i32 = -1;
const END: i32 = 0;
/// The rows down and the columns to the right that the codes from 1 stand for: clockwise from the right.
const NEIGHBOURS: [(isize, isize); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const UP: i32 = 9;
const DOWN: i32 = 10;
const LINK: i32 = 11;

impl FieldReport<'_> {
    /// For each cell, the code of the step towards its source or target.
    pub(crate) fn directions(&self, map: &LoadedMap<'_>, host: &impl Host) -> Result<Vec<i32>> {
        let flow = map.search(host, BYTES_PER_CELL + size_of::<i32>(), |workspace| self.flow_field(map, workspace))?;
        let code = |cell: Cell| match flow.next(cell) {
            Some(next) => code_of_step(cell, next, map),
            None if flow.reaches(cell) => END,
            None => NO_WAY,
        };
        Ok(cells_of(map.frame()).map(code).collect())
    }
}

fn code_of_step(from: Cell, to: Cell, map: &LoadedMap<'_>) -> i32 {
    if from.floor() != to.floor() {
        return match to.floor().cast_signed() - from.floor().cast_signed() {
            _ if (from.row, from.col) != (to.row, to.col) => LINK,
            1 => UP,
            -1 => DOWN,
            _ => LINK,
        };
    }
    let rows_round = matches!(map.wrap, Wrap::Rows | Wrap::Both).then_some(map.frame().rows());
    let cols_round = matches!(map.wrap, Wrap::Cols | Wrap::Both).then_some(map.frame().cols());
    let offset = (shift(from.row, to.row, rows_round), shift(from.col, to.col, cols_round));
    (1..).zip(NEIGHBOURS).find(|&(_, neighbour)| neighbour == offset).map_or(LINK, |(code, _)| code)
}

/// How far a step moves along one axis. `round` is the length of that axis, if it wraps.
fn shift(from: usize, to: usize, round: Option<usize>) -> isize {
    let shift = to.cast_signed() - from.cast_signed();
    let crosses_seam = shift.abs() > 1 && round == Some(shift.unsigned_abs() + 1);
    if crosses_seam { -shift.signum() } else { shift }
}
