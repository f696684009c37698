//! `escape`.
#![allow(clippy::used_underscore_binding, reason = "fields have the names of those in Python, private ones too")]

use gridway_app::options::seconds;
use gridway_app::{
    Diagnostic, EscapeQuestion, EscapeReport, EscapeRequest, Fate, Horizon, RasterSource, Reason, Scope, TimingOptions,
    Way, status_classes,
};
use pyo3::prelude::*;

use crate::arrays::{Array, Floats, array, array_of_grid};
use crate::map::{AnyMap, inputs};
use crate::places::{GivenPlaces, RowCol, cells, row_col, row_cols};
use crate::wording::{choice, exception};

/// A number of seconds, or text such as `5min`.
#[derive(FromPyObject)]
enum GivenTime {
    Number(f64),
    Text(String),
}

fn time(keyword: &'static str, given: Option<&GivenTime>) -> PyResult<Option<f64>> {
    match given {
        None => Ok(None),
        Some(GivenTime::Number(number)) => Ok(Some(*number)),
        Some(GivenTime::Text(text)) => seconds(text)
            .map(Some)
            .map_err(|mend| exception(Diagnostic::of_option(keyword, format!("{text:?} is no time; {mend}")))),
    }
}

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
    pub threads: Option<usize>,
}

impl GivenEscape<'_> {
    pub fn request(&self) -> PyResult<EscapeRequest<'_>> {
        Ok(EscapeRequest {
            people: self.people.sources(),
            exits: self.exits.sources(),
            arrival: self.arrival.as_ref().map(Floats::borrowed).transpose()?.map(RasterSource::Array),
            timing: self.timing.options()?,
        })
    }
}

/// The fields of the package's `Person`.
#[derive(FromPyObject, IntoPyObject)]
pub struct PersonFields {
    start: RowCol,
    deadline: f64,
    reason: Option<String>,
    time: Option<f64>,
    path: Vec<RowCol>,
    _times: Vec<f64>,
}

impl From<Fate> for PersonFields {
    fn from(fate: Fate) -> Self {
        let mut fields = Self {
            start: row_col(fate.start),
            deadline: fate.deadline,
            reason: fate.reason().map(Reason::name).map(str::to_owned),
            time: None,
            path: Vec::new(),
            _times: Vec::new(),
        };
        if let Some(way) = fate.way {
            fields.time = Some(way.time);
            fields.path = row_cols(&way.path);
            fields._times = way.path_times;
        }
        fields
    }
}

impl PersonFields {
    fn fate(&self) -> Fate {
        let way = self.time.map(|time| Way { time, path: cells(&self.path), path_times: self._times.clone() });
        Fate { start: self.start.into(), deadline: self.deadline, way }
    }
}

/// What the package makes its `Escape` of.
#[derive(IntoPyObject)]
pub struct EscapeFields<'py> {
    found: bool,
    people: Vec<PersonFields>,
    deadlines: Array<'py, f64>,
    arrival: Array<'py, f64>,
    latest_arrival: Option<f64>,
    is_in_seconds: bool,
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
        people: report.people.into_iter().map(PersonFields::from).collect(),
        deadlines: array_of_grid(py, report.deadlines),
        arrival: array_of_grid(py, report.arrival),
        latest_arrival: match report.horizon {
            Horizon::Until(last) => Some(last),
            Horizon::Unlimited | Horizon::NoTimes => None,
        },
        is_in_seconds: report.question.is_in_seconds,
    })
}

/// The class of each cell.
#[pyfunction]
pub fn status<'py>(py: Python<'py>, deadlines: Floats<'_>, timing: GivenTiming) -> PyResult<Array<'py, u8>> {
    let deadlines = deadlines.borrowed()?;
    Ok(array(py, deadlines.cols(), status_classes(&deadlines, timing.options()?.resolve().depart)))
}

#[pyfunction]
pub fn person_json(person: PersonFields) -> String {
    serde_json::to_string(&person.fate()).expect("a report is valid JSON")
}

/// The package's `Escape`.
#[derive(FromPyObject)]
pub struct EscapeAnswer<'py> {
    #[pyo3(attribute("_request"))]
    request: GivenEscape<'py>,
    people: Vec<PersonFields>,
    latest_arrival: Option<f64>,
    #[pyo3(attribute("_deadlines"))]
    deadlines: Floats<'py>,
    #[pyo3(attribute("_arrival"))]
    arrival: Floats<'py>,
    #[pyo3(attribute("_is_in_seconds"))]
    is_in_seconds: bool,
}

impl EscapeAnswer<'_> {
    pub fn report(&self) -> PyResult<EscapeReport<'_>> {
        let request = &self.request;
        let horizon = match self.latest_arrival {
            Some(last) => Horizon::Until(last),
            None if request.arrival.is_some() => Horizon::NoTimes,
            None => Horizon::Unlimited,
        };
        let question = EscapeQuestion {
            people: request.people.places(),
            exits: request.exits.places(),
            arrival: None,
            timing: request.timing.options()?.resolve(),
            is_in_seconds: self.is_in_seconds,
        };
        Ok(EscapeReport {
            question,
            scope: Scope::WholeMap,
            people: self.people.iter().map(PersonFields::fate).collect(),
            deadlines: self.deadlines.borrowed()?,
            arrival: self.arrival.borrowed()?,
            horizon,
        })
    }
}
