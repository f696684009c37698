//! Positions on a map.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

/// A position on a map, counted from zero, with row 0 at the top. Any `(row, col)` or `(floor, row, col)` converts into
/// one.
///
/// A cell that was given no floor lies on floor 0, and is printed without it. The cells of an answer name their floors
/// just if the map has several.
///
/// ```
/// use gridway::Cell;
///
/// assert_eq!(Cell::new(2, 3), Cell::on_floor(0, 2, 3));
/// assert_eq!(format!("{} {}", Cell::new(2, 3), Cell::on_floor(0, 2, 3)), "[2, 3] [0, 2, 3]");
/// ```
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
    floor: Option<u32>,
}

impl Cell {
    /// The cell in that row and column.
    #[inline(always)]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col, floor: None }
    }

    /// The cell in that row and column of a floor. The lowest floor is 0.
    #[inline(always)]
    pub const fn on_floor(floor: usize, row: usize, col: usize) -> Self {
        // No map has this many floors, so the cell stays off any.
        Self { row, col, floor: Some(if floor < u32::MAX as usize { floor as u32 } else { u32::MAX }) }
    }

    /// Its floor.
    #[inline(always)]
    pub fn floor(self) -> usize {
        self.floor.unwrap_or(0) as usize
    }

    /// Whether it was given a floor.
    #[inline(always)]
    pub fn names_floor(self) -> bool {
        self.floor.is_some()
    }

    /// Another cell of the same floor.
    #[inline(always)]
    pub(crate) fn moved_to(self, row: usize, col: usize) -> Self {
        Self { row, col, ..self }
    }

    #[inline(always)]
    fn position(self) -> (usize, usize, usize) {
        (self.floor(), self.row, self.col)
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self::new(row, col)
    }
}

impl From<(usize, usize, usize)> for Cell {
    fn from((floor, row, col): (usize, usize, usize)) -> Self {
        Self::on_floor(floor, row, col)
    }
}

impl PartialEq for Cell {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl Eq for Cell {}

impl PartialEq<(usize, usize)> for Cell {
    fn eq(&self, &other: &(usize, usize)) -> bool {
        *self == Self::from(other)
    }
}

impl PartialEq<(usize, usize, usize)> for Cell {
    fn eq(&self, other: &(usize, usize, usize)) -> bool {
        self.position() == *other
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.position().cmp(&other.position())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position().hash(state);
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Cell");
        if let Some(floor) = self.floor {
            fields.field("floor", &floor);
        }
        fields.field("row", &self.row).field("col", &self.col).finish()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floor {
            Some(floor) => write!(f, "[{floor}, {}, {}]", self.row, self.col),
            None => write!(f, "[{}, {}]", self.row, self.col),
        }
    }
}
