//! ESRI ASCII grids, as GDAL reads them.

use std::collections::HashMap;
use std::io::Write;

use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::raster::{Data, Numbers};
use crate::sidecar;
use crate::source::Source;
use crate::table::is_missing;
use crate::writer::Samples;

const KEYS: [&str; 10] =
    ["ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy", "nodata_value"];

/// Stands for infinity, which GDAL would read as 0.
const HUGE: f64 = 1e38;

fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| word.replace(',', ".").parse().ok()).or_else(|| is_missing(word).then_some(f64::NAN))
}

struct Header(HashMap<&'static str, f64>);

impl Header {
    fn need(&self, key: &str) -> Result<f64> {
        self.0.get(key).copied().ok_or_else(|| fault!("the header has no {key}"))
    }

    fn frame(&self, options: &Options) -> Result<Frame> {
        let side = |key: &str| match self.need(key)? {
            side if side >= 0.0 && side.fract() == 0.0 => Ok(side),
            side => Err(fault!("{key} must be a whole number, not {side}")),
        };
        let (rows, cols) = (side("nrows")?, side("ncols")?);
        options.check_size(rows as usize, cols as usize)?;
        let size = |key: &str| match self.need(key).or_else(|_| self.need("cellsize"))? {
            size if size > 0.0 => Ok(size),
            size => Err(fault!("the cell size must be above 0, not {size}")),
        };
        let (width, height) = (size("dx")?, size("dy")?);
        let corner = |corner: &str, centre: &str, size: f64| {
            self.0.get(corner).copied().or(self.0.get(centre).map(|centre| centre - size / 2.0)).unwrap_or(0.0)
        };
        let (left, bottom) = (corner("xllcorner", "xllcenter", width), corner("yllcorner", "yllcenter", height));
        Ok(Frame::new(rows as usize, cols as usize).with_transform([
            left,
            width,
            0.0,
            bottom + rows * height,
            0.0,
            -height,
        ])?)
    }
}

pub(crate) fn read(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<Numbers> {
    let (origin, mut lines) = (source.origin.clone(), source.into_lines());
    let (mut header, mut frame, mut values) = (Header(HashMap::new()), None, Vec::new());
    while let Some((line, text)) = lines.next_filled()? {
        let text = String::from_utf8_lossy(text);
        let mut words = text.split_ascii_whitespace().peekable();
        while frame.is_none()
            && let Some(key) = words.peek().and_then(|word| KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word)))
        {
            let value = words.nth(1).unwrap_or_default();
            let parsed =
                number(value).filter(|parsed| !value.is_empty() && (parsed.is_finite() || key == "nodata_value"));
            header.0.insert(
                key,
                parsed.ok_or_else(|| fault!("{key} must be a number, not {}", excerpt(value)).at_line(line))?,
            );
        }
        if words.peek().is_none() {
            continue;
        }
        let frame = match &frame {
            Some(frame) => frame,
            None => frame.insert(header.frame(options).map_err(|error| error.at_line(line))?),
        };
        let (rows, cols, nodata) = (frame.rows(), frame.cols(), header.need("nodata_value").unwrap_or(f64::NAN));
        values.try_reserve(text.len() / 2 + 1).map_err(|_| fault!("the grid needs more memory than there is"))?;
        for word in words {
            let at = || gridway::Cell::new(values.len() / cols, values.len() % cols);
            let value =
                number(word).ok_or_else(|| fault!("{} at {} is not a number", excerpt(word), at()).at_line(line))?;
            values.push(match value {
                _ if value as f32 == nodata as f32 => f64::NAN,
                _ if value.abs() == HUGE => value * f64::INFINITY,
                _ => value,
            });
        }
        if values.len() > rows * cols {
            return Err(fault!("there are more values than the header's {rows} rows of {cols} columns").at_line(line));
        }
    }
    let frame = frame.map_or_else(|| header.frame(options), Ok)?;
    let (rows, cols, found) = (frame.rows(), frame.cols(), values.len());
    if found < rows * cols {
        let error =
            fault!("the grid is truncated: {rows} rows of {cols} need {} values, but it has {found}", rows * cols);
        return Err(error.at_line(lines.number()));
    }
    values.shrink_to_fit();
    Ok(Numbers { data: Data::Double(values), frame: sidecar::with_prj_file(frame, &origin, notes)? })
}

/// The left, the top, and the width and height of a cell.
pub(crate) fn placement(frame: &Frame) -> Result<[f64; 4]> {
    match frame.transform() {
        None => Ok([0.0, frame.rows() as f64, 1.0, 1.0]),
        Some([left, width, 0.0, top, 0.0, height]) if width > 0.0 && height < 0.0 => Ok([left, top, width, -height]),
        Some(_) => Err(fault!("an ESRI ASCII grid cannot be rotated or flipped, as this map is; write .tif")),
    }
}

pub(crate) fn write(out: &mut impl Write, samples: Samples<'_>, frame: &Frame) -> Result<()> {
    let ([left, top, width, height], rows, cols) = (placement(frame)?, frame.rows(), frame.cols());
    let size = if width == height { format!("cellsize {width}") } else { format!("dx {width}\ndy {height}") };
    let nodata = if samples.values().any(|value| value as f32 == -9999.0) { -3e38 } else { -9999.0 };
    // Without a decimal point in the first values, GDAL takes all of them for integers.
    let decimal = |value: f64| match format!("{value:?}") {
        text if text.contains('.') => text,
        text => text.replace('e', ".0e"),
    };
    let bottom = top - rows as f64 * height;
    writeln!(
        out,
        "ncols {cols}\nnrows {rows}\nxllcorner {left}\nyllcorner {bottom}\n{size}\nNODATA_value {}",
        decimal(nodata)
    )?;
    for (index, value) in samples.values().enumerate() {
        let value = if value.is_nan() { nodata } else { value.clamp(-HUGE, HUGE) };
        write!(out, "{}{}", decimal(value), if (index + 1) % cols == 0 { '\n' } else { ' ' })?;
    }
    Ok(())
}
