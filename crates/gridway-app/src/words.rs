//! What the words of all answers share.

pub(crate) use gridway_formats::internal::counted;

/// Beyond so many people or doors, words no longer list them all.
pub(crate) const MOST_LISTED: usize = 20;
