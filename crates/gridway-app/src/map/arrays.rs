//! A file taken apart into arrays, for a front end whose users work on them before they ask a question.

use std::path::{Path, PathBuf};

use gridway::Cell;
use gridway_formats::internal::{Notes, detect_format, ensure_memory, holds_numbers, is_mask, read_raster};
use gridway_formats::{Format, Frame, MapFile, Raster};

use super::request::ArrayContent;
use super::roles::Role;
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::{Inputs, ReadOptions, display_name};

/// What a file holds.
#[derive(Debug)]
pub struct MapArrays {
    /// The values, row after row. Nodata is NaN, and other walls are infinite.
    pub values: Vec<f64>,
    /// The numbers that a map's costs were made from, such as the greys of an image or the classes under a legend.
    /// They serve where the file is given as heights or as a raster.
    pub numbers: Option<Vec<f64>>,
    /// Whether the values are bare numbers or the costs of a map.
    pub content: ArrayContent,
    /// The name of the file.
    pub name: String,
    /// Its path, and those of the files beside it that were read.
    pub inputs: Vec<PathBuf>,
    /// The format in which it was read.
    pub format: Format,
    /// Where it lies.
    pub frame: Frame,
    /// The people drawn on it.
    pub people: Vec<Cell>,
    /// The exits drawn on it.
    pub exits: Vec<Cell>,
    /// Its doors.
    pub doors: Vec<Cell>,
    /// Its hazards, without the fires.
    pub hazards: Vec<Cell>,
    /// Its fires.
    pub fires: Vec<Cell>,
}

/// Reads a file whose use is not known yet.
///
/// # Errors
/// If it cannot be read, or is malformed or too large.
pub fn read_arrays(path: &Path, options: &ReadOptions, host: &impl Host) -> Result<MapArrays> {
    let mut inputs = Inputs::new(host, options)?;
    let format = inputs.read(|reader, store, _| detect_format(reader, store, path))?;
    let mut arrays = if holds_numbers(format) {
        read_numeric(path, format, options, &mut inputs)?
    } else {
        let mut arrays = from_map(&inputs.map(path, None, None)?)?;
        if matches!(format, Format::Image | Format::Text) {
            arrays.numbers = numbers_if_any(path, &arrays.frame, &mut inputs);
        }
        arrays
    };
    arrays.name = display_name(path);
    arrays.inputs = inputs.names().to_vec();
    Ok(arrays)
}

/// Bare numbers may be heights or times, so they are not held to the rules for costs.
fn read_numeric(
    path: &Path,
    format: Format,
    options: &ReadOptions,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<MapArrays> {
    let read_numbers = |inputs: &mut Inputs<'_, _>| {
        let raster = inputs.read(|reader, store, notes| read_raster(reader, store, path, None, notes))?;
        ensure_memory(raster.frame().rows() * raster.frame().cols(), size_of::<f64>())?;
        Ok::<_, Diagnostic>(raster)
    };
    if options.legend.is_none() {
        let raster = read_numbers(inputs)?;
        if !is_mask(&raster) {
            return Ok(from_numbers(raster, format));
        }
    }
    match inputs.map(path, None, None) {
        Ok(file) => Ok(MapArrays { numbers: numbers_if_any(path, file.frame(), inputs), ..from_map(&file)? }),
        // A value that is no cost may yet be a height, so the question applies the legend and has the last word.
        Err(error) if error.cell().is_some() => Ok(from_numbers(read_numbers(inputs)?, format)),
        Err(error) => Err(error),
    }
}

/// The numbers of a file that has been read as a map, if it has any. Most text maps have none.
fn numbers_if_any(path: &Path, frame: &Frame, inputs: &mut Inputs<'_, impl Host>) -> Option<Vec<f64>> {
    // The file has had its warnings.
    let raster = inputs.read(|reader, store, _| read_raster(reader, store, path, None, &mut Notes::default()));
    let grid = raster.ok()?.into_grid();
    (grid.rows() == frame.rows() && grid.cols() == frame.cols()).then(|| grid.into_vec())
}

fn from_numbers(raster: Raster, format: Format) -> MapArrays {
    MapArrays {
        numbers: None,
        content: ArrayContent::FileNumbers,
        name: String::new(),
        inputs: Vec::new(),
        format,
        frame: raster.frame().clone(),
        values: raster.into_grid().into_vec(),
        people: Vec::new(),
        exits: Vec::new(),
        doors: Vec::new(),
        hazards: Vec::new(),
        fires: Vec::new(),
    }
}

fn from_map(file: &MapFile) -> Result<MapArrays> {
    let map = file.map();
    ensure_memory(map.rows() * map.cols(), size_of::<f64>())?;
    let mut arrays = MapArrays {
        values: Vec::with_capacity(map.rows() * map.cols()),
        numbers: None,
        content: ArrayContent::FileMap,
        name: String::new(),
        inputs: Vec::new(),
        format: file.format(),
        frame: file.frame().clone(),
        people: file.people().to_vec(),
        exits: file.exits().to_vec(),
        doors: Vec::new(),
        hazards: Vec::new(),
        fires: Vec::new(),
    };
    for row in 0..map.rows() {
        for col in 0..map.cols() {
            let cell = Cell::new(row, col);
            let terrain = map.get(cell).expect("a cell of the map");
            arrays.values.push(terrain.cost());
            if Role::Door.is_held_by(terrain) {
                arrays.doors.push(cell);
            }
            if Role::Hazard.is_held_by(terrain) {
                arrays.hazards.push(cell);
            }
            if Role::Fire.is_held_by(terrain) {
                arrays.fires.push(cell);
            }
        }
    }
    Ok(arrays)
}
