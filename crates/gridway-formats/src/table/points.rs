//! A table of places.

use csv::StringRecord;

use super::Table;
use crate::fault;
use crate::fault::Result;
use crate::message::excerpt;
use crate::places::{Locator, PlaceList};

#[derive(Clone, Copy)]
enum Axes {
    Cells,
    Own,
    Degrees,
}

const COLUMNS: [(Axes, [&[&str]; 2]); 3] = [
    (Axes::Cells, [&["row"], &["col", "column"]]),
    (Axes::Own, [&["x", "easting"], &["y", "northing"]]),
    (Axes::Degrees, [&["lon", "lng", "long", "longitude"], &["lat", "latitude"]]),
];

fn column(header: &StringRecord, names: &[&str]) -> Option<usize> {
    header.iter().position(|name| names.contains(&name.to_lowercase().replace([' ', '_', '-'], "").as_str()))
}

/// The places, or `None` if no header names their columns.
pub(crate) fn read(table: &Table, locator: &Locator<'_>) -> Result<Option<PlaceList>> {
    let axes = |record: &StringRecord| {
        COLUMNS.iter().find_map(|(axes, [a, b])| Some((*axes, [column(record, a)?, column(record, b)?])))
    };
    let mut records = table.records();
    let Some((header, (axes, columns))) = records.by_ref().take(30).find_map(|(_, r)| axes(&r).map(|axes| (r, axes)))
    else {
        return Ok(None);
    };
    let (cost_column, mut list) = (column(&header, &["startcost"]), PlaceList::default());
    for (line, record) in records.filter(|(_, record)| !record.as_slice().is_empty() && *record != header) {
        if record.iter().skip(header.len()).any(|field| !field.is_empty()) {
            let (found, named) = (record.len(), header.len());
            return Err(fault!("this row has {found} fields, but the header has {named}; are there decimal commas?")
                .at_line(line));
        }
        let number = |col: usize, missing: Option<f64>| {
            let field = record.get(col).unwrap_or_default();
            let value = table.number(field).map_err(|error| error.at_line(line).at_column(col + 1))?;
            let value = value.and_then(|value| if value.is_nan() { missing } else { Some(value) });
            value.ok_or_else(|| {
                fault!("{} must be a number, not {}", &header[col], excerpt(field)).at_line(line).at_column(col + 1)
            })
        };
        let point = (number(columns[0], None)?, number(columns[1], None)?);
        let cell = match axes {
            Axes::Cells => locator.cell(point),
            Axes::Own => locator.own(point),
            Axes::Degrees => locator.degrees(point),
        };
        let cost = cost_column.map_or(Ok(0.0), |col| number(col, Some(0.0)))?;
        list.places.push_with_cost(cell.map_err(|error| error.at_line(line))?, cost);
    }
    Ok(Some(list))
}
