//! The scenarios of the MovingAI benchmarks.

use std::io::Read;
use std::path::Path;

use gridway::Cell;

use crate::base::fault::Result;
use crate::base::message::excerpt;
use crate::base::notes::Notes;
use crate::fault;
use crate::files::lines::Lines;
use crate::files::source::Source;
use crate::files::store::Store;

/// One line of a scenario.
#[derive(Clone, Debug)]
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
    Source::open(store, name)?.read_with(&mut Notes::default(), |source, _| queries(source.into_lines()))
}

fn queries(mut lines: Lines<impl Read>) -> Result<Vec<ScenarioQuery>> {
    let mut queries = Vec::new();
    while let Some((line, text)) = lines.next_filled()? {
        let text = String::from_utf8_lossy(text);
        if text.to_lowercase().starts_with("version") {
            continue;
        }
        let Some(query) = query(line, &text) else {
            let form = "bucket, map, width, height, start x and y, goal x and y, and length";
            return Err(fault!("{} is not {form}", excerpt(&*text)).at_line(line));
        };
        queries.push(query);
    }
    if queries.is_empty() { Err(fault!("the scenario has no queries")) } else { Ok(queries) }
}

fn query(line: usize, text: &str) -> Option<ScenarioQuery> {
    let words: Vec<&str> = text.split_whitespace().collect();
    // The name of the map may hold spaces.
    let [_bucket, name @ .., cols, rows, start_x, start_y, goal_x, goal_y, length] = &words[..] else { return None };
    if name.is_empty() {
        return None;
    }
    Some(ScenarioQuery {
        line,
        map: name.join(" "),
        rows: rows.parse().ok()?,
        cols: cols.parse().ok()?,
        start: Cell::new(start_y.parse().ok()?, start_x.parse().ok()?),
        goal: Cell::new(goal_y.parse().ok()?, goal_x.parse().ok()?),
        length: length.replace(',', ".").parse().ok().filter(|length: &f64| length.is_finite())?,
    })
}
