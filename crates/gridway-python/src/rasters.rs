//! The rules for the values of files, for the arrays that stand in their place.

use gridway_app::{GivenArrival, RasterLabel};
use gridway_formats::internal::fill_value_warning;
use pyo3::prelude::*;

use crate::arrays::Floats;
use crate::host;
use crate::wording::{choice, warn};

/// The seconds in the unit that arrival times name themselves, if that is the one to go by.
#[pyfunction]
pub fn own_seconds(
    py: Python<'_>,
    own_unit: Option<String>,
    is_mask: bool,
    named_unit: Option<&str>,
    is_walked: bool,
) -> PyResult<Option<f64>> {
    let label = RasterLabel { unit: own_unit, is_mask };
    let given = GivenArrival { label, named_unit: choice(named_unit)?, is_walked };
    host::run(py, |host| given.own_seconds(host))
}

/// Warns if the array that a keyword gives holds a value that looks like nodata.
#[pyfunction]
pub fn warn_of_fill_value(py: Python<'_>, keyword: &str, values: Floats<'_>) -> PyResult<()> {
    match fill_value_warning(&values.borrowed()?) {
        Some(warning) => warn(py, &format!("{keyword}: {warning}")),
        None => Ok(()),
    }
}
