//! The four questions. Each module reads the package's request, and turns a report into its answer and back.

pub mod connect;
pub mod escape;
pub mod field;
pub mod people;
pub mod route;
