//! Compression and predictors.

use std::io::Read;

use super::REWRITE;
use crate::fault;
use crate::fault::Result;
use crate::samples::SampleType;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Codec {
    Plain,
    Deflate,
    Lzw,
    PackBits,
    Zstd,
}

impl Codec {
    pub fn new(number: u64) -> Result<Self> {
        let name = match number {
            1 => return Ok(Self::Plain),
            5 => return Ok(Self::Lzw),
            8 | 32946 => return Ok(Self::Deflate),
            32773 => return Ok(Self::PackBits),
            50000 => return Ok(Self::Zstd),
            2..=4 => "CCITT fax",
            6 | 7 => "JPEG",
            34887 => "LERC",
            34925 => "LZMA",
            50001 => "WebP",
            50002 | 52546 => "JPEG XL",
            _ => "an unknown",
        };
        Err(fault!("{name} compression ({number}) in a TIFF is not read; {REWRITE}"))
    }

    pub fn has_predictor(self) -> bool {
        !matches!(self, Self::Plain | Self::PackBits)
    }

    /// The most bytes that one stored byte can stand for.
    pub fn best_ratio(self) -> u64 {
        match self {
            Self::Plain => 1,
            Self::PackBits => 64,
            Self::Deflate => 1032,
            Self::Lzw => 4096,
            Self::Zstd => 1 << 16,
        }
    }

    /// Fills `plain`. More may follow in `packed`: rows of a tile that lie below the image.
    pub fn decode(self, mut packed: &[u8], plain: &mut [u8]) -> Result<(), String> {
        let failed = |error: &dyn std::fmt::Display| format!("cannot be unpacked ({error})");
        match self {
            Self::Plain => packed.read_exact(plain).map_err(|error| failed(&error)),
            Self::Deflate => {
                // Reading on to the end has the checksum tested.
                let mut stream = flate2::bufread::ZlibDecoder::new(packed);
                let rest = stream
                    .read_exact(plain)
                    .and_then(|()| std::io::copy(&mut stream.take(1 << 26), &mut std::io::sink()));
                rest.map(drop).map_err(|error| failed(&error))
            }
            Self::Zstd => {
                let mut stream = ruzstd::decoding::StreamingDecoder::new(packed).map_err(|error| failed(&error))?;
                stream.read_exact(plain).map_err(|error| failed(&error))
            }
            Self::Lzw => {
                let mut stream = weezl::decode::Decoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
                let mut filled = 0;
                while filled < plain.len() {
                    let step = stream.decode_bytes(packed, &mut plain[filled..]);
                    (packed, filled) = (&packed[step.consumed_in..], filled + step.consumed_out);
                    match step.status {
                        _ if filled == plain.len() => {}
                        Err(error) => return Err(failed(&error)),
                        Ok(_) if step.consumed_in + step.consumed_out == 0 => return Err("ends early".to_owned()),
                        Ok(_) => {}
                    }
                }
                Ok(())
            }
            Self::PackBits => unpack_runs(packed, plain).ok_or_else(|| "ends early".to_owned()),
        }
    }
}

fn unpack_runs(mut packed: &[u8], mut plain: &mut [u8]) -> Option<()> {
    while !plain.is_empty() {
        let header = packed.split_off_first()?.cast_signed();
        if header == i8::MIN {
            continue;
        }
        let run = plain.split_off_mut(..(usize::from(header.unsigned_abs()) + 1).min(plain.len()))?;
        if header < 0 {
            run.fill(*packed.split_off_first()?);
        } else {
            run.copy_from_slice(packed.split_off(..run.len())?);
        }
    }
    Some(())
}

/// Predictor 2: each sample is stored as its difference from the one to its left, as an integer.
pub(super) fn undo_differences(row: &mut [u8], sample: SampleType, bands: usize) {
    macro_rules! sum {
        ($type:ty) => {{
            let samples = row.as_chunks_mut::<{ size_of::<$type>() }>().0;
            let native =
                |value: $type| if sample.big_endian { <$type>::from_be(value) } else { <$type>::from_le(value) };
            for band in 0..bands {
                let mut sum: $type = 0;
                for bytes in samples[band..].iter_mut().step_by(bands) {
                    sum = sum.wrapping_add(native(<$type>::from_ne_bytes(*bytes)));
                    *bytes = native(sum).to_ne_bytes();
                }
            }
        }};
    }
    match sample.bytes {
        1 => sum!(u8),
        2 => sum!(u16),
        4 => sum!(u32),
        _ => sum!(u64),
    }
}

/// Predictor 3: the highest bytes of all samples come first, then the next, all as differences. Gives little-endian.
pub(super) fn undo_float_differences(row: &mut [u8], size: usize, bands: usize, out: &mut Vec<u8>) {
    undo_differences(row, SampleType { kind: crate::samples::Kind::Unsigned, bytes: 1, big_endian: false }, bands);
    out.resize(row.len(), 0);
    for (place, plane) in row.chunks(row.len() / size).rev().enumerate() {
        out.chunks_exact_mut(size).zip(plane).for_each(|(sample, &byte)| sample[place] = byte);
    }
}

/// Samples of any width, highest bit first, as little-endian `u32`.
pub(super) fn unpack_bits(row: &[u8], bits: usize, out: &mut Vec<u8>) {
    out.clear();
    let (mut waiting, mut count) = (0_u64, 0);
    for &byte in row {
        (waiting, count) = (waiting << 8 | u64::from(byte), count + 8);
        while count >= bits {
            count -= bits;
            out.extend(((waiting >> count & ((1 << bits) - 1)) as u32).to_le_bytes());
        }
    }
}
