//! Map files and contest input.

use std::path::PathBuf;

use gridway::{Cell, Map, Terrain};
use gridway_contest::{Input, Problem};
use gridway_formats::internal::{Disk, Drawing, Fault, Feature, FeatureFormat, Geometry, Staging, detect_format};
use gridway_formats::{Format, Reader};
use pyo3::prelude::*;

use crate::convert::{Array, Floats, Pair, array, cells, engine, file, pairs, refuse};
use crate::map::AnyMap;

/// Where a grid lies.
#[pyclass(frozen, module = "gridway._native")]
pub struct Frame(pub gridway_formats::Frame);

#[pymethods]
impl Frame {
    #[new]
    fn new(shape: Pair, transform: Option<[f64; 6]>, crs: Option<&str>) -> PyResult<Self> {
        let frame = transform
            .into_iter()
            .try_fold(gridway_formats::Frame::new(shape.0, shape.1), gridway_formats::Frame::with_transform);
        frame
            .and_then(|frame| crs.into_iter().try_fold(frame, gridway_formats::Frame::with_crs))
            .map(Self)
            .map_err(file)
    }

    fn describe(&self) -> (Option<[f64; 6]>, Option<String>) {
        (self.0.transform(), self.0.crs())
    }

    /// The width and height of cells: once, or for each row where they vary.
    fn sizes(&self) -> PyResult<Vec<(f64, f64)>> {
        self.0.measure(Map::new(self.0.rows(), 1).map_err(engine)?).map_err(file)?;
        let sizes: Vec<_> = (0..self.0.rows()).map(|row| self.0.cell_size(row)).collect();
        Ok(if sizes.iter().all(|size| *size == sizes[0]) { sizes[..1].to_vec() } else { sizes })
    }

    fn cell_at(&self, x: f64, y: f64) -> Option<Pair> {
        self.0.cell_at(x, y).map(|cell| (cell.row, cell.col))
    }
}

/// The keywords of the package's `read`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Reading {
    format: Option<String>,
    legend: Option<String>,
    band: Option<usize>,
    threshold: u8,
    unknown_free: bool,
    max_cells: usize,
}

/// The values, the format, the frame, the people, exits, doors, hazards and fires, and the warnings.
type Content<'py> = (Array<'py, f64>, String, Frame, [Vec<Pair>; 5], Vec<String>);

#[pyfunction]
pub fn read(py: Python<'_>, path: PathBuf, options: Reading) -> PyResult<Content<'_>> {
    let read = || -> Result<_, Fault> {
        let mut reader =
            Reader::new().threshold(options.threshold).unknown_free(options.unknown_free).max_cells(options.max_cells);
        reader = options.band.into_iter().fold(reader, Reader::band);
        reader = options.legend.as_deref().map(str::parse).transpose()?.into_iter().fold(reader, Reader::legend);
        let format =
            options.format.as_deref().map_or_else(|| detect_format(&reader, &Disk, &path), |name| Ok(name.parse()?))?;
        let reader = reader.format(format);
        // Bare numbers may be heights or times, so they are not held to the rules for costs.
        if options.legend.is_none() && !matches!(format, Format::Text | Format::Image | Format::Ros | Format::MovingAi)
        {
            let raster = reader.raster(&path)?;
            let (frame, warnings) = (raster.frame().clone(), raster.warnings().to_vec());
            return Ok((raster.into_grid().into_vec(), format, frame, Default::default(), warnings));
        }
        let file = reader.map(&path)?;
        let map = file.map();
        let all = || (0..map.rows()).flat_map(|row| (0..map.cols()).map(move |col| Cell::new(row, col)));
        let having = |role: fn(Terrain) -> bool| {
            pairs(&all().filter(|&cell| map.get(cell).is_some_and(role)).collect::<Vec<_>>())
        };
        let still = |terrain: Terrain| terrain.is_hazard() && !terrain.is_fire();
        let places = [
            pairs(file.people()),
            pairs(file.exits()),
            having(Terrain::is_door),
            having(still),
            having(Terrain::is_fire),
        ];
        let costs = all().filter_map(|cell| map.get(cell)).map(Terrain::cost).collect();
        Ok((costs, format, file.frame().clone(), places, file.warnings().to_vec()))
    };
    let (values, format, frame, places, warnings) = py.detach(read).map_err(file)?;
    Ok((array(py, frame.cols(), values), format.to_string(), Frame(frame), places, warnings))
}

#[pyfunction]
pub fn write_raster(py: Python<'_>, path: PathBuf, values: Floats<'_>, frame: &Frame) -> PyResult<()> {
    let grid = values.borrowed()?;
    py.detach(|| gridway_formats::write_raster(path, &grid, &frame.0)).map_err(file)
}

#[pyfunction]
pub fn write_map(
    py: Python<'_>,
    path: PathBuf,
    map: AnyMap<'_>,
    places: [Vec<Pair>; 2],
    frame: &Frame,
) -> PyResult<()> {
    let [people, exits] = places.map(cells);
    map.ask(py, 1, |map, _| {
        let mut staging = Staging::default();
        let drawing = Drawing { map, people: &people, exits: &exits };
        Ok(gridway_formats::internal::write_map(&mut staging, &path, &drawing, &frame.0)
            .and_then(|()| staging.commit()))
    })?
    .map_err(file)
}

/// Each way is its properties as JSON, its cells, and whether they follow one another.
#[pyfunction]
pub fn write_ways(path: PathBuf, ways: Vec<(String, Vec<Pair>, bool)>, frame: &Frame) -> PyResult<()> {
    let ways: Vec<_> = ways.into_iter().map(|(properties, pairs, is_way)| (properties, cells(pairs), is_way)).collect();
    let features = ways.iter().map(|(properties, cells, is_way)| {
        Ok(Feature {
            properties: serde_json::from_str(properties).map_err(refuse)?,
            cells,
            geometry: if *is_way { Geometry::Way } else { Geometry::Points },
        })
    });
    let (features, mut staging) = (features.collect::<PyResult<Vec<_>>>()?, Staging::default());
    let written =
        FeatureFormat::of(&path, &frame.0).and_then(|format| format.write(&mut staging, &path, &features, &frame.0));
    written.and_then(|()| staging.commit()).map_err(file)
}

#[pyfunction]
pub fn solve(py: Python<'_>, problem: &str, text: &[u8], strict: bool) -> PyResult<String> {
    let problem: Problem = problem.parse().map_err(|known| refuse(format_args!("problem: {known}")))?;
    let solve = || -> Result<String, Fault> {
        let mut input = Input::new(problem, text, strict)?;
        let (answers, outcome) = gridway_contest::solve(&mut input, gridway::internal::all_cores());
        outcome.and_then(|()| input.finish())?;
        Ok(answers.iter().flat_map(|answer| [answer.to_string(), "\n".to_owned()]).collect())
    };
    py.detach(solve).map_err(file)
}
