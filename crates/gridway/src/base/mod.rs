//! What every other layer stands on.

pub(crate) mod clock;
