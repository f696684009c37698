//! Where a grid lies: its georeference.

use std::fmt;
use std::sync::Arc;

use gridway::{Cell, Map};

use crate::crs::{Crs, Unit};
use crate::error::Error;
use crate::fault;
use crate::fault::Fault;
use crate::fault::Result;

/// Without a georeference, x counts columns and y rows, as in GDAL.
const IDENTITY: [f64; 6] = [0.0, 1.0, 0.0, 0.0, 0.0, 1.0];

/// The size of a grid, how its cells map to coordinates, and the coordinate reference system (CRS), if it has them.
///
/// ```
/// let frame = gridway_formats::Frame::new(2, 2).with_transform([500.0, 10.0, 0.0, 80.0, 0.0, -10.0])?;
/// assert_eq!(frame.centre((0, 1)), (515.0, 75.0));
/// assert_eq!(frame.cell_at(499.0, 75.0), None);
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Frame {
    rows: usize,
    cols: usize,
    transform: Option<[f64; 6]>,
    pub(crate) crs: Option<Arc<Crs>>,
}

impl Frame {
    /// A grid with no georeference, on which x counts columns and y rows.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, transform: None, crs: None }
    }

    /// Sets the transform, in GDAL's order: the top left corner of a cell is at `x = t[0] + col t[1] + row t[2]`,
    /// `y = t[3] + col t[4] + row t[5]`.
    ///
    /// # Errors
    /// If it is not finite or gives cells no area.
    pub fn with_transform(self, transform: [f64; 6]) -> Result<Self, Error> {
        let [_, a, b, _, c, d] = transform;
        if !(transform.iter().all(|term| term.is_finite()) && (a * d - b * c).is_normal()) {
            return Err(fault!(
                "the georeference {transform:?} gives cells no size; mend it with gdal_edit.py -a_ullr"
            )
            .into());
        }
        Ok(Self { transform: Some(transform), ..self })
    }

    /// Sets the CRS, from `EPSG:CODE` or WKT.
    ///
    /// # Errors
    /// If the text is neither.
    pub fn with_crs(self, crs: &str) -> Result<Self, Error> {
        Ok(Self { crs: Some(Arc::new(Crs::parse(crs)?)), ..self })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The transform, as [`with_transform`](Self::with_transform) takes it.
    pub fn transform(&self) -> Option<[f64; 6]> {
        self.transform
    }

    /// The CRS as `EPSG:CODE` or WKT, if there is one that can be put so.
    pub fn crs(&self) -> Option<String> {
        self.crs.as_ref()?.text()
    }

    /// The coordinates of the centre of a cell.
    pub fn centre(&self, cell: impl Into<Cell>) -> (f64, f64) {
        let cell = cell.into();
        self.point(cell.row as f64 + 0.5, cell.col as f64 + 0.5)
    }

    /// The cell that holds a point, or `None` off the grid.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let [left, x_col, x_row, top, y_col, y_row] = self.transform.unwrap_or(IDENTITY);
        let (x, y, area) = (x - left, y - top, x_col * y_row - x_row * y_col);
        let (row, col) = if x_row == 0.0 && y_col == 0.0 {
            (y / y_row, x / x_col)
        } else {
            ((y * x_col - x * y_col) / area, (x * y_row - y * x_row) / area)
        };
        let inside = (0.0..self.rows as f64).contains(&row) && (0.0..self.cols as f64).contains(&col);
        inside.then(|| Cell::new(row as usize, col as usize))
    }

    /// The width and height of the cells of a row: in metres if there is a CRS, else in the map's own units.
    pub fn cell_size(&self, row: usize) -> (f64, f64) {
        let [_, x_col, x_row, _, y_col, y_row] = self.transform.unwrap_or(IDENTITY);
        let mut sides = [libm::hypot(x_col, y_col), libm::hypot(x_row, y_row)];
        if x_row != 0.0 {
            // Undo the rounding of the rotation, so that square cells stay square.
            sides = sides.map(|side| format!("{side:.13e}").parse().unwrap_or(side));
        }
        match self.unit() {
            Unit::Metres(metres) => (sides[0] * metres, sides[1] * metres),
            Unit::Degrees => {
                let (east, north) = metres_per_degree(self.centre((row, 0)).1);
                (sides[0] * east, sides[1] * north)
            }
        }
    }

    /// Gives a map of this size the lengths of these cells.
    ///
    /// # Errors
    /// If the grid is sheared, or in degrees and rotated or beyond a pole.
    pub fn measure<'a>(&self, map: Map<'a>) -> Result<Map<'a>, Error> {
        let [_, x_col, x_row, _, y_col, y_row] = self.transform.unwrap_or(IDENTITY);
        let sheared = (x_col * x_row + y_col * y_row).abs() > 1e-4 * (x_col * y_row - x_row * y_col).abs();
        let degrees = self.unit() == Unit::Degrees;
        if sheared || (degrees && (x_row != 0.0 || y_col != 0.0)) {
            return Err(fault!("the grid is sheared, or rotated in degrees; straighten it: gdalwarp IN OUT.tif").into());
        }
        if !degrees {
            let (width, height) = self.cell_size(0);
            return Ok(map.with_cell_size(width, height)?);
        }
        if let Some(latitude) = [0, self.rows - 1].map(|row| self.centre((row, 0)).1).iter().find(|y| y.abs() > 90.001)
        {
            let mend = "set the right one: gdal_translate -a_srs EPSG:CODE IN OUT.tif";
            return Err(fault!("the CRS is in degrees, but the grid reaches latitude {latitude}; {mend}").into());
        }
        Ok(map.with_cell_sizes_by_row((0..self.rows).map(|row| self.cell_size(row)))?)
    }

    pub(crate) fn unit(&self) -> Unit {
        self.crs.as_ref().filter(|_| self.transform.is_some()).map_or(Unit::Metres(1.0), |crs| crs.unit)
    }

    fn point(&self, row: f64, col: f64) -> (f64, f64) {
        let [left, x_col, x_row, top, y_col, y_row] = self.transform.unwrap_or(IDENTITY);
        (left + col * x_col + row * x_row, top + col * y_col + row * y_row)
    }

    fn corners(&self) -> [(f64, f64); 4] {
        let (rows, cols) = (self.rows as f64, self.cols as f64);
        [self.point(0.0, 0.0), self.point(0.0, cols), self.point(rows, 0.0), self.point(rows, cols)]
    }

    /// The least x and y, then the greatest.
    pub(crate) fn bounds(&self) -> [f64; 4] {
        let start = [f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY];
        self.corners().iter().fold(start, |b, &(x, y)| [b[0].min(x), b[1].min(y), b[2].max(x), b[3].max(y)])
    }

    /// Checks that another raster has the same cells. One with no georeference needs only the size.
    pub(crate) fn check_shared_by(&self, other: &Self) -> Result<()> {
        let [_, x_col, x_row, _, y_col, y_row] = self.transform.unwrap_or(IDENTITY);
        let allowed = 0.01 * libm::hypot(x_col, y_col).min(libm::hypot(x_row, y_row));
        let close = |(a, b): (&(f64, f64), (f64, f64))| (a.0 - b.0).abs().max((a.1 - b.1).abs()) <= allowed;
        let placed = self.transform.is_some() && other.transform.is_some();
        // Two names for one CRS are common, so compare where they put the grid: within about ten metres.
        let on_earth = |frame: &Self| frame.crs.as_ref()?.link().ok()?.to_degrees(frame.centre((0, 0))).ok();
        let apart =
            on_earth(self).zip(on_earth(other)).is_some_and(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 1e-4);
        if (self.rows, self.cols) == (other.rows, other.cols)
            && (!placed || (self.corners().iter().zip(other.corners()).all(close) && !apart))
        {
            return Ok(());
        }
        let [west, south, east, north] = self.bounds();
        let crs =
            self.crs().filter(|crs| crs.starts_with("EPSG:")).map_or(String::new(), |crs| format!("-t_srs {crs} "));
        let warp = format!(
            "; resample it: gdalwarp {crs}-te {west} {south} {east} {north} -ts {} {} IN OUT.tif",
            self.cols, self.rows
        );
        Err(fault!("its grid is {other}, but the map's is {self}{}", if placed { &warp } else { "" }))
    }
}

