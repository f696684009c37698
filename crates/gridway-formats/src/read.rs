//! The choice of a module for each format that is read.

use crate::coded::Drawn;
use crate::fault;
use crate::fault::{Fault, Result};
use crate::format::Format;
use crate::frame::{Frame, check_same_grid, frame_warning};
use crate::legend::Legend;
use crate::map_file::MapFile;
use crate::message::Mention;
use crate::notes::Notes;
use crate::options::{BandChoice, Options};
use crate::raster::Numbers;
use crate::source::Source;
use crate::{esri_ascii, geotiff, movingai, npy, picture, ros, table, text};

/// The format that was named, or else the one that the source seems to have.
pub(crate) fn format(source: &Source<'_>, options: &Options) -> Result<Format> {
    match options.format {
        Some(format) => Ok(format),
        None => Format::detect(source, &options.legend),
    }
}

pub(crate) fn map(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<MapFile> {
    let format = format(&source, options)?;
    let (drawn, frame) = match format {
        Format::Text | Format::MovingAi | Format::Image | Format::Ros if options.walk.is_some() => {
            return Err(no_heights(format));
        }
        Format::Text => text::read(source.into_lines(), options, notes)?.unplaced(),
        Format::MovingAi => movingai::read_map(source.into_lines(), options)?.unplaced(),
        Format::Image => picture::read_map(source, options, notes)?,
        Format::Ros => ros::read(source, options, notes)?,
        Format::GeoTiff | Format::EsriAscii | Format::Npy | Format::Csv => {
            numbers_as(format, source, options, None, notes)?.into_map(options, notes)?
        }
    };
    if let Some(warning) = frame_warning(&frame) {
        notes.warnings.push(warning);
    }
    let map = frame.measure(drawn.map)?.with_rules(format.rules())?;
    Ok(MapFile::new(Drawn { map, ..drawn }, frame, format))
}

fn no_heights(format: Format) -> Fault {
    fault!(" needs a raster of heights, but this was read as {format}; see ")
        .prefixed(crate::message::Message::default().mention(Mention::of("walk")))
        .mention(Mention::of("format"))
}

/// The numbers of a raster. `on` is the frame of the map that it goes with, whose format and legend do not apply.
pub(crate) fn numbers(source: Source<'_>, options: &Options, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
    let Some(frame) = on else {
        return numbers_as(format(&source, options)?, source, options, None, notes);
    };
    let format = Format::detect(&source, &Legend::default())?;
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
    let band = if on.is_some() { BandChoice::AmongSeveral(options.band) } else { options.band_of_map() };
    match format {
        Format::GeoTiff => geotiff::read(source, options, band, notes),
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
