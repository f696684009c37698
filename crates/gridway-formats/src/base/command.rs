//! The words of the commands that messages suggest, such that a shell takes them as they are meant.

use std::path::Path;

/// Warps only the file's own cells, never its overviews, and leaves neither zeros nor an older result where it has none.
pub(crate) const WARP: &str = "gdalwarp -overwrite -ovr NONE -ot Float64 -dstnodata nan";

/// Copies a raster with infinity for nodata. That is a wall too, and wins where the highest value is taken.
pub(crate) const NODATA_TO_INFINITY: &str = "gdalwarp -overwrite -ovr NONE -ot Float64 -dstnodata inf";

/// A text as one word of a shell, in quotes if it has anything that a shell would act on.
pub fn quoted(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "_-./:+,=".contains(symbol);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// The file that a command works on, for a fault in this one. A fault in an `.aux.xml` is one of its raster.
fn subject(file: Option<&str>) -> Option<&str> {
    // No other program can read the standard input again.
    let file = file.filter(|&file| file != "standard input")?;
    Some(file.strip_suffix(".aux.xml").unwrap_or(file))
}

/// The word for the file that a fault is in, or a stand-in if there is no file.
pub(super) fn input_word(file: Option<&str>) -> String {
    subject(file).map_or_else(|| "IN".to_owned(), file_word)
}

/// The word for a new file beside it, whose name has this in place of the extension.
pub(super) fn output_word(file: Option<&str>, ending: &str) -> String {
    let stem = Path::new(subject(file).unwrap_or("OUT")).with_extension("");
    file_word(&format!("{}{ending}", stem.display()))
}

/// A program would take a name that starts with a dash for an option.
fn file_word(name: &str) -> String {
    if name.starts_with('-') { quoted(&format!("./{name}")) } else { quoted(name) }
}
