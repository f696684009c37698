//! The images that a page switches between, each with its legend.

use crate::caption::Caption;
use crate::legend::{self, Entry};
use crate::paint::{Painting, Subject, paint};
use crate::scene::{Answer, Scene};
use crate::svg::colour_bar;
use crate::view::View;

/// A small map is painted with several pixels to a block, up to these limits.
const LONGEST_ZOOMED_SIDE: usize = 1200;
const MOST_ZOOM: usize = 48;

pub(super) struct Layer {
    /// What the script and the page's controls know it by.
    pub name: &'static str,
    pub painting: Painting,
}

/// The layers of a scene. The page opens with the first.
pub(super) fn layers(view: &View<'_>, scene: &Scene<'_>, caption: &Caption) -> Vec<Layer> {
    let zoom = (LONGEST_ZOOMED_SIDE / view.longest_side()).clamp(1, MOST_ZOOM);
    let layer = |name, subject| Layer { name, painting: paint(view, subject, caption, zoom) };
    let answer = Subject::of(&scene.answer);
    match scene.answer {
        Answer::Escape { .. } => {
            let mut replay = layer("replay", Subject::Ground);
            // The script paints the hazard over this layer.
            replay.painting.fills.push(legend::REACHED_BY_HAZARD);
            vec![replay, layer("deadlines", answer)]
        }
        Answer::Route(_) | Answer::Connect { .. } | Answer::Field(_) => vec![layer("map", answer)],
    }
}

impl Layer {
    /// Its legend, as HTML.
    pub fn legend(&self, scene: &Scene<'_>) -> String {
        let mut parts = Vec::new();
        if let Some(scale) = &self.painting.scale {
            parts.push(format!(r#"<svg class="bar" viewBox="0 -14 360 54">{}</svg>"#, colour_bar(scale)));
        }
        for Entry { name, sign } in legend::entries(scene, &self.painting.fills) {
            parts.push(format!(r#"<span><svg viewBox="-9 -9 18 18" aria-hidden="true">{sign}</svg>{name}</span>"#));
        }
        format!(r#"<div class="legend" data-layer="{}">{}</div>"#, self.name, parts.concat())
    }
}
