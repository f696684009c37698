//! The four questions.

use std::time::Duration;

use gridway::internal::{Catchments, EscapeParts, Pass, part_deadlines, retrace};
use gridway::{ConnectQuery, EscapeQuery, FieldQuery, Grid, Map, Places, Status};
use pyo3::prelude::*;

use crate::convert::{Array, Floats, Pair, Spots, array, pairs, refuse};
use crate::map::AnyMap;

/// The package's `FieldAsk`.
#[derive(FromPyObject)]
pub struct FieldAsk<'py> {
    places: Spots<'py>,
    backward: bool,
    minimize: String,
    max_cost: f64,
    threads: usize,
}

impl FieldAsk<'_> {
    pub fn query(&self) -> impl for<'m> Fn(&'m Map<'m>) -> FieldQuery<'m> + Send + use<> {
        let (places, backward, rank, most) =
            (self.places.places(), self.backward, self.minimize.clone(), self.max_cost);
        move |map| {
            if backward { map.field_to(&places) } else { map.field(&places) }.minimize(rank.as_str()).max_cost(most)
        }
    }
}

#[pyfunction]
pub fn field<'py>(py: Python<'py>, map: AnyMap<'_>, ask: FieldAsk<'_>) -> PyResult<Array<'py, f64>> {
    let query = ask.query();
    let costs = map.ask(py, ask.threads, move |map, workspace| Ok(query(map).solve_with(workspace)?.into_costs()))?;
    Ok(array(py, costs.cols(), costs.into_vec()))
}

#[pyclass(frozen)]
pub struct Flow(gridway::FlowField);

/// The nearest source and the direction of each cell of a field that was solved before.
#[pyfunction]
pub fn trace<'py>(
    py: Python<'py>,
    map: AnyMap<'_>,
    ask: FieldAsk<'_>,
    costs: Floats<'_>,
) -> PyResult<(Array<'py, i32>, Flow)> {
    let (query, costs) = (ask.query(), costs.borrowed()?);
    let cols = costs.cols();
    let traced = map.ask(py, ask.threads, move |map, _| retrace(&query(map), &costs))?;
    let Catchments { nearest, flow } =
        traced.ok_or_else(|| refuse("the map or the field has been changed since it was solved; solve it again"))?;
    Ok((array(py, cols, nearest), Flow(flow)))
}

/// The cells from a cell to its source.
#[pyfunction]
pub fn follow(flow: &Flow, cell: Pair) -> Vec<Pair> {
    pairs(&flow.0.path(cell).unwrap_or_default())
}

type Totals = Vec<(String, f64)>;

#[pyfunction]
pub fn route(
    py: Python<'_>,
    map: AnyMap<'_>,
    ends: (Spots<'_>, Spots<'_>),
    minimize: Option<Vec<String>>,
) -> PyResult<Option<(Totals, Vec<Pair>)>> {
    let (starts, goals) = (ends.0.places(), ends.1.places());
    let route = map.ask(py, 1, move |map, workspace| {
        let query = map.route(starts, goals);
        minimize
            .iter()
            .fold(query, |query, ranks| query.minimize(ranks.iter().map(String::as_str)))
            .solve_with(workspace)
    })?;
    Ok(route.map(|route| {
        (route.totals().iter().map(|(rank, total)| (rank.to_string(), *total)).collect(), pairs(route.path()))
    }))
}

/// The package's `EscapeAsk`.
#[derive(FromPyObject)]
pub struct EscapeAsk<'py> {
    people: Spots<'py>,
    exits: Spots<'py>,
    arrival: Option<Floats<'py>>,
    speed: f64,
    fire_speed: f64,
    depart: f64,
    margin: f64,
    threads: usize,
}

/// The same, apart from Python.
pub struct EscapePlan<'a> {
    pub ends: [Places; 2],
    pub depart: f64,
    arrival: Option<Grid<'a>>,
    figures: [f64; 3],
}

impl EscapeAsk<'_> {
    pub fn plan(&self) -> PyResult<EscapePlan<'_>> {
        let (ends, arrival) =
            ([self.people.places(), self.exits.places()], self.arrival.as_ref().map(Floats::borrowed).transpose()?);
        Ok(EscapePlan { ends, depart: self.depart, arrival, figures: [self.speed, self.fire_speed, self.margin] })
    }
}

