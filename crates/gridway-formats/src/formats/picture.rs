//! PNG, PGM and JPEG.

use std::io::{BufReader, Read, Seek, Write};

use gridway::Terrain;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::base::allocation::ensure_memory;
use crate::base::fault::{Fault, Result};
use crate::base::notes::Notes;
use crate::content::coded::CodedCells;
use crate::content::drawn::DrawnMap;
use crate::content::legend::{Colour, Meaning};
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::content::symbols::Symbols;
use crate::fault;
use crate::files::source::{Source, WholeFile};
use crate::geo::frame::Frame;
use crate::geo::sidecar::with_world_file;

const JPEG_START_OF_SCAN: &[u8] = b"\xff\xda";
const JPEG_END_OF_IMAGE: &[u8] = b"\xff\xd9";
/// The grey that the map savers of ROS write for free cells.
const FREE_GREY: u8 = 254;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pixel {
    pub colour: Colour,
    pub alpha: u8,
}

impl Pixel {
    pub const OPAQUE: u8 = 255;

    fn on_white(self) -> Colour {
        self.colour.map(|value| 255 - ((u32::from(255 - value) * u32::from(self.alpha) + 127) / 255) as u8)
    }
}

/// An image with one byte to a channel.
pub(super) struct Picture(DynamicImage);

impl Picture {
    pub fn read(source: Source<'_>, options: &Options) -> Result<Self> {
        let format =
            image::guess_format(&source.head).map_err(|_| fault!("this is not a PNG, PGM or JPEG; save it as one"))?;
        let WholeFile { mut content, length } = source.into_whole_file()?;
        if format == ImageFormat::Jpeg {
            check_jpeg_is_whole(&mut content)?;
        }
        let mut reader = ImageReader::with_format(BufReader::new(content), format);
        let mut limits = image::Limits::no_limits();
        limits.max_alloc = Some(256 << 20);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;

        let (cols, rows) = decoder.dimensions();
        let cells = options.check_size(rows as usize, cols as usize)?;
        let most_pixels_per_byte = match format {
            ImageFormat::Png => 1032 * 8,
            ImageFormat::Jpeg => 1024,
            _ => 8,
        };
        if length.saturating_mul(most_pixels_per_byte) < cells as u64 {
            return Err(fault!("the image is truncated: {length} bytes cannot hold {rows} rows of {cols} pixels"));
        }
        ensure_memory(cells, 2 * usize::from(decoder.color_type().bytes_per_pixel()) + 3)?;

        let orientation = decoder.orientation().map_err(|error| damaged(&error))?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
        image.apply_orientation(orientation);
        if image.color().bytes_per_pixel() != image.color().channel_count() {
            image = image.to_rgba8().into();
        }
        Ok(Self(image))
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.0.height() as usize, self.0.width() as usize)
    }

    fn pixels(&self) -> impl Iterator<Item = Pixel> + '_ {
        self.0.as_bytes().chunks_exact(self.0.color().channel_count().into()).map(|channels| match *channels {
            [grey] => Pixel { colour: [grey; 3], alpha: Pixel::OPAQUE },
            [grey, alpha] => Pixel { colour: [grey; 3], alpha },
            [red, green, blue] => Pixel { colour: [red, green, blue], alpha: Pixel::OPAQUE },
            _ => Pixel { colour: [channels[0], channels[1], channels[2]], alpha: channels[3] },
        })
    }

    /// A map with one meaning for each kind of pixel, which is asked for once in a run of equal ones.
    pub fn to_map(&self, mut meaning: impl FnMut(Pixel) -> Meaning) -> Result<DrawnMap> {
        let mut cells = CodedCells::default();
        let mut previous = None;
        for pixel in self.pixels() {
            let code = match previous {
                Some((known, code)) if known == pixel => code,
                _ => cells.code(meaning(pixel))?,
            };
            previous = Some((pixel, code));
            cells.codes.push(code);
        }
        cells.into_map(self.0.height() as usize, self.0.width() as usize)
    }
}

fn damaged(error: &ImageError) -> Fault {
    fault!("the image is damaged, truncated or of a kind not read ({error})")
}

/// The decoder fills what is missing with grey, which would be read as floor.
fn check_jpeg_is_whole(file: &mut (impl Read + Seek)) -> Result<()> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    file.rewind()?;
    if memchr::memmem::rfind(&bytes, JPEG_END_OF_IMAGE) < memchr::memmem::rfind(&bytes, JPEG_START_OF_SCAN) {
        return Err(fault!("the JPEG is truncated: it has no end marker"));
    }
    Ok(())
}

fn grey([red, green, blue]: Colour) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

fn read_with_frame(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<(Picture, Frame)> {
    let origin = source.origin.clone();
    let picture = Picture::read(source, options)?;
    let frame = with_world_file(picture.frame(), &origin, &["pgw", "jgw", "wld"], notes)?;
    Ok((picture, frame))
}

pub(crate) fn read_map(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<DrawnMap> {
    let (picture, frame) = read_with_frame(source, options, notes)?;
    let legend = &options.legend;
    let mut unused: Vec<Colour> = legend.colours.iter().map(|&(colour, _)| colour).collect();
    let drawn = picture.to_map(|pixel| {
        let colour = pixel.on_white();
        unused.retain(|listed| *listed != colour);
        let plain = if grey(colour) < options.threshold { Terrain::WALL } else { Terrain::FLOOR };
        legend.colour(colour).or_else(|| legend.value(grey(colour).into())).unwrap_or(Meaning::of(plain))
    })?;
    for [red, green, blue] in unused {
        notes.warn(format!("no pixel has exactly the legend's colour #{red:02x}{green:02x}{blue:02x}"));
    }
    Ok(drawn.with_frame(frame))
}

/// The greys from 0 to 255, and nodata where the picture is clear.
pub(crate) fn read_greys(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<Numbers> {
    let (picture, frame) = read_with_frame(source, options, notes)?;
    let value = |pixel: Pixel| if pixel.alpha == 0 { f32::NAN } else { f32::from(grey(pixel.colour)) };
    Numbers::single(picture.pixels().map(value).collect(), frame)
}

pub(crate) fn write_pgm(out: &mut impl Write, symbols: &Symbols) -> Result<()> {
    writeln!(out, "P5\n{} {}\n255", symbols.cols, symbols.rows)?;
    Ok(out.write_all(&black_walls(symbols, FREE_GREY))?)
}

pub(crate) fn write_png(out: &mut (impl Write + Seek), symbols: &Symbols) -> Result<()> {
    let image = GrayImage::from_raw(symbols.cols as u32, symbols.rows as u32, black_walls(symbols, u8::MAX));
    image.expect("a pixel for each cell").write_to(out, ImageFormat::Png).map_err(|error| match error {
        ImageError::IoError(error) => error.into(),
        _ => fault!("{error}"),
    })
}

fn black_walls(symbols: &Symbols, floor_grey: u8) -> Vec<u8> {
    symbols.are_walls().map(|is_wall| if is_wall { 0 } else { floor_grey }).collect()
}
