//! Maps drawn in characters.

use std::io::Read;

use crate::coded::{Coded, Drawn};
use crate::fault;
use crate::fault::Fault;
use crate::fault::Result;
use crate::legend::Legend;
use crate::lines::Lines;
use crate::message::Mention;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::samples::ensure_memory;

/// A line of the file, with its number.
type Row = (usize, String);

pub(crate) fn read(mut lines: Lines<impl Read>, options: &Options, notes: &mut Notes) -> Result<Drawn> {
    let (mut rows, mut symbols, mut assured) = (Vec::new(), 0_usize, 1 << 22);
    while let Some((number, line)) = lines.next_line()? {
        // A cell takes at most four bytes, a separator and two quotes.
        symbols += line.trim_ascii_end().len();
        options.check_so_far(symbols / 7).map_err(|error| error.at_line(number))?;
        let held = symbols + 64 * rows.len();
        if held > assured {
            assured = 2 * held;
            ensure_memory(assured, 1).map_err(|error| error.at_line(number))?;
        }
        rows.push((number, String::from_utf8_lossy(line).into_owned()));
    }
    let legend = &options.legend;
    let stride = join_cells(&mut rows, legend, notes)?;
    drop_blank_lines(&mut rows);
    let width = |row: &Row| row.1.trim_end().chars().count();
    let widest = rows.iter().rev().max_by_key(|row| width(row)).ok_or_else(|| fault!("the map is empty"))?;
    let cols = width(widest);
    options.check_size(rows.len(), cols)?;

    let has_header = width(&rows[0]) < cols && rows[0].1.split_whitespace().all(|word| word.parse::<usize>().is_ok());
    let hint = if has_header { "; for contest input, use gridway solve" } else { "" };
    let (mut coded, mut ascii) = (Coded::default(), [None; 128]);
    for (number, row) in &rows {
        let before = coded.codes.len();
        for (col, symbol) in row.trim_end_matches('\t').chars().take(cols).enumerate() {
            let code = if let Some(&Some(code)) = ascii.get(symbol as usize) {
                code
            } else {
                let unknown = || unknown_symbol(symbol, hint).at_line(*number).at_column(col * stride + 1);
                coded.code(legend.symbol(symbol).ok_or_else(unknown)?)?
            };
            if let Some(known) = ascii.get_mut(symbol as usize) {
                *known = Some(code);
            }
            coded.codes.push(code);
        }
        let length = coded.codes.len() - before;
        if length < cols {
            let (line, mend) = (widest.0, "fill the row with . or #");
            return Err(
                fault!("this row has {length} cells, but line {line} has {cols}; {mend}{hint}").at_line(*number)
            );
        }
    }
    coded.finish(rows.len(), cols)
}

fn unknown_symbol(symbol: char, hint: &str) -> Fault {
    let shown = symbol.escape_debug();
    fault!("unknown character {symbol:?}; say what it means, as in ")
        .mention(Mention::of("legend"))
        .text(format_args!(" '{shown}=wall'{hint}"))
}

/// Drops the blank lines around the map, and those of a map pasted with one after every row.
fn drop_blank_lines(rows: &mut Vec<Row>) {
    let filled = |row: &Row| !row.1.trim().is_empty();
    rows.truncate(rows.iter().rposition(filled).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(filled).unwrap_or(0));
    if rows.len() > 3 && rows.iter().skip(1).step_by(2).all(|row| row.1.is_empty()) {
        rows.retain(|row| !row.1.is_empty());
    }
}

/// Removes what separates the cells, if anything does, and returns how many columns of the file a cell took.
fn join_cells(rows: &mut [Row], legend: &Legend, notes: &mut Notes) -> Result<usize> {
    let separates =
        |&mark: &char| legend.symbol(mark).is_none() && rows.iter().any(|row| row.1.trim_end().contains(mark));
    if let Some(separator) = ['\t', ',', ';'].into_iter().find(separates) {
        for (number, row) in rows {
            *row = join_fields(row, separator).map_err(|error| error.at_line(*number))?;
        }
        return Ok(1);
    }
    let spaced = |row: &Row| row.1.trim_end().chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    if !(rows.iter().all(spaced) && rows.iter().any(|row| row.1.trim_end().chars().nth(2).is_some())) {
        return Ok(1);
    }
    notes.warn("every second character is a space, so spaces were read as separators; write . for floor");
    for (_, row) in rows {
        *row = row.chars().step_by(2).collect();
    }
    Ok(2)
}

/// An empty field is floor, as a space is.
fn join_fields(row: &str, separator: char) -> Result<String> {
    let cell = |(col, field): (usize, &str)| {
        let field = field.trim();
        let mut symbols = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field).chars();
        if let (symbol, None) = (symbols.next(), symbols.next()) {
            Ok(symbol.unwrap_or(' '))
        } else {
            let mend = "a cell of a text map is one character (for numbers, use ";
            Err(fault!("{} stands between {separator:?} separators, but {mend}", excerpt(field))
                .mention(Mention::with("format", "csv"))
                .text(")")
                .at_column(col + 1))
        }
    };
    if row.is_empty() { Ok(String::new()) } else { row.split(separator).enumerate().map(cell).collect() }
}
