//! Writing a picture of an answer, which lies nowhere on the earth.

use std::path::{Path, PathBuf};

use crate::base::fault::Result;
use crate::files::name::extension;
use crate::files::sink::{Sink, write_bytes};
use crate::geo::frame::Frame;
use crate::write::old_sidecars::{OldSidecars, Placement};

fn old_sidecars(sink: &dyn Sink, name: &Path) -> Result<OldSidecars> {
    if extension(name) != "png" {
        return Ok(OldSidecars::default());
    }
    OldSidecars::find(sink.existing(), name, Placement::Figure, &Frame::new(1, 1))
}

/// Checks that the sidecars which [`write_figure`] would remove can go.
///
/// # Errors
/// If one is among the `inputs`.
pub fn check_figure_sidecars(sink: &dyn Sink, name: &Path, inputs: &[PathBuf]) -> Result<()> {
    old_sidecars(sink, name)?.check_none_is_among(inputs, name)
}

/// Writes a picture, and removes the sidecars of the image that it replaces.
///
/// # Errors
/// If that fails.
pub fn write_figure(sink: &mut dyn Sink, name: &Path, bytes: &[u8]) -> Result<()> {
    let old_sidecars = old_sidecars(sink, name)?;
    write_bytes(sink, name, bytes)?;
    old_sidecars.remove(sink);
    Ok(())
}
