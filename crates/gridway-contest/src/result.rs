//! What this crate returns for bad input.

pub(crate) type Result<T, E = gridway_formats::internal::Fault> = std::result::Result<T, E>;
