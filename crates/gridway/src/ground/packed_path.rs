//! Paths in a byte for each straight stretch.

use super::direction::Direction;
use crate::base::cell::Cell;

/// The lowest bits of a byte hold a direction, and the others how many times it is repeated.
const DIRECTION_BITS: u32 = 3;
const MOST_REPEATS: u8 = u8::MAX >> DIRECTION_BITS;

/// The cells of a path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedPath {
    start: Cell,
    stretches: Box<[u8]>,
}

impl PackedPath {
    pub(crate) fn new(start: Cell, directions: impl Iterator<Item = Direction>) -> Self {
        let mut stretches: Vec<u8> = Vec::new();
        for direction in directions {
            match stretches.last_mut() {
                Some(last) if direction_of(*last) == direction && repeats_of(*last) < MOST_REPEATS => {
                    *last += 1 << DIRECTION_BITS;
                }
                _ => stretches.push(direction.number() as u8),
            }
        }
        Self { start, stretches: stretches.into() }
    }

    /// The path whose [`Self::start`] and [`Self::bytes`] these are.
    pub fn from_bytes(start: Cell, bytes: &[u8]) -> Self {
        Self { start, stretches: bytes.into() }
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The rest of it.
    pub fn bytes(&self) -> &[u8] {
        &self.stretches
    }

    /// The number of its cells.
    pub fn cell_count(&self) -> usize {
        1 + self.stretches.iter().map(|&stretch| 1 + usize::from(repeats_of(stretch))).sum::<usize>()
    }

    /// All its cells.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.cell_count());
        let mut here = self.start;
        cells.push(here);
        for direction in self.directions() {
            here = direction.neighbour(here);
            cells.push(here);
        }
        cells
    }

    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        let steps = |&stretch: &u8| std::iter::repeat_n(direction_of(stretch), 1 + usize::from(repeats_of(stretch)));
        self.stretches.iter().flat_map(steps)
    }
}

fn direction_of(stretch: u8) -> Direction {
    Direction::from_number(stretch.into())
}

fn repeats_of(stretch: u8) -> u8 {
    stretch >> DIRECTION_BITS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_of_any_length_come_back() {
        for length in 0..100 {
            let directions = std::iter::repeat_n(Direction::SouthWest, length).chain([Direction::North]);
            let path = PackedPath::new(Cell::new(1, 200), directions.clone());
            assert!(path.directions().eq(directions));
            assert_eq!(path.cells().len(), path.cell_count());
            assert_eq!(path.cells().last(), Some(&Cell::new(length, 200 - length)));
        }
    }
}