/// Checks that a raster has the cells of a map. One with no georeference needs only the size.
///
/// # Errors
/// If it has not. The fault gives both grids, and names no file.
pub fn check_same_grid(map: &Frame, other: &Frame) -> Result<()> {
    map.check_shared_by(other)
}

/// A warning, if lengths on this frame are not the metres that they seem to be.
pub fn frame_warning(frame: &Frame) -> Option<Fault> {
    let [west, south, east, north] = frame.bounds();
    let like_degrees = west.abs().max(east.abs()) <= 360.0 && south.abs().max(north.abs()) <= 90.0 && west != 0.0;
    match &frame.crs {
        Some(crs) if crs.is_web_mercator() => Some(Fault::new(
            "Web Mercator stretches lengths away from the equator; reproject to a local CRS with gdalwarp -t_srs",
        )),
        None if like_degrees && frame.cell_size(0).0 < 0.009 => Some(Fault::new(
            "the grid looks like degrees but has no CRS, so lengths are not metres; add a .prj or a CRS",
        )),
        _ => None,
    }
}

/// The metres in a degree east and in a degree north, on the WGS 84 ellipsoid.
fn metres_per_degree(latitude: f64) -> (f64, f64) {
    const RADIUS: f64 = 6_378_137.0;
    const FLATTENING: f64 = 1.0 / 298.257_223_563;
    let (squared_eccentricity, (sine, cosine)) = (FLATTENING * (2.0 - FLATTENING), libm::sincos(latitude.to_radians()));
    let squeeze = 1.0 - squared_eccentricity * sine * sine;
    let across = RADIUS / squeeze.sqrt();
    ((across * cosine.max(1e-12)).to_radians(), (across * (1.0 - squared_eccentricity) / squeeze).to_radians())
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rows by {} columns", self.rows, self.cols)?;
        if self.transform.is_some() {
            let [first, .., last] = self.corners();
            write!(f, " from ({}, {}) to ({}, {})", first.0, first.1, last.0, last.1)?;
        }
        self.crs.as_ref().map_or(Ok(()), |crs| write!(f, " in {}", crs.name))
    }
}
