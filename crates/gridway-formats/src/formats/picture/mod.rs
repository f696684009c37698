//! PNG, PGM, JPEG and BMP.

pub(super) mod decode;
pub(crate) mod map;
pub(crate) mod numbers;
mod sidecars;
mod stored;
pub(crate) mod write;
