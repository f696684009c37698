//! Arrays between NumPy and the engine.

use gridway::{Grid, Values};
use gridway_app::Diagnostic;
use gridway_formats::internal::ensure_memory;
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2, PyReadonlyArray2, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::wording::exception;

/// A NumPy array of two dimensions.
pub type Array<'py, T> = Bound<'py, PyArray2<T>>;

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
    Double(#[pyo3(from_py_with = aligned)] PyReadonlyArray2<'py, f64>),
    Single(#[pyo3(from_py_with = aligned)] PyReadonlyArray2<'py, f32>),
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
        ensure_memory(values.rows() * values.cols(), size_of::<f64>()).map_err(exception)?;
        match self {
            Self::Double(array) => grid(array.shape(), array.as_slice()?.to_vec()),
            Self::Single(array) => grid(array.shape(), array.as_slice()?.to_vec()),
        }
    }
}

fn grid<'a>(shape: &[usize], values: impl Into<Values<'a>>) -> PyResult<Grid<'a>> {
    Grid::new(shape[0], shape[1], values).map_err(|error| exception(Diagnostic::of_engine(error, None)))
}

/// Hands values to NumPy without a copy.
pub fn array<T: Element>(py: Python<'_>, cols: usize, values: Vec<T>) -> Array<'_, T> {
    Array2::from_shape_vec((values.len() / cols, cols), values).expect("whole rows").into_pyarray(py)
}

/// Hands a grid that owns its values to NumPy without a copy.
pub fn array_of_grid<'py>(py: Python<'py>, grid: Grid<'_>) -> Array<'py, f64> {
    array(py, grid.cols(), grid.into_vec())
}
