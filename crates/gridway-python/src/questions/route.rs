//! `route`.

use gridway::{Places, Rank};
use gridway_app::{BestRoute, PlaceSource, PlaceSources, RouteQuestion, RouteReport, RouteRequest, Total};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::map::{AnyMap, KeptMap, inputs};
use crate::places::{GivenPlaces, RowCol, cells, ensure_room_for, row_col};

/// The package's `RouteEnd`.
#[derive(FromPyObject)]
enum GivenEnd<'py> {
    Cell(RowCol),
    Places(GivenPlaces<'py>),
}

impl GivenEnd<'_> {
    fn places(&self) -> Places {
        match self {
            Self::Cell(cell) => (*cell).into(),
            Self::Places(places) => places.places(),
        }
    }

    fn as_request(&self) -> PlaceSources {
        match self {
            Self::Cell(_) => vec![PlaceSource::Cells(self.places())],
            Self::Places(places) => places.as_request(),
        }
    }
}

/// The package's `RouteRequest`: its sources, its targets and the names of its ranks.
#[derive(FromPyObject)]
pub struct GivenRoute<'py>(GivenEnd<'py>, GivenEnd<'py>, Option<Vec<String>>);

impl GivenRoute<'_> {
    fn request(&self) -> RouteRequest {
        let Self(sources, targets, minimize) = self;
        RouteRequest { starts: sources.as_request(), goals: targets.as_request(), minimize: ranks(minimize.as_deref()) }
    }

    /// The question of a request that has been answered.
    fn question(&self) -> RouteQuestion {
        let Self(sources, targets, minimize) = self;
        RouteQuestion { starts: sources.places(), goals: targets.places(), ranks: ranks(minimize.as_deref()) }
    }
}

fn ranks(names: Option<&[String]>) -> Option<Vec<Rank>> {
    names.map(|names| names.iter().map(|name| Rank::from(name.as_str())).collect())
}

/// The totals by rank and the path, both empty if there is no route.
type RouteFields<'py> = (Bound<'py, PyDict>, Bound<'py, PyList>);

#[pyfunction]
pub fn route<'py>(py: Python<'py>, map: AnyMap<'_>, request: GivenRoute<'_>) -> PyResult<RouteFields<'py>> {
    let request = request.request();
    let report = map.run(py, Some(1), |map, host| request.resolve(map, &mut inputs(host)?)?.solve(map, host))?;
    fields(py, &report)
}

/// As [`route`], for two cells that need no checks in Python. `None` for anything else.
#[pyfunction]
pub fn route_between<'py>(
    py: Python<'py>,
    map: &KeptMap,
    start: &Bound<'_, PyAny>,
    goal: &Bound<'_, PyAny>,
    shape: RowCol,
    minimize: Option<Vec<String>>,
) -> PyResult<Option<RouteFields<'py>>> {
    let on_the_map =
        |cell: &Bound<'_, PyAny>| cell.extract::<RowCol>().ok().filter(|&(row, col)| row < shape.0 && col < shape.1);
    let (Some(start), Some(goal)) = (on_the_map(start), on_the_map(goal)) else { return Ok(None) };
    let question = RouteQuestion { starts: start.into(), goals: goal.into(), ranks: ranks(minimize.as_deref()) };
    fields(py, &map.run(py, Some(1), |map, host| question.solve(map, host))?).map(Some)
}

#[pyfunction]
pub fn routes<'py>(
    py: Python<'py>,
    map: &KeptMap,
    requests: Vec<GivenRoute<'_>>,
    threads: Option<usize>,
) -> PyResult<Vec<RouteFields<'py>>> {
    let requests: Vec<RouteRequest> = requests.iter().map(GivenRoute::request).collect();
    let reports = map.run(py, threads, |map, host| {
        let inputs = &mut inputs(host)?;
        let questions = requests.into_iter().map(|request| request.resolve(map, inputs)).collect::<Result<_, _>>()?;
        RouteQuestion::solve_all(questions, map, host)
    })?;
    ensure_room_for(reports.iter().flat_map(|report| &report.route).map(|route| route.path.len()).sum())?;
    reports.iter().map(|report| py.check_signals().and_then(|()| fields(py, report))).collect()
}

fn fields<'py>(py: Python<'py>, report: &RouteReport) -> PyResult<RouteFields<'py>> {
    let totals = PyDict::new(py);
    let Some(route) = &report.route else { return Ok((totals, PyList::empty(py))) };
    ensure_room_for(route.path.len())?;
    for (rank, total) in route.named_totals() {
        match total {
            Total::Count(count) => totals.set_item(rank, count)?,
            Total::Sum(sum) => totals.set_item(rank, sum)?,
        }
    }
    Ok((totals, PyList::new(py, route.path.iter().copied().map(row_col))?))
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
        let question = self.request.question();
        Ok(RouteReport { question, route: self.found.then(|| BestRoute { totals, path: cells(&self.path) }) })
    }
}
