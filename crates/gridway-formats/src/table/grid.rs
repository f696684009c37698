//! A table of numbers as a raster.

use std::io::{Read, Write};

use csv::StringRecord;

use super::{Table, is_missing};
use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::lines::Lines;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::raster::{Data, Numbers};
use crate::samples::ensure_memory;
use crate::writer::Samples;

/// A record of numbers.
struct Row {
    line: usize,
    values: Vec<f64>,
    /// How many fields there are up to the last that is not empty.
    filled: usize,
}

/// `on` is the grid that the table must fit, which settles what is otherwise ambiguous.
pub(crate) fn read(
    lines: Lines<impl Read>,
    options: &Options,
    on: Option<&Frame>,
    notes: &mut Notes,
) -> Result<Numbers> {
    from_table(&Table::new(lines.text()?), options, on, notes)
}

pub(crate) fn from_table(table: &Table, options: &Options, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
    let count = |byte: u8| memchr::memchr_iter(byte, table.text.as_bytes()).count();
    ensure_memory(count(table.separator) + 5 * count(b'\n'), 20)?;
    let (skipped, indexed) = headings(table, notes);
    let (mut rows, mut cells) = (Vec::new(), 0);
    for (line, record) in table.records().skip(skipped) {
        let number = |(col, field): (usize, &str)| {
            let not_a_number = || fault!("{} is not a number; leave a wall empty or write NA", excerpt(field));
            table
                .number(field)
                .and_then(|value| value.ok_or_else(not_a_number))
                .map_err(|e| e.at_line(line).at_column(col + 1))
        };
        let values: Vec<f64> = record.iter().enumerate().skip(indexed.into()).map(number).collect::<Result<_>>()?;
        let filled = record.len() - record.iter().rev().take_while(|field| field.is_empty()).count();
        cells += filled.saturating_sub(1);
        options.check_so_far(cells / 2).map_err(|error| error.at_line(line))?;
        rows.push(Row { line, filled: if indexed && filled > 0 { values.len() } else { filled }, values });
    }
    let fits =
        |rows: &[Row]| on.is_some_and(|frame| (rows.len(), rows[0].values.len()) == (frame.rows(), frame.cols()));
    if !rows.is_empty() && !fits(&rows) {
        trim(&mut rows, on, notes);
        if skipped == 0 && !rows.is_empty() {
            drop_counting(table, &mut rows, on, notes);
        }
    }
    let first = rows.first().ok_or_else(|| fault!("the table holds no numbers"))?;
    let cols = first.values.len();
    if let Some(odd) = rows.iter().find(|row| row.values.len() != cols) {
        let error = fault!("this row has {} cells, but line {} has {cols}", odd.values.len(), first.line);
        return Err(error.at_line(odd.line));
    }
    options.check_size(rows.len(), cols)?;
    let frame = Frame::new(rows.len(), cols);
    Ok(Numbers { data: Data::Double(rows.into_iter().flat_map(|row| row.values).collect()), frame })
}

/// How many records are titles and headers, and whether the header says that the first column is an index.
fn headings(table: &Table, notes: &mut Notes) -> (usize, bool) {
    let is_text = |field: &str| matches!(table.number(field), Ok(None));
    // In a table separated by spaces, the words of a title are fields, and some may be numbers.
    let is_heading = |record: &StringRecord| {
        let wordy = table.separator == b' ' && is_text(&record[0]) && record[0].chars().all(char::is_alphabetic);
        wordy || (record.iter().any(is_text) && record.iter().all(|field| is_text(field) || is_missing(field)))
    };
    let (mut skipped, mut indexed, mut after_title) = (0, false, false);
    for (number, (line, record)) in table.records().enumerate() {
        let counts =
            record.len() > 1 && record.iter().skip(1).zip(0..).all(|(field, count)| field == count.to_string());
        let unnamed = ["", "Unnamed: 0", "index"].contains(&&record[0]);
        let first_index = || table.records().nth(number + 1).is_some_and(|(_, next)| &next[0] == "0");
        if counts && unnamed && (record.len() > 3 || first_index()) {
            return (number + 1, true);
        } else if is_heading(&record) {
            notes.warn(format!("line {line} holds no numbers, and was taken for a title or header"));
            after_title = record.iter().filter(|field| !field.is_empty()).count() == 1;
            (skipped, indexed) = (number + 1, unnamed && !after_title);
        } else if !record.as_slice().is_empty() {
            break;
        } else if after_title {
            skipped = number + 1;
        }
    }
    (skipped, indexed)
}

