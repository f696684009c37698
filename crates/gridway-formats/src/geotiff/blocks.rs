//! The strips or tiles of one image, decoded on all cores.

use std::io::{Read, Seek, SeekFrom};
use std::sync::Mutex;

use gridway::internal::map_in_order;
use tiff::decoder::ifd::Value;
use tiff::tags::{ByteOrder, Tag};

use super::codecs::{Codec, undo_differences, undo_float_differences, unpack_bits};
use super::{File, REWRITE, damaged, tag};
use crate::fault;
use crate::fault::Result;
use crate::options::Options;
use crate::samples::{Kind, Real, SampleType, ensure_memory, zeroed};

pub(super) struct Blocks {
    pub rows: usize,
    pub cols: usize,
    pub bands: usize,
    /// The type of a sample; of 32 bits once unpacked, where `bits` is no whole type.
    pub sample: SampleType,
    bits: usize,
    /// The bands that share a block: all, or one.
    interleaved: usize,
    height: usize,
    width: usize,
    codec: Codec,
    predictor: u64,
    /// The offset and length of each block.
    spans: Vec<(u64, u64)>,
    threads: usize,
}

#[derive(Default)]
struct Buffers {
    packed: Vec<u8>,
    plain: Vec<u8>,
    row: Vec<u8>,
}

impl Blocks {
    pub fn new(file: &mut File<'_>, length: u64, options: &Options) -> Result<Self> {
        let (cols, rows) = file.dimensions().map(|(cols, rows)| (cols as usize, rows as usize)).map_err(damaged)?;
        options.check_size(rows, cols)?;
        let big_endian = file.byte_order() == ByteOrder::BigEndian;
        let mut list = |name: Tag| tag(file, name, Value::into_u64_vec).map(Option::unwrap_or_default);
        let mut one = |name: Tag, default: u64| list(name).map(|values| values.first().copied().unwrap_or(default));
        let (bits, bands) = (one(Tag::BitsPerSample, 1)? as usize, one(Tag::SamplesPerPixel, 1)? as usize);
        let interleaved = if one(Tag::PlanarConfiguration, 1)? == 2 { 1 } else { bands };
        let (codec, predictor) = (Codec::new(one(Tag::Compression, 1)?)?, one(Tag::Predictor, 1)?);
        let sample = sample_type(one(Tag::SampleFormat, 1)?, bits, big_endian)?;
        let predictor = if codec.has_predictor() { predictor } else { 1 };
        if one(Tag::PhotometricInterpretation, 1)? == 6 || (predictor != 1 && bits != sample.bytes * 8) {
            return Err(fault!("YCbCr colour, and a predictor on packed bits, are not read; {REWRITE}"));
        }
        let (height, width, offsets, counts) = match one(Tag::TileWidth, 0)? {
            0 => (
                one(Tag::RowsPerStrip, u64::MAX)?.min(rows as u64),
                cols as u64,
                Tag::StripOffsets,
                Tag::StripByteCounts,
            ),
            width => (one(Tag::TileLength, 0)?, width, Tag::TileOffsets, Tag::TileByteCounts),
        };
        let spans = list(offsets)?.into_iter().zip(list(counts)?).collect();
        let (height, width, threads) = (height as usize, width as usize, options.threads);
        let blocks =
            Self { rows, cols, bands, sample, bits, interleaved, height, width, codec, predictor, spans, threads };
        blocks.check(length)?;
        Ok(blocks)
    }

    pub fn fits_single(&self) -> bool {
        self.sample.fits_single() || self.bits <= 24
    }

    fn across(&self) -> usize {
        self.cols.div_ceil(self.width)
    }

    fn per_band(&self) -> usize {
        self.across() * self.rows.div_ceil(self.height)
    }

    fn row_bytes(&self) -> usize {
        self.width.saturating_mul(self.interleaved * self.bits).div_ceil(8)
    }

    /// Refuses a file that cannot hold what its header promises, before any memory is taken for that.
    fn check(&self, length: u64) -> Result<()> {
        if self.height == 0 || self.bands == 0 || self.spans.len() / (self.bands / self.interleaved) < self.per_band() {
            return Err(fault!("the TIFF is damaged: it lists {} blocks, too few for its size", self.spans.len()));
        }
        for (number, &(offset, count)) in self.spans.iter().enumerate().filter(|(_, span)| span.1 > 0) {
            let end = offset.saturating_add(count);
            if end > length {
                return Err(fault!(
                    "the TIFF is truncated: block {number} ends at byte {end}, but the file has {length}"
                ));
            }
            let rows = self.height.min(self.rows - number % self.per_band() / self.across() * self.height);
            let needed = self.row_bytes().saturating_mul(rows) as u64;
            if count.saturating_mul(self.codec.best_ratio()) < needed {
                return Err(fault!("the TIFF is damaged: the {count} bytes of block {number} cannot hold {needed}"));
            }
        }
        Ok(())
    }

