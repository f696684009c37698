//! The starts and goals of a question: those that are given, or else the map's own.

use std::path::Path;

use gridway::{Cell, Places};
use gridway_formats::internal::{
    ClosedCells, Mention, Message, PlaceList, Quantity, listed, read_places_with, reader_of,
};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::Inputs;
use crate::map::LoadedMap;
use crate::words::counted;

/// The name of the map's own exits, unless a file has it.
const OWN_EXITS: &str = "exits";
/// The option for the people of an escape or a network, who are never left out.
const PEOPLE: &str = "people";

/// Some places, as a request gives them.
#[derive(Debug, Clone)]
pub enum PlaceSource {
    /// `ROW,COL`, `FLOOR,ROW,COL`, `xy:X,Y`, `edge`, `exits`, or the name of a CSV, GeoJSON or raster.
    Text(String),
    /// Cells that were named one by one, and perhaps the edge.
    Cells(Places),
    /// The cells of a zone, some of which may be closed.
    Area(Places),
    /// Zones, each of which `connect` takes for one person.
    Sites(Vec<Vec<Cell>>),
}

/// The places of one option. With none at all, the map's own stand in.
pub type PlaceSources = Vec<PlaceSource>;

/// The people that are given, or else the map's, of whom there may be none. Nobody is ever left out.
pub(crate) fn people_if_any(
    given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Vec<PlaceList>> {
    let mut lists = Vec::new();
    for source in or_own_people(given, map) {
        let named = read(PEOPLE, source, ClosedCells::Refused, map, inputs)?;
        if named.list.is_area {
            named.refuse_closed_cells(map)?;
        }
        lists.push(named.list);
    }
    Ok(lists)
}

/// The people that are given, or else the map's.
pub(crate) fn people(
    given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Vec<PlaceList>> {
    check_has_starts(&given, map)?;
    people_if_any(given, map, inputs)
}

/// The starts of a route or the sources of a field: those that are given, or else the map's people.
pub(crate) fn starts(given: PlaceSources, map: &LoadedMap<'_>, inputs: &mut Inputs<'_, impl Host>) -> Result<Places> {
    check_has_starts(&given, map)?;
    open_places("starts", or_own_people(given, map), map, inputs)
}

/// The goals that are given, or else the map's exits, or else the edge of a text map. `option` is their name in the
/// question.
pub(crate) fn goals(
    option: &'static str,
    given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Places> {
    if !given.is_empty() {
        return open_places(option, given, map, inputs);
    }
    if !map.own_places.exits.is_empty() {
        return open_places(option, vec![own_exits(map)], map, inputs);
    }
    if map.is_text() {
        return Ok(Places::edge());
    }
    // The crop of a raster is no place of safety unless the user says so.
    let message = Message::from("the map has no exit; give one with ")
        .mention(Mention::of(option))
        .text(", or ")
        .mention(Mention::with(option, "edge"))
        .text(" if its border is safe");
    Err(Diagnostic::new(message).in_file(map.name()))
}

/// As [`goals`], for a route that only has to come close. None is refused or skipped for being closed.
pub(crate) fn goals_open_or_not(
    mut given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Places> {
    if given.is_empty() {
        if map.own_places.exits.is_empty() {
            return goals("goals", given, map, inputs);
        }
        given.push(own_exits(map));
    }
    let mut lists = Vec::new();
    for source in given {
        lists.push(read("goals", source, ClosedCells::Allowed, map, inputs)?.list);
    }
    Ok(joined(lists))
}

/// The places of all lists, in order.
pub(crate) fn joined(lists: Vec<PlaceList>) -> Places {
    let mut lists = lists.into_iter();
    let mut places = lists.next().unwrap_or_default().places;
    for list in lists {
        places.append(list.places);
    }
    places
}

/// The places less those on closed cells, for asking again a question that has had its warnings.
pub(crate) fn open_only(places: &Places, map: &LoadedMap<'_>) -> Places {
    let mut open = places.clone();
    open.retain(|cell| map.map().is_open(cell));
    open
}

fn check_has_starts(given: &PlaceSources, map: &LoadedMap<'_>) -> Result<()> {
    if given.is_empty() && map.own_places.people.is_empty() {
        let cell = if map.map().floors() > 1 { "FLOOR,ROW,COL" } else { "ROW,COL" };
        let message = Message::from("the map has no person; give one with ").mention(Mention::with("starts", cell));
        return Err(Diagnostic::new(message).in_file(map.name()));
    }
    Ok(())
}

fn or_own_people(given: PlaceSources, map: &LoadedMap<'_>) -> PlaceSources {
    if given.is_empty() { vec![PlaceSource::Cells(Places::from(&map.own_places.people[..]))] } else { given }
}

fn own_exits(map: &LoadedMap<'_>) -> PlaceSource {
    PlaceSource::Area(Places::from(&map.own_places.exits[..]))
}

/// The places of all sources, less the closed cells of areas.
fn open_places(
    option: &'static str,
    sources: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Places> {
    let mut lists = Vec::new();
    for source in sources {
        let mut named = read(option, source, ClosedCells::Refused, map, inputs)?;
        if named.list.is_area {
            named.skip_closed_cells(map, inputs.host())?;
        }
        lists.push(named.list);
    }
    Ok(joined(lists))
}

/// The places of one source, with how messages name that source.
struct NamedList {
    list: PlaceList,
    source: Mention,
}

fn read(
    option: &'static str,
    source: PlaceSource,
    closed_cells: ClosedCells,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<NamedList> {
    let list = match source {
        PlaceSource::Text(text) => return read_text(option, &text, closed_cells, map, inputs),
        PlaceSource::Cells(places) => PlaceList { places, sites: Vec::new(), is_area: false },
        PlaceSource::Area(places) => PlaceList { places, sites: Vec::new(), is_area: true },
        PlaceSource::Sites(sites) => {
            PlaceList { places: sites.iter().flatten().copied().collect(), sites, is_area: true }
        }
    };
    let floors = map.map().floors();
    if floors > 1
        && let Some(cell) = list.places.cells().find(|cell| !cell.names_floor())
    {
        let cause = format!("the map has {floors} floors, but {cell} names none; give a floor, a row and a column");
        return Err(Diagnostic::of_option(option, cause).at_cell(cell));
    }
    Ok(NamedList { list, source: Mention::of(option) })
}

fn read_text(
    option: &'static str,
    text: &str,
    closed_cells: ClosedCells,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<NamedList> {
    let source = Mention::with(option, text);
    if text.eq_ignore_ascii_case(OWN_EXITS) && !inputs.host().store().contains(Path::new(text)) {
        if map.own_places.exits.is_empty() {
            let cause = "the map has no exits of its own, and there is no file of that name";
            return Err(Diagnostic::new(cause).about(source).on_map(map.name()));
        }
        return Ok(NamedList { source, ..read(option, own_exits(map), closed_cells, map, inputs)? });
    }
    let quantity = if option == PEOPLE { Quantity::People } else { Quantity::Places };
    let list = inputs.read(|reader, store, notes| {
        read_places_with(closed_cells, &reader_of(quantity, reader), store, text, map.map(), map.frame(), notes)
    });
    match list {
        Ok(list) => Ok(NamedList { list, source }),
        Err(fault) if fault.file().is_some() => Err(fault.into()),
        Err(fault) => Err(Diagnostic::from(fault).about(source).on_map(map.name())),
    }
}

impl NamedList {
    fn diagnostic(&self, message: impl Into<Message>, map: &LoadedMap<'_>) -> Diagnostic {
        Diagnostic::new(message).about(self.source.clone()).on_map(map.name())
    }

    fn skip_closed_cells(&mut self, map: &LoadedMap<'_>, host: &impl Host) -> Result<()> {
        let all = self.list.places.len();
        self.list.places.retain(|cell| map.map().is_open(cell));
        match skipped_cells(all, self.list.places.len()) {
            Skipped::Nothing => {}
            Skipped::Part { warning } => host.warn(self.diagnostic(warning, map)),
            Skipped::All { error } => return Err(self.diagnostic(error, map)),
        }
        Ok(())
    }

    fn refuse_closed_cells(&self, map: &LoadedMap<'_>) -> Result<()> {
        let closed: Vec<Cell> = self.list.places.cells().filter(|&cell| !map.map().is_open(cell)).collect();
        let Some(&first) = closed.first() else { return Ok(()) };
        let verb = if closed.len() == 1 { "is" } else { "are" };
        let cause = format!(
            "{} of its {} {verb} on a wall or closed, and people are never left out: {}",
            closed.len(),
            counted(self.list.places.len(), "cell"),
            listed(&closed, closed.len())
        );
        Err(self.diagnostic(cause, map).at_cell(first))
    }
}

/// How much of an area is closed, with what there is to say of that.
#[derive(Debug)]
pub enum Skipped {
    /// All of its cells are open.
    Nothing,
    /// The others serve.
    Part {
        /// It gives their number.
        warning: String,
    },
    /// No cell is left.
    All {
        /// Its cause and its mend.
        error: String,
    },
}

/// For an area with `all` cells, of which `open` are left.
pub fn skipped_cells(all: usize, open: usize) -> Skipped {
    let cells = counted(all, "cell");
    match all - open {
        0 => Skipped::Nothing,
        _ if all == 1 => {
            Skipped::All { error: "its only cell is on a wall or closed; move it to an open cell".to_owned() }
        }
        _ if open == 0 => {
            Skipped::All { error: format!("all of its {cells} are on a wall or closed; at least one must be open") }
        }
        1 => Skipped::Part { warning: format!("1 of its {cells} is on a wall or closed, and was skipped") },
        closed => {
            Skipped::Part { warning: format!("{closed} of its {cells} are on a wall or closed, and were skipped") }
        }
    }
}
