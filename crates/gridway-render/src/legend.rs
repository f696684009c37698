//! The things that a picture can show, each with one look for the map and the legend.

use crate::scale::Colour;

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
pub(crate) const TIGHT: Fill = plain("too close to a wall", [150, 150, 158]);
pub(crate) const DOOR: Fill = plain("door", [176, 124, 62]);
pub(crate) const HAZARD: Fill = plain("hazard", [156, 110, 190]);
pub(crate) const FIRE: Fill = plain("fire", [228, 26, 28]);
pub(crate) const UNREACHED: Fill = Fill { stripes: Some([168, 168, 168]), ..plain("not reached", [205, 205, 205]) };
pub(crate) const NO_ROUTE: Fill = Fill { name: "no way out", ..UNREACHED };
pub(crate) const TOO_LATE: Fill = Fill { stripes: Some([250, 190, 205]), ..plain("too late", [190, 20, 80]) };
pub(crate) const NO_HURRY: Fill = plain("no hurry", [232, 243, 252]);
pub(crate) const FILLS: [Fill; 9] = [TOO_LATE, NO_HURRY, NO_ROUTE, UNREACHED, FIRE, HAZARD, DOOR, TIGHT, WALL];

pub(crate) const INK: &str = "#1a1a1f";
pub(crate) const WAY: &str = "#ff8c1a";

/// A mark at a place: a path around (0, 0) within a radius of 1, and its colour.
#[derive(Clone, Copy)]
pub(crate) struct Mark(pub &'static str, pub &'static str);

pub(crate) const START: Mark = Mark("M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0z", "#ffffff");
pub(crate) const GOAL: Mark = Mark("M0-1.1L1.1 .8H-1.1z", "#3fe0ff");
pub(crate) const OPENED: Mark = Mark("M0-1L1 0L0 1L-1 0z", "#ffe14d");
pub(crate) const TRAPPED: Mark =
    Mark("M-1-.6l.4-.4l.6 .6l.6-.6l.4 .4l-.6 .6l.6 .6l-.4 .4l-.6-.6l-.6 .6l-.4-.4l.6-.6z", "#ffffff");

pub(crate) fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Mark {
    pub fn at(self, (x, y): (f64, f64), radius: f64) -> String {
        let (Self(path, colour), stroke) = (self, 1.3_f64.min(radius / 3.0) / radius);
        format!(
            r#"<path transform="translate({x:.1} {y:.1}) scale({radius:.1})" d="{path}" fill="{colour}" stroke="{INK}" stroke-width="{stroke:.2}"/>"#
        )
    }
}

impl Fill {
    fn swatch(self) -> String {
        let stripes = self.stripes.map(|colour| {
            format!(r#"<path d="M-7 1L1-7M-7 7L7-7M-1 7L7-1" stroke="{}" stroke-width="1.3"/>"#, hex(colour))
        });
        format!(
            r##"<rect x="-7" y="-7" width="14" height="14" fill="{}" stroke="#888" stroke-width=".5"/>{}"##,
            hex(self.colour),
            stripes.unwrap_or_default()
        )
    }
}

/// The places of a scene with their names and marks, in the order of drawing.
pub(crate) fn marks(scene: &crate::Scene<'_>) -> Vec<(&'static str, Mark, Vec<gridway::Cell>)> {
    let ([start, goal], trapped) = (scene.place_names(), scene.trapped());
    let lost: std::collections::HashSet<_> = trapped.iter().copied().collect();
    let safe = scene.starts.cells().filter(|cell| !lost.contains(cell)).collect();
    let all = [
        ("door opened", OPENED, scene.opened_doors()),
        (goal, GOAL, scene.goals.cells().collect()),
        (start, START, safe),
        ("does not get out", TRAPPED, trapped),
    ];
    all.into_iter().filter(|(.., cells)| !cells.is_empty()).collect()
}

/// Each entry's name, and its sign as SVG around (0, 0).
pub(crate) fn entries(scene: &crate::Scene<'_>, fills: &[Fill]) -> Vec<(&'static str, String)> {
    let way = format!(
        r#"<path d="M-8 0H8" stroke="{INK}" stroke-width="5"/><path d="M-8 0H8" stroke="{WAY}" stroke-width="3"/>"#
    );
    let places = marks(scene).into_iter().rev().map(|(name, mark, _)| (name, mark.at((0.0, 0.0), 7.0)));
    places
        .chain((!scene.paths().is_empty()).then_some(("way", way)))
        .chain(fills.iter().map(|fill| (fill.name, fill.swatch())))
        .collect()
}
