//! Where files are written to.

use std::io::{BufWriter, Cursor, Seek, Write};
use std::path::Path;

use crate::base::fault::Result;
use crate::files::store::{Memory, Store};

/// A place for named bytes. Every file is written through one.
pub trait Sink {
    /// Writes a file with the content that `fill` gives it.
    ///
    /// # Errors
    /// If `fill` or the writing fails. The fault names the file.
    fn write(&mut self, name: &Path, fill: &mut dyn FnMut(&mut dyn SeekWrite) -> Result<()>) -> Result<()>;

    /// Removes a file that those written so far make out of date. It goes no sooner than they are in place.
    fn remove(&mut self, name: &Path);

    /// The files that are there already.
    fn existing(&self) -> &dyn Store;
}

impl Sink for Memory {
    fn write(&mut self, name: &Path, fill: &mut dyn FnMut(&mut dyn SeekWrite) -> Result<()>) -> Result<()> {
        let mut out = Cursor::new(Vec::new());
        fill(&mut out).map_err(|fault| fault.in_file(name.display()))?;
        self.insert(name, out.into_inner());
        Ok(())
    }

    fn remove(&mut self, name: &Path) {
        self.discard(name);
    }

    fn existing(&self) -> &dyn Store {
        self
    }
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
