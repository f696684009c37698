//! Rectangles of numbers, owned or borrowed.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::cell::Cell;
use super::error::{Error, Result};
use super::memory::{per_cell, prefetch_run};
use super::shape::Shape;
use super::wording::{counted, rows_and_columns, wrong_length};

/// Cells are numbered in 32 bits, and a few numbers are kept for markers.
const MOST_CELLS: usize = u32::MAX as usize - 16;

/// The numbers of a [`Grid`], row after row. A vector or slice of `f32` or `f64` converts into it without a copy.
#[derive(Debug, Clone)]
pub struct Values<'a>(Store<'a>);

#[derive(Debug, Clone)]
enum Store<'a> {
    Single(Cow<'a, [f32]>),
    Double(Cow<'a, [f64]>),
    /// The same value everywhere.
    Uniform(f64),
}

impl From<Vec<f32>> for Values<'_> {
    fn from(values: Vec<f32>) -> Self {
        Self(Store::Single(values.into()))
    }
}

impl From<Vec<f64>> for Values<'_> {
    fn from(values: Vec<f64>) -> Self {
        Self(Store::Double(values.into()))
    }
}

impl<'a> From<&'a [f32]> for Values<'a> {
    fn from(values: &'a [f32]) -> Self {
        Self(Store::Single(values.into()))
    }
}

impl<'a> From<&'a [f64]> for Values<'a> {
    fn from(values: &'a [f64]) -> Self {
        Self(Store::Double(values.into()))
    }
}

/// A number for each cell: costs, heights or times. NaN means no data.
///
/// ```
/// let grid = gridway::Grid::new(2, 2, vec![1.0, 2.0, 3.0, 4.0])?;
/// assert_eq!(grid.get((1, 0)), Some(3.0));
/// assert_eq!(grid.get((2, 0)), None);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Grid<'a> {
    shape: Shape,
    store: Store<'a>,
}

impl<'a> Grid<'a> {
    /// Takes or borrows `rows * cols` values, row after row.
    ///
    /// # Errors
    /// If there are no cells, about 2³² or more, or another number of values.
    pub fn new(rows: usize, cols: usize, values: impl Into<Values<'a>>) -> Result<Self> {
        let cells = cell_count(rows, cols)?;
        let store = values.into().0;
        let given = match &store {
            Store::Single(values) => values.len(),
            Store::Double(values) => values.len(),
            Store::Uniform(_) => cells,
        };
        if given != cells {
            return Err(Error::Shape(wrong_length(rows, cols, "value", given)));
        }
        Ok(Self { shape: Shape::flat(rows, cols), store })
    }

    /// Deals its rows out to so many floors of one size, from the lowest up.
    ///
    /// ```
    /// let grid = gridway::Grid::new(2, 2, vec![1.0, 2.0, 3.0, 4.0])?.with_floors(2)?;
    /// assert_eq!((grid.floors(), grid.rows(), grid.get((1, 0, 1))), (2, 1, Some(4.0)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    ///
    /// # Errors
    /// If they do not come out even.
    pub fn with_floors(self, floors: usize) -> Result<Self> {
        let all_rows = self.floors() * self.rows();
        if floors == 0 || !all_rows.is_multiple_of(floors) {
            return Err(Error::Shape(format!(
                "{} cannot make {} of one size",
                counted(all_rows, "row"),
                counted(floors, "floor")
            )));
        }
        Ok(Self { shape: Shape { floors, rows: all_rows / floors, cols: self.cols() }, ..self })
    }

    /// There must be a value for each cell.
    pub(crate) fn of_shape(shape: Shape, values: impl Into<Values<'a>>) -> Self {
        Self { shape, ..Self::new(shape.floors * shape.rows, shape.cols, values).expect("a value for each cell") }
    }

    pub(crate) fn uniform_like(shape: Shape, value: f64) -> Self {
        Self { shape, store: Store::Uniform(value) }
    }

    #[inline(always)]
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of floors.
    pub fn floors(&self) -> usize {
        self.shape.floors
    }

    pub(crate) fn uniform(rows: usize, cols: usize, value: f64) -> Result<Self> {
        Self::new(rows, cols, Values(Store::Uniform(value)))
    }

    /// The height of a floor.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// The value of a cell, or `None` off the grid.
    pub fn get(&self, cell: impl Into<Cell>) -> Option<f64> {
        let cell = cell.into();
        self.shape.contains(cell).then(|| self.at(self.shape.index(cell)))
    }

