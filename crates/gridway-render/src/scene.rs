//! What there is to draw.

use gridway::{Cell, Escape, Field, Map, Network, Person, Places, Route};

/// The answer to one of the four questions.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// A route, if there is one.
    Route(Option<&'a Route>),
    /// An escape.
    Escape(&'a Escape),
    /// A network, if there is one.
    Connect(Option<&'a Network>),
    /// A field.
    Field(&'a Field<'a>),
}

/// A map with a question's places and its answer.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The map.
    pub map: &'a Map<'a>,
    /// Starts, people or sources.
    pub starts: &'a Places,
    /// Goals, exits or targets.
    pub goals: &'a Places,
    /// The answer.
    pub answer: Answer<'a>,
}

impl<'a> Scene<'a> {
    /// The ways that the answer holds.
    pub fn paths(&self) -> Vec<&'a [Cell]> {
        match self.answer {
            Answer::Route(route) => route.map(Route::path).into_iter().collect(),
            Answer::Escape(escape) => escape.people().iter().filter_map(Person::path).collect(),
            Answer::Connect(network) => network.into_iter().flat_map(Network::paths).map(Vec::as_slice).collect(),
            Answer::Field(_) => Vec::new(),
        }
    }

    /// The doors that a network opens.
    pub(crate) fn opened_doors(&self) -> Vec<Cell> {
        let Answer::Connect(Some(network)) = self.answer else { return Vec::new() };
        let is_door = |&cell: &Cell| self.map.get(cell).is_some_and(gridway::Terrain::is_door);
        network.opened().iter().copied().filter(is_door).collect()
    }

    /// The people who do not get out.
    pub(crate) fn trapped(&self) -> Vec<Cell> {
        let Answer::Escape(escape) = self.answer else { return Vec::new() };
        escape.people().iter().filter(|person| !person.found()).map(Person::start).collect()
    }
}
