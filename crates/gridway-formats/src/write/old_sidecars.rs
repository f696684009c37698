//! The files that lie beside the name of a new raster, and were made for an older one.
//!
//! Those that are named after the whole name, such as `m.tif.ovr`, belong to that raster alone. A `.prj` or a world
//! file has only the stem, and may belong to another file as well, which must not lose it.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::fault::{Fault, Result};
use crate::fault;
use crate::files::name::{extension, with_suffix};
use crate::files::sink::{Sink, write_bytes};
use crate::files::source::Source;
use crate::files::store::Store;
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;
use crate::geo::sidecar::{
    JPEG_WORLD_FILES, PNG_WORLD_FILES, TIFF_WORLD_FILES, read_world_file, world_file_extensions,
};

/// What GDAL puts behind the whole name: overviews, a mask, and metadata of the raster and of those.
const SUFFIXES: [&str; 7] = ["aux.xml", "aux", "ovr", "ovr.aux.xml", "msk", "msk.ovr", "msk.aux.xml"];

/// Files that never take their place on the earth from a sidecar. Any file of an unknown kind may.
const SELF_CONTAINED: &[&str] = &[
    "aux", "bak", "clr", "csv", "geojson", "gpkg", "gz", "html", "json", "log", "map", "md", "nc", "npy", "npz", "pdf",
    "prj", "py", "qgs", "qgz", "qmd", "qml", "sh", "sld", "stx", "svg", "toml", "vrt", "xlsx", "xml", "yaml", "yml",
    "zip",
];

/// How a new file is placed on the earth by those who read it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placement {
    /// By its tags, or where it has none by a world file and a `.prj`.
    Tiff,
    /// By its header and a `.prj`.
    EsriAscii,
    /// By a world file and a `.prj`, neither of which is written.
    Image,
    /// Not at all.
    Bare,
}

/// What becomes of the sidecars when the raster has been written.
#[derive(Default)]
pub(super) struct OldSidecars {
    pub stale: Vec<PathBuf>,
    /// A `.prj` that another file needs, and that suits the new raster as it is.
    shared_prj: Option<PathBuf>,
}

impl OldSidecars {
    /// Refuses a name whose sidecar must stay for another file, and would be wrong for the new one.
    pub fn find(store: &dyn Store, name: &Path, placement: Placement, frame: &Frame) -> Result<Self> {
        let mut found = Self::default();
        found.add(&Namesakes::new(store, name), placement, frame).map_err(|fault| fault.in_file(name.display()))?;
        // Through a link, another name of the raster has sidecars too. No `.prj` is written there.
        if let Some(target) = store.link_target(name) {
            let mut at_target = Self::default();
            let added = at_target.add(&Namesakes::new(store, &target), placement, frame);
            added.map_err(|fault| fault.in_file(name.display()))?;
            found.stale.extend(at_target.stale);
        }
        Ok(found)
    }

    fn add(&mut self, namesakes: &Namesakes<'_>, placement: Placement, frame: &Frame) -> Result<()> {
        let Namesakes { store, raster, .. } = *namesakes;
        for suffix in SUFFIXES {
            self.stale.extend(namesakes.spellings(|suffix| with_suffix(raster, suffix), suffix));
        }
        let (reads_world_file, mut reads_prj) = match placement {
            Placement::Tiff => (frame.transform().is_none(), false),
            Placement::Image => (true, false),
            Placement::EsriAscii => (false, true),
            Placement::Bare => return Ok(()),
        };
        // With no old raster, only what would be taken for the new one's is in the way.
        let replaces_a_raster = store.contains(raster);

        for world_file in namesakes.world_files_of(raster) {
            if reads_world_file && is_same_transform(store, &world_file, frame) {
                reads_prj = true;
                continue;
            }
            match namesakes.other_user_of_world_file(&world_file) {
                Some(user) if reads_world_file => return Err(shared(&world_file, user, "place")),
                None if reads_world_file || replaces_a_raster => self.stale.push(world_file),
                Some(_) | None => {}
            }
        }
        for prj in namesakes.with_extension("prj") {
            match namesakes.other_user_of_prj() {
                Some(_) if !reads_prj => {}
                Some(_) if is_same_crs(store, &prj, frame) => self.shared_prj = Some(prj),
                Some(user) => return Err(shared(&prj, user, "CRS")),
                None if placement == Placement::Image && reads_prj && is_same_crs(store, &prj, frame) => {}
                None if reads_prj || replaces_a_raster => self.stale.push(prj),
                None => {}
            }
        }
        Ok(())
    }

