//! What reading turns up besides the content.

use std::path::PathBuf;

use crate::base::fault::Fault;
use crate::base::message::Message;

/// The warnings of one or more reads, and the files that they opened.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    /// What may not be as the user meant.
    pub warnings: Vec<Fault>,
    /// The files that were read, of which none may be written over.
    pub inputs: Vec<PathBuf>,
}

impl Notes {
    pub(crate) fn warn(&mut self, warning: impl Into<Message>) {
        self.warnings.push(Fault::new(warning));
    }
}
