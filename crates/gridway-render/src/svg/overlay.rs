//! The ways and places that are drawn over a map.

use std::collections::HashSet;

use gridway::Cell;

use super::frame::Frame;
use super::text::{Anchor, SMALL_FONT, text};
use crate::course::{self, Jump};
use crate::legend::{self, INK, JUMP_DASHES, MISSED_WAY, MarkedCells, WAY};
use crate::point::Point;
use crate::scene::Scene;
use crate::view::{Fixture, View, gate_number};

/// Above so many, ways may be drawn thinner and marks smaller.
const MANY_WAYS: usize = 30;
const MANY_MARKS: usize = 60;
/// A jump bows to one side, so that it hides no way along its row: by this share of its length, up to so many pixels.
const BOW_SHARE: f64 = 0.2;
const MOST_BOW: f64 = 60.0;

/// Ways that have one look.
struct Lines<'a> {
    /// The name of their path in the SVG.
    id: &'static str,
    colour: &'static str,
    paths: Vec<&'a [Cell]>,
    /// What is drawn solid.
    stretches: Vec<&'a [Cell]>,
}

/// Lines of a fixed width, so that they survive any scaling. The ways that are taken lie over those that are missed.
pub(super) fn ways(scene: &Scene<'_>, frame: &Frame) -> Vec<String> {
    let paths = scene.missed_paths();
    let stretches = paths.iter().copied().flat_map(course::stretches).collect();
    let missed = Lines { id: "missed", colour: MISSED_WAY, paths, stretches };
    let taken = Lines { id: "ways", colour: WAY, paths: scene.paths(), stretches: scene.stretches() };
    let thinnest = if missed.paths.len() + taken.paths.len() > MANY_WAYS { 1.2 } else { 2.6 };
    let width = (frame.cell.width / 5.0).clamp(thinnest, 7.0);
    [missed, taken].iter().flat_map(|lines| [lines.jumps(frame), lines.element(frame, width)]).flatten().collect()
}

impl Lines<'_> {
    /// `None` if there is nothing to draw.
    fn element(&self, frame: &Frame, width: f64) -> Option<String> {
        let id = self.id;
        let data = path_data(&self.stretches, frame);
        if data.is_empty() {
            return None;
        }
        let stroke = |colour: &str, width: f64| {
            format!(r##"<use xlink:href="#{id}" stroke="{colour}" stroke-width="{width:.1}"/>"##)
        };
        let casing = stroke(INK, width + (width * 0.7).min(2.0));
        let line = stroke(self.colour, width);
        Some(format!(r#"<defs><path id="{id}" fill="none" stroke-linecap="round" d="{data}"/></defs>{casing}{line}"#))
    }

    /// Thin dashed curves with a dot at each end; `None` if the ways have no jumps.
    fn jumps(&self, frame: &Frame) -> Option<String> {
        let Self { id, colour, .. } = self;
        let mut drawn = HashSet::new();
        let mut curves = Vec::new();
        let mut dots = Vec::new();
        for Jump { from, to } in self.paths.iter().copied().flat_map(Jump::along) {
            if drawn.insert([frame.pixel(from), frame.pixel(to)]) {
                let ends = [from, to].map(|cell| frame.centre(cell));
                curves.push(curve(ends));
                dots.extend(ends.map(|Point { x, y }| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#)));
            }
        }
        if curves.is_empty() {
            return None;
        }
        let curves = curves.concat();
        let dots = dots.concat();
        let [dash, gap] = JUMP_DASHES;
        Some(format!(
            r##"<defs><path id="{id}-jumps" fill="none" stroke-dasharray="{dash} {gap}" d="{curves}"/></defs><use xlink:href="#{id}-jumps" stroke="{INK}" stroke-width="3"/><use xlink:href="#{id}-jumps" stroke="{colour}" stroke-width="1.5"/><g fill="{colour}" stroke="{INK}">{dots}</g>"##
        ))
    }
}

/// The commands of a curve that bows to the left of its heading.
fn curve([from, to]: [Point; 2]) -> String {
    let right = to.x - from.x;
    let down = to.y - from.y;
    let share = BOW_SHARE.min(MOST_BOW / libm::hypot(right, down));
    let control = Point { x: from.x + right / 2.0 + down * share, y: from.y + down / 2.0 - right * share };
    format!("M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}", from.x, from.y, control.x, control.y, to.x, to.y)
}

/// The commands of one SVG path for all ways. A stretch that ways share is drawn once, and a straight one as one line.
fn path_data(paths: &[&[Cell]], frame: &Frame) -> String {
    let mut drawn = HashSet::new();
    let mut commands = Vec::new();
    for path in paths {
        let mut cells = path.to_vec();
        cells.dedup_by_key(|cell| frame.pixel(*cell));
        let mut pen = None;
        let mut last_heading = None;
        for &[from, to] in cells.array_windows() {
            if !drawn.insert([frame.pixel(from), frame.pixel(to)]) {
                continue;
            }
            let heading = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
            if pen != Some(from) {
                let start = frame.centre(from);
                commands.push(format!("M{:.1} {:.1}", start.x, start.y));
            } else if last_heading == Some(heading) {
                commands.pop();
            }
            let end = frame.centre(to);
            commands.push(format!("L{:.1} {:.1}", end.x, end.y));
            pen = Some(to);
            last_heading = Some(heading);
        }
    }
    commands.concat()
}

/// The marks of a scene. Those that would cover one another are drawn once.
pub(super) fn places(view: &View<'_>, scene: &Scene<'_>, frame: &Frame) -> Vec<String> {
    let mut elements = Vec::new();
    for MarkedCells { mark, cells, .. } in legend::marks(view, scene) {
        let smallest = if cells.len() > MANY_MARKS { 3.0 } else { 7.0 };
        let radius = (frame.cell.width * 0.4).clamp(smallest, 16.0);
        // A square of this side holds one mark at most. Thousands of marks get larger squares, to keep the file small.
        let spacing = (radius as i32).max((cells.len() / 200).isqrt().min(12) as i32);
        let mut taken = HashSet::new();
        for cell in cells {
            let pixel = frame.pixel(cell);
            if taken.insert([pixel.x / spacing, pixel.y / spacing]) {
                elements.push(mark.at(frame.centre(cell), radius));
            }
        }
    }
    elements.extend(gate_numbers(view, frame));
    elements
}

/// The numbers that tell which key opens which lock, unless they are too many to read.
fn gate_numbers(view: &View<'_>, frame: &Frame) -> Vec<String> {
    let offset = (frame.cell.width * 0.35).clamp(8.0, 16.0);
    let badge = |&Fixture { cell, terrain }: &Fixture| {
        let number = gate_number(terrain)?.to_string();
        let centre = frame.centre(cell);
        let x = centre.x + offset;
        let y = centre.y - offset;
        let disc = format!(r##"<circle cx="{x:.1}" cy="{y:.1}" r="7.5" fill="#fff" stroke="{INK}"/>"##);
        Some(disc + &text(Point { x, y: y + 4.0 }, SMALL_FONT, Anchor::Middle, &number))
    };
    let badges: Vec<String> = view.fixtures.iter().filter_map(badge).take(MANY_MARKS + 1).collect();
    if badges.len() > MANY_MARKS { Vec::new() } else { badges }
}
