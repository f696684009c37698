//! The error that users of the library see.

use std::{fmt, io};

use crate::base::fault::Fault;

/// A file that cannot be read or written. Its message names the place, the cause and, where there is one, the mend.
#[derive(Debug)]
pub struct Error(Fault);

impl Error {
    /// The name of the file.
    pub fn file(&self) -> Option<&str> {
        self.0.file()
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line()
    }

    /// What the system reported, if the fault is not in the content.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(error.into())
    }
}

impl From<gridway::Error> for Error {
    fn from(error: gridway::Error) -> Self {
        Self(error.into())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        error.0
    }
}
