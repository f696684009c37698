//! Where a grid lies.

use gridway_app::{Coordinates, Turn};
use gridway_formats::internal::{self, frame_from_json, frame_to_json, with_band_unit};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::host;
use crate::places::CellTuple;
use crate::wording::{Keywords, exception};

/// Where a grid lies.
#[pyclass(frozen, module = "gridway._native")]
pub struct Frame(pub gridway_formats::Frame);

#[pymethods]
impl Frame {
    #[new]
    #[pyo3(signature = (shape, transform=None, crs=None, band_unit=None))]
    fn new(
        shape: Vec<usize>,
        transform: Option<[f64; 6]>,
        crs: Option<&str>,
        band_unit: Option<&str>,
    ) -> PyResult<Self> {
        let mut frame = match *shape.into_boxed_slice() {
            [rows, cols] => gridway_formats::Frame::new(rows, cols),
            [floors, rows, cols] => gridway_formats::Frame::new(rows, cols).with_floors(floors),
            _ => unreachable!("the package gives shapes of two or three numbers"),
        };
        if let Some(transform) = transform {
            frame = frame.with_transform(transform).map_err(exception)?;
        }
        if let Some(crs) = crs {
            frame = frame.with_crs(crs).map_err(exception)?;
        }
        if let Some(name) = band_unit {
            frame = with_band_unit(frame, name);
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

    /// The unit of the file's own values.
    #[getter]
    fn unit_of_values(&self) -> Option<String> {
        internal::unit_of_values(&self.0)
    }

    /// Whether it goes round the globe, so that a map in it wraps by itself.
    #[getter]
    fn wraps(&self) -> bool {
        internal::own_wrap(&self.0) != gridway::Wrap::Never
    }

    fn cell_at(&self, x: f64, y: f64) -> Option<CellTuple> {
        self.0.cell_at(x, y).map(CellTuple)
    }
}

/// Whether the rows, and whether the columns, of the array that a keyword gives must be reversed to match the map.
#[pyfunction]
pub fn align(py: Python<'_>, keyword: &str, map: &Frame, array: &Frame, are_files: bool) -> PyResult<(bool, bool)> {
    let coordinates = if are_files { Coordinates::OfFiles } else { Coordinates::Rounded };
    match host::run(py, |host| Ok(gridway_app::align(&map.0, &array.0, coordinates, host)))? {
        Ok(Turn { reverses_rows, reverses_cols }) => Ok((reverses_rows, reverses_cols)),
        Err(error) => Err(PyValueError::new_err(format!("{keyword}: {}", error.worded(&Keywords)))),
    }
}

/// The metres in a unit of the coordinates of a CRS, or `None` if they are angles.
#[pyfunction]
pub fn metres_in_coordinates(crs: &str) -> PyResult<Option<f64>> {
    Ok(internal::metres_in_coordinates(&gridway_formats::Frame::new(1, 1).with_crs(crs).map_err(exception)?))
}

/// The metres in a unit of length, if its name is known.
#[pyfunction]
pub fn metres_in(unit: &str) -> Option<f64> {
    internal::metres_in(unit)
}
