//! The pixels of a map: its ground, or the values of an answer on it.

use gridway::Terrain;

use crate::legend::{self, Fill};
use crate::picture::{base64, png};
use crate::scale::{Colour, Ramp, Scale, mix};
use crate::view::View;
use crate::{Answer, Caption};

pub(crate) struct Painting {
    /// A PNG as a data URL.
    pub url: String,
    pub scale: Option<Scale>,
    /// The kinds of cells that it shows.
    pub fills: Vec<Fill>,
}

/// Paints the values of `answer` if it has any, with `zoom` pixels along the side of a block.
pub(crate) fn paint(view: &View<'_>, answer: Option<&Answer<'_>>, caption: &Caption, zoom: usize) -> Painting {
    let heights = view.map.heights().map(|heights| view.sample(|cell| heights.get(cell)));
    let quantity = &caption.quantity;
    let seconds = caption.times == crate::TimeUnit::Seconds;
    let (values, scale, depart) = match (answer, &heights) {
        (Some(Answer::Field(costs)), _) => {
            let scale =
                Scale::over(costs.values(), Ramp::Values, if seconds { "travel time" } else { quantity }, seconds);
            (view.sample(|cell| costs.get(cell)), scale, None)
        }
        (Some(Answer::Escape { deadlines, depart, .. }), _) => {
            let label = if seconds { "leave before".to_owned() } else { format!("leave before ({quantity})") };
            let scale =
                Scale::over(deadlines.values().filter(|deadline| deadline > depart), Ramp::Values, &label, seconds);
            (view.sample(|cell| deadlines.get(cell)), scale, Some(*depart))
        }
        (_, Some(heights)) => {
            (heights.clone(), Scale::over(heights.iter().copied(), Ramp::Heights, "height (metres)", false), None)
        }
        _ => {
            let costs = view.sample(|cell| view.map.get(cell).map(Terrain::cost));
            (costs.clone(), Scale::over(costs.into_iter(), Ramp::Costs, "cost of a cell", false), None)
        }
    };
    let is_ground = !matches!(answer, Some(Answer::Field(_) | Answer::Escape { .. }));
    let mut shown = Vec::new();
    let mut colours = |index: usize| {
        let (block, value) = (&view.blocks[index], values[index]);
        let fill = match (value, depart) {
            _ if value.is_nan() => Some(if block.tight > block.walls { legend::TIGHT } else { legend::WALL }),
            _ if block.roles.is_fire() => Some(legend::FIRE),
            _ if is_ground && block.roles.is_hazard() => Some(legend::HAZARD),
            _ if is_ground && block.roles.is_door() => Some(legend::DOOR),
            (f64::INFINITY, None) => Some(legend::UNREACHED),
            (f64::INFINITY, Some(_)) => Some(legend::NO_HURRY),
            (f64::NEG_INFINITY, _) => Some(legend::NO_ROUTE),
            _ => depart.filter(|&depart| value <= depart).map(|_| legend::TOO_LATE),
        };
        for fill in fill.into_iter().chain((block.walls > 0.0).then_some(legend::WALL)) {
            shown.extend((!shown.contains(&fill)).then_some(fill));
        }
        let base = fill.map(|fill| fill.colour).or_else(|| Some(scale.as_ref()?.colour(value))).unwrap_or_default();
        let light =
            heights.as_ref().map_or(0.0, |heights| light(view, heights, index)) * if is_ground { 1.0 } else { 0.5 };
        // Walls thinner than a block still darken it.
        let walls = if value.is_nan() { 0.0 } else { f64::from(block.walls).sqrt() * 0.9 };
        let finish = |colour: Colour| {
            mix(mix(colour, [if light > 0.0 { 255 } else { 0 }; 3], light.abs()), legend::WALL.colour, walls)
        };
        [base, fill.and_then(|fill| fill.stripes).unwrap_or(base)].map(finish)
    };
    let colours: Vec<[Colour; 2]> = (0..view.blocks.len()).map(&mut colours).collect();

    let width = view.cols * zoom;
    let pixel = |index: usize| {
        let (y, x) = (index / width, index % width);
        let colour = colours[y / zoom * view.cols + x / zoom][usize::from((x + y) % 8 < 2)];
        if zoom >= 12 && (x % zoom == 0 || y % zoom == 0) { mix(colour, [128; 3], 0.18) } else { colour }
    };
    let url = format!(
        "data:image/png;base64,{}",
        base64(&png(width, &(0..width * view.rows * zoom).map(pixel).collect::<Vec<_>>()))
    );
    let fills = legend::FILLS.into_iter().filter(|fill| shown.contains(fill)).collect();
    Painting { url, scale: scale.filter(|scale| !(is_ground && scale.is_flat())), fills }
}

/// How much brighter than level ground a slope is, in light from the north-west.
fn light(view: &View<'_>, heights: &[f64], index: usize) -> f64 {
    let (row, col, here) = (index / view.cols, index % view.cols, heights[index]);
    let at = |row: usize, col: usize| {
        Some(heights[row.min(view.rows - 1) * view.cols + col.min(view.cols - 1)])
            .filter(|h| !h.is_nan())
            .unwrap_or(here)
    };
    let (width, height) = view.map.cell_size(view.map.rows() / 2);
    let east = (at(row, col + 1) - at(row, col.saturating_sub(1))) / (width * view.factor as f64);
    let south = (at(row + 1, col) - at(row.saturating_sub(1), col)) / (height * view.factor as f64);
    let lit = (0.5 * (east + south) + 0.7) / (1.0 + east * east + south * south).sqrt();
    if lit.is_nan() { 0.0 } else { ((lit - 0.7) * 0.8).clamp(-0.5, 0.35) }
}
