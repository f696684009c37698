//! A table of numbers as a raster.

use std::io::{Read, Write};

use csv::StringRecord;

use crate::base::allocation::ensure_memory;
use crate::base::fault::{Fault, Result};
use crate::base::message::excerpt;
use crate::base::notes::Notes;
use crate::content::floors::{END_OF_FLOOR, ends_floor};
use crate::content::missing::is_missing;
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::content::samples::Samples;
use crate::fault;
use crate::files::lines::Lines;
use crate::formats::table::records::{Table, is_blank};
use crate::geo::checks::check_same_grid;
use crate::geo::frame::Frame;

/// A record of numbers.
struct Row {
    line: usize,
    values: Vec<f64>,
    /// How many fields there are up to the last that is not empty.
    filled: usize,
}

/// What stands above and to the left of the numbers.
#[derive(Default)]
struct Headings {
    /// How many records are titles and headers.
    records: usize,
    /// Whether the header says that the first column is an index.
    has_index: bool,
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
    if !(options.takes_floors(on) && table.text.lines().any(ends_floor)) {
        return read_floor(table, options, on, notes);
    }
    let lines: Vec<&str> = table.text.lines().collect();
    let mut floors: Vec<Numbers> = Vec::new();
    let mut lines_before = 0;
    for part in lines.split(|line| ends_floor(line)) {
        let is_outermost = lines_before == 0 || lines_before + part.len() == lines.len();
        if !(is_outermost && part.iter().all(|line| line.trim().is_empty())) {
            let at_its_start = |fault: Fault| fault.at_line(lines_before + 1);
            // Blank lines stand in for those above, so that line numbers hold.
            let own_table = Table::new("\n".repeat(lines_before) + &part.join("\n"));
            let floor = read_floor(&own_table, options, on, notes).map_err(at_its_start)?;
            if let Some(lowest) = floors.first().filter(|lowest| check_same_grid(&lowest.frame, &floor.frame).is_err())
            {
                let fault = fault!("floor {} has {}, but floor 0 has {}", floors.len(), floor.frame, lowest.frame);
                return Err(at_its_start(fault));
            }
            options.check_so_far((floors.len() + 1) * floor.grid.values().len())?;
            floors.push(floor);
        }
        lines_before += part.len() + 1;
    }
    if floors.is_empty() { Err(fault!("the table holds no numbers")) } else { Numbers::stacked(floors) }
}

fn read_floor(table: &Table, options: &Options, on: Option<&Frame>, notes: &mut Notes) -> Result<Numbers> {
    let count = |byte: u8| memchr::memchr_iter(byte, table.text.as_bytes()).count();
    ensure_memory(count(table.separator) + 5 * count(b'\n'), 20)?;
    let headings = find_headings(table, notes);
    let mut rows = read_rows(table, &headings, options)?;
    if let Some(first) = rows.first()
        && !on.is_some_and(|frame| rows.len() == frame.rows() && first.values.len() == frame.cols())
    {
        trim(&mut rows, on, notes);
        if headings.records == 0 {
            drop_labels(table, &mut rows, on, notes);
        }
    }
    let first = rows.first().ok_or_else(|| fault!("the table holds no numbers"))?;
    let cols = first.values.len();
    if let Some(odd) = rows.iter().find(|row| row.values.len() != cols) {
        let fault = fault!("this row has {} cells, but line {} has {cols}", odd.values.len(), first.line);
        return Err(fault.at_line(odd.line));
    }
    options.check_size(rows.len(), cols)?;
    let frame = Frame::new(rows.len(), cols);
    Numbers::double(rows.into_iter().flat_map(|row| row.values).collect(), frame)
}

fn find_headings(table: &Table, notes: &mut Notes) -> Headings {
    let mut headings = Headings::default();
    let mut after_title = false;
    for (number, (line, record)) in table.records().enumerate() {
        let numbers_the_columns =
            record.len() > 1 && record.iter().skip(1).zip(0..).all(|(field, count)| field == count.to_string());
        let starts_unnamed = matches!(&record[0], "" | "Unnamed: 0" | "index");
        let next_starts_at_0 = || table.records().nth(number + 1).is_some_and(|(_, next)| &next[0] == "0");
        if numbers_the_columns && starts_unnamed && (record.len() > 3 || next_starts_at_0()) {
            // This is how pandas writes a frame.
            return Headings { records: number + 1, has_index: true };
        } else if is_heading(table, &record) {
            notes.warn(format!("line {line} holds no numbers, and was taken for a title or header"));
            after_title = record.iter().filter(|field| !field.is_empty()).count() == 1;
            headings = Headings { records: number + 1, has_index: starts_unnamed && !after_title };
        } else if !is_blank(&record) {
            break;
        } else if after_title {
            headings.records = number + 1;
        }
    }
    headings
}

fn is_heading(table: &Table, record: &StringRecord) -> bool {
    let is_text = |field: &str| matches!(table.number(field), Ok(None));
    // In a table separated by spaces, the words of a title are fields, and some may be numbers.
    let starts_with_a_word =
        table.separator == b' ' && is_text(&record[0]) && record[0].chars().all(char::is_alphabetic);
    starts_with_a_word || (record.iter().any(is_text) && record.iter().all(|field| is_text(field) || is_missing(field)))
}

