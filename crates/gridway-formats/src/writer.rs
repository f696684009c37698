//! Writing rasters, in the format that the name asks for.

use std::ops::Range;
use std::path::{Path, PathBuf};

use gridway::Grid;

use crate::error::Error;
use crate::esri_ascii;
use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::geotiff;
use crate::npy;
use crate::sink::{Sink, write_buffered, write_bytes};
use crate::source::extension;
use crate::staging::Staging;
use crate::table;

/// Writes a grid as `.tif`, `.asc` (with a `.prj`), `.npy` or `.csv`, whole or not at all. NaN is nodata.
///
/// # Errors
/// If the name has another ending, the frame has another size or does not suit the format, or writing fails.
pub fn write_raster(path: impl AsRef<Path>, grid: &Grid<'_>, frame: &Frame) -> Result<(), Error> {
    let (path, mut staging) = (path.as_ref(), Staging::default());
    frame.check_shared_by(&Frame::new(grid.rows(), grid.cols())).map_err(|error| error.in_file(path.display()))?;
    let threads = gridway::internal::all_cores();
    RasterFormat::of(path, frame)?.write(&mut staging, path, Samples::Floats(&grid.to_slice()), frame, threads)?;
    Ok(staging.commit()?)
}

/// The values of a raster, row after row.
#[derive(Clone, Copy)]
pub enum Samples<'a> {
    /// Costs or times.
    Floats(&'a [f64]),
    /// Numbers of sources.
    Numbers(&'a [i32]),
    /// Classes.
    Classes(&'a [u8]),
}

impl<'a> Samples<'a> {
    pub(crate) fn len(self) -> usize {
        match self {
            Self::Floats(values) => values.len(),
            Self::Numbers(values) => values.len(),
            Self::Classes(values) => values.len(),
        }
    }

    pub(crate) fn bytes_each(self) -> usize {
        match self {
            Self::Floats(_) => 8,
            Self::Numbers(_) => 4,
            Self::Classes(_) => 1,
        }
    }

    pub(crate) fn part(self, range: Range<usize>) -> Self {
        match self {
            Self::Floats(values) => Self::Floats(&values[range]),
            Self::Numbers(values) => Self::Numbers(&values[range]),
            Self::Classes(values) => Self::Classes(&values[range]),
        }
    }

    pub(crate) fn values(self) -> impl Iterator<Item = f64> + 'a {
        (0..self.len()).map(move |index| match self {
            Self::Floats(values) => values[index],
            Self::Numbers(values) => values[index].into(),
            Self::Classes(values) => values[index].into(),
        })
    }
}

/// How a raster is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RasterFormat {
    /// Deflated, with the georeference and statistics.
    GeoTiff,
    /// With a `.prj` where the CRS is known.
    EsriAscii,
    /// NumPy's.
    Npy,
    /// Bare numbers.
    Csv,
}

impl RasterFormat {
    /// The format that a name asks for.
    ///
    /// # Errors
    /// If there is none, or it cannot hold this frame.
    pub fn of(path: &Path, frame: &Frame) -> Result<Self> {
        match extension(path).as_str() {
            "tif" | "tiff" => Ok(Self::GeoTiff),
            "asc" => esri_ascii::placement(frame).map(|_| Self::EsriAscii),
            "npy" => Ok(Self::Npy),
            "csv" => Ok(Self::Csv),
            _ => Err(fault!("rasters are written as .tif, .asc, .npy or .csv; give the name one of those endings")),
        }
        .map_err(|error| error.in_file(path.display()))
    }

    /// The names of the files that are written beside the raster.
    pub fn sidecar_names(self, name: &Path, frame: &Frame) -> Vec<PathBuf> {
        self.sidecars(name, frame).into_iter().map(|(name, _)| name).collect()
    }

    /// Those files, each with its content.
    fn sidecars<'f>(self, name: &Path, frame: &'f Frame) -> Vec<(PathBuf, &'f str)> {
        match (self, frame.crs.as_ref().and_then(|crs| crs.wkt())) {
            (Self::EsriAscii, Some(wkt)) => vec![(name.with_extension("prj"), wkt)],
            (Self::EsriAscii, None) | (Self::GeoTiff | Self::Npy | Self::Csv, _) => Vec::new(),
        }
    }

    /// Writes a raster.
    ///
    /// # Errors
    /// If that fails.
    pub fn write(
        self,
        sink: &mut dyn Sink,
        path: &Path,
        samples: Samples<'_>,
        frame: &Frame,
        threads: usize,
    ) -> Result<()> {
        for (sidecar, content) in self.sidecars(path, frame) {
            write_bytes(sink, &sidecar, content.as_bytes())?;
        }
        write_buffered(sink, path, |out| match self {
            Self::GeoTiff => geotiff::write(out, samples, frame, threads),
            Self::EsriAscii => esri_ascii::write(out, samples, frame),
            Self::Npy => npy::write(out, samples, frame),
            Self::Csv => table::grid::write(out, samples, frame),
        })
    }
}
