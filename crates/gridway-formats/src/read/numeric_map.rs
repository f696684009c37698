//! What the numbers of a raster mean as a map: costs or heights, and whatever the legend says.

use gridway::{Cell, Grid, Map, Terrain};

use crate::base::fault::{Fault, Result};
use crate::base::message::Mention;
use crate::base::notes::Notes;
use crate::content::drawn::DrawnMap;
use crate::content::legend::ValueRange;
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::geo::frame::Frame;
use crate::geo::heights::heights_in_metres;
use crate::read::suitability::mask_warning;

pub(super) fn interpret(numbers: Numbers, options: &Options, notes: &mut Notes) -> Result<DrawnMap> {
    let Numbers { grid, precision, frame, .. } = numbers;
    let legend = &options.legend;
    if !(legend.symbols.is_empty() && legend.colours.is_empty()) {
        notes.warn("the legend's characters and colours mean nothing on a raster; give values, as in 11=wall");
    }
    if legend.ranges.is_empty() {
        if options.walk.is_none() {
            notes.warnings.extend(mask_warning(&grid));
        }
        return Ok(DrawnMap::new(build(grid, &frame, options, notes)?).with_frame(frame));
    }
    // In a file of `f32`, the 0.1 of a legend means the nearest `f32`.
    let rounded = |range: &ValueRange| ValueRange {
        low: precision.round(range.low),
        high: precision.round(range.high),
        ..*range
    };
    let ranges: Vec<ValueRange> = legend.ranges.iter().map(rounded).collect();
    Ok(build_by_legend(grid, &frame, &ranges, options, notes)?.with_frame(frame))
}

fn build(grid: Grid<'static>, frame: &Frame, options: &Options, notes: &mut Notes) -> Result<Map<'static>> {
    match options.walk {
        Some(walk) => Ok(Map::from_heights(heights_in_metres(grid, frame, options.height_unit, notes)?, walk)?),
        None => Map::from_costs(grid).map_err(|error| {
            Fault::from(error)
                .text("; for heights use ")
                .mention(Mention::of("walk"))
                .text(", for nodata ")
                .mention(Mention::of("legend"))
        }),
    }
}

fn build_by_legend(
    grid: Grid<'static>,
    frame: &Frame,
    ranges: &[ValueRange],
    options: &Options,
    notes: &mut Notes,
) -> Result<DrawnMap> {
    let rows = grid.rows();
    let cols = grid.cols();
    let are_heights = options.walk.is_some();
    let mut values = grid.into_vec();
    // Walls and costs go into the values. What a value cannot say is set once there is a map.
    let mut set_later = Vec::new();
    for (index, value) in values.iter_mut().enumerate() {
        let Some(range) = ranges.iter().rfind(|range| range.contains(*value)) else { continue };
        let terrain = range.meaning.terrain;
        let plain = if are_heights { Terrain::FLOOR } else { Terrain::FLOOR.with_cost(terrain.cost()) };
        if !terrain.is_wall() && (terrain != plain || range.meaning.place.is_some()) {
            set_later.push((Cell::new(index / cols, index % cols), range.meaning));
        }
        if terrain.is_wall() || !are_heights {
            *value = terrain.cost();
        }
    }
    let mut drawn = DrawnMap::new(build(Grid::new(rows, cols, values)?, frame, options, notes)?);
    for (cell, meaning) in set_later {
        drawn.map.set(cell, meaning.terrain)?;
        if let Some(place) = meaning.place {
            drawn.add(cell, place);
        }
    }
    Ok(drawn)
}
