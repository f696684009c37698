//! Writing walls and floor as an image.

use std::io::{Seek, Write};

use image::{GrayImage, ImageError, ImageFormat};

use crate::base::fault::Result;
use crate::content::symbols::Symbols;
use crate::fault;

/// The grey that the map savers of ROS write for free cells.
const FREE_GREY: u8 = 254;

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
