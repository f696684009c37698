//! `escape`.

use gridway_app::{
    Choke, EscapeReport, EscapeRequest, Horizon, PersonReport, RasterSource, Reason, Scope, TimeScale, TimingOptions,
    Way, status_classes,
};
use gridway_render::Ways;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arrays::{Array, Floats, array, array_of_grid};
use crate::map::{AnyMap, inputs};
use crate::places::{GivenPlaces, RowCol, cells, ensure_room_for, row_col, row_cols};
use crate::time::{GivenTime, time};
use crate::wording::choice;

/// How the package remembers a [`TimeScale`]: by its place in this list.
const SCALES: [TimeScale; 3] = [TimeScale::Seconds, TimeScale::Ticks, TimeScale::Unknown];

/// The package's `Timing`.
#[derive(FromPyObject)]
pub struct GivenTiming {
    speed: Option<f64>,
    fire_speed: Option<f64>,
    depart: Option<GivenTime>,
    margin: Option<GivenTime>,
    arrival_unit: Option<String>,
}

impl GivenTiming {
    pub fn options(&self) -> PyResult<TimingOptions> {
        Ok(TimingOptions {
            speed: self.speed,
            fire_speed: self.fire_speed,
            depart: time("depart", self.depart.as_ref())?,
            margin: time("margin", self.margin.as_ref())?,
            arrival_unit: choice(self.arrival_unit.as_deref())?,
        })
    }
}

/// The package's `EscapeRequest`.
#[derive(FromPyObject)]
pub struct GivenEscape<'py> {
    people: GivenPlaces<'py>,
    exits: GivenPlaces<'py>,
    arrival: Option<Floats<'py>>,
    timing: GivenTiming,
    ways: Option<String>,
    pub threads: Option<usize>,
}

impl GivenEscape<'_> {
    pub fn request(&self) -> PyResult<EscapeRequest<'_>> {
        Ok(EscapeRequest {
            people: self.people.as_request(),
            exits: self.exits.as_request(),
            arrival: self.arrival.as_ref().map(Floats::borrowed).transpose()?.map(RasterSource::Array),
            timing: self.timing.options()?,
            ways: choice(self.ways.as_deref())?,
        })
    }
}

/// The fields of the package's `Way`.
#[derive(FromPyObject, IntoPyObject)]
struct WayFields {
    time: f64,
    deadline: f64,
    path: Vec<RowCol>,
    path_times: Vec<f64>,
}

impl From<Way> for WayFields {
    fn from(way: Way) -> Self {
        Self { time: way.time, deadline: way.deadline, path: row_cols(&way.path), path_times: way.path_times }
    }
}

impl WayFields {
    fn way(&self) -> Way {
        Way { time: self.time, deadline: self.deadline, path: cells(&self.path), path_times: self.path_times.clone() }
    }
}

/// The fields of the package's `Choke`.
#[derive(FromPyObject, IntoPyObject)]
struct ChokeFields {
    cell: RowCol,
    arrival: f64,
}

/// What the package makes a `Person` of.
#[derive(IntoPyObject)]
struct PersonFields {
    start: RowCol,
    deadline: f64,
    reason: Option<&'static str>,
    fastest: Option<WayFields>,
    latest: Option<WayFields>,
    choke: Option<ChokeFields>,
}

impl From<PersonReport> for PersonFields {
    fn from(person: PersonReport) -> Self {
        Self {
            start: row_col(person.start),
            deadline: person.deadline,
            reason: person.reason().map(Reason::name),
            fastest: person.fastest.map(WayFields::from),
            latest: person.latest.map(WayFields::from),
            choke: person.choke.map(|choke| ChokeFields { cell: row_col(choke.cell), arrival: choke.arrival }),
        }
    }
}

/// The package's `Person`.
#[derive(FromPyObject)]
pub struct GivenPerson {
    start: RowCol,
    deadline: f64,
    #[pyo3(attribute("_fastest"))]
    fastest: Option<WayFields>,
    latest: Option<WayFields>,
    choke: Option<ChokeFields>,
}