fn read_rows(table: &Table, headings: &Headings, options: &Options) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut cells = 0;
    for (line, record) in table.records().skip(headings.records) {
        let mut values = Vec::with_capacity(record.len());
        for (col, field) in record.iter().enumerate().skip(usize::from(headings.has_index)) {
            values.push(value(table, field).map_err(|fault| fault.at_line(line).at_column(col + 1))?);
        }
        let mut filled = record.len() - record.iter().rev().take_while(|field| field.is_empty()).count();
        // The first column and the first row may yet prove to be labels, and must not count against the limit.
        cells += filled.saturating_sub(1);
        options.check_so_far(cells / 2).map_err(|fault| fault.at_line(line))?;
        if headings.has_index && filled > 0 {
            // A row with an index was written whole, so the empty fields at its end are walls.
            filled = values.len();
        }
        rows.push(Row { line, values, filled });
    }
    Ok(rows)
}

fn value(table: &Table, field: &str) -> Result<f64> {
    table.number(field)?.ok_or_else(|| fault!("{} is not a number; leave a wall empty or write NA", excerpt(field)))
}

/// Drops the empty rows and columns that a spreadsheet leaves at the end. Others are walls.
fn trim(rows: &mut Vec<Row>, on: Option<&Frame>, notes: &mut Notes) {
    let mut height = rows.iter().rposition(|row| row.filled > 0).map_or(0, |last| last + 1);
    let mut width = rows.iter().map(|row| row.filled).max().unwrap_or(0);
    if let Some(frame) = on {
        height = height.max(frame.rows());
        width = width.max(frame.cols());
    }
    if height < rows.len() || rows.iter().any(|row| row.values.len() > width) {
        notes.warn("empty rows or columns at the end were left out; if they are walls, write NA in them");
    }
    rows.truncate(height);
    for row in rows.iter_mut() {
        row.values.truncate(width);
    }
    if let Some(Row { line, .. }) = rows.iter().find(|row| row.filled == 0) {
        notes.warn(format!("line {line} has only empty cells, read as a row of walls; if it is no row, delete it"));
    } else if rows.iter().all(|row| row.values.first().is_some_and(|value| value.is_nan())) {
        notes.warn("the first column is empty or NA, read as walls; if it is no column, delete it");
    }
}

/// pandas can write its header without the index, or the reverse. Either is 0, 1, 2, ..., which data can be too.
fn drop_labels(table: &Table, rows: &mut Vec<Row>, on: Option<&Frame>, notes: &mut Notes) {
    let has_decimals = |field: &str| field.contains(['.', ',']);
    let starts_with_decimals = table.records().next().is_some_and(|(_, first)| has_decimals(&first[0]));
    let height = rows.len();
    let width = rows.first().map_or(0, |row| row.values.len());
    if starts_with_decimals || height < 2 || width < 2 {
        return;
    }
    let first_column: Vec<f64> = rows.iter().filter_map(|row| row.values.first().copied()).collect();
    if counts_from_0(&rows[0].values) {
        let ends_with_decimals =
            || table.records().last().is_some_and(|(_, last)| last.iter().next_back().is_some_and(has_decimals));
        let is_labels = match on {
            Some(frame) => height > frame.rows(),
            None => width > 3 || ends_with_decimals(),
        };
        if is_labels {
            notes.warn(taken_for_labels("row"));
            rows.remove(0);
        } else if width > 2 {
            notes.warn(taken_for_data("row"));
        }
    } else if counts_from_0(&first_column) {
        let is_labels = match on {
            Some(frame) => width > frame.cols(),
            None => height > 3,
        };
        if is_labels {
            notes.warn(taken_for_labels("column"));
            for row in rows.iter_mut().filter(|row| !row.values.is_empty()) {
                row.values.remove(0);
            }
        } else if height > 2 {
            notes.warn(taken_for_data("column"));
        }
    }
}

fn counts_from_0(values: &[f64]) -> bool {
    values.len() > 1 && values.iter().zip(0..).all(|(&value, count)| value == f64::from(count))
}

fn taken_for_labels(part: &str) -> String {
    format!("the first {part} counts from 0, and was taken for labels; if it is data, write 0.0 for its 0")
}

fn taken_for_data(part: &str) -> String {
    format!("the first {part} counts from 0, and was taken for data; if it holds labels, delete it")
}

pub(crate) fn write(out: &mut impl Write, samples: Samples<'_>, frame: &Frame) -> Result<()> {
    for (index, value) in samples.values().enumerate() {
        if index > 0 && index % (frame.rows() * frame.cols()) == 0 {
            writeln!(out, "{END_OF_FLOOR}")?;
        }
        let end = if (index + 1) % frame.cols() == 0 { '\n' } else { ',' };
        match samples {
            Samples::Floats(_) if value.is_nan() => write!(out, "nan{end}")?,
            Samples::Floats(_) => write!(out, "{value:?}{end}")?,
            Samples::Numbers(_) | Samples::Classes(_) => write!(out, "{value}{end}")?,
        }
    }
    Ok(())
}
