//! Coordinate reference systems: their units, and the way to and from WGS 84.

mod arc_info;
pub(crate) mod datum;
mod description;
mod epsg;
pub(crate) mod geokeys;
mod proj;
mod projection;
mod registry;
pub(crate) mod reprojection;
pub(crate) mod system;
pub(crate) mod unit;
pub(crate) mod vertical;
mod wkt;
mod wkt_tree;
mod wkt_writer;
