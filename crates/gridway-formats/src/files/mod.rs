//! Bytes and lines, in and out. Nothing here knows a format.

mod decode;
pub(crate) mod lines;
pub(crate) mod name;
pub(crate) mod sink;
pub(crate) mod source;
pub(crate) mod staging;
pub(crate) mod store;
