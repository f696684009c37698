//! Arrays between NumPy and the engine.

use gridway::{Grid, Values};
use gridway_app::Diagnostic;
use gridway_formats::internal::ensure_memory;
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyArrayDyn, PyReadonlyArrayDyn, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::wording::exception;

/// A NumPy array of rows and columns, and perhaps of floors before those.
pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// Extracts an array, or a copy of it if its values are not aligned in memory.
///
/// One that has come from another process, as those of a Dask task do, may lie anywhere in the buffer of a message.
pub fn aligned<'py, T: FromPyObjectOwned<'py>>(object: &Bound<'py, PyAny>) -> PyResult<T> {
    if object.cast::<PyUntypedArray>().is_ok_and(|array| !array.is_aligned()) {
        return object.call_method0("copy")?.extract().map_err(Into::into);
    }
    object.extract().map_err(Into::into)
}

/// A C-contiguous array of floats.
#[derive(FromPyObject)]
pub enum Floats<'py> {
    Double(#[pyo3(from_py_with = aligned)] PyReadonlyArrayDyn<'py, f64>),
    Single(#[pyo3(from_py_with = aligned)] PyReadonlyArrayDyn<'py, f32>),
}

impl Floats<'_> {
    /// A grid that reads the array in place.
    pub fn borrowed(&self) -> PyResult<Grid<'_>> {
        match self {
            Self::Double(array) => grid(array.shape(), array.as_slice()?),
            Self::Single(array) => grid(array.shape(), array.as_slice()?),
        }
    }

    /// A grid that later changes to the array do not reach.
    pub fn copied(&self) -> PyResult<Grid<'static>> {
        let values = self.borrowed()?;
        ensure_memory(values.values().len(), size_of::<f64>()).map_err(exception)?;
        match self {
            Self::Double(array) => grid(array.shape(), array.as_slice()?.to_vec()),
            Self::Single(array) => grid(array.shape(), array.as_slice()?.to_vec()),
        }
    }
}

fn grid<'a>(shape: &[usize], values: impl Into<Values<'a>>) -> PyResult<Grid<'a>> {
    let grid = match *shape {
        [rows, cols] => Grid::new(rows, cols, values),
        [floors, rows, cols] => Grid::new(floors * rows, cols, values).and_then(|grid| grid.with_floors(floors)),
        _ => unreachable!("the package gives arrays of two or three dimensions"),
    };
    grid.map_err(|error| exception(Diagnostic::of_engine(error, None)))
}

/// The shape that NumPy gives so many floors, rows and columns.
pub fn shape(floors: usize, rows: usize, cols: usize) -> Vec<usize> {
    if floors == 1 { vec![rows, cols] } else { vec![floors, rows, cols] }
}

pub fn shape_of(grid: &Grid<'_>) -> Vec<usize> {
    shape(grid.floors(), grid.rows(), grid.cols())
}

/// Hands values to NumPy without a copy.
pub fn shaped<T: Element>(py: Python<'_>, shape: Vec<usize>, values: Vec<T>) -> Array<'_, T> {
    ArrayD::from_shape_vec(shape, values).expect("a value for each cell").into_pyarray(py)
}

/// As [`shaped`], for the rows of one floor.
pub fn array<T: Element>(py: Python<'_>, cols: usize, values: Vec<T>) -> Array<'_, T> {
    shaped(py, vec![values.len() / cols, cols], values)
}

/// Hands a grid that owns its values to NumPy without a copy.
pub fn array_of_grid<'py>(py: Python<'py>, grid: Grid<'_>) -> Array<'py, f64> {
    shaped(py, shape_of(&grid), grid.into_vec())
}
