//! GeoTIFF. The `tiff` crate reads the tags; the blocks are decoded here, since it refuses palettes, sparse tiles and
//! some LZW, and decodes on one thread.

mod blocks;
mod codecs;
mod write;

use std::io::BufReader;
use std::sync::Arc;

use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;

pub(crate) use write::write;

use crate::crs::GeoKeys;
use crate::fault;
use crate::fault::Fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::notes::Notes;
use crate::options::Options;
use crate::raster::{Data, Numbers};
use crate::samples::Kind;
use crate::sidecar;
use crate::source::{Source, WholeFile};
use crate::store::SeekRead;
use blocks::Blocks;

type File<'a> = Decoder<BufReader<Box<dyn SeekRead + 'a>>>;

const GDAL_METADATA: Tag = Tag::Unknown(42112);
const REWRITE: &str = "rewrite it: gdal_translate -co COMPRESS=DEFLATE IN OUT.tif";

fn damaged(error: tiff::TiffError) -> Fault {
    match error {
        tiff::TiffError::UnsupportedError(what) => fault!("this kind of TIFF is not read ({what}); {REWRITE}"),
        _ => fault!("the TIFF is damaged or truncated ({error})"),
    }
}

/// The value of a tag, if the file has it.
fn tag<T>(
    file: &mut File<'_>,
    tag: Tag,
    read: fn(tiff::decoder::ifd::Value) -> tiff::TiffResult<T>,
) -> Result<Option<T>> {
    file.find_tag(tag).and_then(|value| value.map(read).transpose()).map_err(damaged)
}

fn doubles(file: &mut File<'_>, name: Tag) -> Result<Vec<f64>> {
    Ok(tag(file, name, tiff::decoder::ifd::Value::into_f64_vec)?.unwrap_or_default())
}

/// Text that is not UTF-8 counts as missing: only names are ever written so.
fn text(file: &mut File<'_>, name: Tag) -> String {
    tag(file, name, tiff::decoder::ifd::Value::into_string).ok().flatten().unwrap_or_default()
}

pub(crate) fn read(
    source: Source<'_>,
    options: &Options,
    band: crate::options::BandChoice,
    notes: &mut Notes,
) -> Result<Numbers> {
    let origin = source.origin.clone();
    let WholeFile { content, length } = source.into_whole_file()?;
    let mut limits = Limits::default();
    limits.ifd_value_size = length as usize;
    let mut file = Decoder::new(BufReader::new(content)).map_err(damaged)?.with_limits(limits);
    let blocks = Blocks::new(&mut file, length, options)?;
    let band = band.index(blocks.bands)?;
    let frame = georeference(&mut file, Frame::new(blocks.rows, blocks.cols))?;
    let frame = sidecar::with_world_file(frame, &origin, &["tfw", "tifw", "wld"], notes)?;

    let nodata = nodata(&text(&mut file, Tag::GdalNodata), &blocks);
    let metadata = text(&mut file, GDAL_METADATA);
    let (scale, offset) =
        (band_item(&metadata, band, "scale").unwrap_or(1.0), band_item(&metadata, band, "offset").unwrap_or(0.0));
    let blank = if nodata.is_some() { f64::NAN } else { 0.0 };
    let [first, second] = nodata.unwrap_or([f64::NAN; 2]);
    let adjust = |value: f64| if (value == first) | (value == second) { f64::NAN } else { value };
    let mut data = if (scale, offset) != (1.0, 0.0) {
        notes.warn(format!("values were multiplied by {scale} and raised by {offset}, as the file says"));
        Data::Double(blocks.read(&mut file, band, blank + offset, &|value| adjust(value) * scale + offset)?)
    } else if blocks.fits_single() {
        Data::Single(blocks.read(&mut file, band, blank, &adjust)?)
    } else {
        Data::Double(blocks.read(&mut file, band, blank, &adjust)?)
    };
    if let Some(mask) = mask(&mut file, &blocks, length, options)? {
        match &mut data {
            Data::Single(values) => values.iter_mut().zip(mask).for_each(|(value, factor)| *value *= factor),
            Data::Double(values) => values.iter_mut().zip(mask).for_each(|(value, factor)| *value *= f64::from(factor)),
        }
    }
    Ok(Numbers { data, frame })
}

/// The values that mean nodata, as the type of the pixels holds them.
fn nodata(text: &str, blocks: &Blocks) -> Option<[f64; 2]> {
    let value: f64 = text.trim().replace(',', ".").parse().ok()?;
    if (blocks.sample.kind, blocks.sample.bytes) != (Kind::Float, 4) {
        return Some([value; 2]);
    }
    // The largest `f32` is often written with too few digits.
    let largest = f64::from(f32::MAX).copysign(value);
    let cast = f64::from(value as f32);
    Some([cast, if (value / largest - 1.0).abs() < 1e-5 { largest } else { cast }])
}

/// A number that GDAL keeps about a band, from `<Item name=".." sample="0" role="scale">0.1</Item>`.
fn band_item(metadata: &str, band: usize, role: &str) -> Option<f64> {
    let wanted = [format!("sample=\"{band}\""), format!("role=\"{role}\"")];
    let item = metadata.split("<Item").find(|item| wanted.iter().all(|part| item.contains(part)))?;
    item.split(['>', '<']).nth(1)?.trim().parse().ok().filter(|value: &f64| value.is_finite())
}

/// 1 for each cell that GDAL's internal mask keeps and NaN for the others, if the file has one.
fn mask(file: &mut File<'_>, image: &Blocks, length: u64, options: &Options) -> Result<Option<Vec<f32>>> {
    for _ in 0..32 {
        if !file.more_images() {
            break;
        }
        file.next_image().map_err(damaged)?;
        if file.find_tag_unsigned::<u32>(Tag::NewSubfileType).map_err(damaged)? == Some(4) {
            let mask = Blocks::new(file, length, options)?;
            if (mask.rows, mask.cols) == (image.rows, image.cols) {
                return mask.read(file, 0, f64::NAN, &|value| if value == 0.0 { f64::NAN } else { 1.0 }).map(Some);
            }
        }
    }
    Ok(None)
}

fn georeference(file: &mut File<'_>, mut frame: Frame) -> Result<Frame> {
    let directory = tag(file, Tag::GeoKeyDirectoryTag, tiff::decoder::ifd::Value::into_u16_vec)?.unwrap_or_default();
    let keys = GeoKeys {
        directory,
        doubles: doubles(file, Tag::GeoDoubleParamsTag)?,
        text: text(file, Tag::GeoAsciiParamsTag),
    };
    let (scale, ties) = (doubles(file, Tag::ModelPixelScaleTag)?, doubles(file, Tag::ModelTiepointTag)?);
    let transform = match (&scale[..], &ties[..], &doubles(file, Tag::ModelTransformationTag)?[..]) {
        (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
            Some([x - col * width, width, 0.0, y + row * height, 0.0, -height])
        }
        (.., &[x_col, x_row, _, x, y_col, y_row, _, y, ..]) => Some([x, x_col, x_row, y, y_col, y_row]),
        (_, [], _) => None,
        _ => return Err(fault!("it is placed by control points, not on a grid; rectify it: gdalwarp IN OUT.tif")),
    };
    if let Some(mut transform) = transform {
        if keys.is_pixel_point() {
            transform[0] -= (transform[1] + transform[2]) / 2.0;
            transform[3] -= (transform[4] + transform[5]) / 2.0;
        }
        frame = frame.with_transform(transform)?;
    }
    frame.crs = keys.into_crs().map(Arc::new);
    Ok(frame)
}
