//! The maps and scenarios of the MovingAI benchmarks.

use std::io::Read;
use std::path::Path;

use gridway::{Cell, Terrain};

use crate::coded::{Coded, Drawn};
use crate::fault;
use crate::fault::Result;
use crate::legend::Meaning;
use crate::lines::Lines;
use crate::message::Mention;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::source::Source;
use crate::store::Store;

pub(crate) fn read_map(mut lines: Lines<impl Read>, options: &Options) -> Result<Drawn> {
    let (mut rows, mut cols) = (0, 0);
    loop {
        let (line, text) = lines.next_filled()?.ok_or_else(|| fault!("the header has no line that says map"))?;
        let text = String::from_utf8_lossy(text).to_lowercase();
        let side = |word: &str| word.parse().map_err(|_| fault!("{} is not a size", excerpt(word)).at_line(line));
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["type", _] => {}
            ["height", word] => rows = side(word)?,
            ["width", word] => cols = side(word)?,
            ["map"] => break,
            _ => return Err(fault!("{} is not type, height, width or map", excerpt(&text)).at_line(line)),
        }
    }
    options.check_size(rows, cols)?;
    let (mut coded, mut table) = (Coded::default(), [None; 256]);
    for symbol in 0..128_u8 {
        let usual =
            [(&b".GS"[..], Terrain::FLOOR), (b"@OTW", Terrain::WALL)].into_iter().find(|kind| kind.0.contains(&symbol));
        let listed = options.legend.symbols.iter().rfind(|entry| entry.0 == char::from(symbol)).map(|entry| entry.1);
        table[usize::from(symbol)] =
            listed.or(usual.map(|kind| Meaning::of(kind.1))).map(|kind| coded.code(kind)).transpose()?;
    }
    for row in 0..rows {
        let (line, text) =
            lines.next_filled()?.ok_or_else(|| fault!("the map is truncated: it has {row} of {rows} rows"))?;
        for (col, &symbol) in text.iter().enumerate() {
            let unknown = || {
                fault!("unknown character {:?}; say what it means with ", char::from(symbol))
                    .mention(Mention::of("legend"))
            };
            coded.codes.push(table[usize::from(symbol)].ok_or_else(|| unknown().at_line(line).at_column(col + 1))?);
        }
        if text.len() != cols {
            return Err(fault!("this row has {} cells, but the header says {cols}", text.len()).at_line(line));
        }
    }
    match lines.next_filled()? {
        Some((line, _)) => Err(fault!("there are more rows than the header's {rows}").at_line(line)),
        None => coded.finish(rows, cols),
    }
}

/// One line of a scenario.
pub struct ScenarioQuery {
    /// Its number in the file.
    pub line: usize,
    /// The map, by a path that is often stale.
    pub map: String,
    /// The height of that map.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// Where the route starts.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// Its published length.
    pub length: f64,
}

/// Reads a `.scen`.
///
/// # Errors
/// If it cannot be read, or a line is malformed.
pub fn read_scenario(store: &dyn Store, name: &Path) -> Result<Vec<ScenarioQuery>> {
    let read = |source: Source<'_>, _: &mut Notes| {
        let (mut lines, mut queries) = (source.into_lines(), Vec::new());
        while let Some((line, text)) = lines.next_filled()? {
            let text = String::from_utf8_lossy(text);
            if !text.to_lowercase().starts_with("version") {
                let form = "bucket, map, width, height, start x and y, goal x and y, and length";
                queries
                    .push(query(line, &text).ok_or_else(|| fault!("{} is not {form}", excerpt(&*text)).at_line(line))?);
            }
        }
        if queries.is_empty() { Err(fault!("the scenario has no queries")) } else { Ok(queries) }
    };
    Source::open(store, name)?.read_with(&mut Notes::default(), read)
}

fn query(line: usize, text: &str) -> Option<ScenarioQuery> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (name, [numbers @ .., length]) = words.get(1..)?.split_last_chunk::<7>()?;
    let [cols, rows, start_x, start_y, goal_x, goal_y] = numbers.map(|word| word.parse::<usize>().ok());
    let length = length.replace(',', ".").parse().ok().filter(|length: &f64| length.is_finite() && !name.is_empty())?;
    let (start, goal) = (Cell::new(start_y?, start_x?), Cell::new(goal_y?, goal_x?));
    Some(ScenarioQuery { line, map: name.join(" "), rows: rows?, cols: cols?, start, goal, length })
}
