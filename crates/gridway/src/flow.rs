//! Flow fields: the next cell on the way from every cell.

use std::fmt;

use crate::Cell;
use crate::map::DIRECTIONS;

/// For each cell of a map, the next cell on its way to an end: a goal, an exit, or the source of a field.
///
/// It steers any number of travellers with one search, takes a byte for each cell, and outlives its map.
///
/// ```
/// use gridway::{Cell, Map, Workspace};
///
/// let map = Map::from_rows([
///     ".#.#.",
///     "...#.",
/// ])?;
/// let flow = map.route((0, 0), (0, 2)).flow_field(&mut Workspace::new())?;
/// assert_eq!(flow.next((0, 0)), Some(Cell::new(1, 0)));
/// assert_eq!(flow.path((1, 1)).expect("a way"), [(1, 1), (1, 2), (0, 2)]);
///
/// // The goal has no next cell, and nor has a cell that is walled off.
/// assert_eq!((flow.next((0, 2)), flow.reaches((0, 2))), (None, true));
/// assert_eq!((flow.next((0, 4)), flow.reaches((0, 4))), (None, false));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct FlowField {
    cols: usize,
    directions: Vec<u8>,
}

impl FlowField {
    pub(crate) fn new(cols: usize, directions: Vec<u8>) -> Self {
        Self { cols, directions }
    }

    /// The next cell on the way from a cell; `None` at an end, where there is no way, and off the map.
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        let cell = cell.into();
        let &(down, right) = DIRECTIONS.get(usize::from(self.direction(cell)?))?;
        Some(Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right)))
    }

    /// Whether a cell has a way to an end, as an end itself has.
    pub fn reaches(&self, cell: impl Into<Cell>) -> bool {
        self.direction(cell.into()).is_some_and(|direction| direction != u8::MAX)
    }

    /// The cells from a cell to its end, both included, or `None` if it has no way. The outside is not listed.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        let start = cell.into();
        self.reaches(start).then(|| std::iter::successors(Some(start), |&cell| self.next(cell)).collect())
    }

    fn direction(&self, cell: Cell) -> Option<u8> {
        let on_map = cell.col < self.cols && cell.row < self.directions.len() / self.cols;
        on_map.then(|| self.directions[cell.row * self.cols + cell.col])
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.directions.len() / self.cols;
        f.debug_struct("FlowField").field("rows", &rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
