//! Reading a map, whatever its format.

use std::path::Path;

use crate::lines::Lines;
use crate::{Error, Legend, Result, fault, text};

/// How files are read.
#[derive(Debug, Clone)]
pub struct Reader {
    pub(crate) legend: Legend,
    max_cells: usize,
}

/// A map as it was read.
pub struct MapFile {
    /// The map.
    pub map: gridway::Map<'static>,
    /// People.
    pub people: Vec<gridway::Cell>,
    /// Exits.
    pub exits: Vec<gridway::Cell>,
    /// Warnings.
    pub warnings: Vec<String>,
}

impl Reader {
    /// A reader with a legend and a limit.
    pub fn new(legend: Legend, max_cells: usize) -> Self {
        Self { legend, max_cells }
    }

    /// Reads a map; `-` is standard input.
    ///
    /// # Errors
    /// If the file cannot be read or is malformed.
    pub fn map(&self, path: &Path) -> Result<MapFile> {
        let mut warnings = Vec::new();
        let drawn = if path == Path::new("-") {
            text::read(Lines::new(std::io::stdin()), self, &mut warnings)
        } else {
            std::fs::File::open(path)
                .map_err(Error::from)
                .and_then(|file| text::read(Lines::new(file), self, &mut warnings))
        };
        let drawn = drawn.map_err(|error| error.in_file(path.display()))?;
        Ok(MapFile { map: drawn.map, people: drawn.people, exits: drawn.exits, warnings })
    }

    pub(crate) fn check_size(&self, rows: usize, cols: usize) -> Result<()> {
        match rows.checked_mul(cols) {
            Some(cells) if cells <= self.max_cells => Ok(()),
            _ => Err(self.too_large(&format!("{rows} rows of {cols} columns are more cells"))),
        }
    }

    pub(crate) fn too_large(&self, what: &str) -> Error {
        fault!("{what} than the limit of {}; if that is meant, raise --max-cells", self.max_cells)
    }
}
