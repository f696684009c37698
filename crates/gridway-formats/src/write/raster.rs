//! Writing rasters, in the format that the name asks for.

use std::path::{Path, PathBuf};

use gridway::Grid;
use gridway::internal::all_cores;

use crate::base::error::Error;
use crate::base::fault::Result;
use crate::content::samples::{Band, Samples};
use crate::fault;
use crate::files::name::{extension, with_suffix};
use crate::files::sink::{Sink, write_buffered, write_bytes};
use crate::files::staging::Staging;
use crate::formats::{aux_xml, esri_ascii, geotiff, npy, table};
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;
use crate::write::old_sidecars::{OldSidecars, Placement};

/// Writes a grid as `.tif`, `.asc` (with a `.prj`), `.npy` or `.csv`, whole or not at all. NaN is nodata.
/// Each floor is a band, which `.asc` cannot hold.
///
/// The files that described an older raster of this name are removed: its `.aux.xml`, `.ovr` and `.msk`, and its
/// `.prj` and world file unless another file has them too.
///
/// # Errors
/// If the name has another ending, the frame has another size or does not suit the format, a `.prj` or world file that is not
/// the old raster's would misdescribe this one, or writing fails.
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
        match self.prj_text(frame) {
            Some(_) => vec![name.with_extension("prj")],
            None => Vec::new(),
        }
    }

    /// What is written to a `.prj`, if one is.
    fn prj_text(self, frame: &Frame) -> Option<&str> {
        match self {
            Self::EsriAscii => frame.crs.as_ref()?.wkt(),
            Self::GeoTiff | Self::Npy | Self::Csv => None,
        }
    }

    /// Checks that the sidecars which lie beside this name can be removed, or can stay without doing harm.
    ///
    /// # Errors
    /// If one that would be removed is among the `inputs`, or one belongs to another file and would misdescribe this.
    pub fn check_old_sidecars(self, sink: &dyn Sink, name: &Path, frame: &Frame, inputs: &[PathBuf]) -> Result<()> {
        OldSidecars::find(sink.existing(), name, self.placement(), frame)?.check_none_is_among(inputs, name)
    }

    fn placement(self) -> Placement {
        match self {
            Self::GeoTiff => Placement::Tiff,
            Self::EsriAscii => Placement::EsriAscii,
            Self::Npy | Self::Csv => Placement::Bare,
        }
    }

    /// Writes a raster, and removes the sidecars of the one that it replaces.
    ///
    /// # Errors
    /// If that fails, or a sidecar of another file would misdescribe it.
    pub fn write<'a>(
        self,
        sink: &mut dyn Sink,
        name: &Path,
        band: impl Into<Band<'a>>,
        frame: &Frame,
        threads: usize,
    ) -> Result<()> {
        let band = band.into();
        let frame = &frame.clone().with_floors(band.samples.len() / (frame.rows() * frame.cols()));
        let old_sidecars = OldSidecars::find(sink.existing(), name, self.placement(), frame)?;
        write_buffered(sink, name, |out| match self {
            Self::GeoTiff => geotiff::write::write(out, band, frame, threads),
            Self::EsriAscii => esri_ascii::write(out, band.samples, frame),
            Self::Npy => npy::write(out, band.samples, frame),
            Self::Csv => table::grid::write(out, band.samples, frame),
        })?;
        old_sidecars.remove(sink);
        if let Some(unit) = band.unit.filter(|_| self == Self::EsriAscii) {
            write_bytes(sink, &with_suffix(name, "aux.xml"), aux_xml::with_only_unit(unit).as_bytes())?;
        }
        match self.prj_text(frame) {
            Some(wkt) => old_sidecars.write_prj(sink, &name.with_extension("prj"), wkt),
            None => Ok(()),
        }
    }
}
