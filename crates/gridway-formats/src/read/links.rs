//! A file of links.

use std::path::Path;

use gridway::Map;

use crate::base::fault::{Fault, Result};
use crate::base::notes::Notes;
use crate::content::locator::Locator;
use crate::files::source::Source;
use crate::files::store::Store;
use crate::formats::table::links::{self, ListedLink};
use crate::formats::table::records::Table;
use crate::geo::frame::Frame;

/// Adds the links of a CSV to a map that lies on `frame`.
///
/// # Errors
/// If the file cannot be read, or a line is malformed or has an end on a wall or off the map.
pub fn add_links(store: &dyn Store, name: &Path, map: &mut Map<'_>, frame: &Frame, notes: &mut Notes) -> Result<()> {
    Source::open(store, name)?.read_with(notes, |source, notes| {
        let table = Table::new(source.into_lines().text()?);
        let links = links::read(&table, &Locator::new(map, frame), notes)?;
        for ListedLink { line, link } in links {
            map.add_link(link).map_err(|error| Fault::from(error).at_line(line))?;
        }
        Ok(())
    })
}
