//! Drawings of maps and answers. Internal to Gridway: nothing here is a stable interface.

mod number;
mod scene;
pub mod terminal;

pub use number::number;
pub use scene::{Answer, Scene};
