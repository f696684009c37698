//! What every other layer stands on: cells, grids, errors, memory, threads, progress and the clock.

pub(crate) mod cell;
pub(crate) mod clock;
pub(crate) mod error;
pub(crate) mod grid;
pub(crate) mod memory;
pub(crate) mod places;
pub(crate) mod progress;
pub(crate) mod rank;
pub(crate) mod shape;
pub(crate) mod threads;
pub(crate) mod wording;
