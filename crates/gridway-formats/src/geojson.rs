//! Points from GeoJSON, and ways to it.

use std::io::Write;

use serde_json::{Value, json};

use crate::crs::{Crs, Link};
use crate::fault;
use crate::fault::Result;
use crate::features::{Feature, Geometry};
use crate::frame::Frame;
use crate::places::{Locator, PlaceList};

pub(crate) fn read_points(text: &str, locator: &Locator<'_>) -> Result<PlaceList> {
    let root: Value = serde_json::from_str(text).map_err(|error| fault!("this is not valid JSON: {error}"))?;
    let own = locator.frame.crs.as_ref();
    let named = root["crs"]["properties"]["name"].as_str().filter(|_| own.is_some()).map(Crs::parse).transpose()?;
    if named.is_none() && own.is_some() && !root["crs"].is_null() {
        return Err(fault!("its crs member has no name; use CSV, with x and y in the map's coordinates"));
    }
    let same = named.as_ref().is_some_and(|named| named.text() == own.and_then(|own| own.text()));
    let link = named.filter(|_| !same).map(|named| named.link()).transpose()?;
    let locate = |point| match &link {
        _ if same => locator.own(point),
        Some(link) => locator.degrees(link.to_degrees(point)?),
        None => locator.degrees(point),
    };

    let mut list = PlaceList::default();
    let features = root["features"].as_array().map_or(std::slice::from_ref(&root), Vec::as_slice);
    for (number, feature) in (1..).zip(features) {
        let mut add = || {
            let cost = match &feature["properties"]["start_cost"] {
                Value::Null => 0.0,
                cost => cost
                    .as_f64()
                    .or_else(|| cost.as_str()?.parse().ok())
                    .ok_or_else(|| fault!("start_cost is {cost}"))?,
            };
            for position in positions(feature.get("geometry").unwrap_or(feature))? {
                let point = position[0].as_f64().zip(position[1].as_f64());
                list.places.push_with_cost(locate(point.ok_or_else(|| fault!("a position needs two numbers"))?)?, cost);
            }
            Ok(())
        };
        add().map_err(|error: crate::fault::Fault| error.prefixed(format!("feature {number}: ")))?;
    }
    Ok(list)
}

fn positions(geometry: &Value) -> Result<Vec<&Value>> {
    let list = |key: &str| geometry[key].as_array().into_iter().flatten();
    match geometry["type"].as_str() {
        Some("Point") => Ok(vec![&geometry["coordinates"]]),
        Some("MultiPoint") => Ok(list("coordinates").collect()),
        Some("GeometryCollection") => Ok(list("geometries").map(positions).collect::<Result<Vec<_>>>()?.concat()),
        Some(other) => Err(fault!("a {} is no point; burn it into a raster with gdal_rasterize", other.escape_debug())),
        None => Err(fault!("it has no geometry")),
    }
}

pub(crate) fn link(frame: &Frame) -> Result<Option<Link>> {
    frame.crs.as_ref().filter(|_| frame.transform().is_some()).map(|crs| crs.link()).transpose()
}

pub(crate) fn write(out: &mut impl Write, features: &[Feature<'_>], frame: &Frame) -> Result<()> {
    let link = link(frame)?;
    let position = |cell: &gridway::Cell| {
        let (x, y) = link.as_ref().map_or(Ok(frame.centre(*cell)), |link| link.to_degrees(frame.centre(*cell)))?;
        // A tenth of a millimetre, which also hides the last bits in which machines' sines differ.
        Ok([x, y].map(|value| (value * 1e9).round() / 1e9))
    };
    write!(out, r#"{{"type":"FeatureCollection","features":["#)?;
    for (number, feature) in features.iter().enumerate() {
        let mut points: Vec<[f64; 2]> = feature.cells.iter().map(position).collect::<Result<_>>()?;
        let geometry = if feature.geometry == Geometry::Way {
            points.resize(points.len().max(2), points[0]);
            json!({"type": "LineString", "coordinates": points})
        } else if let [point] = points[..] {
            json!({"type": "Point", "coordinates": point})
        } else {
            json!({"type": "MultiPoint", "coordinates": points})
        };
        let feature = json!({"type": "Feature", "properties": feature.properties, "geometry": geometry});
        write!(out, "{}\n{feature}", if number > 0 { "," } else { "" })?;
    }
    Ok(writeln!(out, "\n]}}")?)
}
