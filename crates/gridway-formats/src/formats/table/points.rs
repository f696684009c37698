//! A table of places.

use csv::StringRecord;
use gridway::{Cell, Places};

use crate::base::fault::{Fault, Result};
use crate::base::message::excerpt;
use crate::content::locator::Locator;
use crate::fault;
use crate::formats::table::records::{Table, is_blank};

/// The header is looked for in so many records, since titles may stand above it.
const MOST_RECORDS_TO_HEADER: usize = 30;

/// What the two columns of a point hold.
#[derive(Clone, Copy)]
enum Axes {
    RowAndCol,
    Coordinates,
    Degrees,
}

impl Axes {
    /// In the order of preference, where a table has several.
    const ALL: [Self; 3] = [Self::RowAndCol, Self::Coordinates, Self::Degrees];

    /// The names that the first column may have, and those of the second.
    fn names(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::RowAndCol => [&["row"], &["col", "column"]],
            Self::Coordinates => [&["x", "easting"], &["y", "northing"]],
            Self::Degrees => [&["lon", "lng", "long", "longitude"], &["lat", "latitude"]],
        }
    }

    fn locate(self, point: (f64, f64), locator: &Locator<'_>) -> Result<Cell> {
        match self {
            Self::RowAndCol => locator.at_row_and_col(point),
            Self::Coordinates => locator.at_coordinates(point),
            Self::Degrees => locator.at_degrees(point),
        }
    }
}

/// The record that names the columns, and the indices of those that matter.
struct Header {
    names: StringRecord,
    axes: Axes,
    first: usize,
    second: usize,
    start_cost: Option<usize>,
}

impl Header {
    fn parse(record: &StringRecord) -> Option<Self> {
        let column = |names: &[&str]| {
            record.iter().position(|name| names.contains(&name.to_lowercase().replace([' ', '_', '-'], "").as_str()))
        };
        Axes::ALL.into_iter().find_map(|axes| {
            let [first, second] = axes.names().map(column);
            Some(Self {
                axes,
                first: first?,
                second: second?,
                start_cost: column(&["startcost"]),
                names: record.clone(),
            })
        })
    }

    /// The cell of a record, and its starting cost.
    fn place(&self, record: &StringRecord, table: &Table, locator: &Locator<'_>) -> Result<(Cell, f64)> {
        if record.iter().skip(self.names.len()).any(|field| !field.is_empty()) {
            let found = record.len();
            let named = self.names.len();
            return Err(fault!("this row has {found} fields, but the header has {named}; are there decimal commas?"));
        }
        let field = |col: usize| record.get(col).unwrap_or_default();
        let no_number = |col: usize| -> Fault {
            fault!("{} must be a number, not {}", &self.names[col], excerpt(field(col))).at_column(col + 1)
        };
        // A missing value is `None`.
        let optional = |col: usize| match table.number(field(col)) {
            Ok(Some(value)) => Ok((!value.is_nan()).then_some(value)),
            Ok(None) => Err(no_number(col)),
            Err(fault) => Err(fault.at_column(col + 1)),
        };
        let required = |col: usize| optional(col)?.ok_or_else(|| no_number(col));

        let point = (required(self.first)?, required(self.second)?);
        let cost = match self.start_cost {
            Some(col) => optional(col)?.unwrap_or(0.0),
            None => 0.0,
        };
        Ok((self.axes.locate(point, locator)?, cost))
    }
}

/// The places, or `None` if no header names their columns.
pub(crate) fn read(table: &Table, locator: &Locator<'_>) -> Result<Option<Places>> {
    let mut records = table.records();
    let header = records.by_ref().take(MOST_RECORDS_TO_HEADER).find_map(|(_, record)| Header::parse(&record));
    let Some(header) = header else { return Ok(None) };
    let mut places = Places::new();
    for (line, record) in records {
        // Files that were joined repeat their header.
        if is_blank(&record) || record == header.names {
            continue;
        }
        let (cell, cost) = header.place(&record, table, locator).map_err(|fault| fault.at_line(line))?;
        places.push_with_cost(cell, cost);
    }
    Ok(Some(places))
}
