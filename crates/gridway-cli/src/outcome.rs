//! How a command ends.

/// How a command ended, if its input was good.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Yes,
    /// No way was found, or a check found a fault.
    No,
}

impl From<bool> for Outcome {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}
