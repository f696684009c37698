//! The choice of a module for each format that is read.

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::format::Format;
use crate::content::legend::Legend;
use crate::content::numbers::Numbers;
use crate::content::options::{BandChoice, Options};
use crate::fault;
use crate::files::source::Source;
use crate::formats::{esri_ascii, geotiff, movingai, npy, picture, ros, table, text};
use crate::geo::checks::{check_same_grid, frame_warning};
use crate::geo::frame::Frame;
use crate::read::detect::detect;
use crate::read::map_file::MapFile;
use crate::read::numeric_map;
use crate::read::suitability::check_walkable;

/// The format that was named, or else the one that the source seems to have.
pub(super) fn format(source: &Source<'_>, options: &Options) -> Result<Format> {
    match options.format {
        Some(format) => Ok(format),
        None => detect(source, &options.legend),
    }
}

pub(super) fn map(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<MapFile> {
    let format = format(&source, options)?;
    if options.walk.is_some() {
        check_walkable(format)?;
    }
    let mut drawn = match format {
        Format::Text => text::read(source.into_lines(), options, notes)?,
        Format::MovingAi => movingai::read(source.into_lines(), options)?,
        Format::Image => picture::read_map(source, options, notes)?,
        Format::Ros => ros::read(source, options, notes)?,
        Format::GeoTiff | Format::EsriAscii | Format::Npy | Format::Csv => {
            let numbers = numbers_as(format, source, options, None, notes)?;
            numeric_map::interpret(numbers, options, notes)?
        }
    };
    if let Some(warning) = frame_warning(&drawn.frame) {
        notes.warnings.push(warning);
    }
    drawn.map = drawn.frame.measure(drawn.map)?.with_rules(format.rules())?;
    Ok(MapFile::new(drawn, format))
}

/// The numbers of a raster. `on` is the frame of the map that it goes with, whose format and legend do not apply.
pub(super) fn numbers(source: Source<'_>, options: &Options, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
    let Some(frame) = on else {
        return numbers_as(format(&source, options)?, source, options, None, notes);
    };
    let format = detect(&source, &Legend::default())?;
    let numbers = numbers_as(format, source, options, on, notes)?;
    check_same_grid(frame, &numbers.frame)?;
    Ok(numbers)
}

fn numbers_as(
    format: Format,
    source: Source<'_>,
    options: &Options,
    on: Option<&Frame>,
    notes: &mut Notes,
) -> Result<Numbers> {
    let band = if on.is_some() { BandChoice::AmongSeveral(options.band) } else { BandChoice::Always(options.band) };
    match format {
        Format::GeoTiff => geotiff::read::read(source, options, band, notes),
        Format::Npy => npy::read(source, options, band),
        Format::Image => picture::read_greys(source, options, notes),
        Format::EsriAscii => {
            band.index(1)?;
            esri_ascii::read(source, options, notes)
        }
        Format::Csv | Format::Text => {
            band.index(1)?;
            table::grid::read(source.into_lines(), options, on, notes)
        }
        Format::Ros | Format::MovingAi => Err(fault!("this is a {format} map, not a raster of numbers")),
    }
}
