//! Contest problems as legends over the engine. Internal to Gridway: nothing here is a stable interface.

mod bit_row;
mod case;
mod explain;
mod generate;
mod geometry;
pub mod hunt;
mod input;
mod language;
mod mistakes;
mod problem;
mod result;
mod solve;
mod symbols;

pub use case::{Answer, Case, Working, file_of};
pub use explain::explain;
pub use generate::Family;
pub use input::Input;
pub use language::Language;
pub use mistakes::Mistake;
pub use problem::Problem;
pub use solve::solve;
