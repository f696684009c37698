//! A figure: a title, the map with its ways and places, and a legend.

use std::collections::HashSet;

use gridway::Cell;

use crate::legend::{self, INK, WAY, hex};
use crate::paint::paint;
use crate::picture::escaped;
use crate::scale::{Scale, round_down};
use crate::view::View;
use crate::{Caption, Scene, number};

/// The most pixels along a side of the map, and along that of a cell.
const SIDE: usize = 1000;
const CELL: usize = 56;
const MARGIN: f64 = 20.0;
/// About the width of a letter, in a font of size 1.
const LETTER: f64 = 0.56;

/// Where the map lies in the figure.
struct Frame {
    left: f64,
    top: f64,
    /// The pixels of a cell.
    cell: (f64, f64),
}

impl Frame {
    fn centre(&self, cell: Cell) -> (f64, f64) {
        (self.left + (cell.col as f64 + 0.5) * self.cell.0, self.top + (cell.row as f64 + 0.5) * self.cell.1)
    }

    fn pixel(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.centre(cell);
        (x as i32, y as i32)
    }
}

pub(crate) fn draw(scene: &Scene<'_>, caption: &Caption) -> String {
    let map = scene.map;
    let view = View::new(map, map.rows().max(map.cols()).div_ceil(SIDE));
    let longest = (view.cols as f64).max(view.rows as f64 * view.aspect());
    // Whole pixels keep small cells even; larger maps are stretched to fill the figure.
    let block = match (SIDE as f64 / longest).min(CELL as f64) {
        fit @ 4.0.. => fit.floor(),
        fit => fit,
    };
    let painting = paint(
        &view,
        Some(&scene.answer),
        caption,
        (block.ceil() as usize).clamp(1, 2 * SIDE / view.rows.max(view.cols)),
    );
    let size =
        ((view.cols as f64 * block).max(12.0).round(), (view.rows as f64 * block * view.aspect()).max(12.0).round());
    let width = size.0.max(560.0) + 2.0 * MARGIN;

    let (mut body, mut y) = (Vec::new(), MARGIN - 6.0);
    for (words, font) in [(&caption.title, 18.0), (&caption.summary, 13.0)] {
        for line in wrap(words, ((width - 2.0 * MARGIN) / (font * LETTER)) as usize) {
            y += font + 5.0;
            body.push(text((MARGIN, y), font, "start", &line));
        }
    }
    let cell = (size.0 / (view.cols * view.factor) as f64, size.1 / (view.rows * view.factor) as f64);
    let frame = Frame { left: ((width - size.0) / 2.0).round(), top: y + 12.0, cell };
    let area = format!(r#"x="{}" y="{}" width="{}" height="{}""#, frame.left, frame.top, size.0, size.1);
    body.push(format!(r#"<image {area} preserveAspectRatio="none" xlink:href="{}"/>"#, painting.url));
    body.push(format!(r##"<rect {area} fill="none" stroke="#888"/>"##));
    body.extend(ways(scene, &frame));
    body.extend(places(scene, &frame));

    y = frame.top + size.1 + 24.0;
    if caption.lengths == crate::LengthUnit::Metres {
        body.push(ruler((width - MARGIN, y), map.cell_size(map.rows() / 2).0 / cell.0));
    }
    body.extend(
        painting
            .scale
            .iter()
            .map(|scale| format!(r#"<g transform="translate({MARGIN} {y})">{}</g>"#, colour_bar(scale))),
    );
    y += if painting.scale.is_some() || caption.lengths == crate::LengthUnit::Metres { 62.0 } else { 0.0 };
    let mut x = MARGIN;
    for (name, sign) in legend::entries(scene, &painting.fills) {
        let room = 40.0 + name.len() as f64 * 13.0 * LETTER;
        if x + room > width {
            (x, y) = (MARGIN, y + 24.0);
        }
        body.push(format!(
            r#"<g transform="translate({:.0} {y})">{sign}{}</g>"#,
            x + 8.0,
            text((14.0, 4.5), 13.0, "start", name)
        ));
        x += room;
    }
    let (height, title) = (y + MARGIN + 4.0, escaped(&caption.title));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" fill="{INK}" stroke-linejoin="round">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
{}
</svg>
"##,
        body.join("\n")
    )
}

fn text((x, y): (f64, f64), size: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}">{}</text>"#, escaped(words))
}

fn wrap(words: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let letters: Vec<Vec<char>> = words.split_whitespace().map(|word| word.chars().collect()).collect();
    for word in letters.iter().flat_map(|word| word.chunks(most)) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.len() < most => line.extend([' '].iter().chain(word)),
            _ => lines.push(word.iter().collect()),
        }
    }
    lines
}

/// Lines of a fixed width, so that they survive any scaling. A stretch that ways share is drawn once.
fn ways(scene: &Scene<'_>, frame: &Frame) -> Option<String> {
    let (paths, mut drawn, mut outline) = (scene.paths(), HashSet::new(), Vec::new());
    for path in &paths {
        let mut cells = path.to_vec();
        cells.dedup_by_key(|cell| frame.pixel(*cell));
        let (mut pen, mut heading) = (None, None);
        for pair in cells.windows(2).filter(|pair| drawn.insert([pair[0], pair[1]].map(|cell| frame.pixel(cell)))) {
            let (from, to) = (frame.centre(pair[0]), frame.centre(pair[1]));
            let towards = Some((pair[1].row.wrapping_sub(pair[0].row), pair[1].col.wrapping_sub(pair[0].col)));
            if pen != Some(pair[0]) {
                outline.push(format!("M{:.1} {:.1}", from.0, from.1));
            } else if heading == towards {
                outline.pop();
            }
            outline.push(format!("L{:.1} {:.1}", to.0, to.1));
            (pen, heading) = (Some(pair[1]), towards);
        }
    }
    let width = (frame.cell.0 / 5.0).clamp(if paths.len() > 30 { 1.2 } else { 2.6 }, 7.0);
    let stroke = |colour: &str, width: f64| {
        format!(r##"<use xlink:href="#ways" stroke="{colour}" stroke-width="{width:.1}"/>"##)
    };
    let line = format!(r#"<defs><path id="ways" fill="none" stroke-linecap="round" d="{}"/></defs>"#, outline.concat());
    (!outline.is_empty()).then(|| line + &stroke(INK, width + (width * 0.7).min(2.0)) + &stroke(WAY, width))
}

/// Marks that would cover one another are drawn once.
fn places(scene: &Scene<'_>, frame: &Frame) -> Vec<String> {
    let mut signs = Vec::new();
    for (_, mark, cells) in legend::marks(scene) {
        let (radius, mut taken) =
            ((frame.cell.0 * 0.4).clamp(if cells.len() > 60 { 3.0 } else { 7.0 }, 16.0), HashSet::new());
        let room = (radius as i32).max((cells.len() / 200).isqrt().min(12) as i32);
        let apart =
            cells.into_iter().filter(|&cell| taken.insert(<[i32; 2]>::from(frame.pixel(cell)).map(|at| at / room)));
        signs.extend(apart.map(|cell| mark.at(frame.centre(cell), radius)));
    }
    signs
}

/// A bar 360 wide, with its label above the origin and its numbers below.
pub(crate) fn colour_bar(scale: &Scale) -> String {
    let band = |step: u8| {
        let (x, colour) = (f64::from(step) * 6.0, hex(scale.at(f64::from(step) / 59.0)));
        format!(r#"<rect x="{x}" y="7" width="{}" height="13" fill="{colour}"/>"#, if step < 59 { 7 } else { 6 })
    };
    let tick = |(share, label): (f64, String)| {
        let (x, anchor) = (
            share * 360.0,
            if share < 0.04 {
                "start"
            } else if share > 0.96 {
                "end"
            } else {
                "middle"
            },
        );
        format!(r#"<path d="M{x:.1} 20v4" stroke="{INK}"/>{}"#, text((x, 36.0), 11.0, anchor, &label))
    };
    [text((0.0, 0.0), 13.0, "start", &scale.label)]
        .into_iter()
        .chain((0..60).map(band))
        .chain(scale.ticks().into_iter().map(tick))
        .collect()
}

fn ruler((right, y): (f64, f64), metres_a_pixel: f64) -> String {
    let metres = round_down(150.0 * metres_a_pixel);
    let (length, label) = (
        metres / metres_a_pixel,
        if metres >= 1000.0 { number(metres / 1000.0) + " km" } else { number(metres) + " m" },
    );
    let line = format!(
        r#"<path d="M{right} {:.0}v7h-{length:.1}v-7" fill="none" stroke="{INK}" stroke-width="1.5"/>"#,
        y + 7.0
    );
    line + &text((right - length / 2.0, y), 13.0, "middle", &label)
}
