//! Where a grid lies.

use gridway_app::Turn;
use gridway_formats::internal::{self, frame_from_json, frame_to_json, with_height_unit_named};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::places::{RowCol, row_col};
use crate::wording::{Keywords, exception};

/// Where a grid lies.
#[pyclass(frozen, module = "gridway._native")]
pub struct Frame(pub gridway_formats::Frame);

#[pymethods]
impl Frame {
    #[new]
    #[pyo3(signature = (shape, transform=None, crs=None, height_unit=None))]
    fn new(shape: RowCol, transform: Option<[f64; 6]>, crs: Option<&str>, height_unit: Option<&str>) -> PyResult<Self> {
        let (rows, cols) = shape;
        let mut frame = gridway_formats::Frame::new(rows, cols);
        if let Some(transform) = transform {
            frame = frame.with_transform(transform).map_err(exception)?;
        }
        if let Some(crs) = crs {
            frame = frame.with_crs(crs).map_err(exception)?;
        }
        if let Some(name) = height_unit {
            frame = with_height_unit_named(frame, name);
        }
        Ok(Self(frame))
    }

    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        frame_from_json(text).map(Self).map_err(exception)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (frame_to_json(&self.0),)))
    }

    #[getter]
    fn transform(&self) -> Option<[f64; 6]> {
        self.0.transform()
    }

    #[getter]
    fn crs(&self) -> Option<String> {
        self.0.crs()
    }

    /// The width and height of a cell in the middle row.
    #[getter]
    fn cell_size(&self) -> (f64, f64) {
        self.0.cell_size(self.0.rows() / 2)
    }

    fn cell_at(&self, x: f64, y: f64) -> Option<RowCol> {
        self.0.cell_at(x, y).map(row_col)
    }
}

/// Whether the rows, and whether the columns, of the array that a keyword gives must be reversed to match the map.
#[pyfunction]
pub fn align(keyword: &str, map: &Frame, array: &Frame) -> PyResult<(bool, bool)> {
    match gridway_app::align(&map.0, &array.0) {
        Ok(Turn { reverses_rows, reverses_cols }) => Ok((reverses_rows, reverses_cols)),
        Err(error) => Err(PyValueError::new_err(format!("{keyword}: {}", error.worded(&Keywords)))),
    }
}

/// The metres in a unit of length, if its name is known.
#[pyfunction]
pub fn metres_in(unit: &str) -> Option<f64> {
    internal::metres_in(unit)
}
