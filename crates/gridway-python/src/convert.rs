//! Arrays, places and errors between Python and Rust.

use gridway::{Cell, Grid, Places};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub fn refuse(cause: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// An error of the engine under the names of the Python arguments.
pub fn engine(error: gridway::Error) -> PyErr {
    match error {
        gridway::Error::Argument { name: "starts", reason, .. } => refuse(format_args!("sources: {reason}")),
        gridway::Error::Argument { name: "goals", reason, .. } => refuse(format_args!("targets: {reason}")),
        _ => refuse(error),
    }
}

/// `OSError` where the system failed, and `ValueError` where the content is at fault.
pub fn file(error: impl Into<gridway_formats::internal::Fault>) -> PyErr {
    let error = error.into();
    error.io_kind().map_or_else(|| refuse(&error), |kind| std::io::Error::new(kind, error.to_string()).into())
}

/// The value that a keyword's text stands for.
pub fn choice<T: Copy>(name: &str, given: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let names = || choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|choice| choice.0 == given);
    found
        .map(|choice| choice.1)
        .ok_or_else(|| refuse(format_args!("{name}: must be one of {}, not {given:?}", names())))
}

/// A C-contiguous array of floats.
#[derive(FromPyObject)]
pub enum Floats<'py> {
    Double(PyReadonlyArray2<'py, f64>),
    Single(PyReadonlyArray2<'py, f32>),
}

impl Floats<'_> {
    pub fn borrowed(&self) -> PyResult<Grid<'_>> {
        match self {
            Self::Double(array) => Grid::new(array.shape()[0], array.shape()[1], array.as_slice()?),
            Self::Single(array) => Grid::new(array.shape()[0], array.shape()[1], array.as_slice()?),
        }
        .map_err(engine)
    }

    pub fn copied(&self) -> PyResult<Grid<'static>> {
        match self {
            Self::Double(array) => Grid::new(array.shape()[0], array.shape()[1], array.as_slice()?.to_vec()),
            Self::Single(array) => Grid::new(array.shape()[0], array.shape()[1], array.as_slice()?.to_vec()),
        }
        .map_err(engine)
    }
}

/// The package's `Spots`.
#[derive(FromPyObject)]
pub struct Spots<'py> {
    cells: PyReadonlyArray2<'py, i64>,
    costs: Option<PyReadonlyArray1<'py, f64>>,
    edge: bool,
}

impl Spots<'_> {
    pub fn places(&self) -> Places {
        let (mut places, costs) = (Places::new(), self.costs.as_ref().map(PyReadonlyArray1::as_array));
        for (number, cell) in self.cells.as_array().rows().into_iter().enumerate() {
            places.push_with_cost((cell[0] as usize, cell[1] as usize), costs.map_or(0.0, |costs| costs[number]));
        }
        places.append(if self.edge { Places::edge() } else { Places::new() });
        places
    }
}

pub type Pair = (usize, usize);

pub fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}

pub fn cells(pairs: Vec<Pair>) -> Vec<Cell> {
    pairs.into_iter().map(Cell::from).collect()
}

pub type Array<'py, T> = Bound<'py, PyArray2<T>>;

/// Hands values to NumPy without a copy.
pub fn array<T: Element>(py: Python<'_>, cols: usize, values: Vec<T>) -> Array<'_, T> {
    Array2::from_shape_vec((values.len() / cols, cols), values).expect("whole rows").into_pyarray(py)
}
