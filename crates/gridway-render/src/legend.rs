//! The things that a picture can show, each with one look for the map and the legend.

use std::collections::HashSet;

use gridway::{Cell, Terrain};

use crate::caption::Caption;
use crate::colour::{Colour, hex};
use crate::point::Point;
use crate::scene::Scene;
use crate::view::View;

/// A kind of cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fill {
    pub name: &'static str,
    pub colour: Colour,
    /// Stripes tell it apart where its hue may not.
    pub stripes: Option<Colour>,
}

const fn plain(name: &'static str, colour: Colour) -> Fill {
    Fill { name, colour, stripes: None }
}

pub(crate) const WALL: Fill = plain("wall or no data", [38, 38, 43]);
pub(crate) const NEAR_WALL: Fill = plain("too close to a wall", [150, 150, 158]);
pub(crate) const DOOR: Fill = plain("door", [176, 124, 62]);
pub(crate) const HAZARD: Fill = plain("hazard", [156, 110, 190]);
pub(crate) const FIRE: Fill = plain("fire", [228, 26, 28]);
pub(crate) const UNREACHED: Fill = Fill { stripes: Some([168, 168, 168]), ..plain("not reached", [205, 205, 205]) };
pub(crate) const NO_ROUTE: Fill = Fill { name: "no way out", ..UNREACHED };
pub(crate) const TOO_LATE: Fill = Fill { stripes: Some([250, 190, 205]), ..plain("too late", [190, 20, 80]) };
pub(crate) const NO_HURRY: Fill = plain("no hurry", [232, 243, 252]);
pub(crate) const REACHED_BY_HAZARD: Fill = plain("reached by the hazard", [232, 116, 96]);
/// The fills that a painting can hold, in the order of its legend.
pub(crate) const FILLS: [Fill; 9] = [TOO_LATE, NO_HURRY, NO_ROUTE, UNREACHED, FIRE, HAZARD, DOOR, NEAR_WALL, WALL];

pub(crate) const INK: &str = "#1a1a1f";
pub(crate) const WAY: &str = "#ff8c1a";
pub(crate) const MISSED_WAY: &str = "#a4a4ae";
pub(crate) const MISSED_WAY_NAME: &str = "way missed";

/// The lengths of the dashes of a jump and of the gaps between them, in pixels.
pub(crate) const JUMP_DASHES: [u8; 2] = [5, 5];

/// A mark at a place.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    /// An SVG path around (0, 0).
    pub path: &'static str,
    /// About how far the path reaches from there.
    reach: f64,
    pub colour: &'static str,
}

const START: Mark = Mark { path: "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0z", reach: 1.0, colour: "#ffffff" };
const GOAL: Mark = Mark { path: "M0-1.1L1.1 .8H-1.1z", reach: 1.0, colour: "#3fe0ff" };
const OPENED: Mark = Mark { path: "M0-1L1 0L0 1L-1 0z", reach: 1.0, colour: "#ffe14d" };
const TRAPPED: Mark = Mark {
    path: "M-1-.6l.4-.4l.6 .6l.6-.6l.4 .4l-.6 .6l.6 .6l-.4 .4l-.6-.6l-.6 .6l-.4-.4l.6-.6z",
    reach: 1.0,
    colour: "#ffffff",
};
const STAIRS: Mark = Mark { path: "M-.9 .9v-.6h.6v-.6h.6v-.6h.6v1.8z", reach: 1.0, colour: "#a9c4ff" };
/// A house that is large enough to show round the mark of an exit.
const SHELTER: Mark = Mark { path: "M0-1.6L1.35-.5V1.1H-1.35V-.5z", reach: 1.4, colour: "#5fd068" };
const KEY: Mark = Mark {
    path: "M0-.2H1.1V.65H.75V.2H0A.58 .58 0 1 1 0-.2zM-.75 0a.18 .18 0 1 0 .36 0a.18 .18 0 1 0-.36 0z",
    reach: 0.9,
    colour: "#ffd23f",
};
const LOCK: Mark = Mark {
    path: "M-.8 .95V-.15H-.6V-.45a.6 .6 0 0 1 1.2 0V-.15H.8V.95zM-.3-.15H.3V-.45a.3 .3 0 0 0-.6 0z",
    reach: 1.0,
    colour: "#ffd23f",
};
const BROKEN: Mark = Mark {
    path: "M0-1.1L.25-.45L.95-.55L.5 0L.95 .55L.25 .45L0 1.1L-.25 .45L-.95 .55L-.5 0L-.95-.55L-.25-.45z",
    reach: 1.0,
    colour: "#ff6b57",
};
/// A ring that is wide enough to go round another mark, as a choke is often a start or an exit.
pub(crate) const CHOKE: Mark = Mark {
    path: "M-1.7 0a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0zM-1.15 0a1.15 1.15 0 1 1 2.3 0a1.15 1.15 0 1 1-2.3 0z",
    reach: 1.5,
    colour: "#ff7ad9",
};
pub(crate) const CHOKE_NAME: &str = "choke, which sets a deadline";

