//! `field`.

use gridway::Rank;
use gridway_app::{FieldOptions, FieldQuestion, FieldReport, FieldRequest, FieldSummary, Nearest, Travel};
use pyo3::prelude::*;

use crate::arrays::{Array, Floats, array, array_of_grid};
use crate::map::{AnyMap, inputs};
use crate::places::{GivenPlaces, RowCol, row_cols};

/// The package's `FieldRequest`.
#[derive(FromPyObject)]
pub struct GivenField<'py> {
    places: GivenPlaces<'py>,
    places_are_targets: bool,
    minimize: Option<String>,
    max_cost: Option<f64>,
    threads: Option<usize>,
}

impl GivenField<'_> {
    fn options(&self) -> FieldOptions {
        FieldOptions { minimize: self.minimize.as_deref().map(Rank::from), max_cost: self.max_cost }
    }

    fn request(&self) -> FieldRequest {
        let places = self.places.as_request();
        let request = FieldRequest { options: self.options(), ..FieldRequest::default() };
        if self.places_are_targets {
            FieldRequest { targets: places, ..request }
        } else {
            FieldRequest { sources: places, ..request }
        }
    }

    /// The question of a request that has been answered.
    fn question(&self) -> FieldQuestion {
        let travel = if self.places_are_targets { Travel::ToTargets } else { Travel::FromSources };
        FieldQuestion::new(self.places.places(), travel, self.options())
    }
}

/// The costs, and the seconds that the search took.
#[pyfunction]
pub fn field<'py>(py: Python<'py>, map: AnyMap<'_>, request: GivenField<'_>) -> PyResult<(Array<'py, f64>, f64)> {
    let threads = request.threads;
    let request = request.request();
    let report = map
        .run(py, threads, |map, host| request.resolve(map, &mut inputs(host)?)?.solve(map, Nearest::Unwanted, host))?;
    Ok((array_of_grid(py, report.costs), report.seconds))
}

/// The number of cells reached, and the highest of their costs.
#[pyfunction]
pub fn field_summary(costs: Floats<'_>) -> PyResult<(usize, Option<f64>)> {
    let summary = FieldSummary::of(&costs.borrowed()?);
    Ok((summary.reached, summary.max))
}

/// The way from each cell of a field to its source.
#[pyclass(frozen, module = "gridway._native")]
pub struct FlowField(gridway::FlowField);

#[pymethods]
impl FlowField {
    /// The cells from this one to its source; none if it was not reached.
    fn path(&self, cell: RowCol) -> Vec<RowCol> {
        row_cols(&self.0.path(cell).unwrap_or_default())
    }
}

/// The source that serves each cell and the way there, for costs that were found before.
#[pyfunction]
pub fn catchments<'py>(
    py: Python<'py>,
    map: AnyMap<'_>,
    request: GivenField<'_>,
    costs: Floats<'_>,
) -> PyResult<(Array<'py, i32>, FlowField)> {
    let question = request.question();
    let costs = costs.borrowed()?;
    let catchments = map.run(py, request.threads, |map, host| question.catchments(map, &costs, host))?;
    Ok((array(py, costs.cols(), catchments.nearest), FlowField(catchments.flow)))
}

/// The package's `Field`.
#[derive(FromPyObject)]
pub struct FieldAnswer<'py> {
    #[pyo3(attribute("_request"))]
    request: GivenField<'py>,
    #[pyo3(attribute("_cost"))]
    costs: Floats<'py>,
    seconds: f64,
}

impl FieldAnswer<'_> {
    pub fn report(&self) -> PyResult<FieldReport<'_>> {
        let costs = self.costs.borrowed()?;
        Ok(FieldReport { question: self.request.question(), costs, nearest: None, seconds: self.seconds })
    }
}
