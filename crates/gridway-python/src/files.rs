//! Map files.

use std::path::PathBuf;

use gridway_app::{ArrayContent, ReadOptions, read_arrays};
use gridway_formats::Format;
use gridway_formats::internal::{self, Drawing, Staging};
use pyo3::prelude::*;

use crate::arrays::{Array, Floats, array};
use crate::frame::Frame;
use crate::host;
use crate::map::AnyMap;
use crate::places::{RowCol, cells, row_cols};
use crate::wording::{choice, exception};

/// The package's `ReadOptions`.
#[derive(FromPyObject)]
pub struct GivenReading {
    format: Option<String>,
    legend: Option<String>,
    band: Option<usize>,
    threshold: Option<u8>,
    unknown: Option<String>,
    max_cells: Option<usize>,
}

/// What the package makes its `MapFile` of.
#[derive(IntoPyObject)]
pub struct FileFields<'py> {
    cost: Array<'py, f64>,
    name: String,
    format: String,
    is_map: bool,
    frame: Frame,
    people: Vec<RowCol>,
    exits: Vec<RowCol>,
    doors: Vec<RowCol>,
    hazard: Vec<RowCol>,
    fire: Vec<RowCol>,
}

#[pyfunction]
pub fn read(py: Python<'_>, path: PathBuf, options: GivenReading) -> PyResult<FileFields<'_>> {
    let options = ReadOptions {
        format: options.format.as_deref().map(str::parse::<Format>).transpose().map_err(exception)?,
        legend: options.legend,
        band: options.band,
        threshold: options.threshold,
        unknown: choice(options.unknown.as_deref())?,
        max_cells: options.max_cells,
    };
    let file = host::run(py, |host| read_arrays(&path, &options, host))?;
    Ok(FileFields {
        cost: array(py, file.frame.cols(), file.values),
        name: file.name,
        format: file.format.to_string(),
        is_map: file.content == ArrayContent::FileMap,
        frame: Frame(file.frame),
        people: row_cols(&file.people),
        exits: row_cols(&file.exits),
        doors: row_cols(&file.doors),
        hazard: row_cols(&file.hazards),
        fire: row_cols(&file.fires),
    })
}

#[pyfunction]
pub fn write_raster(py: Python<'_>, path: PathBuf, values: Floats<'_>, frame: &Frame) -> PyResult<()> {
    let grid = values.borrowed()?;
    py.detach(|| gridway_formats::write_raster(path, &grid, &frame.0)).map_err(exception)
}

/// Whether a name asks for a format that holds kinds of cells, not numbers.
#[pyfunction]
pub fn is_map_name(path: PathBuf) -> bool {
    internal::is_map_name(&path)
}

#[pyfunction]
pub fn write_map(
    py: Python<'_>,
    path: PathBuf,
    map: AnyMap<'_>,
    people: Vec<RowCol>,
    exits: Vec<RowCol>,
    frame: &Frame,
) -> PyResult<()> {
    // The warnings of a map are about the questions that it might be asked, and none is.
    map.revisit(py, Some(1), |map, _| {
        let drawing = Drawing { map: map.map(), people: &cells(&people), exits: &cells(&exits) };
        let mut staging = Staging::default();
        internal::write_map(&mut staging, &path, &drawing, &frame.0)?;
        Ok(staging.commit()?)
    })
}
