//! The options for reading, and the choice of a module for each format.

use std::path::Path;

use gridway::Walk;

use crate::raster::Numbers;
use crate::source::{Notes, Source};
use crate::{Error, Format, Frame, Legend, MapFile, Raster, Result, fault};
use crate::{esri_ascii, geotiff, movingai, npy, picture, ros, table, text};

/// Reads maps and rasters. A path of `-` is standard input.
///
/// ```
/// use gridway_formats::Reader;
///
/// let file = Reader::new().legend("X=wall".parse()?).map_from_bytes("plan.txt", "@XE\n...\n")?;
/// let route = file.map().route(file.people(), file.exits()).solve()?.expect("a way round");
/// assert_eq!(route.path().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    pub(crate) legend: Legend,
    band: Option<usize>,
    pub(crate) threshold: u8,
    pub(crate) unknown_free: bool,
    pub(crate) walk: Option<Walk>,
    max_cells: usize,
    pub(crate) threads: usize,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            format: None,
            legend: Legend::default(),
            band: None,
            threshold: 128,
            unknown_free: false,
            walk: None,
            max_cells: 1 << 30,
            threads: gridway::internal::all_cores(),
        }
    }
}

impl Reader {
    /// A reader with the defaults of the command line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads in this format, whatever the content and the name suggest.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets what the symbols, values or colours of a map mean.
    pub fn legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    /// Picks a band, from 1. A file with several is an error without it.
    pub fn band(self, band: usize) -> Self {
        Self { band: Some(band), ..self }
    }

    /// Sets the grey from which a pixel of an image is floor, in place of 128.
    pub fn threshold(self, threshold: u8) -> Self {
        Self { threshold, ..self }
    }

    /// Sets whether the unknown cells of a ROS map are free; by default they are walls.
    pub fn unknown_free(self, unknown_free: bool) -> Self {
        Self { unknown_free, ..self }
    }

    /// Reads a map's values as heights in metres, to be walked by this rule.
    pub fn walk(self, walk: Walk) -> Self {
        Self { walk: Some(walk), ..self }
    }

    /// Refuses files with more cells than this, in place of 2³⁰, before taking memory for them.
    pub fn max_cells(self, max_cells: usize) -> Self {
        Self { max_cells, ..self }
    }

    /// Limits the threads that decode a file; 0 means all cores.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: if threads == 0 { gridway::internal::all_cores() } else { threads }, ..self }
    }

    /// Reads a map, with the rules of movement that are usual for its format.
    ///
    /// # Errors
    /// If the file cannot be read, is malformed or too large, or holds values that a map cannot.
    pub fn map(&self, path: impl AsRef<Path>) -> Result<MapFile> {
        self.map_from(Source::open(path.as_ref())?)
    }

    /// Reads a map from memory. The name serves messages and the choice of format.
    ///
    /// # Errors
    /// As for [`map`](Self::map).
    pub fn map_from_bytes(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<MapFile> {
        self.map_from(Source::from_bytes(name, bytes.into())?)
    }

    /// Reads a file's numbers as they are, with NaN for nodata. An image gives its greys.
    ///
    /// # Errors
    /// If the file cannot be read, is malformed or too large.
    pub fn raster(&self, path: impl AsRef<Path>) -> Result<Raster> {
        let read = |source, notes: &mut Notes| self.numbers(source, None, notes)?.into_grid();
        Notes::about(Source::open(path.as_ref())?, read).map(Raster::new)
    }

    /// Reads a raster that goes with a map, such as arrival times. The reader's format and legend are the map's and
    /// do not apply, and its band only if this file has several.
    ///
    /// # Errors
    /// As for [`raster`](Self::raster), or if the file is on another grid.
    pub fn raster_on(&self, path: impl AsRef<Path>, frame: &Frame) -> Result<Raster> {
        let read = |source, notes: &mut Notes| self.numbers(source, Some(frame), notes)?.into_grid();
        Notes::about(Source::open(path.as_ref())?, read).map(Raster::new)
    }

    /// What [`map`](Self::map) would take a file for.
    #[doc(hidden)]
    pub fn format_of(&self, path: &Path) -> Result<Format> {
        Notes::about(Source::open(path)?, |source, _| self.detect(&source)).map(|(format, _)| format)
    }

    fn detect(&self, source: &Source) -> Result<Format> {
        self.format.map_or_else(|| Format::detect(source, &self.legend), Ok)
    }

    fn map_from(&self, source: Source) -> Result<MapFile> {
        let read = |source: Source, notes: &mut Notes| {
            let format = self.detect(&source)?;
            let (drawn, frame) = match format {
                Format::Text | Format::MovingAi | Format::Image | Format::Ros if self.walk.is_some() => {
                    return Err(fault!(
                        "--walk needs a raster of heights, but this was read as {format}; see --format"
                    ));
                }
                Format::Text => text::read(source.into_lines(), self, notes)?.unplaced(),
                Format::MovingAi => movingai::read_map(source.into_lines(), self)?.unplaced(),
                Format::Image => picture::read_map(source, self, notes)?,
                Format::Ros => ros::read(source, self, notes)?,
                _ => self.numbers_as(format, source, None, notes)?.into_map(self, notes)?,
            };
            Ok((drawn.placed(&frame, format.rules(), notes)?, frame, format))
        };
        Notes::about(source, read).map(MapFile::new)
    }

    pub(crate) fn numbers(&self, source: Source, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
        let format = if on.is_some() { Format::detect(&source, &Legend::default())? } else { self.detect(&source)? };
        let numbers = self.numbers_as(format, source, on, notes)?;
        on.map_or(Ok(()), |frame| frame.check_shared_by(&numbers.frame))?;
        Ok(numbers)
    }

    fn numbers_as(&self, format: Format, source: Source, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
        let band = |bands: usize| match self.band {
            _ if bands == 1 && on.is_some() => Ok(0),
            Some(band) if (1..=bands).contains(&band) => Ok(band - 1),
            Some(band) => Err(fault!("there is no band {band}; --band takes 1 to {bands} here")),
            None if bands == 1 => Ok(0),
            None => Err(fault!("the file has {bands} bands; pick one with --band, from 1 to {bands}")),
        };
        match format {
            Format::GeoTiff => geotiff::read(source, self, &band, notes),
            Format::Npy => npy::read(source, self, &band),
            Format::EsriAscii => band(1).and_then(|_| esri_ascii::read(source, self, notes)),
            Format::Image => picture::read_greys(source, self, notes),
            Format::Csv | Format::Text => band(1).and_then(|_| table::grid::read(source.into_lines(), self, on, notes)),
            Format::Ros | Format::MovingAi => Err(fault!("this is a {format} map, not a raster of numbers")),
        }
    }

    /// The number of cells, if the limit allows it.
    pub(crate) fn check_size(&self, rows: usize, cols: usize) -> Result<usize> {
        match rows.checked_mul(cols) {
            Some(0) => Err(fault!("a map of {rows} rows and {cols} columns has no cells")),
            Some(cells) if cells <= self.max_cells => Ok(cells),
            _ => Err(self.too_large(&format!("{rows} rows of {cols} columns are more cells"))),
        }
    }

    /// Stops a text with no header once it has too many cells.
    pub(crate) fn check_so_far(&self, cells: usize) -> Result<()> {
        if cells > self.max_cells { Err(self.too_large("the map has more cells")) } else { Ok(()) }
    }

    fn too_large(&self, what: &str) -> Error {
        fault!("{what} than the limit of {}; if that is meant, raise --max-cells", self.max_cells)
    }
}
