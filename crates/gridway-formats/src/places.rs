//! Places, as users name them: a cell, a point, the edge or a file.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use gridway::{Cell, Map, Places};

use crate::crs::{Link, Unit};
use crate::fault;
use crate::fault::Result;
use crate::format::Format;
use crate::frame::Frame;
use crate::geojson;
use crate::message::Mention;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::raster::Numbers;
use crate::read;
use crate::reader::Reader;
use crate::source::Source;
use crate::store::Store;
use crate::table;
use crate::table::Table;

/// The places that one argument stands for.
#[derive(Default)]
pub struct PlaceList {
    /// In order; those of a raster in reading order.
    pub places: Places,
    /// For a raster, its cells by value, in the order in which the values first appear.
    pub sites: Vec<Vec<Cell>>,
}

/// Finds the open cell that a point stands for.
pub(crate) struct Locator<'a> {
    pub frame: &'a Frame,
    map: &'a Map<'a>,
    link: OnceCell<Link>,
}

impl Locator<'_> {
    pub fn cell(&self, (row, col): (f64, f64)) -> Result<Cell> {
        let (rows, cols) = (self.frame.rows(), self.frame.cols());
        if row.fract() != 0.0 || col.fract() != 0.0 {
            return Err(fault!(
                "a row and a column are whole numbers, unlike {row} and {col}; for coordinates use x and y"
            ));
        }
        if !((0.0..rows as f64).contains(&row) && (0.0..cols as f64).contains(&col)) {
            return Err(fault!(
                "[{row}, {col}] is off the map, which has {rows} rows and {cols} columns, counted from 0"
            ));
        }
        self.open(Cell::new(row as usize, col as usize))
    }

    fn open(&self, cell: Cell) -> Result<Cell> {
        match self.map.get(cell) {
            _ if self.map.is_open(cell) => Ok(cell),
            Some(terrain) if !terrain.is_wall() => Err(fault!("{cell} is within ")
                .mention(Mention::of("radius"))
                .text(" of a wall; move it or lower that")
                .at_cell(cell)),
            _ => Err(fault!("{cell} is on a wall or on nodata; move it to an open cell").at_cell(cell)),
        }
    }

    /// From the map's own coordinates.
    pub fn own(&self, (x, y): (f64, f64)) -> Result<Cell> {
        let frame = self.frame;
        if let Some(cell) = frame.cell_at(x, y) {
            return self.open(cell);
        }
        let [west, south, east, north] = frame.bounds();
        let projected = frame.unit() != Unit::Degrees && (frame.crs.is_some() || west.abs().max(north.abs()) > 1e4);
        let hint = if projected && x.abs().max(y.abs()) <= 180.0 {
            "; these look like degrees, but the map is projected: give them as GeoJSON, or as a CSV with lon,lat"
        } else if frame.cell_at(y, x).is_some() {
            "; x and y look swapped"
        } else {
            ""
        };
        Err(fault!("({x}, {y}) is off the map, which covers x {west} to {east} and y {south} to {north}{hint}"))
    }

    /// From WGS 84; on a map with no CRS, from its own coordinates.
    pub fn degrees(&self, (lon, lat): (f64, f64)) -> Result<Cell> {
        let Some(crs) = &self.frame.crs else {
            return self.own((lon, lat)).map_err(|error| error.text(" (the map has no CRS to reproject to)"));
        };
        if self.link.get().is_none() {
            let _ = self.link.set(crs.link()?);
        }
        if lat.abs() > 90.0 || lon.abs() > 360.0 {
            let mend = "they come in that order, and projected points need a crs member or a CSV with x,y";
            return Err(fault!("({lon}, {lat}) is no longitude and latitude: {mend}"));
        }
        let (x, y) = self.link.get().expect("just set").to_own((lon, lat))?;
        // Grids of the whole earth often count longitude from 0 to 360.
        let turned = self.frame.unit() == Unit::Degrees && self.frame.cell_at(x + 360.0, y).is_some();
        self.own((if turned { x + 360.0 } else { x }, y))
            .map_err(|error| error.prefixed(format!("longitude {lon}, latitude {lat}: ")))
    }
}

