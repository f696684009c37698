//! `field`.

use gridway::{FlowField, Rank};
use gridway_app::{FieldOptions, FieldQuestion, FieldReport, FieldRequest, FieldSummary, SolvedField, Travel};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::arrays::{Array, Floats, aligned, array_of_grid, shape_of, shaped};
use crate::map::{AnyMap, inputs};
use crate::places::{CellTuple, GivenPlaces, cell_in, ensure_room_for, tuples};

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

/// What the package makes its `Field` of.
#[derive(IntoPyObject)]
pub struct FieldFields<'py> {
    /// `None` if the tracing holds the costs.
    cost: Option<Array<'py, f64>>,
    tracing: Tracing,
    seconds: f64,
}

#[pyfunction]
pub fn field<'py>(py: Python<'py>, map: AnyMap<'_>, request: GivenField<'_>) -> PyResult<FieldFields<'py>> {
    let threads = request.threads;
    let request = request.request();
    let walls_may_change = matches!(map, AnyMap::Borrowed(_));
    let SolvedField { costs, tracing, seconds } = map.run(py, threads, |map, host| {
        let mut solved = request.resolve(map, &mut inputs(host)?)?.solve(map, host)?;
        if walls_may_change && solved.costs.is_none() {
            solved.costs = Some(solved.tracing.spread_out(map, host)?);
        }
        Ok(solved)
    })?;
    Ok(FieldFields { cost: costs.map(|costs| array_of_grid(py, costs)), tracing: Tracing(tracing), seconds })
}

/// The number of cells reached, and the highest of their costs.
#[pyfunction]
pub fn field_summary(costs: Floats<'_>) -> PyResult<(usize, Option<f64>)> {
    let summary = FieldSummary::of(&costs.borrowed()?);
    Ok((summary.reached, summary.max))
}

/// What gives the paths and catchments of a field. Its methods must be given the map as it was.
#[pyclass(frozen, module = "gridway._native")]
pub struct Tracing(gridway_app::Tracing);

#[pymethods]
impl Tracing {
    /// That of a field which was solved before.
    #[new]
    fn new(py: Python<'_>, map: AnyMap<'_>, request: GivenField<'_>) -> PyResult<Self> {
        let question = request.question();
        map.run(py, None, |map, host| question.tracing(map, host)).map(Self)
    }

    /// As [`field_summary`], if it holds the costs itself.
    fn summary(&self) -> Option<(usize, Option<f64>)> {
        self.0.summary().map(|summary| (summary.reached, summary.max))
    }

    /// The costs that it holds itself, for every cell.
    fn spread_out<'py>(&self, py: Python<'py>, map: AnyMap<'_>) -> PyResult<Array<'py, f64>> {
        Ok(array_of_grid(py, map.run(py, None, |map, host| self.0.spread_out(map, host))?))
    }

    fn nearest<'py>(&self, py: Python<'py>, map: AnyMap<'_>, costs: Floats<'_>) -> PyResult<Array<'py, i32>> {
        let costs = costs.borrowed()?;
        Ok(shaped(py, shape_of(&costs), map.run(py, None, |map, host| self.0.nearest(map, &costs, host))?))
    }

    fn flow(&self, py: Python<'_>, map: AnyMap<'_>, costs: Floats<'_>) -> PyResult<Flow> {
        let costs = costs.borrowed()?;
        map.run(py, None, |map, host| self.0.flow_field(map, &costs, host)).map(Flow)
    }

    /// The cells that were reached and their costs, if it holds the costs itself.
    fn own_cells(&self) -> Option<Vec<(CellTuple, f64)>> {
        Some(self.0.sparse()?.cells().into_iter().map(|(cell, cost)| (CellTuple(cell), cost)).collect())
    }

    /// As [`Self::path`], if it holds the costs itself.
    fn own_path(&self, cell: CellTuple) -> Option<Vec<CellTuple>> {
        Some(tuples(&self.0.sparse()?.path(cell.into()).unwrap_or_default()))
    }

    /// In the order of walking; empty if the cell was not reached.
    fn path(&self, py: Python<'_>, map: AnyMap<'_>, costs: Floats<'_>, cell: CellTuple) -> PyResult<Vec<CellTuple>> {
        let costs = costs.borrowed()?;
        let path = map.run(py, None, |map, host| self.0.path(map, &costs, cell.into(), host))?.unwrap_or_default();
        ensure_room_for(path.len())?;
        Ok(tuples(&path))
    }
}

/// The next cell from every cell of a field.
#[pyclass(frozen, module = "gridway._native")]
pub struct Flow(FlowField);

#[pymethods]
impl Flow {
    /// For a cell in each line, the next; or the same where there is none.
    fn next<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = aligned)] cells: PyReadonlyArray2<'_, i64>,
    ) -> Array<'py, i64> {
        let cells = cells.as_array();
        let mut onward = Vec::with_capacity(cells.len());
        for cell in (0..cells.nrows()).map(|line| cell_in(&cells, line)) {
            let next = self.0.next(cell).unwrap_or(cell);
            if cell.names_floor() {
                onward.push(next.floor() as i64);
            }
            onward.extend([next.row as i64, next.col as i64]);
        }
        shaped(py, cells.shape().to_vec(), onward)
    }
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
