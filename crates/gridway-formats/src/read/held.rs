//! The numbers of a file that a front end has held since it read them.

use gridway::{Grid, Map};

use crate::base::allocation::ensure_memory;
use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::numbers::Numbers;
use crate::geo::frame::Frame;
use crate::read::numeric_map::interpret;
use crate::read::reader::Reader;

/// The map that a reader's legend and rule for walking make of these numbers, without its cell size.
///
/// # Errors
/// If they hold values that such a map cannot.
pub fn map_of_numbers(reader: &Reader, grid: &Grid<'_>, frame: &Frame, notes: &mut Notes) -> Result<Map<'static>> {
    ensure_memory(grid.values().len(), size_of::<f64>() + size_of::<f32>())?;
    let frame = frame.clone().with_floors(grid.floors());
    // A legend is matched in the precision of the file, which the values still show.
    let are_single = grid.values().all(|value| value.is_nan() || f64::from(value as f32) == value);
    let numbers = if are_single {
        Numbers::single(grid.values().map(|value| value as f32).collect(), frame)?
    } else {
        Numbers::double(grid.values().collect(), frame)?
    };
    Ok(interpret(numbers, &reader.options, notes)?.map)
}
