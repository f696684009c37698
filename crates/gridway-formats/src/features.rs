//! Ways and sets of cells, for a GIS or a spreadsheet.

use std::io::{self, Write};
use std::path::Path;

use gridway::Cell;
use serde_json::{Map, Value};

use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::geojson;
use crate::sink::{Sink, write_buffered};
use crate::source::extension;

/// Some cells, and what is said about them.
#[derive(Clone, Debug)]
pub struct Feature<'a> {
    /// Names and values.
    pub properties: Map<String, Value>,
    /// At least one.
    pub cells: &'a [Cell],
    /// What shape they make.
    pub geometry: Geometry,
}

/// What shape the cells of a feature make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// They follow one another.
    Way,
    /// Each stands alone.
    Points,
}

/// How features are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureFormat {
    /// A line for each way, and points for the rest.
    GeoJson,
    /// A row for each cell.
    Csv,
}

impl FeatureFormat {
    /// The format that a name asks for.
    ///
    /// # Errors
    /// If there is none, or it cannot hold places on this frame.
    pub fn of(path: &Path, frame: &Frame) -> Result<Self> {
        match extension(path).as_str() {
            "geojson" | "json" => geojson::link(frame).map(|_| Self::GeoJson),
            "csv" => Ok(Self::Csv),
            _ => Err(fault!("ways are written as .geojson or .csv; give the name one of those endings")),
        }
        .map_err(|error| error.in_file(path.display()))
    }

    /// Writes features.
    ///
    /// # Errors
    /// If that fails.
    pub fn write(self, sink: &mut dyn Sink, path: &Path, features: &[Feature<'_>], frame: &Frame) -> Result<()> {
        write_buffered(sink, path, |out| match self {
            Self::GeoJson => geojson::write(out, features, frame),
            Self::Csv => Ok(write_csv(out, features, frame)?),
        })
    }
}

fn write_csv(out: impl Write, features: &[Feature<'_>], frame: &Frame) -> io::Result<()> {
    let mut names: Vec<&String> = Vec::new();
    for name in features.iter().flat_map(|feature| feature.properties.keys()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    // A spreadsheet would run a name that starts like a formula.
    let inert = |text: &str| {
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
    };
    let mut table = csv::Writer::from_writer(out);
    table.write_record(
        ["row", "col", "x", "y", "step"].into_iter().chain(names.iter().map(|name| name.as_str())).map(inert),
    )?;
    for feature in features {
        let field = |name: &&String| match feature.properties.get(*name) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => inert(text),
            Some(value) => value.to_string(),
        };
        let fields: Vec<String> = names.iter().map(field).collect();
        for (step, &cell) in feature.cells.iter().enumerate() {
            let [x, y] = <[f64; 2]>::from(frame.centre(cell)).map(|value| ((value * 1e9).round() / 1e9).to_string());
            let step = if feature.geometry == Geometry::Way { step.to_string() } else { String::new() };
            table.write_record([cell.row.to_string(), cell.col.to_string(), x, y, step].iter().chain(&fields))?;
        }
    }
    table.flush()
}
