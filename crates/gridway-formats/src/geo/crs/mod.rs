//! Coordinate reference systems: their units, and the way to and from WGS 84.

pub(crate) mod description;
pub(crate) mod geokeys;
pub(crate) mod proj;
mod projection;
pub(crate) mod system;
pub(crate) mod unit;
pub(crate) mod vertical;
mod wkt;
mod wkt_tree;
