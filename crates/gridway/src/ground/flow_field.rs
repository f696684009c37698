//! Flow fields: the next cell on the way from every cell.

use std::fmt;

use super::direction::Direction;
use crate::base::cell::Cell;

/// What someone in a cell does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    NoWay,
    End,
    Go(Direction),
}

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
    rows: usize,
    cols: usize,
    flows: Vec<Flow>,
}

impl FlowField {
    pub(crate) fn new(cols: usize, flows: Vec<Flow>) -> Self {
        Self { rows: flows.len() / cols, cols, flows }
    }

    /// The next cell on the way from a cell; `None` at an end, where there is no way, and off the map.
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        let cell = cell.into();
        match self.flow(cell) {
            Flow::Go(direction) => Some(direction.neighbour(cell)),
            Flow::End | Flow::NoWay => None,
        }
    }

    /// Whether a cell has a way to an end, as an end itself has.
    pub fn reaches(&self, cell: impl Into<Cell>) -> bool {
        self.flow(cell.into()) != Flow::NoWay
    }

    /// The cells from a cell to its end, both included, or `None` if it has no way. The outside is not listed.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        let start = cell.into();
        self.reaches(start).then(|| std::iter::successors(Some(start), |&cell| self.next(cell)).collect())
    }

    #[inline]
    fn flow(&self, cell: Cell) -> Flow {
        if cell.row < self.rows && cell.col < self.cols {
            self.flows[cell.row * self.cols + cell.col]
        } else {
            Flow::NoWay
        }
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField").field("rows", &self.rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
