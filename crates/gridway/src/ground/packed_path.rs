//! Paths in a byte for each straight stretch.

use super::Ground;
use super::direction::Direction;
use super::step::{Step, Via};
use crate::base::cell::Cell;

/// The lowest bits of a byte hold a direction, and the others how many times it is repeated.
const DIRECTION_BITS: u32 = 3;
const MOST_REPEATS: u8 = (u8::MAX >> DIRECTION_BITS) - 1;
/// This byte stands for a passage. Its number and the floor, row and column of its end follow, in four bytes each.
const PASSAGE: u8 = u8::MAX;

/// The cells of a path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedPath {
    start: Cell,
    bytes: Box<[u8]>,
}

#[derive(Clone, Copy)]
enum Stretch {
    Straight { direction: Direction, steps: usize },
    Passage { number: u32, end: Cell },
}

impl PackedPath {
    pub(crate) fn new(ground: &Ground<'_>, start: usize, steps: &[Step]) -> Self {
        let are_in_line = |a: &Step, b: &Step| matches!((a.via, b.via), (Via::Plane(a), Via::Plane(b)) if a == b);
        let mut bytes = Vec::new();
        for stretch in steps.chunk_by(are_in_line).flat_map(|line| line.chunks(usize::from(MOST_REPEATS) + 1)) {
            let step = stretch[0];
            if let Via::Plane(direction) = step.via {
                bytes.push(((stretch.len() - 1) as u8) << DIRECTION_BITS | direction.number() as u8);
            } else {
                let end = ground.cell(step.to);
                bytes.push(PASSAGE);
                bytes.extend(
                    [step.number(), end.floor() as u32, end.row as u32, end.col as u32]
                        .map(u32::to_le_bytes)
                        .as_flattened(),
                );
            }
        }
        Self { start: ground.cell(start), bytes: bytes.into() }
    }

    /// The path whose [`Self::start`] and [`Self::bytes`] these are.
    pub fn from_bytes(start: Cell, bytes: &[u8]) -> Self {
        Self { start, bytes: bytes.into() }
    }

    /// Its first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The rest of it.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The number of its cells.
    pub fn cell_count(&self) -> usize {
        let steps = |stretch| match stretch {
            Stretch::Straight { steps, .. } => steps,
            Stretch::Passage { .. } => 1,
        };
        1 + self.stretches().map(steps).sum::<usize>()
    }

    /// All its cells.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.cell_count());
        cells.push(self.start);
        for stretch in self.stretches() {
            let here = cells[cells.len() - 1];
            match stretch {
                Stretch::Straight { direction, steps } => {
                    cells.extend((1..=steps).map(|taken| direction.travel(here, taken)));
                }
                Stretch::Passage { end, .. } => cells.push(end),
            }
        }
        cells
    }

    /// Its steps, on the ground that it was found on.
    pub(crate) fn steps(&self, ground: &Ground<'_>) -> Vec<Step> {
        let mut all = Vec::with_capacity(self.cell_count());
        let mut here = ground.index(self.start);
        for stretch in self.stretches() {
            match stretch {
                Stretch::Straight { direction, steps } => {
                    let line = std::iter::successors(Some(ground.step(here, direction)), |step| {
                        Some(ground.step(step.to, direction))
                    });
                    all.extend(line.take(steps));
                }
                Stretch::Passage { number, .. } => {
                    all.push(ground.steps(here).find(|step| step.number() == number).expect("a passage of the map"));
                }
            }
            here = all[all.len() - 1].to;
        }
        all
    }

    fn stretches(&self) -> impl Iterator<Item = Stretch> + '_ {
        let mut rest = &self.bytes[..];
        std::iter::from_fn(move || {
            let &byte = rest.split_off_first()?;
            if byte != PASSAGE {
                let steps = usize::from(byte >> DIRECTION_BITS) + 1;
                return Some(Stretch::Straight { direction: Direction::from_number(byte.into()), steps });
            }
            let &[number, floor, row, col] = rest.split_off(..16)?.as_chunks().0 else { return None };
            let [floor, row, col] = [floor, row, col].map(|bytes| u32::from_le_bytes(bytes) as usize);
            let end = if self.start.names_floor() { Cell::on_floor(floor, row, col) } else { Cell::new(row, col) };
            Some(Stretch::Passage { number: u32::from_le_bytes(number), end })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::passages::Wrap;

    #[test]
    fn stretches_of_any_length_and_passages_come_back() {
        let ground = Ground::new(1, 200).unwrap().with_wrap(Wrap::Cols);
        for length in 0..100 {
            let path: Vec<usize> = (0..=length).rev().chain([199, 198]).collect();
            let packed = PackedPath::new(&ground, length, &ground.steps_along(&path));
            assert_eq!((packed.cells(), packed.cell_count()), (ground.cells(&path), path.len()));
            assert!(packed.steps(&ground).iter().map(|step| step.to).eq(path[1..].iter().copied()));
        }
    }
}
