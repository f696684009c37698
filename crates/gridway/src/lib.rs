//! Exact answers to four questions about a grid.
//!
//! | call | question |
//! | --- | --- |
//! | [`Map::route`] | Which way is least exposed, under ranked costs? |
//! | [`Map::escape`] | Can I get out ahead of a spreading hazard, how fast, and how late can I leave? |
//! | [`Map::connect`] | Which doors must open, at the fewest, so that everyone gets out? |
//! | [`Map::field`] | What does it cost to reach every cell? |
//!
//! Each call starts a query; set its options, then `solve` it.
//!
//! ```
//! use gridway::{Map, Rank, Terrain};
//!
//! let mut map = Map::from_rows([
//!     "..+..",
//!     ".###.",
//!     ".....",
//! ])?;
//! let route = map.route((0, 0), (0, 4)).solve()?.expect("the door is open");
//! assert_eq!(route.total(&Rank::Cost), Some(4.0));
//!
//! map.set((0, 2), Terrain::WALL)?;
//! let route = map.route((0, 0), (0, 4)).solve()?.expect("there is a way round");
//! assert_eq!(route.total(&Rank::Cost), Some(8.0));
//! # Ok::<(), gridway::Error>(())
//! ```
//!
//! No way is a value (`None`, or a [`Status`]); bad input is an [`Error`]. A [`Workspace`] keeps buffers between
//! queries, limits threads, reports progress and cancels.

mod base;
mod connect;
mod error;
mod escape;
mod field;
mod flow;
mod grid;
mod map;
mod parallel;
mod place;
mod rank;
mod route;
mod rules;
mod search;
#[cfg(test)]
mod testing;
mod workspace;

pub use connect::{ConnectQuery, Network};
pub use error::Error;
pub use escape::{Escape, EscapeQuery, Person, Status};
pub use field::{Field, FieldQuery};
pub use flow::FlowField;
pub use grid::{Grid, Values};
pub use map::{Map, Terrain};
pub use place::{Cell, Places};
pub use rank::Rank;
pub use route::{Route, RouteQuery};
pub use rules::{Charge, Corners, Moves, Rules, Walk};
pub use workspace::Workspace;

/// For Gridway's own crates. Nothing here is covered by the promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::escape::ties::{Pass, TieEvidence, break_ties};
    pub use crate::escape::{EscapeParts, part_deadlines};
    pub use crate::field::{Catchments, retrace};
    pub use crate::parallel::{all_cores, map_in_order, on_threads};
    pub use crate::search::memory::{in_large_pages, is_available};
    pub use crate::search::race::{Race, RaceRow};
    pub use crate::workspace::{Kernels, with_kernels};
}

type Result<T, E = Error> = std::result::Result<T, E>;
