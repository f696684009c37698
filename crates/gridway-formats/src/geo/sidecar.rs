//! The small files beside a raster that say where it lies: a world file and a `.prj`.

use std::path::{Path, PathBuf};

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::fault;
use crate::files::name::extension;
use crate::files::source::{Origin, Source};
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

/// The usual extensions of each format's world files, which count whatever the raster's own extension is.
pub(crate) const TIFF_WORLD_FILES: &[&str] = &["tfw", "tifw", "tiffw"];
pub(crate) const PNG_WORLD_FILES: &[&str] = &["pgw", "pngw"];
pub(crate) const JPEG_WORLD_FILES: &[&str] = &["jgw", "jpgw", "jpegw", "jpw"];

/// GDAL too looks through no larger folder for a name in mixed letter case.
const MOST_NAMES: usize = 1000;

/// The letters of a `.pgw` suit a PGM as well, unless there is a PNG that it belongs to.
pub(crate) fn pgm_world_files(origin: &Origin<'_>) -> &'static [&'static str] {
    if origin.with_extension("png").is_none() { &["pgw"] } else { &[] }
}

/// The extensions that a world file of this raster may have, with the one that wins first.
pub(crate) fn world_file_extensions(raster: &Path, usual: &[&str]) -> Vec<String> {
    let own = extension(raster);
    let mut extensions = Vec::new();
    let mut letters = own.chars();
    if let (Some(first), Some(last)) = (letters.next(), letters.next_back()) {
        extensions.push(format!("{first}{last}w"));
        extensions.push(format!("{own}w"));
    }
    for other in usual.iter().chain(&["wld"]) {
        if !extensions.iter().any(|known| known == other) {
            extensions.push((*other).to_owned());
        }
    }
    extensions
}

/// Takes the transform from a world file, and the CRS from a `.prj` with it, if the frame has none and there is one.
pub(crate) fn with_world_file(frame: Frame, origin: &Origin<'_>, usual: &[&str], notes: &mut Notes) -> Result<Frame> {
    if frame.transform().is_some() {
        return Ok(frame);
    }
    let Some(path) = world_files(origin, usual).into_iter().next() else {
        if let Some(table) = origin.with_extension("tab") {
            let mend = "if it places this raster, run gdal_translate";
            notes.warnings.push(fault!("MapInfo's {} is not read; {mend}", table.display()).files("-placed.tif"));
        }
        return Ok(frame);
    };
    let source = Source::open(origin.store, &path)?;
    let frame = source.read_with(notes, |source, _| frame.placed(read_world_file(source)?))?;
    with_prj_file(frame, origin, notes)
}

/// The world files of a raster, with the one that wins first.
pub(crate) fn world_files(origin: &Origin<'_>, usual: &[&str]) -> Vec<PathBuf> {
    let Some(raster) = origin.path.as_deref() else { return Vec::new() };
    let extensions = world_file_extensions(raster, usual);
    let mut found: Vec<PathBuf> = extensions.iter().filter_map(|extension| origin.with_extension(extension)).collect();
    let mut names: Vec<PathBuf> = origin.store.names_beside(raster).take(MOST_NAMES + 1).collect();
    if names.len() > MOST_NAMES {
        return found;
    }
    // The order of a folder is chance, and must not decide between two spellings.
    names.sort();
    for extension in &extensions {
        let wanted = raster.with_extension(extension);
        for name in &names {
            if name.as_os_str().eq_ignore_ascii_case(&wanted) && origin.store.contains(name) && !found.contains(name) {
                found.push(name.clone());
            }
        }
    }
    found
}

pub(crate) fn read_world_file(source: Source<'_>) -> Result<Transform> {
    let text = source.into_lines().text()?;
    let terms: Vec<f64> = text.split_whitespace().map_while(|term| term.replace(',', ".").parse().ok()).collect();
    let [x_per_col, y_per_col, x_per_row, y_per_row, x, y] = terms[..] else {
        return Err(fault!("a world file holds six numbers, but this has {}", terms.len()));
    };
    Ok(Transform { x, x_per_col, x_per_row, y, y_per_col, y_per_row }.centre_to_corner())
}

/// Takes the CRS from a `.prj`, if the frame has none and there is one.
pub(crate) fn with_prj_file(frame: Frame, origin: &Origin<'_>, notes: &mut Notes) -> Result<Frame> {
    if frame.crs.is_some() {
        return Ok(frame);
    }
    let Some(path) = origin.with_extension("prj") else { return Ok(frame) };
    Source::open(origin.store, &path)?.read_with(notes, |source, notes| {
        let text = source.into_lines().text()?;
        if text.trim().is_empty() {
            notes.warn("the file is empty, so the raster has no CRS, and its lengths are in the unit of its grid");
            return Ok(frame);
        }
        Ok(frame.with_crs(&text)?)
    })
}
