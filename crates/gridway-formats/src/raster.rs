//! Grids of numbers from files, and what they mean as maps.

use gridway::{Cell, Grid, Map, Terrain};

use crate::coded::Drawn;
use crate::fault::Fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::message::{Mention, Message};
use crate::notes::Notes;
use crate::options::Options;

/// A grid of numbers with its georeference, from [`Reader::raster`](crate::Reader::raster).
#[derive(Debug, Clone)]
pub struct Raster {
    grid: Grid<'static>,
    frame: Frame,
    warnings: Vec<String>,
}

impl Raster {
    pub(crate) fn new(grid: Grid<'static>, frame: Frame, warnings: &[Fault]) -> Self {
        Self { grid, frame, warnings: warnings.iter().map(Fault::to_string).collect() }
    }

    /// The values, with NaN for nodata.
    pub fn grid(&self) -> &Grid<'static> {
        &self.grid
    }

    /// Hands the values over.
    pub fn into_grid(self) -> Grid<'static> {
        self.grid
    }

    /// Where the raster lies.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What may not have been read as the user meant; show these.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Values in the narrowest float that holds their type exactly.
pub(crate) enum Data {
    Single(Vec<f32>),
    Double(Vec<f64>),
}

/// What a format's module reads.
pub(crate) struct Numbers {
    pub data: Data,
    pub frame: Frame,
}

impl Numbers {
    pub fn into_grid(self) -> Result<(Grid<'static>, Frame)> {
        let (rows, cols) = (self.frame.rows(), self.frame.cols());
        let grid = match self.data {
            Data::Single(values) => Grid::new(rows, cols, values),
            Data::Double(values) => Grid::new(rows, cols, values),
        };
        Ok((grid?, self.frame))
    }

    pub fn into_map(self, options: &Options, notes: &mut Notes) -> Result<(Drawn, Frame)> {
        let single = matches!(self.data, Data::Single(_));
        let (grid, frame) = self.into_grid()?;
        let legend = &options.legend;
        if !(legend.symbols.is_empty() && legend.colours.is_empty()) {
            notes.warn("the legend's characters and colours mean nothing on a raster; give values, as in 11=wall");
        }
        let build = |grid| match options.walk {
            Some(walk) => Map::from_heights(grid, walk).map_err(Fault::from),
            None => Map::from_costs(grid).map_err(|error| {
                Fault::from(error)
                    .text("; for heights use ")
                    .mention(Mention::of("walk"))
                    .text(", for nodata ")
                    .mention(Mention::of("legend"))
            }),
        };
        if legend.ranges.is_empty() {
            let is_mask = grid.values().all(|value| value == 0.0 || value == 1.0 || value.is_nan());
            if is_mask && options.walk.is_none() && grid.values().any(|value| value == 0.0) {
                notes.warn(
                    Message::from("the only values are 0 and 1, read as costs; for a mask, give ")
                        .mention(Mention::with("legend", "0=wall"))
                        .text(" or 0=1,1=wall"),
                );
            }
            return Ok((Drawn::new(build(grid)?), frame));
        }

        // In a file of `f32`, the 0.1 of a legend means the nearest `f32`.
        let narrow = |bound: f64| if single { f64::from(bound as f32) } else { bound };
        let ranges: Vec<_> =
            legend.ranges.iter().map(|&(low, high, meaning)| (narrow(low)..=narrow(high), meaning)).collect();
        let (mut values, mut special) = (grid.into_vec(), Vec::new());
        for (index, value) in values.iter_mut().enumerate() {
            let Some(&(_, meaning)) = ranges.iter().rfind(|(range, _)| range.contains(value)) else { continue };
            let (terrain, on_heights) = (meaning.terrain, options.walk.is_some());
            let plain = if on_heights { Terrain::FLOOR } else { Terrain::FLOOR.with_cost(terrain.cost()) };
            if !terrain.is_wall() && (terrain != plain || meaning.place.is_some()) {
                special.push((Cell::new(index / frame.cols(), index % frame.cols()), meaning));
            }
            if terrain.is_wall() || !on_heights {
                *value = terrain.cost();
            }
        }
        let mut drawn = Drawn::new(build(Grid::new(frame.rows(), frame.cols(), values)?)?);
        for (cell, meaning) in special {
            drawn.map.set(cell, meaning.terrain)?;
            drawn.add(cell, meaning.place);
        }
        Ok((drawn, frame))
    }
}
