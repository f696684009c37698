//! The ways and places that are drawn over a map.

use std::collections::HashSet;

use gridway::Cell;

use super::frame::Frame;
use crate::legend::{self, INK, MISSED_WAY, MarkedCells, WAY};
use crate::scene::{Answer, Scene};

/// Above so many, ways may be drawn thinner and marks smaller.
const MANY_WAYS: usize = 30;
const MANY_MARKS: usize = 60;

/// Ways that have one look.
struct Lines<'a> {
    /// The name of their path in the SVG.
    id: &'static str,
    colour: &'static str,
    paths: Vec<&'a [Cell]>,
}

/// Lines of a fixed width, so that they survive any scaling. The ways that are taken lie over those that are missed.
pub(super) fn ways(scene: &Scene<'_>, frame: &Frame) -> Vec<String> {
    let missed = Lines { id: "missed", colour: MISSED_WAY, paths: scene.missed_paths() };
    let paths = if let Answer::Legs { waypoints, .. } = scene.answer { vec![waypoints] } else { scene.paths() };
    let taken = Lines { id: "ways", colour: WAY, paths };
    let thinnest = if missed.paths.len() + taken.paths.len() > MANY_WAYS { 1.2 } else { 2.6 };
    let width = (frame.cell.width / 5.0).clamp(thinnest, 7.0);
    [missed, taken].iter().filter_map(|lines| lines.element(frame, width)).collect()
}

impl Lines<'_> {
    /// `None` if there is nothing to draw.
    fn element(&self, frame: &Frame, width: f64) -> Option<String> {
        let id = self.id;
        let data = path_data(&self.paths, frame);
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
pub(super) fn places(scene: &Scene<'_>, frame: &Frame) -> Vec<String> {
    let mut elements = Vec::new();
    for MarkedCells { mark, cells, .. } in legend::marks(scene) {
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
    elements
}