    /// Writes the `.prj` of the new raster. One that is shared keeps its own words for the CRS.
    pub fn write_prj(&self, sink: &mut dyn Sink, name: &Path, wkt: &str) -> Result<()> {
        let Some(shared) = &self.shared_prj else { return write_bytes(sink, name, wkt.as_bytes()) };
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

/// The files in the folder of a raster whose names start with its stem.
struct Namesakes<'a> {
    store: &'a dyn Store,
    raster: &'a Path,
    names: Vec<PathBuf>,
}

impl<'a> Namesakes<'a> {
    fn new(store: &'a dyn Store, raster: &'a Path) -> Self {
        let stem = raster.file_stem().unwrap_or_default().as_encoded_bytes();
        let has_the_stem = |name: &PathBuf| {
            let start = name.file_name().unwrap_or_default().as_encoded_bytes().get(..stem.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(stem)) && store.contains(name)
        };
        let mut names: Vec<PathBuf> = store.names_beside(raster).filter(has_the_stem).collect();
        names.sort();
        Self { store, raster, names }
    }

    /// The files that `name_for` names with this ending in any letter case.
    fn spellings(&self, name_for: impl Fn(&str) -> PathBuf, ending: &str) -> Vec<PathBuf> {
        let usual = name_for(ending);
        let is_spelling = |name: &&PathBuf| {
            let whole = name.as_os_str().as_encoded_bytes();
            let own_ending = str::from_utf8(&whole[whole.len().saturating_sub(ending.len())..]).unwrap_or_default();
            own_ending.eq_ignore_ascii_case(ending) && **name == name_for(own_ending)
        };
        let mut found: Vec<PathBuf> = self.names.iter().filter(is_spelling).cloned().collect();
        // The folder may not be listable, or may itself ignore letter case.
        if found.is_empty() && self.store.contains(&usual) {
            found.push(usual);
        }
        found
    }

    fn with_extension(&self, extension: &str) -> Vec<PathBuf> {
        self.spellings(|extension| self.raster.with_extension(extension), extension)
    }

    fn world_files_of(&self, file: &Path) -> Vec<PathBuf> {
        let usual = match extension(file).as_str() {
            "tif" | "tiff" => TIFF_WORLD_FILES,
            "png" => PNG_WORLD_FILES,
            "jpg" | "jpeg" => JPEG_WORLD_FILES,
            "pgm" if self.with_extension("png").is_empty() => &["pgw"],
            "asc" | "shp" | "shx" | "dbf" | "cpg" => return Vec::new(),
            _ => &[],
        };
        world_file_extensions(file, usual).iter().flat_map(|extension| self.with_extension(extension)).collect()
    }

    /// The other files of the same stem that may take something from a sidecar.
    fn others(&self) -> impl Iterator<Item = &Path> {
        let stem = self.raster.file_stem().unwrap_or_default();
        self.names.iter().map(PathBuf::as_path).filter(move |name| {
            let ending = extension(name);
            let is_world_file = ending == "wld" || (ending.len() >= 3 && ending.ends_with('w') && ending != "raw");
            let is_the_raster = *name == self.raster
                || (name.as_os_str().eq_ignore_ascii_case(self.raster)
                    && !self.names.iter().any(|own| own == self.raster));
            name.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
                && !(is_the_raster || is_world_file || SELF_CONTAINED.contains(&ending.as_str()))
        })
    }

    fn other_user_of_world_file(&self, world_file: &Path) -> Option<&Path> {
        self.others().find(|other| self.world_files_of(other).iter().any(|own| own == world_file))
    }

    fn other_user_of_prj(&self) -> Option<&Path> {
        let mut users: Vec<&Path> = self.others().collect();
        // An image takes a `.prj` only together with a world file.
        users.retain(|other| match extension(other).as_str() {
            "tif" | "tiff" | "png" | "jpg" | "jpeg" | "pgm" => !self.world_files_of(other).is_empty(),
            _ => true,
        });
        // A shapefile is known by its `.shp`, and not by the parts that come before it in the alphabet.
        users.iter().find(|user| extension(user) == "shp").or(users.first()).copied()
    }
}

fn shared(sidecar: &Path, user: &Path, what: &str) -> Fault {
    let sidecar = sidecar.display();
    fault!("{sidecar} belongs to {}, and would give this file the wrong {what}; choose another name", user.display())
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
