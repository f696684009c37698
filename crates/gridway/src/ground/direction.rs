//! The eight directions, with north at the top of the map.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use crate::base::cell::Cell;

/// Searches try directions in this order, so it decides among equal ways. The sides come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    East,
    West,
    South,
    North,
    SouthEast,
    NorthWest,
    SouthWest,
    NorthEast,
}

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

struct Geometry {
    down: isize,
    right: isize,
    opposite: Direction,
    parts: [Direction; 2],
}

/// By direction. Matches in its place would compile to branches, which a search mispredicts.
const GEOMETRY: [Geometry; 8] = [
    Geometry { down: 0, right: 1, opposite: West, parts: [East, East] },
    Geometry { down: 0, right: -1, opposite: East, parts: [West, West] },
    Geometry { down: 1, right: 0, opposite: North, parts: [South, South] },
    Geometry { down: -1, right: 0, opposite: South, parts: [North, North] },
    Geometry { down: 1, right: 1, opposite: NorthWest, parts: [East, South] },
    Geometry { down: -1, right: -1, opposite: SouthEast, parts: [West, North] },
    Geometry { down: 1, right: -1, opposite: NorthEast, parts: [West, South] },
    Geometry { down: -1, right: 1, opposite: SouthWest, parts: [East, North] },
];

impl Direction {
    pub const ALL: [Self; 8] = [East, West, South, North, SouthEast, NorthWest, SouthWest, NorthEast];
    pub const SIDES: [Self; 4] = [East, West, South, North];
    pub const DIAGONALS: [Self; 4] = [SouthEast, NorthWest, SouthWest, NorthEast];

    /// Its position in [`Self::ALL`], for packing it into three bits.
    #[inline(always)]
    pub const fn number(self) -> u32 {
        self as u32
    }

    /// The direction in the lowest three bits.
    #[inline(always)]
    pub const fn from_number(number: u32) -> Self {
        Self::ALL[number as usize % Self::ALL.len()]
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        GEOMETRY[self as usize].opposite
    }

    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self.number() as usize >= Self::SIDES.len()
    }

    /// What it adds to a row.
    #[inline(always)]
    pub const fn down(self) -> isize {
        GEOMETRY[self as usize].down
    }

    /// What it adds to a column.
    #[inline(always)]
    pub const fn right(self) -> isize {
        GEOMETRY[self as usize].right
    }

    /// What it adds to the index of a cell.
    #[inline(always)]
    pub const fn offset(self, cols: usize) -> isize {
        self.down() * cols as isize + self.right()
    }

    /// The two straight parts of a diagonal: along the row, then along the column. A side is both of its own parts.
    #[inline(always)]
    pub const fn parts(self) -> [Self; 2] {
        GEOMETRY[self as usize].parts
    }

    /// The next cell. Above or left of the map it wraps round, and so is off any map.
    #[inline(always)]
    pub fn neighbour(self, cell: Cell) -> Cell {
        self.travel(cell, 1)
    }

    /// The cell so many steps on.
    #[inline(always)]
    pub fn travel(self, cell: Cell, steps: usize) -> Cell {
        let steps = steps as isize;
        cell.moved_to(
            cell.row.wrapping_add_signed(self.down() * steps),
            cell.col.wrapping_add_signed(self.right() * steps),
        )
    }
}

/// Some directions, as a bit for each. It iterates in their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DirectionSet(pub(super) u8);

impl DirectionSet {
    pub const NONE: Self = Self(0);
    pub const SIDES: Self = Self((1 << Direction::SIDES.len()) - 1);
    pub const ALL: Self = Self(u8::MAX);

    #[inline(always)]
    pub const fn of(direction: Direction) -> Self {
        Self(1 << direction.number())
    }

    #[inline(always)]
    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The same with a direction added if `wanted`, without a branch.
    #[inline(always)]
    pub fn with_if(self, direction: Direction, wanted: bool) -> Self {
        Self(self.0 | u8::from(wanted) << direction.number())
    }

    #[inline(always)]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction.number() & 1 != 0
    }
}

impl BitOr for DirectionSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DirectionSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl IntoIterator for DirectionSet {
    type Item = Direction;
    type IntoIter = Members;

    #[inline(always)]
    fn into_iter(self) -> Members {
        Members(self.0)
    }
}

/// The directions of a set that are still to come.
pub(crate) struct Members(u8);

impl Iterator for Members {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let first = Direction::from_number(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// A value for each direction.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PerDirection<T>([T; 8]);

impl<T> PerDirection<T> {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Direction) -> T) -> Self {
        // Written out, so that each call is compiled for its own direction.
        Self([
            value(East),
            value(West),
            value(South),
            value(North),
            value(SouthEast),
            value(NorthWest),
            value(SouthWest),
            value(NorthEast),
        ])
    }
}

impl<T> Index<Direction> for PerDirection<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for PerDirection<T> {
    #[inline(always)]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_of_a_direction_agree() {
        let cell = Cell::new(5, 5);
        let itself = PerDirection::from_fn(|direction| direction);
        for direction in Direction::ALL {
            assert_eq!(Direction::from_number(direction.number()), direction);
            assert_eq!(itself[direction], direction);
            assert_eq!(direction.opposite().neighbour(direction.neighbour(cell)), cell);
            assert_eq!(direction.is_diagonal(), direction.down() != 0 && direction.right() != 0);
        }
        assert_eq!(SouthWest.neighbour(cell), (6, 4));
        for diagonal in Direction::DIAGONALS {
            let [across, upright] = diagonal.parts();
            assert_eq!(upright.neighbour(across.neighbour(cell)), diagonal.neighbour(cell));
        }
        assert!(DirectionSet::ALL.into_iter().eq(Direction::ALL));
    }
}
