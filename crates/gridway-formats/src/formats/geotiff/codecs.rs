//! Compression, and samples that are packed into bits.

use std::fmt::Display;
use std::io::{self, Read};

use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::formats::geotiff::tags::with_rewriting;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Codec {
    Plain,
    Deflate,
    Lzw,
    PackBits,
    Zstd,
}

impl Codec {
    pub fn new(number: u16) -> Result<Self> {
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
        Err(with_rewriting(fault!("{name} compression ({number}) in a TIFF is not read")))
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
    ///
    /// A fault is the end of a sentence about the block.
    pub fn decode(self, mut packed: &[u8], plain: &mut [u8]) -> Result<()> {
        match self {
            Self::Plain => packed.read_exact(plain).map_err(corrupt),
            Self::Deflate => inflate(packed, plain).map_err(corrupt),
            Self::Zstd => {
                let mut stream = ruzstd::decoding::StreamingDecoder::new(packed).map_err(corrupt)?;
                stream.read_exact(plain).map_err(corrupt)
            }
            Self::Lzw => unpack_lzw(packed, plain),
            Self::PackBits => unpack_runs(packed, plain).ok_or_else(ends_early),
        }
    }
}

fn corrupt(error: impl Display) -> Fault {
    fault!("cannot be unpacked ({error})")
}

fn ends_early() -> Fault {
    fault!("ends early")
}

fn inflate(packed: &[u8], plain: &mut [u8]) -> io::Result<()> {
    let mut stream = flate2::bufread::ZlibDecoder::new(packed);
    stream.read_exact(plain)?;
    // Reading on to the end has the checksum tested.
    io::copy(&mut stream.take(1 << 26), &mut io::sink())?;
    Ok(())
}

fn unpack_lzw(mut packed: &[u8], plain: &mut [u8]) -> Result<()> {
    let mut stream = weezl::decode::Decoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
    let mut filled = 0;
    loop {
        let step = stream.decode_bytes(packed, &mut plain[filled..]);
        packed = &packed[step.consumed_in..];
        filled += step.consumed_out;
        // What follows a full block is not looked at, even if it is no valid code.
        if filled == plain.len() {
            return Ok(());
        }
        step.status.map_err(corrupt)?;
        if step.consumed_in + step.consumed_out == 0 {
            return Err(ends_early());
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

/// Samples of any width, highest bit first, as little-endian `u32`.
pub(super) fn unpack_bits(row: &[u8], bits: usize, out: &mut Vec<u8>) {
    out.clear();
    let mut waiting = 0_u64;
    let mut waiting_bits = 0;
    for &byte in row {
        waiting = waiting << 8 | u64::from(byte);
        waiting_bits += 8;
        while waiting_bits >= bits {
            waiting_bits -= bits;
            let sample = (waiting >> waiting_bits) & ((1 << bits) - 1);
            out.extend((sample as u32).to_le_bytes());
        }
    }
}
