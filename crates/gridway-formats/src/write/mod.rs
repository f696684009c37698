//! Writing, in the format that a name asks for.

pub(crate) mod features;
pub(crate) mod map;
mod old_sidecars;
pub(crate) mod raster;