impl Mark {
    /// The mark as SVG.
    pub fn at(self, Point { x, y }: Point, radius: f64) -> String {
        let Self { path, colour, .. } = self;
        // The outline is scaled with the path, so its width in pixels is divided by the radius.
        let stroke = (radius / 3.0).min(1.3) / radius;
        format!(
            r#"<path transform="translate({x:.1} {y:.1}) scale({radius:.1})" d="{path}" fill="{colour}" stroke="{INK}" stroke-width="{stroke:.2}"/>"#
        )
    }
}

impl Fill {
    /// A square of it around (0, 0), as SVG.
    fn swatch(self) -> String {
        let colour = hex(self.colour);
        let square = format!(
            r##"<rect x="-7" y="-7" width="14" height="14" fill="{colour}" stroke="#888" stroke-width=".5"/>"##
        );
        match self.stripes.map(hex) {
            Some(stripes) => {
                format!(r#"{square}<path d="M-7 1L1-7M-7 7L7-7M-1 7L7-1" stroke="{stripes}" stroke-width="1.3"/>"#)
            }
            None => square,
        }
    }
}

/// The places of one kind.
pub(crate) struct MarkedCells {
    pub name: &'static str,
    pub mark: Mark,
    pub cells: Vec<Cell>,
}

/// The places of a scene, in the order of drawing.
pub(crate) fn marks(view: &View<'_>, scene: &Scene<'_>) -> Vec<MarkedCells> {
    let trapped = scene.trapped();
    let trapped_set: HashSet<&Cell> = trapped.iter().collect();
    let other_starts = scene.starts.cells().filter(|cell| !trapped_set.contains(cell)).collect();
    let mut marks = vec![
        MarkedCells { name: "shelter", mark: SHELTER, cells: view.fixtures_with(Terrain::is_shelter) },
        MarkedCells { name: "stairs", mark: STAIRS, cells: view.fixtures_with(Terrain::is_stairs) },
        MarkedCells { name: "lock", mark: LOCK, cells: view.fixtures_with(|cell| cell.lock_number().is_some()) },
        MarkedCells { name: "key", mark: KEY, cells: view.fixtures_with(|cell| cell.key_number().is_some()) },
        MarkedCells { name: "wall broken", mark: BROKEN, cells: scene.broken_walls() },
        MarkedCells { name: CHOKE_NAME, mark: CHOKE, cells: scene.chokes() },
        MarkedCells { name: "door opened", mark: OPENED, cells: scene.opened_doors() },
        MarkedCells { name: scene.goal_name(), mark: GOAL, cells: scene.goals.cells().collect() },
        MarkedCells { name: scene.start_name(), mark: START, cells: other_starts },
        MarkedCells { name: "does not get out", mark: TRAPPED, cells: trapped },
    ];
    marks.retain(|marked| !marked.cells.is_empty());
    marks
}

/// An entry of a legend.
pub(crate) struct Entry {
    pub name: &'static str,
    /// SVG around (0, 0).
    pub sign: String,
}

impl Entry {
    pub fn of_mark(name: &'static str, mark: Mark) -> Self {
        Self { name, sign: mark.at(Point::ORIGIN, 7.0 / mark.reach) }
    }

    fn of_jump() -> Self {
        let sign = format!(
            r#"<path d="M-8 0H8" stroke="{INK}" stroke-width="3" stroke-dasharray="4 2"/><path d="M-8 0H8" stroke="{WAY}" stroke-width="1.5" stroke-dasharray="4 2"/>"#
        );
        Self { name: "step by stairs, link or seam", sign }
    }

    fn of_line(name: &'static str, colour: &str) -> Self {
        let sign = format!(
            r#"<path d="M-8 0H8" stroke="{INK}" stroke-width="5"/><path d="M-8 0H8" stroke="{colour}" stroke-width="3"/>"#
        );
        Self { name, sign }
    }
}

/// The legend of a scene that is painted with these fills.
pub(crate) fn entries(view: &View<'_>, scene: &Scene<'_>, fills: &[Fill]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for MarkedCells { name, mark, .. } in marks(view, scene).into_iter().rev() {
        entries.push(Entry::of_mark(name, mark));
    }
    if !scene.paths().is_empty() {
        entries.push(Entry::of_line(scene.way_name(), WAY));
    }
    if !scene.missed_paths().is_empty() {
        entries.push(Entry::of_line(MISSED_WAY_NAME, MISSED_WAY));
    }
    if !scene.jumps().is_empty() {
        entries.push(Entry::of_jump());
    }
    entries.extend(fills.iter().map(|fill| Entry { name: fill.name, sign: fill.swatch() }));
    entries
}

/// The warning that goes with ways which do not keep the deadlines shown beside them, if any is drawn.
pub(crate) fn caution(scene: &Scene<'_>, caption: &Caption) -> Option<String> {
    let deadlines = scene.early_deadlines();
    let earliest = caption.deadline(deadlines.iter().copied().reduce(f64::min)?);
    let early = deadlines.len();
    let drawn = scene.paths().len();
    let warning = if drawn == 1 {
        format!("The fastest way closes early: it must be begun before {earliest}.")
    } else if early == 1 {
        format!("1 of the {drawn} fastest ways closes early: it must be begun before {earliest}.")
    } else {
        format!("{early} of the {drawn} fastest ways close early: the first must be begun before {earliest}.")
    };
    Some(format!("{warning} The deadlines of the map hold only for the latest ways."))
}
