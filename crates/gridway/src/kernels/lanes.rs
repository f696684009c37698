//! The open cells as lines of bits, along which jump point search scans many cells at once.

use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::direction::Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
use crate::ground::terrain::mark;

/// With two more, the cells that one load of eight bytes is sure to hold.
const STRETCH: usize = 55;

/// Where a way along a wall can turn round its end.
#[derive(Clone, Copy)]
pub(super) enum Turning {
    /// From the first cell past the wall.
    Past = 0,
    /// From the last cell beside it, by cutting the corner.
    Beside = 1,
}

/// The open cells, once for each straight direction, in lines along which that direction counts up. Closed cells lie
/// all round.
#[derive(Debug, Clone)]
pub(super) struct Lanes {
    rows: usize,
    cols: usize,
    sides: [Lines; Direction::SIDES.len()],
}

#[derive(Debug, Clone)]
struct Lines {
    bits: Vec<u8>,
    /// The bytes of a line.
    stride: usize,
}

impl Lines {
    fn closed(lines: usize, length: usize) -> Self {
        let stride = length / 8 + 10;
        Self { bits: vec![0; stride * (lines + 2)], stride }
    }

    /// At least [`STRETCH`] cells and the two after them, with the first in the lowest bit.
    #[inline(always)]
    fn load(&self, line: usize, along: usize) -> u64 {
        let bytes = self.bits[line * self.stride + along / 8..].first_chunk().expect("padding");
        u64::from_le_bytes(*bytes) >> (along % 8)
    }
}

/// Where a cell lies in the lines of one direction.
struct Position {
    line: usize,
    along: usize,
}

impl Lanes {
    pub fn new(ground: &Ground<'_>) -> Self {
        let rows = ground.rows();
        let cols = ground.cols();
        let lines =
            |side: Direction| if side.down() == 0 { Lines::closed(rows, cols) } else { Lines::closed(cols, rows) };
        let mut lanes = Self { rows, cols, sides: Direction::SIDES.map(lines) };
        for (row, marks) in ground.marks().chunks_exact(cols).enumerate() {
            for (col, _) in marks.iter().enumerate().filter(|&(_, marks)| marks & mark::CLOSED == 0) {
                lanes.flip(Cell::new(row, col));
            }
        }
        lanes
    }

    /// Opens a closed cell, or closes an open one.
    #[inline]
    pub fn flip(&mut self, cell: Cell) {
        for side in Direction::SIDES {
            let Position { line, along } = self.locate(cell, side);
            let lines = &mut self.sides[side as usize];
            lines.bits[line * lines.stride + along / 8] ^= 1 << (along % 8);
        }
    }

    #[inline(always)]
    fn locate(&self, Cell { row, col, .. }: Cell, side: Direction) -> Position {
        match side {
            East => Position { line: row + 1, along: col },
            West => Position { line: row + 1, along: self.cols - 1 - col },
            South => Position { line: col + 1, along: row },
            North => Position { line: col + 1, along: self.rows - 1 - row },
            SouthEast | NorthWest | SouthWest | NorthEast => unreachable!("lanes run straight"),
        }
    }

    /// How far to go straight on: to the goal, to where it can turn, or a stretch past `most`. `None` at a dead end.
    #[inline(always)]
    pub fn jump(&self, from: Cell, side: Direction, turning: Turning, goal: Cell, most: usize) -> Option<usize> {
        let start = self.locate(from, side);
        let goal = self.locate(goal, side);
        let lines = &self.sides[side as usize];
        let goal_is_ahead = start.line == goal.line && goal.along > start.along;
        let to_goal = if goal_is_ahead { goal.along - start.along } else { usize::MAX };
        let mut gone = 0;
        loop {
            let ahead = lines.load(start.line, start.along + gone) >> 1;
            let left = lines.load(start.line - 1, start.along + gone) >> turning as u32;
            let right = lines.load(start.line + 1, start.along + gone) >> turning as u32;
            let stop = (!ahead | (left >> 1 & !left) | (right >> 1 & !right) | 1 << STRETCH).trailing_zeros() as usize;
            if to_goal <= gone + stop {
                return Some(to_goal);
            }
            if stop < STRETCH {
                return (ahead >> stop & 1 != 0).then_some(gone + stop + 1);
            }
            gone += STRETCH;
            if gone > most {
                return Some(gone);
            }
        }
    }
}
