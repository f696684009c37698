//! PNG, PGM and JPEG.

use std::io::{BufReader, Read, Seek};

use gridway::Terrain;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::coded::{Coded, Drawn};
use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::legend::Meaning;
use crate::notes::Notes;
use crate::options::Options;
use crate::raster::{Data, Numbers};
use crate::samples::ensure_memory;
use crate::sidecar;
use crate::source::{Source, WholeFile};

pub(crate) struct Picture(DynamicImage);

impl Picture {
    pub fn read(source: Source<'_>, options: &Options) -> Result<Self> {
        let damaged =
            |error: image::ImageError| fault!("the image is damaged, truncated or of a kind not read ({error})");
        let format =
            image::guess_format(&source.head).map_err(|_| fault!("this is not a PNG, PGM or JPEG; save it as one"))?;
        let WholeFile { content: mut file, length } = source.into_whole_file()?;
        if format == ImageFormat::Jpeg {
            // The decoder fills what is missing with grey, which would be read as floor.
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).and_then(|_| file.rewind())?;
            if memchr::memmem::rfind(&bytes, b"\xff\xd9") < memchr::memmem::rfind(&bytes, b"\xff\xda") {
                return Err(fault!("the JPEG is truncated: it has no end marker"));
            }
        }
        let mut reader = ImageReader::with_format(BufReader::new(file), format);
        let mut limits = image::Limits::no_limits();
        limits.max_alloc = Some(256 << 20);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (cols, rows) = decoder.dimensions();
        let cells = options.check_size(rows as usize, cols as usize)?;
        let most_per_byte = match format {
            ImageFormat::Png => 1032 * 8,
            ImageFormat::Jpeg => 1024,
            _ => 8,
        };
        if length.saturating_mul(most_per_byte) < cells as u64 {
            return Err(fault!("the image is truncated: {length} bytes cannot hold {rows} rows of {cols} pixels"));
        }
        ensure_memory(cells, 2 * usize::from(decoder.color_type().bytes_per_pixel()) + 3)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        Ok(Self(if image.color().bytes_per_pixel() == image.color().channel_count() {
            image
        } else {
            image.to_rgba8().into()
        }))
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.0.height() as usize, self.0.width() as usize)
    }

    /// The colour and the opacity of each pixel.
    pub fn pixels(&self) -> impl Iterator<Item = ([u8; 3], u8)> + '_ {
        self.0.as_bytes().chunks_exact(self.0.color().channel_count().into()).map(|pixel| match *pixel {
            [grey] => ([grey; 3], 255),
            [grey, alpha] => ([grey; 3], alpha),
            [red, green, blue] => ([red, green, blue], 255),
            _ => ([pixel[0], pixel[1], pixel[2]], pixel[3]),
        })
    }

    /// A map with one meaning for each kind of pixel.
    pub fn draw(&self, mut meaning: impl FnMut([u8; 3], u8) -> Meaning) -> Result<Drawn> {
        let (mut coded, mut last) = (Coded::default(), None);
        for pixel in self.pixels() {
            let code = match last {
                Some((known, code)) if known == pixel => code,
                _ => coded.code(meaning(pixel.0, pixel.1))?,
            };
            last = Some((pixel, code));
            coded.codes.push(code);
        }
        coded.finish(self.0.height() as usize, self.0.width() as usize)
    }
}

fn on_white(colour: [u8; 3], alpha: u8) -> [u8; 3] {
    colour.map(|value| 255 - ((u32::from(255 - value) * u32::from(alpha) + 127) / 255) as u8)
}

fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

fn read_placed(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<(Picture, Frame)> {
    let origin = source.origin.clone();
    let picture = Picture::read(source, options)?;
    let frame = sidecar::with_world_file(picture.frame(), &origin, &["pgw", "jgw", "wld"], notes)?;
    Ok((picture, frame))
}

pub(crate) fn read_map(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<(Drawn, Frame)> {
    let ((picture, frame), legend) = (read_placed(source, options, notes)?, &options.legend);
    let mut unused: Vec<[u8; 3]> = legend.colours.iter().map(|entry| entry.0).collect();
    let drawn = picture.draw(|colour, alpha| {
        let colour = on_white(colour, alpha);
        unused.retain(|listed| *listed != colour);
        let plain = if grey(colour) < options.threshold { Terrain::WALL } else { Terrain::FLOOR };
        legend.colour(colour).or_else(|| legend.value(grey(colour).into())).unwrap_or(Meaning::of(plain))
    })?;
    for [red, green, blue] in unused {
        notes.warn(format!("no pixel has exactly the legend's colour #{red:02x}{green:02x}{blue:02x}"));
    }
    Ok((drawn, frame))
}

/// The greys from 0 to 255, and nodata where the picture is clear.
pub(crate) fn read_greys(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<Numbers> {
    let (picture, frame) = read_placed(source, options, notes)?;
    let value = |(colour, alpha)| if alpha == 0 { f32::NAN } else { f32::from(grey(colour)) };
    Ok(Numbers { data: Data::Single(picture.pixels().map(value).collect()), frame })
}
