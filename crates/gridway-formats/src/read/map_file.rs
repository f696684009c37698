//! A map as it was read.

use gridway::{Cell, Map};

use crate::base::fault::Fault;
use crate::content::drawn::DrawnMap;
use crate::content::format::Format;
use crate::geo::frame::Frame;

/// A map with the places drawn on it and its georeference, from [`Reader::map`](crate::Reader::map).
#[derive(Debug, Clone)]
pub struct MapFile {
    drawn: DrawnMap,
    format: Format,
    warnings: Vec<String>,
}

impl MapFile {
    pub(super) fn new(drawn: DrawnMap, format: Format) -> Self {
        Self { drawn, format, warnings: Vec::new() }
    }

    pub(super) fn with_warnings(self, warnings: &[Fault]) -> Self {
        Self { warnings: warnings.iter().map(Fault::to_string).collect(), ..self }
    }

    /// The map, with its cell size and the rules of its format.
    pub fn map(&self) -> &Map<'static> {
        &self.drawn.map
    }

    /// Hands the map over.
    pub fn into_map(self) -> Map<'static> {
        self.drawn.map
    }

    /// The people drawn on the map, in reading order.
    pub fn people(&self) -> &[Cell] {
        &self.drawn.people
    }

    /// The exits drawn on the map, in reading order.
    pub fn exits(&self) -> &[Cell] {
        &self.drawn.exits
    }

    /// Where the map lies.
    pub fn frame(&self) -> &Frame {
        &self.drawn.frame
    }

    /// The format in which it was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What may not have been read as the user meant; show these.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
