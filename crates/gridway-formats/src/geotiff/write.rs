//! Writing GeoTIFF: strips, deflated on all cores.

use std::io::{Seek, Write};

use flate2::{Compress, Compression, FlushCompress, Status};
use gridway::internal::map_in_order;
use tiff::TiffResult;
use tiff::encoder::{DirectoryEncoder, TiffEncoder, TiffKind};
use tiff::tags::{Tag, Type};

use super::GDAL_METADATA;
use crate::crs::GeoKeys;
use crate::fault::Fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::writer::Samples;

const STRIP_BYTES: usize = 1 << 18;
const STRIPS_AT_ONCE: usize = 64;

pub(crate) fn write(out: impl Write + Seek, samples: Samples<'_>, frame: &Frame, threads: usize) -> Result<()> {
    let written = if samples.len() * samples.bytes_each() < 3_500_000_000 {
        TiffEncoder::new(out).and_then(|file| write_image(file, samples, frame, threads))
    } else {
        TiffEncoder::new_big(out).and_then(|file| write_image(file, samples, frame, threads))
    };
    written.map_err(|error| {
        if let tiff::TiffError::IoError(error) = error { error.into() } else { Fault::new(error.to_string()) }
    })
}

fn write_image<W: Write + Seek, K: TiffKind>(
    mut file: TiffEncoder<W, K>,
    samples: Samples<'_>,
    frame: &Frame,
    threads: usize,
) -> TiffResult<()> {
    let (cols, mut image) = (frame.cols(), file.image_directory()?);
    let height = (STRIP_BYTES / (cols * samples.bytes_each())).clamp(1, frame.rows());
    let (mut offsets, mut counts, mut statistics) = (Vec::new(), Vec::new(), Statistics::NONE);
    let starts: Vec<usize> = (0..samples.len()).step_by(height * cols).collect();
    for starts in starts.chunks(STRIPS_AT_ONCE) {
        let state = || (Compress::new(Compression::fast(), true), Vec::new());
        let strips = map_in_order(threads, starts.iter(), state, |(deflate, plain), &start| {
            let strip = samples.part(start..samples.len().min(start + height * cols));
            (compress(strip, cols, deflate, plain), Statistics::of(strip))
        });
        for (bytes, more) in strips {
            offsets.push(K::convert_offset(image.write_data(&bytes[..])?)?);
            counts.push(K::convert_offset(bytes.len() as u64)?);
            statistics = statistics.and(more);
        }
    }
    let (format, predictor, nodata) = match samples {
        Samples::Floats(_) => (3, 3, Some("nan")),
        Samples::Numbers(_) => (2, 1, None),
        Samples::Classes(_) => (1, 1, None),
    };
    for (tag, value) in [(Tag::ImageWidth, cols), (Tag::ImageLength, frame.rows()), (Tag::RowsPerStrip, height)] {
        image.write_tag(tag, value as u32)?;
    }
    for (tag, value) in [
        (Tag::BitsPerSample, samples.bytes_each() as u16 * 8),
        (Tag::Compression, 8),
        (Tag::PhotometricInterpretation, 1),
        (Tag::SamplesPerPixel, 1),
        (Tag::PlanarConfiguration, 1),
        (Tag::Predictor, predictor),
        (Tag::SampleFormat, format),
    ] {
        image.write_tag(tag, value)?;
    }
    image.write_tag(Tag::StripOffsets, K::convert_slice(&offsets))?;
    image.write_tag(Tag::StripByteCounts, K::convert_slice(&counts))?;
    nodata.map_or(Ok(()), |nodata| image.write_tag(Tag::GdalNodata, nodata))?;
    statistics.xml().map_or(Ok(()), |xml| image.write_tag(GDAL_METADATA, xml.as_str()))?;
    write_georeference(&mut image, frame)?;
    image.finish()
}

