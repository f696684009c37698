//! A file taken apart into arrays, for a front end whose users work on them before they ask a question.

use std::path::Path;

use gridway::Cell;
use gridway_formats::internal::{detect_format, holds_numbers, read_raster};
use gridway_formats::{Format, Frame, MapFile};

use super::request::ArrayContent;
use super::roles::Role;
use crate::diagnostic::Result;
use crate::host::Host;
use crate::inputs::{Inputs, ReadOptions, display_name};

/// What a file holds.
#[derive(Debug)]
pub struct MapArrays {
    /// The values, row after row. Nodata is NaN, and other walls are infinite.
    pub values: Vec<f64>,
    /// Whether they are bare numbers or the costs of a map.
    pub content: ArrayContent,
    /// The name of the file.
    pub name: String,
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
    let name = display_name(path);
    if options.legend.is_some() || !holds_numbers(format) {
        return Ok(from_map(&inputs.map(path, None)?, name));
    }

    // Bare numbers may be heights or times, so they are not held to the rules for costs.
    let raster = inputs.read(|reader, store, notes| read_raster(reader, store, path, None, notes))?;
    Ok(MapArrays {
        content: ArrayContent::FileNumbers,
        name,
        format,
        frame: raster.frame().clone(),
        values: raster.into_grid().into_vec(),
        people: Vec::new(),
        exits: Vec::new(),
        doors: Vec::new(),
        hazards: Vec::new(),
        fires: Vec::new(),
    })
}

fn from_map(file: &MapFile, name: String) -> MapArrays {
    let map = file.map();
    let mut arrays = MapArrays {
        values: Vec::with_capacity(map.rows() * map.cols()),
        content: ArrayContent::FileMap,
        name,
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
    arrays
}
