//! Writing GeoTIFF: strips, deflated on all cores.

use std::io::{Seek, Write};

use flate2::{Compress, Compression, FlushCompress, Status};
use gridway::internal::map_in_order;
use tiff::encoder::{DirectoryEncoder, TiffEncoder, TiffKind};
use tiff::tags::Tag;
use tiff::{TiffError, TiffResult};

use crate::base::fault::Result;
use crate::content::metadata::xml_text;
use crate::content::samples::{Band, Samples};
use crate::fault;
use crate::formats::geotiff::predictors::append_float_differences;
use crate::formats::geotiff::statistics::Statistics;
use crate::formats::geotiff::{georeference, tags};
use crate::geo::frame::Frame;

const STRIP_BYTES: usize = 1 << 18;
const STRIPS_AT_ONCE: usize = 64;
/// The offsets of a plain TIFF end at 4 GiB, and deflate may grow data by an eighth.
const MOST_BYTES_OF_PLAIN_TIFF: u64 = 3_500_000_000;

pub(crate) fn write(out: impl Write + Seek, band: Band<'_>, frame: &Frame, threads: usize) -> Result<()> {
    let samples = band.samples;
    let written = if ((samples.len() * samples.bytes_each()) as u64) < MOST_BYTES_OF_PLAIN_TIFF {
        TiffEncoder::new(out).and_then(|file| write_image(file, band, frame, threads))
    } else {
        TiffEncoder::new_big(out).and_then(|file| write_image(file, band, frame, threads))
    };
    written.map_err(|error| match error {
        TiffError::IoError(error) => error.into(),
        _ => fault!("{error}"),
    })
}

fn write_image<W: Write + Seek, K: TiffKind>(
    mut file: TiffEncoder<W, K>,
    Band { samples, unit }: Band<'_>,
    frame: &Frame,
    threads: usize,
) -> TiffResult<()> {
    let mut image = file.image_directory()?;
    let cols = frame.cols();
    let strip_rows = (STRIP_BYTES / (cols * samples.bytes_each())).clamp(1, frame.rows());
    let strip_cells = strip_rows * cols;
    let mut offsets = Vec::new();
    let mut byte_counts = Vec::new();
    let floors = frame.floors();
    let floor_cells = frame.rows() * cols;
    let mut statistics = vec![Statistics::NONE; floors];
    // Each floor is a band with strips of its own.
    let strips_of = |floor: usize| (floor * floor_cells..(floor + 1) * floor_cells).step_by(strip_cells);
    let starts: Vec<usize> = (0..floors).flat_map(strips_of).collect();
    for batch in starts.chunks(STRIPS_AT_ONCE) {
        let strips = map_in_order(threads, batch.iter(), Compressor::new, |compressor, &start| {
            let end_of_floor = (start + 1).next_multiple_of(floor_cells);
            let strip = samples.part(start..end_of_floor.min(start + strip_cells));
            (compressor.compress(strip, cols), Statistics::of(strip))
        });
        for (start, (bytes, of_strip)) in batch.iter().zip(strips) {
            offsets.push(K::convert_offset(image.write_data(&bytes[..])?)?);
            byte_counts.push(K::convert_offset(bytes.len() as u64)?);
            let of_floor = &mut statistics[start / floor_cells];
            *of_floor = of_floor.and(of_strip);
        }
    }
    image.write_tag(Tag::ImageWidth, cols as u32)?;
    image.write_tag(Tag::ImageLength, frame.rows() as u32)?;
    image.write_tag(Tag::RowsPerStrip, strip_rows as u32)?;
    write_encoding(&mut image, samples, u16::try_from(floors)?)?;
    image.write_tag(Tag::StripOffsets, K::convert_slice(&offsets))?;
    image.write_tag(Tag::StripByteCounts, K::convert_slice(&byte_counts))?;
    if let Samples::Floats(_) = samples {
        image.write_tag(Tag::GdalNodata, "nan")?;
    }
    let mut items = String::new();
    for (band, statistics) in statistics.into_iter().enumerate() {
        items.extend(statistics.xml_items(band));
        items.extend(unit.map(|unit| unit_item(unit, band)));
    }
    if !items.is_empty() {
        image.write_tag(tags::GDAL_METADATA, format!("<GDALMetadata>\n{items}</GDALMetadata>\n").as_str())?;
    }
    georeference::write(&mut image, frame)?;
    image.finish()
}

fn unit_item(unit: &str, band: usize) -> String {
    format!("  <Item name=\"UNITTYPE\" sample=\"{band}\" role=\"unittype\">{}</Item>\n", xml_text(unit))
}

/// The tags that say how a [`Compressor`] stores the samples.
fn write_encoding<W: Write + Seek, K: TiffKind>(
    image: &mut DirectoryEncoder<'_, W, K>,
    samples: Samples<'_>,
    bands: u16,
) -> TiffResult<()> {
    let (sample_format, predictor) = match samples {
        Samples::Floats(_) => (tags::SAMPLES_FLOAT, tags::PREDICTOR_FLOAT),
        Samples::Numbers(_) => (tags::SAMPLES_SIGNED, tags::PREDICTOR_NONE),
        Samples::Classes(_) => (tags::SAMPLES_UNSIGNED, tags::PREDICTOR_NONE),
    };
    let for_each_band = |value: u16| vec![value; bands.into()];
    image.write_tag(Tag::BitsPerSample, &for_each_band(samples.bytes_each() as u16 * 8)[..])?;
    image.write_tag(Tag::Compression, tags::COMPRESSION_DEFLATE)?;
    image.write_tag(Tag::PhotometricInterpretation, tags::COLOUR_GREY)?;
    image.write_tag(Tag::SamplesPerPixel, bands)?;
    if bands > 1 {
        image.write_tag(Tag::ExtraSamples, &for_each_band(tags::EXTRA_UNSPECIFIED)[1..])?;
    }
    image.write_tag(Tag::PlanarConfiguration, if bands > 1 { tags::BANDS_BY_PLANE } else { tags::BANDS_BY_PIXEL })?;
    image.write_tag(Tag::Predictor, predictor)?;
    image.write_tag(Tag::SampleFormat, &for_each_band(sample_format)[..])
}

/// What each thread keeps from one strip to the next.
struct Compressor {
    deflate: Compress,
    plain: Vec<u8>,
}

impl Compressor {
    fn new() -> Self {
        let with_zlib_header = true;
        Self { deflate: Compress::new(Compression::fast(), with_zlib_header), plain: Vec::new() }
    }

    fn compress(&mut self, strip: Samples<'_>, cols: usize) -> Vec<u8> {
        let plain = &mut self.plain;
        plain.clear();
        match strip {
            Samples::Floats(values) => values.chunks(cols).for_each(|row| append_float_differences(row, plain)),
            Samples::Numbers(values) => plain.extend(values.iter().flat_map(|value| value.to_ne_bytes())),
            Samples::Classes(values) => plain.extend(values),
        }
        let mut packed = Vec::with_capacity(plain.len() + plain.len() / 4 + 256);
        self.deflate.reset();
        let status = self.deflate.compress_vec(plain, &mut packed, FlushCompress::Finish);
        assert!(matches!(status, Ok(Status::StreamEnd)), "deflate grows data by an eighth at most");
        packed
    }
}
