//! Building the engine's map from a request.

use std::path::Path;
use std::sync::atomic::AtomicUsize;

use gridway::{Cell, Grid, Map, Terrain, Walk};
use gridway_formats::internal::{check_walkable, frame_warning, mask_warning};
use gridway_formats::{Format, Frame};

use super::loaded::{LoadedMap, OwnPlaces, Provenance};
use super::request::{ArrayContent, CellSize, MapArray, MapOptions, MapRequest, MapSource};
use super::roles::{Role, RoleCells};
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::{Inputs, RasterSource, display_name};

/// A map as its source gives it, before the options apply.
struct Base<'a> {
    map: Map<'a>,
    provenance: Provenance,
    own_places: OwnPlaces,
    roles: Vec<RoleCells>,
}

/// Builds the map that a request describes.
///
/// # Errors
/// If a file cannot be read, a raster is on another grid, or a value or an option makes no sense.
pub fn load_map<'a>(request: MapRequest<'a>, inputs: &mut Inputs<'_, impl Host>) -> Result<LoadedMap<'a>> {
    let walk = request.options.walk;
    let Base { map, provenance, own_places, roles } = match request.source {
        MapSource::File(path) => from_file(&path, walk, inputs)?,
        MapSource::Array(array) => from_array(*array, walk, inputs.host())?,
    };
    let mut map = with_options(map, request.options, &provenance, inputs)?;

    // Roles come last, since nodata in any raster makes a wall, and a wall takes no role.
    let mut was_given_doors = false;
    for given in roles {
        let role = given.role;
        let cells = given.off_walls(|cell| map.get(cell).is_some_and(Terrain::is_wall), inputs.host())?;
        was_given_doors |= role == Role::Door && !cells.is_empty();
        for cell in cells {
            let terrain = map.get(cell).unwrap_or(Terrain::FLOOR).with_role(role.terrain());
            map.set(cell, terrain).map_err(|error| provenance.explain(error))?;
        }
    }
    Ok(LoadedMap { map, provenance, own_places, was_given_doors, assured_bytes: AtomicUsize::new(0) })
}

fn from_file(path: &Path, walk: Option<Walk>, inputs: &mut Inputs<'_, impl Host>) -> Result<Base<'static>> {
    let file = inputs.map(path, walk)?;
    let provenance = Provenance {
        name: Some(display_name(path)),
        format: file.format(),
        frame: file.frame().clone(),
        offset: Cell::new(0, 0),
    };
    let own_places = OwnPlaces { people: file.people().to_vec(), exits: file.exits().to_vec() };
    Ok(Base { map: file.into_map(), provenance, own_places, roles: Vec::new() })
}

fn from_array<'a>(array: MapArray<'a>, walk: Option<Walk>, host: &impl Host) -> Result<Base<'a>> {
    let MapArray { values, content, name, format, frame, cell_size, roles, offset } = array;
    let provenance = Provenance {
        name,
        format: format.unwrap_or(Format::Npy),
        frame: frame.unwrap_or_else(|| Frame::new(values.rows(), values.cols())),
        offset,
    };
    let in_file = |diagnostic: Diagnostic| diagnostic.in_file(provenance.name.as_deref());
    let explain = |error| provenance.explain(error);

    if walk.is_some() {
        check_walkable(provenance.format).map_err(|fault| in_file(fault.into()))?;
    } else if content == ArrayContent::FileNumbers
        && let Some(warning) = mask_warning(&values)
    {
        host.warn(in_file(warning.into()));
    }
    let map = match walk {
        Some(walk) => Map::from_heights(values, walk).map_err(explain)?,
        None => Map::from_costs(values).map_err(explain)?,
    };
    let map = match cell_size {
        Some(CellSize::Uniform { width, height }) => map.with_cell_size(width, height).map_err(explain)?,
        Some(CellSize::ByRow(sizes)) => map.with_cell_sizes_by_row(sizes).map_err(explain)?,
        None => {
            if content != ArrayContent::FileMap
                && let Some(warning) = frame_warning(&provenance.frame)
            {
                host.warn(in_file(warning.into()));
            }
            provenance.frame.measure(map).map_err(|error| in_file(error.into()))?
        }
    };
    Ok(Base { map, provenance, own_places: OwnPlaces::default(), roles })
}

/// The sizes of the cells of a map that is too large to load whole, for the requests of its parts.
///
/// # Errors
/// If the frame gives its cells no true size.
pub fn measure_cells(frame: &Frame, host: &impl Host) -> Result<CellSize> {
    let one_column = Map::new(frame.rows(), 1).map_err(|error| Diagnostic::of_engine(error, None))?;
    frame.measure(one_column)?;
    if let Some(warning) = frame_warning(frame) {
        host.warn(warning.into());
    }
    let sizes: Vec<_> = (0..frame.rows()).map(|row| frame.cell_size(row)).collect();
    if sizes.iter().all(|size| *size == sizes[0]) {
        let (width, height) = sizes[0];
        return Ok(CellSize::Uniform { width, height });
    }
    Ok(CellSize::ByRow(sizes))
}

fn with_options<'a>(
    mut map: Map<'a>,
    options: MapOptions<'a>,
    provenance: &Provenance,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Map<'a>> {
    let explain = |error| provenance.explain(error);
    map = map.with_rules(options.steps.rules(provenance.format)).map_err(explain)?;
    if let Some(friction) = options.friction {
        map = add_raster(friction, provenance, inputs, |grid| map.with_friction(grid))?;
    }
    if let Some(slowdown) = options.slowdown {
        map = add_raster(slowdown, provenance, inputs, |grid| map.with_slowdown(grid))?;
    }
    for (name, layer) in options.layers {
        map = add_raster(layer, provenance, inputs, |grid| map.with_layer(name, grid))?;
    }
    if let Some(radius) = options.radius {
        map = map.with_radius(radius).map_err(explain)?;
    }
    if let Some(length) = options.near {
        map = map.with_near(length).map_err(explain)?;
    }
    Ok(map)
}

/// Reads a raster and hands it to `add`. An error in its values names its own file, not the map's.
fn add_raster<'a>(
    source: RasterSource<'a>,
    of_map: &Provenance,
    inputs: &mut Inputs<'_, impl Host>,
    add: impl FnOnce(Grid<'a>) -> Result<Map<'a>, gridway::Error>,
) -> Result<Map<'a>> {
    let of_raster = Provenance { name: source.name(), ..of_map.clone() };
    let grid = inputs.raster(source, &of_map.frame)?;
    add(grid).map_err(|error| of_raster.explain(error))
}
