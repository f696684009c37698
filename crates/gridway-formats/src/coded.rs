//! A map with few kinds of cells, kept as one byte each while it is read.

use gridway::{Cell, Map};

use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::legend::{Meaning, Place};

/// A map with the people and exits drawn on it.
#[derive(Debug, Clone)]
pub(crate) struct Drawn {
    pub map: Map<'static>,
    pub people: Vec<Cell>,
    pub exits: Vec<Cell>,
}

impl Drawn {
    pub fn new(map: Map<'static>) -> Self {
        Self { map, people: Vec::new(), exits: Vec::new() }
    }

    /// With the frame of a map that has no georeference.
    pub fn unplaced(self) -> (Self, Frame) {
        let frame = Frame::new(self.map.rows(), self.map.cols());
        (self, frame)
    }

    pub fn add(&mut self, cell: Cell, place: Option<Place>) {
        match place {
            Some(Place::Person) => self.people.push(cell),
            Some(Place::Exit) => self.exits.push(cell),
            None => {}
        }
    }
}

#[derive(Default)]
pub(crate) struct Coded {
    pub codes: Vec<u8>,
    meanings: Vec<Meaning>,
}

impl Coded {
    pub fn code(&mut self, meaning: Meaning) -> Result<u8> {
        let known = self.meanings.iter().position(|&known| known == meaning).unwrap_or_else(|| {
            self.meanings.push(meaning);
            self.meanings.len() - 1
        });
        u8::try_from(known).map_err(|_| fault!("the map has over 256 kinds of cells; give its costs as a raster"))
    }

    pub fn finish(self, rows: usize, cols: usize) -> Result<Drawn> {
        let mut drawn =
            Drawn::new(Map::from_codes(rows, cols, &self.codes, |code| self.meanings[usize::from(code)].terrain)?);
        let mut places = [None; 256];
        places.iter_mut().zip(&self.meanings).for_each(|(place, meaning)| *place = meaning.place);
        for (index, &code) in self.codes.iter().enumerate().filter(|&(_, &code)| places[usize::from(code)].is_some()) {
            drawn.add(Cell::new(index / cols, index % cols), places[usize::from(code)]);
        }
        Ok(drawn)
    }
}
