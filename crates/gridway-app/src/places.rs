//! The starts and goals of a question: those that are given, or else the map's own.

use gridway::{Cell, Places};
use gridway_formats::internal::{Mention, Message, PlaceList, read_places};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::Inputs;
use crate::map::LoadedMap;

/// Some places, as a request gives them.
#[derive(Debug, Clone)]
pub enum PlaceSource {
    /// `ROW,COL`, `xy:X,Y`, `edge`, or the name of a CSV, GeoJSON or raster.
    Text(String),
    /// Cells, and perhaps the edge.
    Cells(Places),
    /// Areas, each of which `connect` takes for one person.
    Sites(Vec<Vec<Cell>>),
}

/// The places of one option. With none at all, the map's own stand in.
pub type PlaceSources = Vec<PlaceSource>;

/// The places that are given as starts, or else the map's people, of whom there may be none.
pub(crate) fn starts_if_any(
    given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Vec<PlaceList>> {
    if given.is_empty() {
        let places = Places::from(&map.own_places.people[..]);
        return Ok(vec![PlaceList::from(places)]);
    }
    read_lists("starts", given, map, inputs)
}

/// The places that are given as starts, or else the map's people.
pub(crate) fn starts(
    given: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Vec<PlaceList>> {
    if given.is_empty() && map.own_places.people.is_empty() {
        let message =
            Message::from("the map has no person; give one with ").mention(Mention::with("starts", "ROW,COL"));
        return Err(Diagnostic::new(message).in_file(map.name()));
    }
    starts_if_any(given, map, inputs)
}

/// The places that are given as goals, or else the map's exits, or else the edge of a text map.
pub(crate) fn goals(given: PlaceSources, map: &LoadedMap<'_>, inputs: &mut Inputs<'_, impl Host>) -> Result<Places> {
    if !given.is_empty() {
        return Ok(joined(read_lists("goals", given, map, inputs)?));
    }
    if !map.own_places.exits.is_empty() {
        return Ok(Places::from(&map.own_places.exits[..]));
    }
    if map.is_text() {
        return Ok(Places::edge());
    }
    // The crop of a raster is no place of safety unless the user says so.
    let message = Message::from("the map has no exit; give one with ")
        .mention(Mention::of("goals"))
        .text(", or ")
        .mention(Mention::with("goals", "edge"))
        .text(" if its border is safe");
    Err(Diagnostic::new(message).in_file(map.name()))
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

fn read_lists(
    option: &'static str,
    sources: PlaceSources,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<Vec<PlaceList>> {
    let read_list = |source| match source {
        PlaceSource::Text(text) => read_text(option, &text, map, inputs),
        PlaceSource::Cells(places) => Ok(PlaceList::from(places)),
        PlaceSource::Sites(sites) => {
            Ok(PlaceList { places: sites.iter().flatten().copied().collect(), sites, is_area: true })
        }
    };
    sources.into_iter().map(read_list).collect()
}

fn read_text(
    option: &'static str,
    text: &str,
    map: &LoadedMap<'_>,
    inputs: &mut Inputs<'_, impl Host>,
) -> Result<PlaceList> {
    let list = inputs.read(|reader, store, notes| read_places(reader, store, text, map.map(), map.frame(), notes));
    list.map_err(|fault| match fault.file() {
        Some(_) => fault.into(),
        None => Diagnostic::from(fault).about(Mention::with(option, text)).on_map(map.name()),
    })
}