impl GivenPerson {
    fn report(&self) -> PersonReport {
        PersonReport {
            start: self.start.into(),
            deadline: self.deadline,
            fastest: self.fastest.as_ref().map(WayFields::way),
            latest: self.latest.as_ref().map(WayFields::way),
            choke: self.choke.as_ref().map(|choke| Choke { cell: choke.cell.into(), arrival: choke.arrival }),
        }
    }
}

/// What the package makes its `Escape` of.
#[derive(IntoPyObject)]
pub struct EscapeFields<'py> {
    found: bool,
    people: Bound<'py, PyList>,
    deadlines: Array<'py, f64>,
    arrival: Array<'py, f64>,
    latest_arrival: Option<f64>,
    scale: Option<usize>,
}

#[pyfunction]
pub fn escape<'py>(py: Python<'py>, map: AnyMap<'_>, request: GivenEscape<'_>) -> PyResult<EscapeFields<'py>> {
    let threads = request.threads;
    let request = request.request()?;
    let report = map.run(py, threads, |map, host| {
        request.resolve(map, Scope::WholeMap, &mut inputs(host)?)?.solve(map, Scope::WholeMap, host)
    })?;
    Ok(EscapeFields {
        found: report.found(),
        people: list_of_people(py, report.people)?,
        deadlines: array_of_grid(py, report.deadlines),
        arrival: array_of_grid(py, report.arrival),
        latest_arrival: match report.horizon {
            Horizon::Until(last) => Some(last),
            Horizon::Unlimited | Horizon::NoTimes => None,
        },
        scale: SCALES.iter().position(|&scale| scale == report.scale),
    })
}

/// The ways of many people can take longer to convert than to find, so Ctrl-C is heard here too.
fn list_of_people(py: Python<'_>, people: Vec<PersonReport>) -> PyResult<Bound<'_, PyList>> {
    let ways = people.iter().flat_map(|person| [&person.fastest, &person.latest]).flatten();
    ensure_room_for(ways.map(|way| way.path.len()).sum())?;
    let list = PyList::empty(py);
    for person in people {
        py.check_signals()?;
        list.append(PersonFields::from(person))?;
    }
    Ok(list)
}

/// The class of each cell.
#[pyfunction]
pub fn status<'py>(py: Python<'py>, deadlines: Floats<'_>, timing: GivenTiming) -> PyResult<Array<'py, u8>> {
    let deadlines = deadlines.borrowed()?;
    Ok(array(py, deadlines.cols(), status_classes(&deadlines, timing.options()?.resolve().depart)))
}

#[pyfunction]
pub fn person_json(person: GivenPerson) -> String {
    serde_json::to_string(&person.report()).expect("a report is valid JSON")
}

/// The package's `Escape`.
#[derive(FromPyObject)]
pub struct EscapeAnswer<'py> {
    #[pyo3(attribute("_request"))]
    request: GivenEscape<'py>,
    people: Vec<GivenPerson>,
    latest_arrival: Option<f64>,
    #[pyo3(attribute("_deadlines"))]
    deadlines: Floats<'py>,
    #[pyo3(attribute("_arrival"))]
    arrival: Floats<'py>,
    #[pyo3(attribute("_scale"))]
    scale: usize,
}

impl EscapeAnswer<'_> {
    pub fn report(&self) -> PyResult<EscapeReport<'_>> {
        let request = &self.request;
        let horizon = match self.latest_arrival {
            Some(last) => Horizon::Until(last),
            None if request.arrival.is_some() => Horizon::NoTimes,
            None => Horizon::Unlimited,
        };
        Ok(EscapeReport {
            starts: request.people.places(),
            exits: request.exits.places(),
            timing: request.timing.options()?.resolve(),
            scale: SCALES[self.scale],
            ways: choice(request.ways.as_deref())?.unwrap_or(Ways::Fastest),
            scope: Scope::WholeMap,
            people: self.people.iter().map(GivenPerson::report).collect(),
            deadlines: self.deadlines.borrowed()?,
            arrival: self.arrival.borrowed()?,
            horizon,
        })
    }
}
