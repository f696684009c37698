//! Drawings of maps and answers. Internal to Gridway: nothing here is a stable interface.

mod number;
mod scene;
pub mod terminal;

pub use number::{duration, number};
pub use scene::{Answer, Scene};
