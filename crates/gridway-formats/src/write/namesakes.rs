//! The files that share the stem of a raster, and so may be its sidecars or share them.

use std::path::{Path, PathBuf};

use crate::files::name::{extension, with_suffix};
use crate::files::source::Origin;
use crate::files::store::Store;
use crate::geo::sidecar::{
    JPEG_WORLD_FILES, PNG_WORLD_FILES, TIFF_WORLD_FILES, pgm_world_files, world_file_extensions, world_files,
};

/// Files that never take their place on the earth from a sidecar. Any file of an unknown kind may.
const SELF_CONTAINED: &[&str] = &[
    "aux", "bak", "clr", "geojson", "gpkg", "gz", "html", "json", "log", "map", "md", "nc", "npy", "npz", "pdf", "prj",
    "py", "qgs", "qgz", "qmd", "qml", "sh", "sld", "stx", "svg", "toml", "vrt", "xlsx", "xml", "yaml", "yml", "zip",
];

/// The files in the folder of a raster whose names start with its stem.
pub(super) struct Namesakes<'a> {
    pub store: &'a dyn Store,
    pub raster: &'a Path,
    names: Vec<PathBuf>,
}

impl<'a> Namesakes<'a> {
    pub fn new(store: &'a dyn Store, raster: &'a Path) -> Self {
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

    pub fn with_suffix(&self, suffix: &str) -> Vec<PathBuf> {
        self.spellings(|suffix| with_suffix(self.raster, suffix), suffix)
    }

    pub fn with_extension(&self, extension: &str) -> Vec<PathBuf> {
        self.spellings(|extension| self.raster.with_extension(extension), extension)
    }

    /// Those that a reader would find, going by the file's name.
    pub fn world_files_of(&self, file: &Path) -> Vec<PathBuf> {
        let origin = Origin { store: self.store, path: Some(file.to_owned()) };
        let usual = match extension(file).as_str() {
            "tif" | "tiff" => TIFF_WORLD_FILES,
            "png" => PNG_WORLD_FILES,
            "jpg" | "jpeg" => JPEG_WORLD_FILES,
            "pgm" => pgm_world_files(&origin),
            "asc" | "csv" | "shp" | "shx" | "dbf" | "cpg" => return Vec::new(),
            _ => &[],
        };
        world_files(&origin, usual)
    }

    /// Whether it is the extension of a usual world file, or of one that a file here may have. `.ecw` is a raster.
    fn is_of_world_file(&self, ending: &str) -> bool {
        let usual = [TIFF_WORLD_FILES, PNG_WORLD_FILES, JPEG_WORLD_FILES].concat();
        self.names.iter().any(|name| world_file_extensions(name, &usual).iter().any(|own| own == ending))
    }

    /// The other files of the same stem that may take something from a sidecar.
    fn others(&self) -> impl Iterator<Item = &Path> {
        let stem = self.raster.file_stem().unwrap_or_default();
        self.names.iter().map(PathBuf::as_path).filter(move |name| {
            let ending = extension(name);
            let is_the_raster = *name == self.raster
                || (name.as_os_str().eq_ignore_ascii_case(self.raster)
                    && !self.names.iter().any(|own| own == self.raster));
            name.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
                && !(is_the_raster || self.is_of_world_file(&ending) || SELF_CONTAINED.contains(&ending.as_str()))
        })
    }

    pub fn other_user_of_world_file(&self, world_file: &Path) -> Option<&Path> {
        let is_that_file = |own: &PathBuf| own.as_os_str().eq_ignore_ascii_case(world_file);
        self.others().find(|other| self.world_files_of(other).iter().any(is_that_file))
    }

    pub fn other_user_of_prj(&self) -> Option<&Path> {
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
