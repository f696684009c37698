//! ESRI ASCII grids, as GDAL reads them.

use std::collections::HashMap;
use std::io::Write;
use std::iter::Peekable;
use std::str::SplitAsciiWhitespace;

use gridway::Cell;

use crate::base::fault::{Fault, Result};
use crate::base::message::excerpt;
use crate::base::notes::Notes;
use crate::content::missing::is_missing;
use crate::content::nodata::Nodata;
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::content::samples::Samples;
use crate::fault;
use crate::files::source::{Origin, Source};
use crate::formats::aux_xml::AuxXml;
use crate::formats::geotiff;
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;
use crate::geo::sidecar::with_prj_file;
use crate::geo::transform::Transform;

const KEYS: [&str; 10] =
    ["ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy", "nodata_value"];

/// Stands for infinity, which GDAL would read as 0.
const HUGE: f64 = 1e38;

type Words<'t> = Peekable<SplitAsciiWhitespace<'t>>;

fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| word.replace(',', ".").parse().ok()).or_else(|| is_missing(word).then_some(f64::NAN))
}

#[derive(Default)]
struct Header(HashMap<&'static str, f64>);

impl Header {
    /// Takes the keys and their values from the start of a line. Data may follow on the same line.
    fn take_entries(&mut self, words: &mut Words<'_>) -> Result<()> {
        while let Some(word) = words.peek()
            && let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
        {
            let text = words.nth(1).unwrap_or_default();
            match number(text) {
                Some(value) if !text.is_empty() && (value.is_finite() || key == "nodata_value") => {
                    self.0.insert(key, value);
                }
                _ => return Err(fault!("{key} must be a number, not {}", excerpt(text))),
            }
        }
        Ok(())
    }

    fn get(&self, key: &str) -> Option<f64> {
        self.0.get(key).copied()
    }

    fn required(&self, key: &str) -> Result<f64> {
        self.get(key).ok_or_else(|| fault!("the header has no {key}"))
    }

    fn count(&self, key: &str) -> Result<usize> {
        let count = self.required(key)?;
        if count < 0.0 || count.fract() != 0.0 {
            return Err(fault!("{key} must be a whole number, not {count}"));
        }
        Ok(count as usize)
    }

    /// `dx` or `dy`, or else `cellsize`.
    fn cell_size(&self, key: &str) -> Result<f64> {
        let size = self.required(key).or_else(|_| self.required("cellsize"))?;
        if size > 0.0 { Ok(size) } else { Err(fault!("the cell size must be above 0, not {size}")) }
    }

    fn frame(&self, options: &Options) -> Result<Frame> {
        let rows = self.count("nrows")?;
        let cols = self.count("ncols")?;
        options.check_size(rows, cols)?;
        let width = self.cell_size("dx")?;
        let height = self.cell_size("dy")?;
        let left = self.get("xllcorner").or(self.get("xllcenter").map(|x| x - width / 2.0)).unwrap_or(0.0);
        let bottom = self.get("yllcorner").or(self.get("yllcenter").map(|y| y - height / 2.0)).unwrap_or(0.0);
        Frame::new(rows, cols).placed(Transform::north_up(left, bottom + rows as f64 * height, width, height))
    }
}

/// The values so far, which may be wrapped into lines of any length.
struct Body {
    frame: Frame,
    nodata: f64,
    values: Vec<f64>,
}

impl Body {
    fn new(header: &Header, options: &Options) -> Result<Self> {
        let nodata = header.get("nodata_value").unwrap_or(f64::NAN);
        Ok(Self { frame: header.frame(options)?, nodata, values: Vec::new() })
    }

    fn add_line(&mut self, words: Words<'_>) -> Result<()> {
        let rows = self.frame.rows();
        let cols = self.frame.cols();
        for word in words {
            let Some(value) = number(word) else {
                let cell = Cell::new(self.values.len() / cols, self.values.len() % cols);
                return Err(fault!("{} at {cell} is not a number", excerpt(word)).at_cell(cell));
            };
            self.values.push(self.meaning(value, word));
        }
        if self.values.len() > rows * cols {
            return Err(fault!("there are more values than the header's {rows} rows of {cols} columns"));
        }
        Ok(())
    }

    /// What a value stands for, which was written as `word`.
    fn meaning(&self, value: f64, word: &str) -> f64 {
        let nodata = self.nodata as f32;
        // GDAL compares a grid of whole numbers exactly.
        let has_decimals = || word.contains(['.', ',', 'e', 'E']);
        if value as f32 == nodata {
            f64::NAN
        } else if value.abs() == HUGE {
            value * f64::INFINITY
        } else if Nodata::Single(nodata).matches(value) && has_decimals() {
            f64::NAN
        } else {
            value
        }
    }

    fn check_whole(&self) -> Result<()> {
        let rows = self.frame.rows();
        let cols = self.frame.cols();
        let needed = rows * cols;
        let found = self.values.len();
        if found < needed {
            return Err(fault!(
                "the grid is truncated: {rows} rows of {cols} need {needed} values, but it has {found}"
            ));
        }
        Ok(())
    }
}

pub(crate) fn read(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<Numbers> {
    let origin = source.origin.clone();
    let mut lines = source.into_lines();
    let mut header = Header::default();
    let mut body = None;
    while let Some((line, text)) = lines.next_filled()? {
        let text = String::from_utf8_lossy(text);
        let mut words = text.split_ascii_whitespace().peekable();
        if body.is_none() {
            header.take_entries(&mut words).map_err(|fault| fault.at_line(line))?;
            if words.peek().is_some() {
                body = Some(Body::new(&header, options).map_err(|fault| fault.at_line(line))?);
            }
        }
        if let Some(body) = &mut body {
            let most_values = text.len() / 2 + 1;
            body.values
                .try_reserve(most_values)
                .map_err(|_| Fault::out_of_memory("the grid needs more memory than there is"))?;
            body.add_line(words).map_err(|fault| fault.at_line(line))?;
        }
    }
    let mut body = match body {
        Some(body) => body,
        None => Body::new(&header, options)?,
    };
    body.check_whole().map_err(|fault| fault.at_line(lines.number()))?;
    body.values.shrink_to_fit();
    with_sidecars(body, &origin, options, notes)
}

/// From the `.aux.xml` of such a grid GDAL takes the scale and the unit, but neither nodata nor the georeference.
fn with_sidecars(body: Body, origin: &Origin<'_>, options: &Options, notes: &mut Notes) -> Result<Numbers> {
    let Body { frame, mut values, .. } = body;
    let frame = with_prj_file(frame, origin, notes)?;
    if let Some(mask) = geotiff::mask::beside(origin, &frame, 0, options, notes)? {
        mask.apply(&mut values);
    }
    let aux = AuxXml::beside(origin, notes)?;
    let metadata = aux.metadata.band(0);
    if metadata.nodata.is_some_and(|nodata| values.contains(&nodata)) {
        aux.warn_unused("nodata value", "GDAL too takes only the NODATA_value in the header of the grid", notes);
    }
    if aux.crs.is_some() && frame.crs.is_none() {
        aux.warn_unused("CRS", "GDAL too takes that of such a grid only from a .prj", notes);
    }
    if aux.transform.is_some() && check_same_grid(&frame, &aux.with_transform(frame.clone())?).is_err() {
        aux.warn_unused("GeoTransform", "GDAL too takes only the one in the header of the grid", notes);
    }
    if let Some(scaling) = metadata.scaling() {
        notes.warn(scaling.warning());
        scaling.apply(&mut values);
    }
    Numbers::double(values, metadata.with_unit(frame))
}

/// The transform to write, if the format can hold it.
pub(crate) fn writable_transform(frame: &Frame) -> Result<Transform> {
    if frame.floors() > 1 {
        return Err(fault!("an ESRI ASCII grid cannot hold {} floors; write .tif, .npy or .csv", frame.floors()));
    }
    let transform = frame.placement().unwrap_or(Transform::upright(frame.rows()));
    if transform.is_rotated() || transform.x_per_col <= 0.0 || transform.y_per_row >= 0.0 {
        return Err(fault!("an ESRI ASCII grid cannot be rotated or flipped, as this map is; write .tif"));
    }
    Ok(transform)
}

pub(crate) fn write(out: &mut impl Write, samples: Samples<'_>, frame: &Frame) -> Result<()> {
    let transform = writable_transform(frame)?;
    let cols = frame.cols();
    let width = transform.x_per_col;
    let height = -transform.y_per_row;
    writeln!(out, "ncols {cols}\nnrows {}", frame.rows())?;
    writeln!(out, "xllcorner {}\nyllcorner {}", transform.x, transform.y - frame.rows() as f64 * height)?;
    if width == height {
        writeln!(out, "cellsize {width}")?;
    } else {
        writeln!(out, "dx {width}\ndy {height}")?;
    }
    // GDAL would take minus infinity for a nodata value so far below it that their sum overflows.
    let nodata =
        if samples.values().any(|value| Nodata::Single(-9999.0).matches(value)) { -2.0 * HUGE } else { -9999.0 };
    writeln!(out, "NODATA_value {}", with_decimal_point(nodata))?;
    for (index, value) in samples.values().enumerate() {
        let value = if value.is_nan() { nodata } else { value.clamp(-HUGE, HUGE) };
        write!(out, "{}{}", with_decimal_point(value), if (index + 1) % cols == 0 { '\n' } else { ' ' })?;
    }
    Ok(())
}

/// Without a decimal point in the first values, GDAL takes all of them for integers.
fn with_decimal_point(value: f64) -> String {
    let text = format!("{value:?}");
    if text.contains('.') { text } else { text.replace('e', ".0e") }
}
