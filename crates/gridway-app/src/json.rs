//! How numbers and cells look in JSON.

use std::io::{self, Write};

use gridway::Cell;
use serde::{Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{Map, Value};

/// Up to this size, every whole number is exact as a float.
const LARGEST_WHOLE: f64 = 9e15;

fn as_whole(value: f64) -> Option<i64> {
    (value.fract() == 0.0 && value.abs() < LARGEST_WHOLE).then_some(value as i64)
}

/// Writes whole numbers with no decimal point.
struct PlainNumbers;

impl Formatter for PlainNumbers {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        match as_whole(value) {
            Some(whole) => CompactFormatter.write_i64(writer, whole),
            None => CompactFormatter.write_f64(writer, value),
        }
    }
}

/// Writes a report as one line of JSON. Whole numbers have no decimal point, and infinity is `null`.
///
/// # Errors
/// If writing fails.
pub fn write_json(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    report.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, PlainNumbers))?;
    writeln!(out)
}

/// The properties of a feature from a struct or a map, with numbers as [`write_json`] writes them.
pub(crate) fn properties(fields: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(mut properties)) = serde_json::to_value(fields) else {
        panic!("properties have names");
    };
    for value in properties.values_mut() {
        if let Some(whole) = value.as_f64().and_then(as_whole) {
            *value = whole.into();
        }
    }
    properties
}

/// A cell as `[row, col]`, or as `[floor, row, col]` if it names its floor.
pub(crate) struct Position(pub Cell);

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cell) = *self;
        if cell.names_floor() {
            [cell.floor(), cell.row, cell.col].serialize(serializer)
        } else {
            [cell.row, cell.col].serialize(serializer)
        }
    }
}

/// A list of [positions](Position).
pub(crate) struct Cells<'a>(pub &'a [Cell]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(Position))
    }
}

/// An object with `found`, and with the fields of the answer if there is one.
#[derive(Serialize)]
pub(crate) struct Found<T> {
    found: bool,
    #[serde(flatten)]
    answer: Option<T>,
}

impl<T> From<Option<T>> for Found<T> {
    fn from(answer: Option<T>) -> Self {
        Self { found: answer.is_some(), answer }
    }
}