impl EscapePlan<'_> {
    pub fn query<'m>(&'m self, map: &'m Map<'m>) -> EscapeQuery<'m> {
        let [speed, fire_speed, margin] = self.figures;
        let query = map
            .escape(&self.ends[0], &self.ends[1])
            .speed(speed)
            .fire_speed(fire_speed)
            .depart(self.depart)
            .margin(margin);
        self.arrival.iter().fold(query, |query, times| query.arrival(times.view()))
    }
}

/// The start, the deadline, the reason for not getting out, the time, the path and the times along it.
type Fate = (Pair, f64, Option<&'static str>, Option<f64>, Vec<Pair>, Vec<f64>);

/// Each person's fate, the deadlines and the hazard's times.
#[pyfunction]
pub fn escape<'py>(
    py: Python<'py>,
    map: AnyMap<'_>,
    ask: EscapeAsk<'_>,
) -> PyResult<(Vec<Fate>, Array<'py, f64>, Array<'py, f64>)> {
    let plan = ask.plan()?;
    let escape = map.ask(py, ask.threads, move |map, workspace| plan.query(map).solve_with(workspace))?;
    let fate = |person: &gridway::Person| {
        let reason =
            (!person.found()).then(|| if person.status() == Status::NoRoute { "no-route" } else { "too-late" });
        let (path, times) =
            (pairs(person.path().unwrap_or_default()), person.path_times().unwrap_or_default().to_vec());
        ((person.start().row, person.start().col), person.deadline(), reason, person.time(), path, times)
    };
    let (fates, cols) = (escape.people().iter().map(fate).collect(), escape.deadlines().cols());
    let parts = EscapeParts::from(escape);
    let [deadlines, arrival] = [parts.deadlines, parts.arrival].map(|grid| array(py, cols, grid.into_vec()));
    Ok((fates, deadlines, arrival))
}

/// Deadlines with their sign turned, on a chunk whose neighbours' are `known`.
#[pyfunction]
pub fn urgencies<'py>(
    py: Python<'py>,
    map: AnyMap<'_>,
    ask: EscapeAsk<'_>,
    known: (numpy::PyReadonlyArray2<'_, i64>, numpy::PyReadonlyArray1<'_, f64>, bool, bool),
    slack: f64,
) -> PyResult<Array<'py, f64>> {
    let plan = ask.plan()?;
    let cells = known.0.as_array();
    let cells = cells.outer_iter().map(|cell| gridway::Cell::new(cell[0] as usize, cell[1] as usize));
    let known: Vec<_> = cells.zip(known.1.as_array().iter().map(|value| -value)).collect();
    let pass = if slack == 0.0 { Pass::Exact } else { Pass::TieBreak };
    let solve = move |map: &Map<'_>, workspace: &mut _| {
        Ok((map.cols(), part_deadlines(&plan.query(map), &known, pass, workspace)?))
    };
    let (cols, values) = map.ask(py, ask.threads, solve)?;
    Ok(array(py, cols, values.into_iter().map(|deadline| -deadline).collect()))
}

/// The cost, whether it is proven, the bound, the cells paid for and the paths.
type Joined = (f64, bool, f64, Vec<Pair>, Vec<Vec<Pair>>);

#[pyfunction]
pub fn connect(
    py: Python<'_>,
    map: AnyMap<'_>,
    sites: Vec<Spots<'_>>,
    exits: Option<Spots<'_>>,
    minimize: &str,
    time_limit: f64,
) -> PyResult<Option<Joined>> {
    let limit = Duration::try_from_secs_f64(if time_limit > 1e9 { 1e9 } else { time_limit });
    let limit = limit.map_err(|_| refuse(format_args!("time_limit: must be from 0 up, not {time_limit}")))?;
    let (sites, exits): (Vec<Places>, _) =
        (sites.iter().map(Spots::places).collect(), exits.as_ref().map(Spots::places));
    let network = map.ask(py, 1, move |map, workspace| {
        let query =
            exits.map_or_else(|| map.connect_together(Places::new()), |exits| map.connect(Places::new(), exits));
        sites.into_iter().fold(query, ConnectQuery::site).minimize(minimize).time_limit(limit).solve_with(workspace)
    })?;
    Ok(network.map(|network| {
        let paths = network.paths().iter().map(|path| pairs(path)).collect();
        (network.cost(), network.is_optimal(), network.lower_bound(), pairs(network.opened()), paths)
    }))
}