/// Reads `ROW,COL`, `xy:X,Y`, `edge`, or the name of a CSV, GeoJSON or raster.
///
/// # Errors
/// If it is none of these or holds no place, or a place is on a wall or off the map.
pub fn read_places(
    reader: &Reader,
    store: &dyn Store,
    text: &str,
    map: &Map<'_>,
    frame: &Frame,
    notes: &mut Notes,
) -> Result<PlaceList> {
    let locator = Locator { frame, map, link: OnceCell::new() };
    let one = |cell: Cell| PlaceList { places: cell.into(), ..PlaceList::default() };
    let pair = |text: &str| {
        let (first, second) = text.trim().trim_matches(['[', ']', '(', ')']).split_once(',')?;
        Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
    };
    if text.eq_ignore_ascii_case("edge") {
        Ok(PlaceList { places: Places::edge(), ..PlaceList::default() })
    } else if let Some(point) = text.strip_prefix("xy:") {
        locator.own(pair(point).ok_or_else(|| fault!("give two numbers, as in xy:493854.6,4364131.2"))?).map(one)
    } else if let Some(point) = pair(text) {
        let as_xy = frame.transform().is_some() && frame.cell_at(point.0, point.1).is_some();
        let hint = if as_xy { format!("; for map coordinates write xy:{text}") } else { String::new() };
        locator.cell(point).map(one).map_err(|error| error.text(hint))
    } else {
        let source = Source::open(store, Path::new(text)).map_err(|fault| match fault.io_kind() {
            Some(ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename) => {
                fault!("{} is not ROW,COL, xy:X,Y or edge, and there is no such file", excerpt(text))
            }
            _ => fault,
        })?;
        source.read_with(notes, |source, notes| from_file(&reader.options, source, &locator, notes))
    }
}

fn from_file(options: &Options, source: Source<'_>, locator: &Locator<'_>, notes: &mut Notes) -> Result<PlaceList> {
    let lines = source.first_lines();
    let list = if Format::by_signature(&source.head)?.or_else(|| Format::by_header(&lines)).is_some() {
        from_raster(read::numbers(source, options, Some(locator.frame), notes)?, locator)?
    } else if lines.first().is_some_and(|line| line.starts_with('{')) {
        geojson::read_points(&source.into_lines().text()?, locator)?
    } else {
        let table = Table::new(source.into_lines().text()?);
        if let Some(list) = table::points::read(&table, locator)? {
            list
        } else {
            let numbers = table::grid::from_table(&table, options, Some(locator.frame), notes).ok();
            let numbers = numbers.filter(|numbers| locator.frame.check_shared_by(&numbers.frame).is_ok());
            let mend = "add a first line that says row,col or x,y";
            from_raster(numbers.ok_or_else(|| fault!("no header names the columns of places; {mend}"))?, locator)?
        }
    };
    if list.places.is_empty() { Err(fault!("the file holds no places")) } else { Ok(list) }
}

fn from_raster(numbers: Numbers, locator: &Locator<'_>) -> Result<PlaceList> {
    let ((grid, _), mut list, mut site_of) = (numbers.into_grid()?, PlaceList::default(), HashMap::new());
    for (index, value) in grid.values().enumerate().filter(|(_, value)| *value != 0.0 && !value.is_nan()) {
        let cell = locator.open(Cell::new(index / grid.cols(), index % grid.cols()))?;
        let site = *site_of.entry(value.to_bits()).or_insert(list.sites.len());
        list.sites.resize_with(list.sites.len().max(site + 1), Vec::new);
        list.sites[site].push(cell);
        list.places.push(cell);
    }
    Ok(list)
}
