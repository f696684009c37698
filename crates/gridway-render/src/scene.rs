//! What there is to draw, as plain data.

use gridway::{Cell, Escape, Grid, Map, Network, Person, Places, Route, Terrain};

/// A way out, with the deadline that it keeps.
#[derive(Clone, Copy)]
pub struct EscapeWay<'a> {
    /// Its cells.
    pub path: &'a [Cell],
    /// The travel time at each of them.
    pub path_times: &'a [f64],
    /// The whole travel time.
    pub time: f64,
    /// The time before which this very way must be begun.
    pub deadline: f64,
}

/// How one person fares in an escape.
#[derive(Clone, Copy)]
pub struct Evacuee<'a> {
    /// Where they start.
    pub start: Cell,
    /// The time before which they must leave, by the way that allows the most.
    pub deadline: f64,
    /// Their fastest way, if they get out.
    pub fastest: Option<EscapeWay<'a>>,
    /// The way that keeps `deadline`, where there is one and `fastest` is missing or has an earlier deadline.
    pub latest: Option<EscapeWay<'a>>,
    /// Where the hazard closes the way that keeps `deadline`.
    pub choke: Option<Cell>,
}

impl<'a> Evacuee<'a> {
    /// Their way of this kind. The fastest way is the latest too, unless another is given.
    pub(crate) fn way(&self, ways: Ways) -> Option<EscapeWay<'a>> {
        match ways {
            Ways::Fastest => self.fastest,
            Ways::Latest => self.latest.or(self.fastest),
        }
    }
}

/// Which way of each person is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ways {
    /// The fastest at the time of leaving.
    Fastest,
    /// The one that can be begun latest.
    Latest,
}

/// The answer to one of the four questions.
pub enum Answer<'a> {
    /// A route; empty if there is none.
    Route(&'a [Cell]),
    /// An escape.
    Escape {
        /// The people.
        people: Vec<Evacuee<'a>>,
        /// The deadline of each cell.
        deadlines: &'a Grid<'a>,
        /// The hazard's time in each cell.
        arrival: &'a Grid<'a>,
        /// When people leave.
        depart: f64,
        /// The time by which people must be ahead of the hazard.
        margin: f64,
        /// Which way of each person is drawn.
        ways: Ways,
    },
    /// A network; empty if there is none.
    Connect {
        /// The cells paid for.
        opened: &'a [Cell],
        /// The way of each person.
        paths: &'a [Vec<Cell>],
    },
    /// A field.
    Field(&'a Grid<'a>),
}

impl<'a> Answer<'a> {
    /// From the engine's route.
    pub fn route(route: Option<&'a Route>) -> Self {
        Self::Route(route.map_or(&[], Route::path))
    }

    /// From the engine's escape with no margin, showing the fastest ways.
    pub fn escape(escape: &'a Escape, depart: f64) -> Self {
        let evacuee = |person: &'a Person| Evacuee {
            start: person.start(),
            deadline: person.deadline(),
            fastest: person.time().map(|time| EscapeWay {
                path: person.path().unwrap_or_default(),
                path_times: person.path_times().unwrap_or_default(),
                time,
                deadline: person.deadline(),
            }),
            latest: None,
            choke: None,
        };
        Self::Escape {
            people: escape.people().iter().map(evacuee).collect(),
            deadlines: escape.deadlines(),
            arrival: escape.arrival(),
            depart,
            margin: 0.0,
            ways: Ways::Fastest,
        }
    }

    /// From the engine's network.
    pub fn connect(network: Option<&'a Network>) -> Self {
        Self::Connect { opened: network.map_or(&[], Network::opened), paths: network.map_or(&[], Network::paths) }
    }
}

/// A map with a question's places and its answer.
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
    pub(crate) fn paths(&self) -> Vec<&'a [Cell]> {
        let all = match &self.answer {
            Answer::Route(path) => vec![*path],
            Answer::Escape { people, ways, .. } => {
                people.iter().filter_map(|person| person.way(*ways)).map(|way| way.path).collect()
            }
            Answer::Connect { paths, .. } => paths.iter().map(Vec::as_slice).collect(),
            Answer::Field(_) => Vec::new(),
        };
        all.into_iter().filter(|path| !path.is_empty()).collect()
    }

    /// The doors that a network opens.
    pub(crate) fn opened_doors(&self) -> Vec<Cell> {
        let Answer::Connect { opened, .. } = self.answer else { return Vec::new() };
        opened.iter().copied().filter(|&cell| self.map.get(cell).is_some_and(Terrain::is_door)).collect()
    }

    /// The people who do not get out.
    pub(crate) fn trapped(&self) -> Vec<Cell> {
        let Answer::Escape { people, .. } = &self.answer else { return Vec::new() };
        people.iter().filter(|person| person.fastest.is_none()).map(|person| person.start).collect()
    }

    /// What the starts are called.
    pub(crate) fn start_name(&self) -> &'static str {
        match self.answer {
            Answer::Route(_) => "start",
            Answer::Field(_) => "source",
            Answer::Escape { .. } | Answer::Connect { .. } => "person",
        }
    }

    /// What the goals are called.
    pub(crate) fn goal_name(&self) -> &'static str {
        match self.answer {
            Answer::Route(_) => "goal",
            Answer::Field(_) => "target",
            Answer::Escape { .. } | Answer::Connect { .. } => "exit",
        }
    }
}
