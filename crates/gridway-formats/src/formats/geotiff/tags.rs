//! The tags of a TIFF, and the numbers that they hold.

use std::io::BufReader;

use tiff::decoder::ifd::Value;
use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;
use tiff::{TiffError, TiffResult};

use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::files::store::SeekRead;

pub(super) type TiffFile<'a> = Decoder<BufReader<Box<dyn SeekRead + 'a>>>;

pub(super) const GDAL_METADATA: Tag = Tag::Unknown(42112);

pub(super) const SAMPLES_UNSIGNED: u16 = 1;
pub(super) const SAMPLES_SIGNED: u16 = 2;
pub(super) const SAMPLES_FLOAT: u16 = 3;
pub(super) const SAMPLES_UNTYPED: u16 = 4;

pub(super) const PREDICTOR_NONE: u16 = 1;
pub(super) const PREDICTOR_INTEGER: u16 = 2;
pub(super) const PREDICTOR_FLOAT: u16 = 3;

pub(super) const BANDS_BY_PIXEL: u16 = 1;
/// A further band that is no alpha band.
pub(super) const EXTRA_UNSPECIFIED: u16 = 0;
pub(super) const BANDS_BY_PLANE: u16 = 2;

pub(super) const COLOUR_GREY: u16 = 1;
pub(super) const COLOUR_YCBCR: u16 = 6;

pub(super) const COMPRESSION_NONE: u16 = 1;
pub(super) const COMPRESSION_DEFLATE: u16 = 8;

/// The roles of an extra sample that is alpha, multiplied into the colours or not.
pub(super) const EXTRA_SAMPLES_ALPHA: [u64; 2] = [1, 2];

pub(super) const SUBFILE_OVERVIEW: u32 = 1;
pub(super) const SUBFILE_MASK: u32 = 4;

/// Adds the mend for a sound file that is not read.
pub(super) fn with_rewriting(fault: Fault) -> Fault {
    fault.text("; rewrite it: gdal_translate -co COMPRESS=DEFLATE").files("-rewritten.tif")
}

/// Opens a file of this length at its first image.
pub(super) fn open<'a>(content: Box<dyn SeekRead + 'a>, length: u64) -> Result<TiffFile<'a>> {
    let mut limits = Limits::default();
    limits.ifd_value_size = length as usize;
    Ok(Decoder::new(BufReader::new(content)).map_err(damaged)?.with_limits(limits))
}

pub(super) fn damaged(error: TiffError) -> Fault {
    match error {
        TiffError::UnsupportedError(what) => with_rewriting(fault!("this kind of TIFF is not read ({what})")),
        _ => fault!("the TIFF is damaged or truncated ({error})"),
    }
}

/// The values of a tag, which are none if the file lacks it.
fn values<T: Default>(file: &mut TiffFile<'_>, tag: Tag, convert: fn(Value) -> TiffResult<T>) -> Result<T> {
    match file.find_tag(tag).map_err(damaged)? {
        Some(value) => convert(value).map_err(damaged),
        None => Ok(T::default()),
    }
}

pub(super) fn doubles(file: &mut TiffFile<'_>, tag: Tag) -> Result<Vec<f64>> {
    values(file, tag, Value::into_f64_vec)
}

pub(super) fn integers(file: &mut TiffFile<'_>, tag: Tag) -> Result<Vec<u64>> {
    values(file, tag, Value::into_u64_vec)
}

pub(super) fn shorts(file: &mut TiffFile<'_>, tag: Tag) -> Result<Vec<u16>> {
    values(file, tag, Value::into_u16_vec)
}

/// The first value of a tag.
pub(super) fn integer(file: &mut TiffFile<'_>, tag: Tag) -> Result<Option<u64>> {
    Ok(integers(file, tag)?.first().copied())
}

/// The first value of a tag that holds one of a list of codes. A number that is too large matches none.
pub(super) fn code(file: &mut TiffFile<'_>, tag: Tag) -> Result<Option<u16>> {
    Ok(integer(file, tag)?.map(|code| code.try_into().unwrap_or(u16::MAX)))
}

/// Text that is not UTF-8 counts as missing: only names are ever written so.
pub(super) fn text(file: &mut TiffFile<'_>, tag: Tag) -> String {
    values(file, tag, Value::into_string).unwrap_or_default()
}