fn compress(strip: Samples<'_>, cols: usize, deflate: &mut Compress, plain: &mut Vec<u8>) -> Vec<u8> {
    plain.clear();
    match strip {
        Samples::Floats(values) => values.chunks(cols).for_each(|row| append_float_differences(row, plain)),
        Samples::Numbers(values) => plain.extend(values.iter().flat_map(|value| value.to_ne_bytes())),
        Samples::Classes(values) => plain.extend(values),
    }
    let mut packed = Vec::with_capacity(plain.len() + plain.len() / 4 + 256);
    deflate.reset();
    let status = deflate.compress_vec(plain, &mut packed, FlushCompress::Finish);
    assert!(matches!(status, Ok(Status::StreamEnd)), "deflate grows data by an eighth at most");
    packed
}

/// Predictor 3: the highest bytes of all values, then the next, each as the difference from the byte before it.
fn append_float_differences(row: &[f64], out: &mut Vec<u8>) {
    let mut before = 0_u8;
    for shift in (0..8).rev().map(|place| place * 8) {
        let byte = |value: f64| (value.to_bits() >> shift) as u8;
        out.push(byte(row[0]).wrapping_sub(before));
        out.extend(row[1..].iter().zip(row).map(|(&value, &left)| byte(value).wrapping_sub(byte(left))));
        before = byte(row[row.len() - 1]);
    }
}

fn write_georeference<W: Write + Seek, K: TiffKind>(
    image: &mut DirectoryEncoder<'_, W, K>,
    frame: &Frame,
) -> TiffResult<()> {
    match frame.transform() {
        Some([x, width, 0.0, y, 0.0, height]) if height < 0.0 => {
            image.write_tag(Tag::ModelPixelScaleTag, &[width, -height, 0.0][..])?;
            image.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, x, y, 0.0][..])?;
        }
        Some([x, x_col, x_row, y, y_col, y_row]) => {
            let matrix = [[x_col, x_row, 0.0, x], [y_col, y_row, 0.0, y], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
            image.write_tag(Tag::ModelTransformationTag, matrix.as_flattened())?;
        }
        None => {}
    }
    let keys = frame.crs.as_deref().map(GeoKeys::of).unwrap_or_default();
    if !keys.directory.is_empty() {
        image.write_tag(Tag::GeoKeyDirectoryTag, &keys.directory[..])?;
    }
    if !keys.doubles.is_empty() {
        image.write_tag(Tag::GeoDoubleParamsTag, &keys.doubles[..])?;
    }
    if !keys.text.is_empty() {
        // As bytes, since the crate refuses the letters beyond ASCII that GDAL writes into names.
        let entry = image.write_entry_bytes(Type::ASCII, format!("{}\0", keys.text).as_bytes())?;
        image.extend_from(&tiff::Directory::from_iter([(Tag::GeoAsciiParamsTag, entry)]));
    }
    Ok(())
}

/// Of the finite values. A GIS that finds none in the file stretches its colours to infinity.
#[derive(Clone, Copy)]
struct Statistics {
    count: f64,
    least: f64,
    most: f64,
    sum: f64,
    squares: f64,
}

impl Statistics {
    const NONE: Self = Self { count: 0.0, least: f64::INFINITY, most: f64::NEG_INFINITY, sum: 0.0, squares: 0.0 };

    fn of(samples: Samples<'_>) -> Self {
        let one = |value: f64| Self { count: 1.0, least: value, most: value, sum: value, squares: value * value };
        samples.values().filter(|value| value.is_finite()).map(one).fold(Self::NONE, Self::and)
    }

    fn and(self, other: Self) -> Self {
        let least = if other.least < self.least { other.least } else { self.least };
        let most = if other.most > self.most { other.most } else { self.most };
        Self {
            count: self.count + other.count,
            least,
            most,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    fn xml(self) -> Option<String> {
        let mean = self.sum / self.count;
        let spread = (self.squares / self.count - mean * mean).max(0.0).sqrt();
        let items = [("MINIMUM", self.least), ("MAXIMUM", self.most), ("MEAN", mean), ("STDDEV", spread)]
            .map(|(name, value)| format!("  <Item name=\"STATISTICS_{name}\" sample=\"0\">{value:?}</Item>\n"));
        (self.count > 0.0).then(|| format!("<GDALMetadata>\n{}</GDALMetadata>\n", items.concat()))
    }
}
