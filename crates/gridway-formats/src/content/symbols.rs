//! What a format's module writes a map from.

use gridway::Terrain;

const WALL: u8 = b'#';

/// The cells of a map as the characters of a text map, row after row.
pub(crate) struct Symbols {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl Symbols {
    /// For the formats that hold only walls and floor.
    pub fn are_walls(&self) -> impl Iterator<Item = bool> + '_ {
        self.cells.iter().map(|&symbol| symbol == WALL)
    }
}

/// The character that means this terrain without a legend, if one does.
pub(crate) fn symbol_of(terrain: Terrain) -> Option<u8> {
    let roles = [
        (Terrain::WALL, WALL),
        (Terrain::FLOOR, b'.'),
        (Terrain::DOOR, b'+'),
        (Terrain::HAZARD, b'~'),
        (Terrain::FIRE, b'*'),
    ];
    let costs = (2..=9).map(|cost| (Terrain::FLOOR.with_cost(cost.into()), b'0' + cost));
    roles.into_iter().chain(costs).find_map(|(known, symbol)| (known == terrain).then_some(symbol))
}