    /// All values, row after row from the lowest floor up.
    pub fn values(&self) -> impl ExactSizeIterator<Item = f64> + '_ {
        (0..self.shape.len()).map(|index| self.at(index))
    }

    /// All values as one slice, which is a copy only if they are not stored as `f64`.
    pub fn to_slice(&self) -> Cow<'_, [f64]> {
        match &self.store {
            Store::Double(values) => Cow::Borrowed(values),
            _ => self.values().collect(),
        }
    }

    /// Hands the values over, without a copy if they are owned and `f64`, as those of an answer are.
    pub fn into_vec(self) -> Vec<f64> {
        match self.store {
            Store::Double(values) => values.into_owned(),
            Store::Single(values) => per_cell(values.iter().map(|&value| value.into())),
            Store::Uniform(_) => self.values().collect(),
        }
    }

    /// The same grid, borrowed.
    pub fn view(&self) -> Grid<'_> {
        Grid { shape: self.shape, ..self.stretch(0, self.shape.len()) }
    }

    /// So many values from an index on, as a grid of one row.
    #[inline(always)]
    pub(crate) fn stretch(&self, first: usize, length: usize) -> Grid<'_> {
        let store = match &self.store {
            Store::Single(values) => Store::Single(Cow::Borrowed(&values[first..][..length])),
            Store::Double(values) => Store::Double(Cow::Borrowed(&values[first..][..length])),
            Store::Uniform(value) => Store::Uniform(*value),
        };
        Grid { shape: Shape::flat(1, length), store }
    }

    #[inline(always)]
    pub(crate) fn at(&self, index: usize) -> f64 {
        match &self.store {
            Store::Single(values) => f64::from(values[index]),
            Store::Double(values) => values[index],
            Store::Uniform(value) => *value,
        }
    }

    #[inline(always)]
    pub(crate) fn uniform_value(&self) -> Option<f64> {
        if let Store::Uniform(value) = self.store { Some(value) } else { None }
    }

    /// Fills `out` with the values from an index on.
    #[inline(always)]
    pub(crate) fn read_into(&self, first: usize, out: &mut [f64]) {
        let range = first..first + out.len();
        match &self.store {
            Store::Single(values) => out.iter_mut().zip(&values[range]).for_each(|(out, &value)| *out = value.into()),
            Store::Double(values) => out.copy_from_slice(&values[range]),
            Store::Uniform(value) => out.fill(*value),
        }
    }

    /// Starts to load the values at some indices into the cache.
    #[inline(always)]
    pub(crate) fn prefetch_run(&self, indices: RangeInclusive<usize>) {
        match &self.store {
            Store::Single(values) => prefetch_run(values.as_ptr(), indices),
            Store::Double(values) => prefetch_run(values.as_ptr(), indices),
            Store::Uniform(_) => {}
        }
    }

    /// Calls `visit` with each value and the item of `beside` for its cell, in a loop that can be vectorised.
    #[inline(always)]
    pub(crate) fn zip<T>(&self, beside: impl Iterator<Item = T>, mut visit: impl FnMut(f64, T)) {
        match &self.store {
            Store::Single(values) => values.iter().zip(beside).for_each(|(&value, item)| visit(value.into(), item)),
            Store::Double(values) => values.iter().zip(beside).for_each(|(&value, item)| visit(value, item)),
            Store::Uniform(value) => beside.for_each(|item| visit(*value, item)),
        }
    }

    /// Stores a value exactly, moving to owned `f64` the first time that this needs it.
    pub(crate) fn put(&mut self, index: usize, value: f64) {
        if self.at(index) == value {
            return;
        }
        match &mut self.store {
            Store::Double(values) => values.to_mut()[index] = value,
            Store::Single(values) if f64::from(value as f32) == value => values.to_mut()[index] = value as f32,
            _ => {
                self.store = Store::Double(self.values().collect());
                self.put(index, value);
            }
        }
    }
}

pub(crate) fn cell_count(rows: usize, cols: usize) -> Result<usize> {
    match rows.checked_mul(cols) {
        Some(0) => Err(Error::Shape(format!("a map of {} has no cells", rows_and_columns(rows, cols)))),
        Some(cells) if cells <= MOST_CELLS => Ok(cells),
        _ => Err(Error::Shape(format!("a map of {} has more than {MOST_CELLS} cells", rows_and_columns(rows, cols)))),
    }
}
