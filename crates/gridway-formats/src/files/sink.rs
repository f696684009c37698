//! Where files are written to.

use std::io::{BufWriter, Seek, Write};
use std::path::Path;

use crate::base::fault::Result;

/// A place for named bytes. Every file is written through one.
pub trait Sink {
    /// Writes a file with the content that `fill` gives it.
    ///
    /// # Errors
    /// If `fill` or the writing fails. The fault names the file.
    fn write(&mut self, name: &Path, fill: &mut dyn FnMut(&mut dyn SeekWrite) -> Result<()>) -> Result<()>;
}

/// A file that is being written. A TIFF goes back to fill in its offsets.
pub trait SeekWrite: Write + Seek {}

impl<T: Write + Seek> SeekWrite for T {}

/// Writes a file through a buffer whose type is known, so that a single value costs no dynamic call.
pub(crate) fn write_buffered(
    sink: &mut dyn Sink,
    name: &Path,
    fill: impl Fn(&mut BufWriter<&mut dyn SeekWrite>) -> Result<()>,
) -> Result<()> {
    sink.write(name, &mut |file| {
        let mut out = BufWriter::with_capacity(1 << 18, file);
        fill(&mut out)?;
        Ok(out.flush()?)
    })
}

/// Writes a file whose content is at hand.
pub(crate) fn write_bytes(sink: &mut dyn Sink, name: &Path, bytes: &[u8]) -> Result<()> {
    sink.write(name, &mut |file| Ok(file.write_all(bytes)?))
}
