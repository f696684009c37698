//! The characters of the problems' maps.

/// An empty cell, in every problem.
pub(crate) const FLOOR: u8 = b'.';

pub(crate) const PRISON_WALL: u8 = b'*';
pub(crate) const DOOR: u8 = b'#';
pub(crate) const PRISONER: u8 = b'$';

pub(crate) const RUBBISH: u8 = b'g';
pub(crate) const FLOWER: u8 = b'F';
pub(crate) const FOREST_START: u8 = b'S';

/// A wall in the fire problems.
pub(crate) const BUILDING_WALL: u8 = b'#';
