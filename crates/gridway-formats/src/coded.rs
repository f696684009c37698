//! A map with few kinds of cells, kept as one byte each while it is read.

use gridway::{Cell, Map, Rules};

use crate::legend::{Meaning, Place};
use crate::source::Notes;
use crate::{Frame, Result, fault};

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

    /// With the lengths of a frame and the rules of a format.
    pub fn placed(self, frame: &Frame, rules: Rules, notes: &mut Notes) -> Result<Self> {
        let [west, south, east, north] = frame.bounds();
        let like_degrees = west.abs().max(east.abs()) <= 360.0 && south.abs().max(north.abs()) <= 90.0 && west != 0.0;
        match &frame.crs {
            Some(crs) if crs.is_web_mercator() => notes.warn(
                "Web Mercator stretches lengths away from the equator; reproject to a local CRS with gdalwarp -t_srs",
            ),
            None if like_degrees && frame.cell_size(0).0 < 0.009 => {
                notes
                    .warn("the grid looks like degrees but has no CRS, so lengths are not metres; add a .prj or a CRS");
            }
            _ => {}
        }
        Ok(Self { map: frame.measure(self.map)?.with_rules(rules)?, ..self })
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
