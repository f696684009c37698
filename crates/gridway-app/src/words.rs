//! What the words of all answers share.

/// Beyond so many people or doors, words no longer list them all.
pub(crate) const MOST_LISTED: usize = 20;

/// A count with its noun, such as `1 door` or `2 doors`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
