//! Flow fields: the next cell on the way from every cell.

use std::fmt;

use rustc_hash::FxHashMap;

use super::direction::Direction;
use super::step::{Step, Via};
use crate::base::cell::Cell;
use crate::base::shape::Shape;

/// What someone in a cell does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    NoWay,
    End,
    Go(Direction),
    Up,
    Down,
    /// By a seam or a link.
    Leap,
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
    shape: Shape,
    flows: Vec<Flow>,
    /// Where each cell leaps to that does.
    leaps: FxHashMap<usize, usize>,
}

impl FlowField {
    /// One in which no cell has a way yet.
    pub(crate) fn new(shape: Shape) -> Self {
        Self { shape, flows: vec![Flow::NoWay; shape.len()], leaps: FxHashMap::default() }
    }

    #[inline(always)]
    pub(crate) fn has_way(&self, index: usize) -> bool {
        self.flows[index] != Flow::NoWay
    }

    #[inline(always)]
    pub(crate) fn end_at(&mut self, index: usize) {
        self.flows[index] = Flow::End;
    }

    /// Has the first cell of a step take it.
    #[inline(always)]
    pub(crate) fn take(&mut self, step: Step) {
        self.flows[step.from] = match step.via {
            Via::Plane(direction) => Flow::Go(direction),
            Via::Stairs if step.to > step.from => Flow::Up,
            Via::Stairs => Flow::Down,
            Via::Seam { .. } | Via::Link { .. } => {
                self.leaps.insert(step.from, step.to);
                Flow::Leap
            }
        };
    }

    /// The next cell on the way from a cell; `None` at an end, where there is no way, and off the map.
    pub fn next(&self, cell: impl Into<Cell>) -> Option<Cell> {
        let cell = self.named(cell.into());
        match self.flow(cell) {
            Flow::Go(direction) => Some(direction.neighbour(cell)),
            Flow::Up => Some(Cell::on_floor(cell.floor() + 1, cell.row, cell.col)),
            Flow::Down => Some(Cell::on_floor(cell.floor() - 1, cell.row, cell.col)),
            Flow::Leap => Some(self.shape.cell(self.leaps[&self.shape.index(cell)])),
            Flow::End | Flow::NoWay => None,
        }
    }

    /// Whether a cell has a way to an end, as an end itself has.
    pub fn reaches(&self, cell: impl Into<Cell>) -> bool {
        self.flow(cell.into()) != Flow::NoWay
    }

    /// The cells from a cell to its end, both included, or `None` if it has no way. The outside is not listed.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        let start = self.named(cell.into());
        self.reaches(start).then(|| std::iter::successors(Some(start), |&cell| self.next(cell)).collect())
    }

    /// The cell with its floor, if there are several.
    #[inline]
    fn named(&self, cell: Cell) -> Cell {
        if self.shape.floors > 1 { Cell::on_floor(cell.floor(), cell.row, cell.col) } else { cell }
    }

    #[inline]
    fn flow(&self, cell: Cell) -> Flow {
        if self.shape.contains(cell) { self.flows[self.shape.index(cell)] } else { Flow::NoWay }
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField").field("shape", &self.shape).finish_non_exhaustive()
    }
}
