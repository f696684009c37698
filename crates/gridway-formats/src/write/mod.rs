//! Writing, in the format that a name asks for.

pub(crate) mod features;
pub(crate) mod map;
pub(crate) mod raster;
