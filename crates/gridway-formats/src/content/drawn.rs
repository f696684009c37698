//! What a format's module reads from a map.

use gridway::{Cell, Map};

use crate::content::legend::Place;
use crate::geo::frame::Frame;

/// A map with the people and exits drawn on it, and where it lies.
#[derive(Debug, Clone)]
pub(crate) struct DrawnMap {
    pub map: Map<'static>,
    pub people: Vec<Cell>,
    pub exits: Vec<Cell>,
    pub frame: Frame,
}

impl DrawnMap {
    /// With no places yet, and no georeference.
    pub fn new(map: Map<'static>) -> Self {
        let frame = Frame::new(map.rows(), map.cols());
        Self { map, people: Vec::new(), exits: Vec::new(), frame }
    }

    pub fn with_frame(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    pub fn add(&mut self, cell: Cell, place: Place) {
        match place {
            Place::Person => self.people.push(cell),
            Place::Exit => self.exits.push(cell),
        }
    }
}
