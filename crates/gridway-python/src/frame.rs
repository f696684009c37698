//! Where a grid lies.

use gridway_app::Diagnostic;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::places::{RowCol, row_col};
use crate::wording::{Keywords, exception};

/// The shape, the transform and the CRS, as the constructor takes them.
type FrameArguments = (RowCol, Option<[f64; 6]>, Option<String>);

/// Where a grid lies.
#[pyclass(frozen, module = "gridway._native")]
pub struct Frame(pub gridway_formats::Frame);

#[pymethods]
impl Frame {
    #[new]
    fn new(shape: RowCol, transform: Option<[f64; 6]>, crs: Option<&str>) -> PyResult<Self> {
        let (rows, cols) = shape;
        let mut frame = gridway_formats::Frame::new(rows, cols);
        if let Some(transform) = transform {
            frame = frame.with_transform(transform).map_err(exception)?;
        }
        if let Some(crs) = crs {
            frame = frame.with_crs(crs).map_err(exception)?;
        }
        Ok(Self(frame))
    }

    fn __getnewargs__(&self) -> PyResult<FrameArguments> {
        let shape = (self.0.rows(), self.0.cols());
        let rebuilt = Self::new(shape, self.transform(), self.crs().as_deref())?;
        if rebuilt.cell_size() != self.cell_size() {
            return Err(PyTypeError::new_err(format!("cannot pickle {}, whose CRS has no code or WKT", self.0)));
        }
        Ok((shape, self.transform(), self.crs()))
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

/// Raises unless the array that a keyword gives lies on the map's grid.
#[pyfunction]
pub fn check_grid(keyword: &str, map: &Frame, array: &Frame) -> PyResult<()> {
    let worded = |error: Diagnostic| PyValueError::new_err(format!("{keyword}: {}", error.worded(&Keywords)));
    gridway_app::check_grid(&map.0, &array.0).map_err(worded)
}
