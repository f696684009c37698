//! The values that options take, as people type them in every front end.

mod choice;
mod time;

pub use choice::{Choice, UnknownCells};
pub use time::{TimeUnit, duration, seconds};
