//! Times as keywords give them.

use gridway_app::Diagnostic;
use gridway_app::options::Time;
use pyo3::prelude::*;

use crate::wording::exception;

/// A number, or text such as `5min`.
#[derive(FromPyObject)]
pub enum GivenTime {
    Number(f64),
    Text(String),
}

pub fn time(keyword: &'static str, given: Option<&GivenTime>) -> PyResult<Option<Time>> {
    match given {
        None => Ok(None),
        Some(GivenTime::Number(number)) => Ok(Some(Time::bare(*number))),
        Some(GivenTime::Text(text)) => match text.parse() {
            Ok(time) => Ok(Some(time)),
            Err(mend) => Err(exception(Diagnostic::of_option(keyword, format!("{text:?} is no time; {mend}")))),
        },
    }
}