/// Drops the empty rows and columns that a spreadsheet leaves at the end. Others are walls.
fn trim(rows: &mut Vec<Row>, on: Option<&Frame>, notes: &mut Notes) {
    let height = rows.iter().rposition(|row| row.filled > 0).map_or(0, |last| last + 1).max(on.map_or(0, Frame::rows));
    let width = rows.iter().map(|row| row.filled).max().unwrap_or(0).max(on.map_or(0, Frame::cols));
    if height < rows.len() || rows.iter().any(|row| row.values.len() > width) {
        notes.warn("empty rows or columns at the end were left out; if they are walls, write NA in them");
    }
    rows.truncate(height);
    rows.iter_mut().for_each(|row| row.values.truncate(width));
    if let Some(empty) = rows.iter().find(|row| row.filled == 0) {
        notes.warn(format!(
            "line {} has only empty cells, read as a row of walls; if it is no row, delete it",
            empty.line
        ));
    } else if rows.iter().all(|row| row.values.first().is_some_and(|value| value.is_nan())) {
        notes.warn("the first column is empty or NA, read as walls; if it is no column, delete it");
    }
}

/// pandas can write its header without the index, or the reverse. Either is 0, 1, 2, ..., which data can be too.
fn drop_counting(table: &Table, rows: &mut Vec<Row>, on: Option<&Frame>, notes: &mut Notes) {
    let counts =
        |values: &[f64]| values.len() > 1 && values.iter().zip(0..).all(|(&value, count)| value == f64::from(count));
    let pointed = |field: &str| field.contains(['.', ',']);
    let (height, width) = (rows.len(), rows[0].values.len());
    let others_pointed = table.records().last().is_some_and(|(_, last)| last.iter().next_back().is_some_and(pointed));
    let first_pointed = table.records().next().is_some_and(|(_, first)| pointed(&first[0]));
    let column: Vec<f64> = rows.iter().filter_map(|row| row.values.first().copied()).collect();
    let (is_row, name, length) = match () {
        () if first_pointed || height < 2 || width < 2 => return,
        () if counts(&rows[0].values) => (true, "row", width),
        () if counts(&column) => (false, "column", height),
        () => return,
    };
    let spare = on.map(|frame| if is_row { height > frame.rows() } else { width > frame.cols() });
    if spare.unwrap_or(length > 3 || (others_pointed && is_row)) {
        notes.warn(format!(
            "the first {name} counts from 0, and was taken for labels; if it is data, write 0.0 for its 0"
        ));
        if is_row {
            rows.remove(0);
        } else {
            rows.iter_mut().for_each(|row| drop(row.values.drain(..row.values.len().min(1))));
        }
    } else if length > 2 {
        notes.warn(format!("the first {name} counts from 0, and was taken for data; if it holds labels, delete it"));
    }
}

pub(crate) fn write(out: &mut impl Write, samples: Samples<'_>, frame: &Frame) -> Result<()> {
    for (index, value) in samples.values().enumerate() {
        let end = if (index + 1) % frame.cols() == 0 { '\n' } else { ',' };
        match samples {
            _ if value.is_nan() => write!(out, "nan{end}")?,
            Samples::Floats(_) => write!(out, "{value:?}{end}")?,
            _ => write!(out, "{value}{end}")?,
        }
    }
    Ok(())
}
