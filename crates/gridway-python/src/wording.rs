//! Errors and warnings in Python's words.

use gridway_app::options::Choice;
use gridway_app::{Diagnostic, Vocabulary};
use gridway_formats::internal::Mention;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Names each option by its keyword.
pub struct Keywords;

impl Vocabulary for Keywords {
    fn subject(&self, option: &Mention) -> String {
        let keyword = match option.option {
            "starts" => "sources",
            "goals" => "targets",
            "layer" => "layers",
            name => name,
        };
        keyword.to_owned()
    }

    fn mention(&self, option: &Mention) -> String {
        let keyword = self.subject(option);
        match &option.value {
            Some(number) if number.parse::<f64>().is_ok() => format!("{keyword}={number}"),
            Some(text) => format!("{keyword}={text:?}"),
            None => format!("{keyword}="),
        }
    }
}

/// `MemoryError` or `OSError` where the system failed, and `ValueError` where the input is at fault.
pub fn exception(error: impl Into<Diagnostic>) -> PyErr {
    let error = error.into();
    let message = error.worded(&Keywords);
    match error.io_kind() {
        Some(kind) => std::io::Error::new(kind, message).into(),
        None => PyValueError::new_err(message),
    }
}

/// Has the package give a warning, which then points at the user's own line.
pub fn warn(py: Python<'_>, warning: &str) -> PyResult<()> {
    py.import("gridway._arguments")?.call_method1("warn", (warning,))?;
    Ok(())
}

/// The value that a keyword's text stands for, if it was given.
pub fn choice<T: Choice>(given: Option<&str>) -> PyResult<Option<T>> {
    given.map(T::named).transpose().map_err(exception)
}
