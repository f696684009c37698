//! Points from GeoJSON, and ways to it.

use std::io::Write;

use gridway::{Cell, Places};
use serde_json::{Value, json};

use crate::base::fault::Result;
use crate::content::feature::{Feature, Geometry, rounded_coordinate};
use crate::content::locator::Locator;
use crate::fault;
use crate::geo::crs::proj::Reprojection;
use crate::geo::crs::system::Crs;
use crate::geo::frame::Frame;

/// What the positions of a file are given in.
enum Coordinates {
    Wgs84,
    OfTheMap,
    /// Another CRS, which the file names in its `crs` member.
    Other(Box<Reprojection>),
}

impl Coordinates {
    fn of(root: &Value, frame: &Frame) -> Result<Self> {
        let Some(own) = &frame.crs else { return Ok(Self::Wgs84) };
        if root["crs"].is_null() {
            return Ok(Self::Wgs84);
        }
        let Some(name) = root["crs"]["properties"]["name"].as_str() else {
            return Err(fault!("its crs member has no name; use CSV, with x and y in the map's coordinates"));
        };
        let named = Crs::parse(name)?;
        Ok(if named.text() == own.text() { Self::OfTheMap } else { Self::Other(Box::new(named.reprojection()?)) })
    }

    fn locate(&self, point: (f64, f64), locator: &Locator<'_>) -> Result<Cell> {
        match self {
            Self::Wgs84 => locator.at_degrees(point),
            Self::OfTheMap => locator.at_coordinates(point),
            Self::Other(reprojection) => locator.at_degrees(reprojection.to_degrees(point)?),
        }
    }
}

pub(crate) fn read_points(text: &str, locator: &Locator<'_>) -> Result<Places> {
    let root: Value = serde_json::from_str(text).map_err(|error| fault!("this is not valid JSON: {error}"))?;
    let coordinates = Coordinates::of(&root, locator.frame)?;
    // A file may be a single feature, or a bare geometry.
    let features = root["features"].as_array().map_or(std::slice::from_ref(&root), Vec::as_slice);
    let mut places = Places::new();
    for (number, feature) in (1..).zip(features) {
        add_points(&mut places, feature, &coordinates, locator)
            .map_err(|fault| fault.prefixed(format!("feature {number}: ")))?;
    }
    Ok(places)
}

fn add_points(places: &mut Places, feature: &Value, coordinates: &Coordinates, locator: &Locator<'_>) -> Result<()> {
    let cost = start_cost(feature)?;
    for position in positions(feature.get("geometry").unwrap_or(feature))? {
        let point = position[0].as_f64().zip(position[1].as_f64());
        let point = point.ok_or_else(|| fault!("a position needs two numbers"))?;
        places.push_with_cost(coordinates.locate(point, locator)?, cost);
    }
    Ok(())
}

fn start_cost(feature: &Value) -> Result<f64> {
    let given = &feature["properties"]["start_cost"];
    let cost = match given {
        Value::Null => Some(0.0),
        Value::String(text) => text.parse().ok(),
        _ => given.as_f64(),
    };
    cost.ok_or_else(|| fault!("start_cost is {given}"))
}

fn positions(geometry: &Value) -> Result<Vec<&Value>> {
    let list = |key: &str| geometry[key].as_array().map(Vec::as_slice).unwrap_or_default().iter();
    match geometry["type"].as_str() {
        Some("Point") => Ok(vec![&geometry["coordinates"]]),
        Some("MultiPoint") => Ok(list("coordinates").collect()),
        Some("GeometryCollection") => Ok(list("geometries").map(positions).collect::<Result<Vec<_>>>()?.concat()),
        Some(other) => Err(fault!("a {} is no point; burn it into a raster with gdal_rasterize", other.escape_debug())),
        None => Err(fault!("it has no geometry")),
    }
}

/// The way to WGS 84, or `None` where the map's own coordinates are written.
pub(crate) fn reprojection(frame: &Frame) -> Result<Option<Reprojection>> {
    frame.placed_crs().map(Crs::reprojection).transpose()
}

pub(crate) fn write(out: &mut impl Write, features: &[Feature<'_>], frame: &Frame) -> Result<()> {
    let reprojection = reprojection(frame)?;
    let position = |&cell: &Cell| {
        let (x, y) = match &reprojection {
            Some(reprojection) => reprojection.to_degrees(frame.centre(cell))?,
            None => frame.centre(cell),
        };
        Ok([x, y].map(rounded_coordinate))
    };
    write!(out, r#"{{"type":"FeatureCollection","features":["#)?;
    for (number, feature) in features.iter().enumerate() {
        let points: Vec<[f64; 2]> = feature.cells.iter().map(position).collect::<Result<_>>()?;
        let geometry = match (feature.geometry, &points[..]) {
            // A line needs two positions.
            (Geometry::Way, [point]) => json!({"type": "LineString", "coordinates": [point, point]}),
            (Geometry::Way, _) => json!({"type": "LineString", "coordinates": points}),
            (Geometry::Points, [point]) => json!({"type": "Point", "coordinates": point}),
            (Geometry::Points, _) => json!({"type": "MultiPoint", "coordinates": points}),
        };
        let feature = json!({"type": "Feature", "properties": feature.properties, "geometry": geometry});
        write!(out, "{}\n{feature}", if number > 0 { "," } else { "" })?;
    }
    Ok(writeln!(out, "\n]}}")?)
}
