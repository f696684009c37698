//! The maps of the MovingAI benchmarks.

use std::io::{Read, Write};

use gridway::Terrain;

use crate::base::fault::{Fault, Result};
use crate::base::message::{Mention, excerpt};
use crate::content::coded::CodedCells;
use crate::content::drawn::DrawnMap;
use crate::content::legend::{Legend, Meaning};
use crate::content::options::Options;
use crate::content::symbols::Symbols;
use crate::fault;
use crate::files::lines::Lines;

#[derive(Default)]
struct Header {
    rows: usize,
    cols: usize,
}

pub(crate) fn read(mut lines: Lines<impl Read>, options: &Options) -> Result<DrawnMap> {
    let Header { rows, cols } = read_header(&mut lines)?;
    options.check_size(rows, cols)?;
    let mut cells = CodedCells::default();
    let mut code_of_symbol = [None; 256];
    for symbol in 0..128_u8 {
        if let Some(meaning) = meaning(symbol, &options.legend).or(options.legend.otherwise) {
            code_of_symbol[usize::from(symbol)] = Some(cells.code(meaning)?);
        }
    }
    for row in 0..rows {
        let Some((line, text)) = lines.next_filled()? else {
            return Err(fault!("the map is truncated: it has {row} of {rows} rows"));
        };
        for (col, &symbol) in text.iter().enumerate() {
            let Some(code) = code_of_symbol[usize::from(symbol)] else {
                return Err(unknown_symbol(symbol).at_line(line).at_column(col + 1));
            };
            cells.codes.push(code);
        }
        if text.len() != cols {
            return Err(fault!("this row has {} cells, but the header says {cols}", text.len()).at_line(line));
        }
    }
    if let Some((line, _)) = lines.next_filled()? {
        return Err(fault!("there are more rows than the header's {rows}").at_line(line));
    }
    cells.into_map(rows, cols)
}

fn read_header(lines: &mut Lines<impl Read>) -> Result<Header> {
    let mut header = Header::default();
    while let Some((line, text)) = lines.next_filled()? {
        let text = String::from_utf8_lossy(text).to_lowercase();
        let side = |word: &str| word.parse().map_err(|_| fault!("{} is not a size", excerpt(word)).at_line(line));
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["type", _] => {}
            ["height", word] => header.rows = side(word)?,
            ["width", word] => header.cols = side(word)?,
            ["map"] => return Ok(header),
            _ => return Err(fault!("{} is not type, height, width or map", excerpt(&text)).at_line(line)),
        }
    }
    Err(fault!("the header has no line that says map"))
}

fn meaning(symbol: u8, legend: &Legend) -> Option<Meaning> {
    legend.listed_symbol(symbol.into()).or(match symbol {
        b'.' | b'G' | b'S' => Some(Meaning::of(Terrain::FLOOR)),
        b'@' | b'O' | b'T' | b'W' => Some(Meaning::of(Terrain::WALL)),
        _ => None,
    })
}

fn unknown_symbol(symbol: u8) -> Fault {
    fault!("unknown character {:?}; say what it means with ", char::from(symbol)).mention(Mention::of("legend"))
}

pub(crate) fn write(out: &mut impl Write, symbols: &Symbols) -> Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", symbols.rows, symbols.cols)?;
    let cells: Vec<u8> = symbols.are_walls().map(|is_wall| if is_wall { b'@' } else { b'.' }).collect();
    for row in cells.chunks(symbols.cols) {
        out.write_all(row)?;
        writeln!(out)?;
    }
    Ok(())
}
