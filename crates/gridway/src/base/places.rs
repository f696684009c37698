//! The lists of cells at which ways start and end.

use super::cell::Cell;
use super::error::{Result, require};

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

    /// Adds a cell with a starting cost, which may be negative.
    ///
    /// A [field](crate::Map::field) starts there with that cost. A [route](crate::Map::route) adds those of its start
    /// and its goal to the rank [`Cost`](crate::Rank::Cost), if it has that rank. In an [escape](crate::Map::escape)
    /// it is a time, whatever the speed: a person's delay, or how long it takes from reaching an exit to being safe.
    /// A [network](crate::Map::connect) ignores it. NaN is an error in every question.
    pub fn push_with_cost(&mut self, cell: impl Into<Cell>, start_cost: f64) {
        self.list.push(Place { cell: Some(cell.into()), start_cost });
    }

    /// Adds other places after these.
    pub fn append(&mut self, other: impl Into<Places>) {
        self.list.append(&mut other.into().list);
    }

    /// Keeps only the cells for which `keep` holds, with their starting costs, and the outside.
    ///
    /// ```
    /// let map = gridway::Map::from_rows([".#."])?;
    /// let mut exits = gridway::Places::from([(0, 1), (0, 2)]);
    /// exits.retain(|cell| map.is_open(cell));
    /// assert_eq!(exits.len(), 1);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn retain(&mut self, mut keep: impl FnMut(Cell) -> bool) {
        self.list.retain(|place| place.cell.is_none_or(&mut keep));
    }

    /// Whether any place has a starting cost other than 0.
    pub fn has_start_costs(&self) -> bool {
        self.list.iter().any(|place| place.start_cost != 0.0)
    }

    /// Checks that sums of the starting costs stay finite.
    pub(crate) fn check_start_costs(&self) -> Result<()> {
        for cost in self.start_costs() {
            require("start_cost", cost, |cost| cost.abs() <= 1e300, "a number from -1e300 to 1e300")?;
        }
        Ok(())
    }

    /// The starting cost of each of the cells. No zero has a sign.
    pub(crate) fn start_costs(&self) -> impl Iterator<Item = f64> + '_ {
        self.list.iter().filter(|place| place.cell.is_some()).map(|place| place.start_cost + 0.0)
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

impl From<(usize, usize, usize)> for Places {
    fn from(cell: (usize, usize, usize)) -> Self {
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

/// The starting cost of each of the cells of some places.
pub fn start_costs(places: &Places) -> impl Iterator<Item = f64> + '_ {
    places.start_costs()
}
