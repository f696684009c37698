//! Small maps written out in code, as a shorthand for [`Map::from_codes`]. Files are read by `gridway-formats`.

use super::Map;
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::wording::counted;
use crate::ground::terrain::Terrain;

impl Map<'_> {
    /// A map drawn as text: `#` wall, `+` door, `~` hazard, `*` fire, `1` to `9` floor of that cost, and `.`, a
    /// space, `@` or `E` floor. Places are given to each query; `gridway-formats` reads them from text too.
    ///
    /// # Errors
    /// If the rows differ in length, or hold another character.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut codes = Vec::new();
        let mut height = 0;
        let mut width = 0;
        for row in rows {
            let row = row.as_ref();
            if let Some((col, symbol)) = row.char_indices().find(|&(_, symbol)| terrain_of(symbol).is_none()) {
                let cell = Cell::new(height, col);
                return Err(Error::argument("rows", format!("unknown symbol {symbol:?} at {cell}")));
            }
            if height > 0 && row.len() != width {
                let cells = counted(row.len(), "cell");
                return Err(Error::Shape(format!("row {height} has {cells}, but row 0 has {width}")));
            }
            codes.extend_from_slice(row.as_bytes());
            height += 1;
            width = row.len();
        }
        Self::from_codes(height, width, &codes, |code| terrain_of(code.into()).expect("a checked symbol"))
    }
}

fn terrain_of(symbol: char) -> Option<Terrain> {
    match symbol {
        '.' | ' ' | '@' | 'E' => Some(Terrain::FLOOR),
        '#' => Some(Terrain::WALL),
        '+' => Some(Terrain::DOOR),
        'H' => Some(Terrain::STAIRS),
        '~' => Some(Terrain::HAZARD),
        '*' => Some(Terrain::FIRE),
        '1'..='9' => symbol.to_digit(10).map(|cost| Terrain::FLOOR.with_cost(cost.into())),
        _ => None,
    }
}
