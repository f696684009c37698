//! The colour bar and the scale bar.

use super::text::{Anchor, BODY_FONT, SMALL_FONT, text};
use crate::colour::hex;
use crate::legend::INK;
use crate::number::number;
use crate::point::Point;
use crate::scale::{Scale, Tick, round_down};

const BANDS: u8 = 60;
const BAND_WIDTH: f64 = 6.0;
const COLOUR_BAR_WIDTH: f64 = BANDS as f64 * BAND_WIDTH;
const LONGEST_SCALE_BAR: f64 = 150.0;
const KILOMETRE: f64 = 1000.0;

/// A bar 360 wide, with its label above the origin and its numbers below.
pub(crate) fn colour_bar(scale: &Scale) -> String {
    let mut elements = vec![text(Point::ORIGIN, BODY_FONT, Anchor::Start, &scale.label)];
    let last = BANDS - 1;
    for band in 0..=last {
        let x = f64::from(band) * BAND_WIDTH;
        // Each band reaches under the next, so that no seam shows.
        let width = if band < last { BAND_WIDTH + 1.0 } else { BAND_WIDTH };
        let colour = hex(scale.ramp.at(f64::from(band) / f64::from(last)));
        elements.push(format!(r#"<rect x="{x}" y="7" width="{width}" height="13" fill="{colour}"/>"#));
    }
    for Tick { share, label } in scale.ticks() {
        let x = share * COLOUR_BAR_WIDTH;
        // Numbers at the two ends must not stick out.
        let anchor = if share < 0.04 {
            Anchor::Start
        } else if share > 0.96 {
            Anchor::End
        } else {
            Anchor::Middle
        };
        elements.push(format!(r#"<path d="M{x:.1} 20v4" stroke="{INK}"/>"#));
        elements.push(text(Point { x, y: 36.0 }, SMALL_FONT, anchor, &label));
    }
    elements.concat()
}

/// A bar of a round length that ends on the right at `end`, where its label has its baseline.
pub(super) fn scale_bar(end: Point, metres_per_pixel: f64) -> String {
    let metres = round_down(LONGEST_SCALE_BAR * metres_per_pixel);
    let length = metres / metres_per_pixel;
    let label = if metres >= KILOMETRE { number(metres / KILOMETRE) + " km" } else { number(metres) + " m" };
    let bracket = format!(
        r#"<path d="M{} {:.0}v7h-{length:.1}v-7" fill="none" stroke="{INK}" stroke-width="1.5"/>"#,
        end.x,
        end.y + 7.0
    );
    bracket + &text(Point { x: end.x - length / 2.0, y: end.y }, BODY_FONT, Anchor::Middle, &label)
}
