//! What a format's module reads from a map.

use gridway::{Cell, Map};

use crate::base::fault::Result;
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
        let frame = Frame::new(map.rows(), map.cols()).with_floors(map.floors());
        Self { map, people: Vec::new(), exits: Vec::new(), frame }
    }

    pub fn with_frame(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    /// Deals its rows out to so many floors, with their places. It must have no georeference yet.
    pub fn with_floors(self, floors: usize) -> Result<Self> {
        if floors == 1 {
            return Ok(self);
        }
        let drawn = Self::new(self.map.with_floors(floors)?);
        let dealt = |cell: &Cell| drawn.frame.cell(cell.row * drawn.frame.cols() + cell.col);
        let people = self.people.iter().map(dealt).collect();
        let exits = self.exits.iter().map(dealt).collect();
        Ok(Self { people, exits, ..drawn })
    }

    pub fn add(&mut self, cell: Cell, place: Place) {
        match place {
            Place::Person => self.people.push(cell),
            Place::Exit => self.exits.push(cell),
        }
    }
}