    /// The values of a band, through `adjust`. A block that is not stored is all `blank`.
    pub fn read<T: Real>(
        &self,
        file: &mut File<'_>,
        band: usize,
        blank: f64,
        adjust: &(impl Fn(f64) -> f64 + Sync),
    ) -> Result<Vec<T>> {
        let mut values: Vec<T> = zeroed(self.rows * self.cols)?;
        let (first, within) = if self.interleaved == 1 { (band * self.per_band(), 0) } else { (0, band) };
        let (file, failure) = (Mutex::new(file.inner()), std::sync::OnceLock::new());
        let read_course = |buffers: &mut Buffers, (course, out): (usize, &mut [T])| {
            for (number, left) in (0..self.cols).step_by(self.width).enumerate() {
                let (number, right) = (first + course * self.across() + number, (left + self.width).min(self.cols));
                let (offset, count) = self.spans[number];
                if count == 0 {
                    out.chunks_mut(self.cols).for_each(|row| row[left..right].fill(T::from_f64(blank)));
                    continue;
                }
                let size = self.row_bytes() * (out.len() / self.cols);
                if size > buffers.plain.len() {
                    ensure_memory(size.saturating_add(count as usize), 1)?;
                    buffers.plain = vec![0; size];
                }
                {
                    let mut file = file.lock().expect("no thread panics");
                    buffers.packed.clear();
                    file.seek(SeekFrom::Start(offset))?;
                    file.by_ref().take(count).read_to_end(&mut buffers.packed)?;
                }
                let unpacked = self.codec.decode(&buffers.packed, &mut buffers.plain[..size]);
                unpacked.map_err(|cause| fault!("the TIFF is damaged: block {number} {cause}"))?;
                for (bytes, out) in buffers.plain.chunks_mut(self.row_bytes()).zip(out.chunks_mut(self.cols)) {
                    let (sample, bytes) = self.restore_row(bytes, &mut buffers.row);
                    sample.convert(&bytes[within * sample.bytes..], self.interleaved, &mut out[left..right], adjust);
                }
            }
            Ok(())
        };
        let courses = values.chunks_mut(self.height.min(self.rows) * self.cols).enumerate();
        let courses = courses.take_while(|_| failure.get().is_none());
        let results = map_in_order(self.threads, courses, Buffers::default, |buffers, course| {
            read_course(buffers, course).inspect_err(|_: &crate::fault::Fault| *failure.get_or_init(|| ()))
        });
        results.into_iter().collect::<Result<()>>()?;
        Ok(values)
    }

    /// Undoes the predictor or the packing of bits.
    fn restore_row<'b>(&self, bytes: &'b mut [u8], spare: &'b mut Vec<u8>) -> (SampleType, &'b [u8]) {
        let little = SampleType { big_endian: false, ..self.sample };
        if self.bits != self.sample.bytes * 8 {
            unpack_bits(bytes, self.bits, spare);
            return (little, spare);
        }
        match self.predictor {
            2 => undo_differences(bytes, self.sample, self.interleaved),
            3 => {
                undo_float_differences(bytes, self.sample.bytes, self.interleaved, spare);
                return (little, spare);
            }
            _ => {}
        }
        (self.sample, bytes)
    }
}

fn sample_type(format: u64, bits: usize, big_endian: bool) -> Result<SampleType> {
    let kind = match format {
        1 | 4 => Some(Kind::Unsigned),
        2 => Some(Kind::Signed),
        3 => Some(Kind::Float),
        _ => None,
    };
    match kind.map(|kind| SampleType { kind, bytes: bits / 8, big_endian }) {
        Some(sample) if bits.is_multiple_of(8) && sample.is_supported() => Ok(sample),
        Some(sample) if sample.kind == Kind::Unsigned && (1..32).contains(&bits) && bits != 24 => {
            Ok(SampleType { bytes: 4, ..sample })
        }
        _ => {
            let what = if kind.is_some() { format!("samples of {bits} bits") } else { "complex samples".to_owned() };
            Err(fault!("{what} are not read; rewrite it: gdal_translate -ot Float32 -co NBITS=32 IN OUT.tif"))
        }
    }
}
