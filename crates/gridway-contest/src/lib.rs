//! Contest problems as legends over the engine. Internal to Gridway: nothing here is a stable interface.

mod case;
mod input;
mod problem;
mod solve;

pub use case::{Answer, Case, Working};
pub use input::Input;
pub use problem::Problem;
pub use solve::solve;

type Result<T, E = gridway_formats::Error> = std::result::Result<T, E>;
