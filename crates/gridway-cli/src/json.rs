//! How numbers and cells look in JSON.

use gridway::Cell;
use serde::{Serialize, Serializer};

/// Whole numbers have no decimal point, and infinity is `null`.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 && self.0.abs() < 9e15 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// The members of an object.
pub fn object(value: &serde_json::Value) -> serde_json::Map<String, serde_json::Value> {
    value.as_object().cloned().unwrap_or_default()
}

/// A list of `[row, col]`.
pub struct Cells<'a>(pub &'a [Cell]);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| [cell.row, cell.col]))
    }
}

/// An object with `found`, and with the fields of the answer if there is one.
#[derive(Serialize)]
pub struct Found<T> {
    found: bool,
    #[serde(flatten)]
    answer: Option<T>,
}

impl<T> From<Option<T>> for Found<T> {
    fn from(answer: Option<T>) -> Self {
        Self { found: answer.is_some(), answer }
    }
}
