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
    // An image asks for it at every change of colour.
    #[inline(always)]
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
        // Most maps have few places or none, so each kind is looked for by a fast search of its own.
        for (code, meaning) in (0..=u8::MAX).zip(&self.meanings) {
            let Some(place) = meaning.place else { continue };
            for index in memchr::memchr_iter(code, &self.codes) {
                drawn.add(Cell::new(index / cols, index % cols), place);
            }
        }
        // Places of several costs have several codes, and are wanted in reading order.
        drawn.people.sort_by_key(|cell| (cell.row, cell.col));
        drawn.exits.sort_by_key(|cell| (cell.row, cell.col));
        Ok(drawn)
    }
}
