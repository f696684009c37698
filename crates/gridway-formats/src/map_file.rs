//! A map as it was read.

use std::path::PathBuf;

use gridway::{Cell, Map};

use crate::coded::Drawn;
use crate::source::Notes;
use crate::{Format, Frame};

/// A map with the places drawn on it and its georeference, from [`Reader::map`](crate::Reader::map).
#[derive(Debug, Clone)]
pub struct MapFile {
    drawn: Drawn,
    frame: Frame,
    format: Format,
    notes: Notes,
}

impl MapFile {
    pub(crate) fn new(((drawn, frame, format), notes): ((Drawn, Frame, Format), Notes)) -> Self {
        Self { drawn, frame, format, notes }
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
        &self.frame
    }

    /// The format in which it was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What may not have been read as the user meant; show these.
    pub fn warnings(&self) -> &[String] {
        &self.notes.warnings
    }

    #[doc(hidden)]
    pub fn inputs(&self) -> &[PathBuf] {
        &self.notes.inputs
    }
}
