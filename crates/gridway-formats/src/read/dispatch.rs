//! The choice of a module for each format that is read.

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::band_choice::BandChoice;
use crate::content::format::Format;
use crate::content::legend::Legend;
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::fault;
use crate::files::source::Source;
use crate::formats::{esri_ascii, geotiff, movingai, npy, picture, ros, table, text};
use crate::geo::checks::{check_file_on_grid, check_same_floors, crs_warning};
use crate::geo::frame::Frame;
use crate::geo::scale::frame_warning;
use crate::read::detect::detect;
use crate::read::map_file::MapFile;
use crate::read::numeric_map;
use crate::read::suitability::{check_walkable, fill_value_warning};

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
    if matches!(format, Format::Text | Format::MovingAi | Format::Ros) {
        BandChoice::new(source.band, None).index(1)?;
    }
    let mut drawn = match format {
        Format::Text => text::read(source.into_lines(), options, notes)?,
        Format::MovingAi => movingai::read(source.into_lines(), options)?,
        Format::Image => picture::map::read(source, options, notes)?,
        Format::Ros => ros::read(source, options, notes)?,
        Format::GeoTiff | Format::EsriAscii | Format::Npy | Format::Csv => {
            let are_bands_floors = options.are_bands_floors || options.legend.has_stairs();
            let options = &Options { are_bands_floors, ..options.clone() };
            let numbers = numbers_as(format, source, options, None, notes)?;
            let doubt = numbers.doubt.clone();
            notes.warnings.extend(doubt.clone());
            numeric_map::interpret(numbers, options, notes).map_err(|fault| doubt.unwrap_or(fault))?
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
    let format = match on {
        Some(_) => detect(&source, &Legend::default())?,
        None => format(&source, options)?,
    };
    let numbers = numbers_as(format, source, options, on, notes)?;
    if let Some(frame) = on {
        check_file_on_grid(frame, &numbers.frame, options.quantity)
            .map_err(|fault| numbers.doubt.clone().unwrap_or(fault))?;
        check_same_floors(frame, &numbers.frame)?;
        notes.warnings.extend(crs_warning(frame, &numbers.frame));
    }
    notes.warnings.extend(numbers.doubt.clone());
    if numbers.may_hold_fill_values {
        notes.warnings.extend(fill_value_warning(&numbers.grid));
    }
    Ok(numbers)
}

fn numbers_as(
    format: Format,
    source: Source<'_>,
    options: &Options,
    on: Option<&Frame>,
    notes: &mut Notes,
) -> Result<Numbers> {
    let band = match BandChoice::new(source.band, options.band) {
        BandChoice::Unnamed if options.takes_floors(on) => BandChoice::Every,
        named => named,
    };
    match format {
        Format::GeoTiff => geotiff::read::read(source, options, band, notes),
        Format::Npy => npy::read(source, options, band),
        Format::Image => picture::numbers::read(source, options, band, notes),
        Format::EsriAscii => {
            band.index(1)?;
            esri_ascii::read(source, options, notes)
        }
        Format::Csv | Format::Text => {
            band.index(1)?;
            let extension = source.extension();
            let numbers = table::grid::read(source.into_lines(), options, on, notes)?;
            Ok(Numbers { doubt: table::xyz::warning(&numbers.grid, &extension), ..numbers })
        }
        Format::Ros | Format::MovingAi => Err(fault!("this is a {format} map, not a raster of numbers")),
    }
}
