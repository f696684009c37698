//! `gridway._native`: arrays to the engine and back. The package in `python/` checks and converts what users give.
#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod convert;
mod files;
mod map;
mod pictures;
mod questions;

use pyo3::prelude::*;

/// Runs the command line, and returns its exit status.
#[pyfunction]
fn command(py: Python<'_>, args: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| gridway_cli::run(args))
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{
        command,
        files::{Frame, read, solve, write_map, write_raster, write_ways},
        map::Prepared,
        pictures::{picture, write_bytes},
        questions::{connect, escape, field, follow, route, trace, urgencies},
    };
}
