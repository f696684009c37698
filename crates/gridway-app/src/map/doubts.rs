//! Warnings about seams and stairs that may not join what their maker meant them to.

use gridway::{Cell, Terrain};
use gridway_formats::internal::{Mention, Message, cells_of, listed, repeats_meridian};

use super::loaded::LoadedMap;
use crate::diagnostic::Diagnostic;
use crate::host::Host;

pub(super) fn warn_of_repeated_meridian(map: &LoadedMap<'_>, host: &impl Host) {
    if repeats_meridian(map.frame()) {
        let doubt = Message::from("the first and the last column are the same meridian, so no way crosses it; ")
            .text("drop one of them, or accept that with ")
            .mention(Mention::with("wrap", "none"));
        host.warn(Diagnostic::new(doubt).in_file(map.name()));
    }
}

/// In a drawing, stairs are easily a column off.
pub(super) fn warn_of_lone_stairs(loaded: &LoadedMap<'_>, host: &impl Host) {
    let map = loaded.map();
    let is_stairs = |cell: Cell| map.get(cell).is_some_and(Terrain::is_stairs);
    let leads_on = |cell: Cell| {
        let floors = cell.floor().checked_sub(1).into_iter().chain([cell.floor() + 1]);
        floors.map(|floor| Cell::on_floor(floor, cell.row, cell.col)).any(is_stairs)
    };
    let lone: Vec<Cell> = cells_of(loaded.frame()).filter(|&cell| is_stairs(cell) && !leads_on(cell)).collect();
    if let Some(&first) = lone.first() {
        let doubt = format!("stairs with none right above or below them lead nowhere: {}", listed(&lone, lone.len()));
        host.warn(Diagnostic::new(doubt).in_file(loaded.name()).at_cell(first));
    }
}
