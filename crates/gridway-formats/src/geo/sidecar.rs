//! The small files beside a raster that say where it lies: a world file and a `.prj`.

use std::path::PathBuf;

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::fault;
use crate::files::source::{Origin, Source};
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

/// Takes the transform from a world file with one of these extensions, if the frame has none and there is one.
pub(crate) fn with_world_file(
    frame: Frame,
    origin: &Origin<'_>,
    extensions: &[&str],
    notes: &mut Notes,
) -> Result<Frame> {
    if frame.transform().is_some() {
        return Ok(frame);
    }
    let Some(path) = find(origin, extensions) else { return Ok(frame) };
    let frame = Source::open(origin.store, &path)?.read_with(notes, |source, _| {
        let text = source.into_lines().text()?;
        let terms: Vec<f64> = text.split_whitespace().map_while(|term| term.replace(',', ".").parse().ok()).collect();
        let [x_per_col, y_per_col, x_per_row, y_per_row, x, y] = terms[..] else {
            return Err(fault!("a world file holds six numbers, but this has {}", terms.len()));
        };
        frame.placed(Transform { x, x_per_col, x_per_row, y, y_per_col, y_per_row }.centre_to_corner())
    })?;
    with_prj_file(frame, origin, notes)
}

/// Takes the CRS from a `.prj`, if the frame has none and there is one.
pub(crate) fn with_prj_file(frame: Frame, origin: &Origin<'_>, notes: &mut Notes) -> Result<Frame> {
    if frame.crs.is_some() {
        return Ok(frame);
    }
    let Some(path) = find(origin, &["prj"]) else { return Ok(frame) };
    Source::open(origin.store, &path)?.read_with(notes, |source, _| {
        let text = source.into_lines().text()?;
        if text.trim().is_empty() { Ok(frame) } else { Ok(frame.with_crs(&text)?) }
    })
}

/// The file with the same stem and one of these extensions, in small letters or in capitals.
fn find(origin: &Origin<'_>, extensions: &[&str]) -> Option<PathBuf> {
    let path = origin.path.as_ref()?;
    let spellings = extensions.iter().flat_map(|extension| [extension.to_lowercase(), extension.to_uppercase()]);
    spellings.map(|extension| path.with_extension(extension)).find(|beside| origin.store.contains(beside))
}
