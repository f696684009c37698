//! What the name of a file tells.

use std::path::Path;

/// The name that stands for standard input.
pub(crate) const STANDARD_INPUT: &str = "-";

/// The extension of a name, in lower case.
pub(crate) fn extension(name: &Path) -> String {
    name.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
