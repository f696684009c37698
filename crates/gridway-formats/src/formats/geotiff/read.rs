//! Reading a band of a GeoTIFF, with the nodata, scale and mask that GDAL gives it.

use std::io::BufReader;
use std::ops::MulAssign;

use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::numbers::Numbers;
use crate::content::options::{BandChoice, Options};
use crate::content::sample_type::{Kind, SampleType};
use crate::files::source::{Source, WholeFile};
use crate::formats::geotiff::blocks::Blocks;
use crate::formats::geotiff::georeference;
use crate::formats::geotiff::tags::{self, GDAL_METADATA, SUBFILE_MASK, TiffFile, damaged};
use crate::geo::frame::Frame;
use crate::geo::sidecar::with_world_file;

/// The mask is looked for among so many further images, most of which are overviews.
const MOST_IMAGES: usize = 32;

pub(crate) fn read(source: Source<'_>, options: &Options, band: BandChoice, notes: &mut Notes) -> Result<Numbers> {
    let origin = source.origin.clone();
    let WholeFile { content, length } = source.into_whole_file()?;
    let mut limits = Limits::default();
    limits.ifd_value_size = length as usize;
    let mut file = Decoder::new(BufReader::new(content)).map_err(damaged)?.with_limits(limits);
    let blocks = Blocks::new(&mut file, length, options)?;
    let band = band.index(blocks.bands)?;
    let frame = georeference::read(&mut file, Frame::new(blocks.rows, blocks.cols))?;
    let frame = with_world_file(frame, &origin, &["tfw", "tifw", "wld"], notes)?;

    let nodata = Nodata::parse(&tags::text(&mut file, Tag::GdalNodata), blocks.sample);
    // GDAL fills a block that is not stored with nodata, or else with 0.
    let blank = if nodata.is_some() { f64::NAN } else { 0.0 };
    let nodata = nodata.unwrap_or(Nodata::NONE);
    let metadata = tags::text(&mut file, GDAL_METADATA);
    let scale = band_item(&metadata, band, "scale").unwrap_or(1.0);
    let offset = band_item(&metadata, band, "offset").unwrap_or(0.0);
    let is_scaled = scale != 1.0 || offset != 0.0;

    if !is_scaled && blocks.fits_single() {
        let values = blocks.read(&mut file, band, blank, &|value| nodata.to_nan(value))?;
        return Numbers::single(masked(values, read_mask(&mut file, &blocks, length, options)?), frame);
    }
    let values = if is_scaled {
        notes.warn(format!("values were multiplied by {scale} and raised by {offset}, as the file says"));
        blocks.read(&mut file, band, blank + offset, &|value| nodata.to_nan(value) * scale + offset)?
    } else {
        blocks.read(&mut file, band, blank, &|value| nodata.to_nan(value))?
    };
    Numbers::double(masked(values, read_mask(&mut file, &blocks, length, options)?), frame)
}

/// The values that mean nodata, as the type of the pixels holds them.
#[derive(Clone, Copy)]
struct Nodata {
    written: f64,
    /// The largest `f32` is often written with too few digits. For any other value this is the same.
    meant: f64,
}

impl Nodata {
    const NONE: Self = Self { written: f64::NAN, meant: f64::NAN };

    fn parse(text: &str, sample: SampleType) -> Option<Self> {
        let value: f64 = text.trim().replace(',', ".").parse().ok()?;
        if sample.kind != Kind::Float || sample.bytes != size_of::<f32>() {
            return Some(Self { written: value, meant: value });
        }
        let written = f64::from(value as f32);
        let largest = f64::from(f32::MAX).copysign(value);
        Some(Self { written, meant: if (value / largest - 1.0).abs() < 1e-5 { largest } else { written } })
    }

    fn to_nan(self, value: f64) -> f64 {
        if (value == self.written) | (value == self.meant) { f64::NAN } else { value }
    }
}

/// A number that GDAL keeps about a band, from `<Item name=".." sample="0" role="scale">0.1</Item>`.
fn band_item(metadata: &str, band: usize, role: &str) -> Option<f64> {
    let wanted = [format!("sample=\"{band}\""), format!("role=\"{role}\"")];
    let item = metadata.split("<Item").find(|item| wanted.iter().all(|part| item.contains(part)))?;
    item.split(['>', '<']).nth(1)?.trim().parse().ok().filter(|value: &f64| value.is_finite())
}

/// 1 for each cell that GDAL's internal mask keeps and NaN for the others, if the file has one.
fn read_mask(file: &mut TiffFile<'_>, image: &Blocks, length: u64, options: &Options) -> Result<Option<Vec<f32>>> {
    for _ in 0..MOST_IMAGES {
        if !file.more_images() {
            break;
        }
        file.next_image().map_err(damaged)?;
        if file.find_tag_unsigned(Tag::NewSubfileType).map_err(damaged)? == Some(SUBFILE_MASK) {
            let mask = Blocks::new(file, length, options)?;
            if mask.rows == image.rows && mask.cols == image.cols {
                return mask.read(file, 0, f64::NAN, &|value| if value == 0.0 { f64::NAN } else { 1.0 }).map(Some);
            }
        }
    }
    Ok(None)
}

fn masked<T: From<f32> + MulAssign>(mut values: Vec<T>, mask: Option<Vec<f32>>) -> Vec<T> {
    if let Some(mask) = mask {
        for (value, factor) in values.iter_mut().zip(mask) {
            *value *= T::from(factor);
        }
    }
    values
}
