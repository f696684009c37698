//! The files that lie beside the name of a new raster, and were made for an older one.
//!
//! Those that are named after the whole name, such as `m.tif.ovr`, belong to that raster alone. A `.prj` or a world
//! file has only the stem, and may belong to another file as well, which must not lose it.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::files::sink::{Sink, write_bytes};
use crate::files::source::Source;
use crate::files::staging::check_is_no_input;
use crate::files::store::Store;
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;
use crate::geo::sidecar::read_world_file;
use crate::write::namesakes::Namesakes;

/// What GDAL puts behind the whole name: overviews, a mask, and metadata of the raster and of those.
const SUFFIXES: [&str; 7] = ["aux.xml", "aux", "ovr", "ovr.aux.xml", "msk", "msk.ovr", "msk.aux.xml"];

/// How a new file is placed on the earth by those who read it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placement {
    /// By its tags, or where it has none by a world file and a `.prj`.
    Tiff,
    /// By its header and a `.prj`.
    EsriAscii,
    /// By a world file and a `.prj`, neither of which is written.
    Image,
    /// Not at all, although it replaces an image that may have been.
    Figure,
    /// Not at all.
    Bare,
}

/// Whose a `.prj` or a world file is.
#[derive(Clone, Copy, PartialEq)]
enum Owner<'a> {
    /// The raster that is replaced, and no other file.
    OldRaster,
    Other(&'a Path),
    /// No file here uses it, so it is the user's own.
    Nobody,
}

/// What it would mean to the new raster.
#[derive(Clone, Copy, PartialEq)]
enum Bearing {
    Unread,
    True,
    Wrong,
}

/// What becomes of it.
enum Fate {
    Keep,
    Remove,
    /// It may neither go nor stay, so the raster needs another name.
    Refuse,
}

fn fate(owner: Owner<'_>, bearing: Bearing) -> Fate {
    match (owner, bearing) {
        (Owner::OldRaster, Bearing::Unread | Bearing::Wrong) => Fate::Remove,
        (Owner::Other(_) | Owner::Nobody, Bearing::Wrong) => Fate::Refuse,
        (_, Bearing::True | Bearing::Unread) => Fate::Keep,
    }
}

impl<'a> Owner<'a> {
    fn new(other_user: Option<&'a Path>, namesakes: &Namesakes<'_>) -> Self {
        match other_user {
            Some(user) => Self::Other(user),
            None if namesakes.store.contains(namesakes.raster) => Self::OldRaster,
            None => Self::Nobody,
        }
    }

    fn refusal(self, sidecar: &Path, what: &str) -> Fault {
        let sidecar = sidecar.display();
        let harm = format!("would give this file the wrong {what}");
        match self {
            Self::Other(user) => fault!("{sidecar} belongs to {}, and {harm}; choose another name", user.display()),
            Self::OldRaster | Self::Nobody => fault!("{sidecar} {harm}; remove it, or choose another name"),
        }
    }
}

/// What becomes of the sidecars when the raster has been written.
#[derive(Default)]
pub(super) struct OldSidecars {
    stale: Vec<PathBuf>,
    /// A `.prj` that suits the new raster as it is.
    kept_prj: Option<PathBuf>,
}

impl OldSidecars {
    /// Refuses a name whose sidecar is not the old raster's, and would be wrong for the new one.
    pub fn find(store: &dyn Store, name: &Path, placement: Placement, frame: &Frame) -> Result<Self> {
        let beside = |raster: &Path| {
            Self::among(&Namesakes::new(store, raster), placement, frame).map_err(|fault| fault.in_file(name.display()))
        };
        let mut found = beside(name)?;
        // Through a link, another name of the raster has sidecars too. No `.prj` is written there.
        if let Some(target) = store.link_target(name) {
            found.stale.extend(beside(&target)?.stale);
        }
        Ok(found)
    }

    fn among(namesakes: &Namesakes<'_>, placement: Placement, frame: &Frame) -> Result<Self> {
        let stale = SUFFIXES.into_iter().flat_map(|suffix| namesakes.with_suffix(suffix)).collect();
        let mut found = Self { stale, kept_prj: None };
        if placement != Placement::Bare {
            found.add_world_files(namesakes, placement, frame)?;
            found.add_prj_files(namesakes, placement, frame)?;
        }
        Ok(found)
    }

