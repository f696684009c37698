//! `route`.

use gridway::Rank;
use gridway_app::{BestRoute, RouteQuestion, RouteReport, RouteRequest, Total};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::map::{AnyMap, inputs};
use crate::places::{GivenPlaces, RowCol, cells, ensure_room_for, row_cols};

/// The package's `RouteRequest`.
#[derive(FromPyObject)]
pub struct GivenRoute<'py> {
    sources: GivenPlaces<'py>,
    targets: GivenPlaces<'py>,
    minimize: Option<Vec<String>>,
}

impl GivenRoute<'_> {
    fn ranks(&self) -> Option<Vec<Rank>> {
        self.minimize.as_ref().map(|names| names.iter().map(|name| Rank::from(name.as_str())).collect())
    }
}

/// The totals by rank and the path, both empty if there is no route.
#[pyfunction]
pub fn route<'py>(
    py: Python<'py>,
    map: AnyMap<'_>,
    request: GivenRoute<'_>,
) -> PyResult<(Bound<'py, PyDict>, Vec<RowCol>)> {
    let request = RouteRequest {
        starts: request.sources.as_request(),
        goals: request.targets.as_request(),
        minimize: request.ranks(),
    };
    let report = map.run(py, Some(1), |map, host| request.resolve(map, &mut inputs(host)?)?.solve(map, host))?;

    let totals = PyDict::new(py);
    let Some(route) = report.route else { return Ok((totals, Vec::new())) };
    ensure_room_for(route.path.len())?;
    for (rank, total) in route.named_totals() {
        match total {
            Total::Count(count) => totals.set_item(rank, count)?,
            Total::Sum(sum) => totals.set_item(rank, sum)?,
        }
    }
    Ok((totals, row_cols(&route.path)))
}

/// The package's `Route`.
#[derive(FromPyObject)]
pub struct RouteAnswer<'py> {
    #[pyo3(attribute("_request"))]
    request: GivenRoute<'py>,
    found: bool,
    totals: Bound<'py, PyDict>,
    path: Vec<RowCol>,
}

impl RouteAnswer<'_> {
    pub fn report(&self) -> PyResult<RouteReport> {
        let mut totals = Vec::new();
        for (rank, total) in &self.totals {
            totals.push((Rank::from(rank.extract::<String>()?.as_str()), total.extract()?));
        }
        let request = &self.request;
        let question =
            RouteQuestion { starts: request.sources.places(), goals: request.targets.places(), ranks: request.ranks() };
        Ok(RouteReport { question, route: self.found.then(|| BestRoute { totals, path: cells(&self.path) }) })
    }
}
