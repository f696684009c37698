//! A map with few kinds of cells, kept as one byte each while it is read.

use gridway::{Cell, Map};

use crate::base::fault::Result;
use crate::content::drawn::DrawnMap;
use crate::content::legend::Meaning;
use crate::fault;

#[derive(Default)]
pub(crate) struct CodedCells {
    /// For each cell so far, in reading order, what [`code`](Self::code) gave for its meaning.
    pub codes: Vec<u8>,
    meanings: Vec<Meaning>,
}

impl CodedCells {
    /// The byte that stands for a meaning.
    pub fn code(&mut self, meaning: Meaning) -> Result<u8> {
        let index = self.meanings.iter().position(|&known| known == meaning).unwrap_or_else(|| {
            self.meanings.push(meaning);
            self.meanings.len() - 1
        });
        u8::try_from(index).map_err(|_| fault!("the map has over 256 kinds of cells; give its costs as a raster"))
    }

    pub fn into_map(self, rows: usize, cols: usize) -> Result<DrawnMap> {
        let map = Map::from_codes(rows, cols, &self.codes, |code| self.meanings[usize::from(code)].terrain)?;
        let mut drawn = DrawnMap::new(map);
        // A table of all bytes needs no check of bounds in the loop over the cells.
        let places: [_; 256] = std::array::from_fn(|code| self.meanings.get(code)?.place);
        for (index, &code) in self.codes.iter().enumerate() {
            if let Some(place) = places[usize::from(code)] {
                drawn.add(Cell::new(index / cols, index % cols), place);
            }
        }
        Ok(drawn)
    }
}
