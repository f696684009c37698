//! Reads and writes the map files of [Gridway](gridway), with no system library.
//!
//! A [`Reader`] gives a map for the engine, and beside it the [`Frame`] that says where the map lies.
//!
//! ```
//! use gridway_formats::{Reader, write_raster};
//!
//! let grid = "ncols 3\nnrows 1\nxllcorner 500\nyllcorner 0\ncellsize 10\n1 1 3\n";
//! let file = Reader::new().map_from_bytes("costs.asc", grid)?;
//! let start = file.frame().cell_at(505.0, 5.0).expect("on the map");
//! let field = file.map().field(start).solve()?;
//! assert_eq!(field.costs().get((0, 2)), Some(30.0));
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("field.tif");
//! write_raster(&path, field.costs(), file.frame())?;
//! assert_eq!(Reader::new().raster(&path)?.grid().get((0, 2)), Some(30.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coded;
mod crs;
mod decode;
mod error;
mod esri_ascii;
mod fault;
mod features;
mod format;
mod frame;
mod geojson;
mod geotiff;
mod legend;
mod lines;
mod map_file;
mod map_writer;
mod message;
mod movingai;
mod notes;
mod npy;
mod options;
mod picture;
mod places;
mod raster;
mod read;
mod reader;
mod ros;
mod samples;
mod sidecar;
mod sink;
mod source;
mod staging;
mod store;
mod table;
mod text;
mod writer;
mod yaml;

pub use error::Error;
pub use format::Format;
pub use frame::Frame;
pub use legend::Legend;
pub use map_file::MapFile;
pub use raster::Raster;
pub use reader::Reader;
pub use writer::write_raster;

/// For Gridway's own crates. Nothing here is covered by the promise of compatibility.
#[doc(hidden)]
pub mod internal {
    pub use crate::fault::Fault;
    pub use crate::features::{Feature, FeatureFormat, Geometry};
    pub use crate::frame::{check_same_grid, frame_warning};
    pub use crate::lines::Lines;
    pub use crate::map_writer::{Drawing, is_map_name, write_map};
    pub use crate::message::{Mention, Message, excerpt};
    pub use crate::movingai::{ScenarioQuery, read_scenario};
    pub use crate::notes::Notes;
    pub use crate::places::{PlaceList, read_places};
    pub use crate::reader::{detect_format, read_map, read_raster};
    pub use crate::samples::ensure_memory;
    pub use crate::sink::{SeekWrite, Sink};
    pub use crate::staging::{Staging, abandon_writes, identity};
    pub use crate::store::{Content, Disk, Memory, SeekRead, Store};
    pub use crate::writer::{RasterFormat, Samples};
}
