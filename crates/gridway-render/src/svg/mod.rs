//! A figure: a title, the map with its ways and places, and a legend.

mod bars;
mod frame;
mod overlay;
mod panels;
mod text;

pub(crate) use bars::colour_bar;

use crate::caption::{Caption, LengthUnit};
use crate::encode::escaped;
use crate::floors::{self, Arrangement};
use crate::legend::{self, Entry, INK};
use crate::paint::{Subject, paint};
use crate::point::{Point, Size};
use crate::scale::Scale;
use crate::scene::Scene;
use crate::view::View;
use bars::scale_bar;
use frame::Frame;
use panels::Panels;
use text::{Anchor, BODY_FONT, LETTER_WIDTH, TITLE_FONT, text, wrap};

/// The most pixels along a side of the map, apart from the gaps between its floors.
const LONGEST_SIDE: usize = 1000;
/// The most pixels along the side of a cell.
const LARGEST_CELL: f64 = 56.0;
/// Leaves room for the words and the two bars, however narrow the map.
const NARROWEST_CONTENT: f64 = 560.0;

const MARGIN: f64 = 20.0;
const LINE_GAP: f64 = 5.0;
const GAP_ABOVE_MAP: f64 = 12.0;
const GAP_BELOW_MAP: f64 = 24.0;
const GAP_BELOW_LEGEND: f64 = 10.0;
const BARS_HEIGHT: f64 = 62.0;
const LEGEND_ROW_HEIGHT: f64 = 24.0;
/// The width of an entry of the legend, apart from its name.
const LEGEND_SIGN_WIDTH: f64 = 40.0;

pub(crate) fn draw(scene: &Scene<'_>, caption: &Caption) -> String {
    let view = View::new(scene.map, Arrangement::of(scene.map).longest_side(scene.map).div_ceil(LONGEST_SIDE));
    let block_width = block_width(&view);
    let zoom = (block_width.ceil() as usize).min(2 * LONGEST_SIDE / view.longest_side()).max(1);
    let painting = paint(&view, Subject::of(&scene.answer), caption, zoom);
    let panels = Panels::new(&view, block_width);

    let mut figure = Figure::new(panels.size().width.max(NARROWEST_CONTENT) + 2.0 * MARGIN);
    figure.add_words(&caption.title, TITLE_FONT);
    figure.add_words(&caption.summary, BODY_FONT);
    let frame = figure.add_map(&view, &painting.urls, &panels);
    figure.elements.extend(overlay::ways(scene, &frame));
    figure.elements.extend(overlay::places(&view, scene, &frame));
    let metres_per_pixel = match caption.lengths {
        LengthUnit::Metres => Some(view.cell_size().width / frame.cell.width),
        LengthUnit::Cells => None,
    };
    figure.add_bars(painting.scale.as_ref(), metres_per_pixel);
    figure.add_legend(legend::entries(&view, scene, &painting.fills));
    if let Some(caution) = legend::caution(scene, caption) {
        figure.y += GAP_BELOW_LEGEND;
        figure.add_words(&caution, BODY_FONT);
    }
    figure.finish(&caption.title)
}

/// The pixels across a block. Whole pixels keep small maps even; larger maps are stretched to fill the figure.
fn block_width(view: &View<'_>) -> f64 {
    let Arrangement { across, down } = view.arrangement;
    let longest = ((across * view.cols) as f64).max((down * view.rows) as f64 * view.aspect());
    let fitting = (LONGEST_SIDE as f64 / longest).min(LARGEST_CELL);
    if fitting >= 4.0 { fitting.floor() } else { fitting }
}

/// A figure that is laid out from the top down.
struct Figure {
    width: f64,
    /// How far down the layout has come.
    y: f64,
    elements: Vec<String>,
}

impl Figure {
    fn new(width: f64) -> Self {
        // The first line brings a gap of its own.
        Self { width, y: MARGIN - 6.0, elements: Vec::new() }
    }

    fn add_words(&mut self, words: &str, font: f64) {
        let most_letters = (self.width - 2.0 * MARGIN) / (font * LETTER_WIDTH);
        for line in wrap(words, most_letters as usize) {
            self.y += font + LINE_GAP;
            self.elements.push(text(Point { x: MARGIN, y: self.y }, font, Anchor::Start, &line));
        }
    }

    /// Centres the images of a map's floors, and returns where its cells lie.
    fn add_map(&mut self, view: &View<'_>, image_urls: &[String], panels: &Panels) -> Frame {
        let origin = Point { x: ((self.width - panels.size().width) / 2.0).round(), y: self.y + GAP_ABOVE_MAP };
        let Size { width, height } = panels.floor;
        let corners: Vec<Point> = (0..image_urls.len()).map(|floor| panels.corner(origin, floor)).collect();
        for (floor, (&Point { x, y }, image_url)) in corners.iter().zip(image_urls).enumerate() {
            let area = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            self.elements.push(format!(r#"<image {area} preserveAspectRatio="none" xlink:href="{image_url}"/>"#));
            self.elements.push(format!(r##"<rect {area} fill="none" stroke="#888"/>"##));
            if corners.len() > 1 {
                let baseline = Point { x, y: y - panels.label_rise };
                self.elements.push(text(baseline, panels.label_font, Anchor::Start, &floors::label(floor)));
            }
        }
        self.y = origin.y + panels.size().height + GAP_BELOW_MAP;
        let cell =
            Size { width: width / (view.cols * view.factor) as f64, height: height / (view.rows * view.factor) as f64 };
        Frame { corners, cell }
    }

    /// The scale bar on the right and the colour bar on the left, where the map has them.
    fn add_bars(&mut self, scale: Option<&Scale>, metres_per_pixel: Option<f64>) {
        let y = self.y;
        if let Some(metres_per_pixel) = metres_per_pixel {
            self.elements.push(scale_bar(Point { x: self.width - MARGIN, y }, metres_per_pixel));
        }
        if let Some(scale) = scale {
            self.elements.push(format!(r#"<g transform="translate({MARGIN} {y})">{}</g>"#, colour_bar(scale)));
        }
        if scale.is_some() || metres_per_pixel.is_some() {
            self.y += BARS_HEIGHT;
        }
    }

    fn add_legend(&mut self, entries: Vec<Entry>) {
        let mut x = MARGIN;
        for Entry { name, sign } in entries {
            let width = LEGEND_SIGN_WIDTH + name.len() as f64 * BODY_FONT * LETTER_WIDTH;
            if x + width > self.width {
                x = MARGIN;
                self.y += LEGEND_ROW_HEIGHT;
            }
            let centre = Point { x: x + 8.0, y: self.y };
            let name = text(Point { x: 14.0, y: 4.5 }, BODY_FONT, Anchor::Start, name);
            self.elements.push(format!(r#"<g transform="translate({:.0} {})">{sign}{name}</g>"#, centre.x, centre.y));
            x += width;
        }
    }

    fn finish(self, title: &str) -> String {
        let width = self.width;
        let height = self.y + MARGIN + 4.0;
        let title = escaped(title);
        let body = self.elements.join("\n");
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" fill="{INK}" stroke-linejoin="round">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
{body}
</svg>
"##
        )
    }
}
