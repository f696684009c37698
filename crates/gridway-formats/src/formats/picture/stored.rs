//! The numbers that an image stores, where they are not the bytes that are shown. These are what GDAL reads.

use std::io::{BufRead, Seek};

use image::codecs::bmp::BmpDecoder;
use image::codecs::pnm::{PnmDecoder, PnmSubtype};
use image::{DynamicImage, GrayImage, ImageFormat};

use crate::base::allocation::ensure_memory;
use crate::base::fault::{Fault, Result};
use crate::fault;

/// What the header of an image says of its samples, which the decoder does not pass on.
#[derive(Default)]
pub(super) struct Storage {
    /// The index of each pixel in the palette, if there is one.
    pub indices: Option<DynamicImage>,
    /// The stored number for white, where the decoder stretches it to fill 8 or 16 bits.
    pub white: Option<u32>,
    /// Whether one grey, colour or index is declared to be clear, which GDAL takes for nodata.
    pub has_own_nodata: bool,
}

impl Storage {
    /// The size of the image must have been checked.
    pub fn read(mut file: impl BufRead + Seek, format: ImageFormat) -> Result<Self> {
        file.rewind()?;
        match format {
            ImageFormat::Png => of_png(file),
            ImageFormat::Pnm => {
                let decoder = PnmDecoder::new(file).map_err(damaged)?;
                let is_bitmap = matches!(decoder.subtype(), PnmSubtype::Bitmap(_));
                Ok(Self { white: (!is_bitmap).then(|| decoder.header().maximal_sample()), ..Self::default() })
            }
            ImageFormat::Bmp => {
                let decoder = BmpDecoder::new(file).map_err(damaged)?;
                let palette = decoder.get_palette().unwrap_or_default();
                // Where each index is its own grey, the colours are the stored numbers.
                let is_grey = palette.iter().zip(0..=u8::MAX).all(|(&colour, index)| colour == [index; 3]);
                if !is_grey {
                    let mend = "convert it: gdal_translate -of PNG";
                    return Err(
                        fault!("the indices of the palette of a BMP are not read; {mend}").files("-converted.png")
                    );
                }
                Ok(Self::default())
            }
            _ => Ok(Self::default()),
        }
    }
}

fn of_png(file: impl BufRead + Seek) -> Result<Storage> {
    let limits = png::Limits { bytes: usize::MAX };
    let mut decoder = png::Decoder::new_with_limits(file, limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let info = reader.info();
    let bits = info.bit_depth as usize;
    let has_own_nodata = info.trns.is_some();
    if info.color_type != png::ColorType::Indexed {
        return Ok(Storage { indices: None, white: Some((1 << bits) - 1), has_own_nodata });
    }
    let (width, height) = info.size();
    ensure_memory(width as usize * height as usize, 2)?;
    let mut packed = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let row_bytes = reader.next_frame(&mut packed).map_err(damaged)?.line_size;
    let index_at = |col: u32, row: u32| {
        let first_bit = col as usize * bits;
        let byte = packed.get(row as usize * row_bytes + first_bit / 8).copied().unwrap_or(0);
        [byte << (first_bit % 8) >> (8 - bits)].into()
    };
    Ok(Storage { indices: Some(GrayImage::from_fn(width, height, index_at).into()), white: None, has_own_nodata })
}

pub(super) fn damaged(error: impl std::error::Error) -> Fault {
    fault!("the image is damaged, truncated or of a kind not read ({error})")
}