    fn add_world_files(&mut self, namesakes: &Namesakes<'_>, placement: Placement, frame: &Frame) -> Result<()> {
        let is_read = placement == Placement::Image || (placement == Placement::Tiff && frame.transform().is_none());
        for world_file in namesakes.world_files_of(namesakes.raster) {
            let owner = Owner::new(namesakes.other_user_of_world_file(&world_file), namesakes);
            let bearing = if !is_read {
                Bearing::Unread
            } else if is_same_transform(namesakes.store, &world_file, frame) {
                Bearing::True
            } else {
                Bearing::Wrong
            };
            match fate(owner, bearing) {
                Fate::Keep => {}
                Fate::Remove => self.stale.push(world_file),
                Fate::Refuse => return Err(owner.refusal(&world_file, "place")),
            }
        }
        Ok(())
    }

    /// An image takes a `.prj` only together with a world file, so those must have been decided on.
    fn add_prj_files(&mut self, namesakes: &Namesakes<'_>, placement: Placement, frame: &Frame) -> Result<()> {
        let keeps_world_file =
            || namesakes.world_files_of(namesakes.raster).iter().any(|own| !self.stale.contains(own));
        let is_read = placement == Placement::EsriAscii || (placement == Placement::Image && keeps_world_file());
        let owner = Owner::new(namesakes.other_user_of_prj(), namesakes);
        let is_written_anew = placement == Placement::EsriAscii && owner == Owner::OldRaster;
        for prj in namesakes.with_extension("prj") {
            let bearing = if !is_read || is_written_anew {
                Bearing::Unread
            } else if is_same_crs(namesakes.store, &prj, frame) {
                Bearing::True
            } else {
                Bearing::Wrong
            };
            match fate(owner, bearing) {
                Fate::Keep => self.kept_prj = Some(prj),
                Fate::Remove => self.stale.push(prj),
                Fate::Refuse => return Err(owner.refusal(&prj, "CRS")),
            }
        }
        Ok(())
    }

    /// Refuses now what [`Staging`](crate::internal::Staging) would refuse once all is written.
    pub fn check_none_is_among(&self, inputs: &[PathBuf], name: &Path) -> Result<()> {
        let checked = self.stale.iter().try_for_each(|sidecar| check_is_no_input(sidecar, inputs));
        checked.map_err(|fault| fault.in_file(name.display()))
    }

    /// Writes the `.prj` of the new raster. One that is kept has its own words for the CRS.
    pub fn write_prj(&self, sink: &mut dyn Sink, name: &Path, wkt: &str) -> Result<()> {
        let Some(shared) = &self.kept_prj else { return write_bytes(sink, name, wkt.as_bytes()) };
        // It is written again, since the other file may be replaced in the same run, and would then take it along.
        let mut bytes = Vec::new();
        let read = sink.existing().open(shared).and_then(|mut content| content.read_to_end(&mut bytes));
        read.map_err(|error| Fault::from(error).in_file(shared.display()))?;
        write_bytes(sink, shared, &bytes)
    }

    pub fn remove(&self, sink: &mut dyn Sink) {
        for name in &self.stale {
            sink.remove(name);
        }
    }
}

fn is_same_transform(store: &dyn Store, world_file: &Path, frame: &Frame) -> bool {
    let transform = Source::open(store, world_file).and_then(read_world_file);
    let placed = transform.and_then(|transform| Frame::new(frame.rows(), frame.cols()).placed(transform));
    frame.transform().is_some() && placed.is_ok_and(|placed| check_same_grid(frame, &placed).is_ok())
}

fn is_same_crs(store: &dyn Store, prj: &Path, frame: &Frame) -> bool {
    let Ok(text) = Source::open(store, prj).and_then(|source| source.into_lines().text()) else { return false };
    let Some(own) = &frame.crs else { return text.trim().is_empty() };
    let Ok(other) = frame.clone().with_crs(&text) else { return false };
    // One CRS has many spellings. Two are the same if both are known to put the grid in the same place.
    let both_are_known = own.reprojection().is_ok() && other.crs.as_ref().is_some_and(|crs| crs.reprojection().is_ok());
    own.wkt().is_some_and(|wkt| wkt.trim() == text.trim())
        || (frame.crs().is_some() && other.crs() == frame.crs())
        || (both_are_known && frame.transform().is_some() && check_same_grid(frame, &other).is_ok())
}
