//! The line that parts the floors of a text.

/// A line that begins with this ends a floor.
pub const END_OF_FLOOR: &str = "===";

pub(crate) fn ends_floor(line: &str) -> bool {
    line.starts_with(END_OF_FLOOR)
}
