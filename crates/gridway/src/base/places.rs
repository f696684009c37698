//! The lists of cells at which ways start and end.

use super::cell::Cell;

/// Where ways start or end: cells, the outside, or both. Places are numbered from 0 in the order of adding.
///
/// A cell, or an array, slice, vector or iterator of cells, converts into it.
///
/// ```
/// use gridway::Places;
///
/// let mut exits = Places::from([(0, 3), (5, 5)]);
/// exits.append(Places::edge());
/// assert_eq!((exits.len(), exits.cells().count(), exits.has_edge()), (3, 2, true));
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Places {
    pub(crate) list: Vec<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Place {
    /// `None` is the outside.
    pub cell: Option<Cell>,
    pub start_cost: f64,
}

impl Places {
    /// No places.
    pub fn new() -> Self {
        Self::default()
    }

    /// The outside, one straight step from every open border cell.
    pub fn edge() -> Self {
        Self { list: vec![Place { cell: None, start_cost: 0.0 }] }
    }

    /// Adds a cell.
    pub fn push(&mut self, cell: impl Into<Cell>) {
        self.push_with_cost(cell, 0.0);
    }

    /// Adds a cell at which a [field](crate::Map::field) starts with a cost, which may be negative. The other
    /// questions ignore the cost.
    pub fn push_with_cost(&mut self, cell: impl Into<Cell>, start_cost: f64) {
        self.list.push(Place { cell: Some(cell.into()), start_cost });
    }

    /// Adds other places after these.
    pub fn append(&mut self, other: impl Into<Places>) {
        self.list.append(&mut other.into().list);
    }

    /// The cells, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.list.iter().filter_map(|place| place.cell)
    }

    /// Whether the outside is one of the places.
    pub fn has_edge(&self) -> bool {
        self.list.iter().any(|place| place.cell.is_none())
    }

    /// The number of places; the outside is one.
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }
}

impl<C: Into<Cell>> FromIterator<C> for Places {
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        Self { list: cells.into_iter().map(|cell| Place { cell: Some(cell.into()), start_cost: 0.0 }).collect() }
    }
}

impl From<Cell> for Places {
    fn from(cell: Cell) -> Self {
        [cell].into()
    }
}

impl From<(usize, usize)> for Places {
    fn from(cell: (usize, usize)) -> Self {
        [cell].into()
    }
}

impl<C: Into<Cell>, const N: usize> From<[C; N]> for Places {
    fn from(cells: [C; N]) -> Self {
        cells.into_iter().collect()
    }
}

impl<C: Into<Cell>> From<Vec<C>> for Places {
    fn from(cells: Vec<C>) -> Self {
        cells.into_iter().collect()
    }
}

impl<C: Into<Cell> + Copy> From<&[C]> for Places {
    fn from(cells: &[C]) -> Self {
        cells.iter().copied().collect()
    }
}

impl From<&Places> for Places {
    fn from(places: &Places) -> Self {
        places.clone()
    }
}
