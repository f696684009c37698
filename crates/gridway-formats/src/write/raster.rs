//! Writing rasters, in the format that the name asks for.

use std::path::{Path, PathBuf};

use gridway::Grid;
use gridway::internal::all_cores;

use crate::base::error::Error;
use crate::base::fault::Result;
use crate::content::samples::Samples;
use crate::fault;
use crate::files::name::extension;
use crate::files::sink::{Sink, write_buffered, write_bytes};
use crate::files::staging::Staging;
use crate::formats::{esri_ascii, geotiff, npy, table};
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;

/// Writes a grid as `.tif`, `.asc` (with a `.prj`), `.npy` or `.csv`, whole or not at all. NaN is nodata.
///
/// # Errors
/// If the name has another ending, the frame has another size or does not suit the format, or writing fails.
pub fn write_raster(path: impl AsRef<Path>, grid: &Grid<'_>, frame: &Frame) -> Result<(), Error> {
    let name = path.as_ref();
    check_same_grid(frame, &Frame::new(grid.rows(), grid.cols())).map_err(|fault| fault.in_file(name.display()))?;
    let mut staging = Staging::default();
    RasterFormat::of(name, frame)?.write(&mut staging, name, Samples::Floats(&grid.to_slice()), frame, all_cores())?;
    Ok(staging.commit()?)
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
    pub fn of(name: &Path, frame: &Frame) -> Result<Self> {
        let format = match extension(name).as_str() {
            "tif" | "tiff" => Ok(Self::GeoTiff),
            "asc" => esri_ascii::writable_transform(frame).map(|_| Self::EsriAscii),
            "npy" => Ok(Self::Npy),
            "csv" => Ok(Self::Csv),
            _ => Err(fault!("rasters are written as .tif, .asc, .npy or .csv; give the name one of those endings")),
        };
        format.map_err(|fault| fault.in_file(name.display()))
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
        name: &Path,
        samples: Samples<'_>,
        frame: &Frame,
        threads: usize,
    ) -> Result<()> {
        for (sidecar, content) in self.sidecars(name, frame) {
            write_bytes(sink, &sidecar, content.as_bytes())?;
        }
        write_buffered(sink, name, |out| match self {
            Self::GeoTiff => geotiff::write::write(out, samples, frame, threads),
            Self::EsriAscii => esri_ascii::write(out, samples, frame),
            Self::Npy => npy::write(out, samples, frame),
            Self::Csv => table::grid::write(out, samples, frame),
        })
    }
}
