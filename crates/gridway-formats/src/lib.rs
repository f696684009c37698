//! Reads the map files of [Gridway](gridway).

mod coded;
mod error;
mod legend;
mod lines;
mod reader;
mod text;

pub use error::Error;
pub use legend::Legend;
pub use reader::{MapFile, Reader};

/// For Gridway's own crates. Nothing here is covered by the promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::error::excerpt;
    pub use crate::lines::Lines;
}

type Result<T, E = Error> = std::result::Result<T, E>;
