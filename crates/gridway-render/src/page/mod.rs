//! One HTML file that needs nothing else. Its script only shows what the engine stored.

use std::io::Write;

use gridway::{Cell, FlowField, Terrain};
use serde_json::{Value, json};

use crate::legend::{self, INK, WAY};
use crate::paint::{Painting, paint};
use crate::picture::{base64, escaped};
use crate::view::View;
use crate::{Answer, Caption, Scene, svg};

const MOST_BLOCKS: usize = 1_100_000;
const LONGEST_SIDE: usize = 4096;
/// In place of a step to the next block: there is no way from here.
const NO_WAY: i32 = i32::MIN;

pub(crate) fn draw(scene: &Scene<'_>, caption: &Caption, flow: &FlowField) -> String {
    let (map, rows, cols) = (scene.map, scene.map.rows(), scene.map.cols());
    let fits = |&factor: &usize| {
        rows.div_ceil(factor) * cols.div_ceil(factor) <= MOST_BLOCKS && rows.max(cols) <= factor * LONGEST_SIDE
    };
    let view = View::new(map, (1..=rows.max(cols)).find(fits).unwrap_or(1));
    let zoom = (1200 / view.rows.max(view.cols)).clamp(1, 48);
    let painted = |answer| paint(&view, answer, caption, zoom);
    let layers = match scene.answer {
        Answer::Escape { .. } => vec![("replay", painted(None)), ("deadlines", painted(Some(&scene.answer)))],
        _ => vec![("map", painted(Some(&scene.answer)))],
    };

    let flat = |cells: &[Cell]| cells.iter().flat_map(|cell| [cell.row, cell.col]).collect::<Vec<_>>();
    let marks = legend::marks(scene)
        .into_iter()
        .map(|(name, mark, cells)| json!({"name": name, "path": mark.0, "colour": mark.1, "cells": flat(&cells)}));
    let mut data = json!({
        "rows": rows, "cols": cols, "factor": view.factor, "aspect": view.aspect(), "seconds": caption.times == crate::TimeUnit::Seconds,
        "colours": {"ink": INK, "way": WAY},
        "layers": layers.iter().map(|(name, painting)| ((*name).to_owned(), json!(painting.url))).collect::<Value>(),
        "values": values(&view, scene, caption),
        "next": packed(onward(&view, flow).into_iter().flat_map(i32::to_le_bytes)),
        "marks": marks.collect::<Value>(),
        "ways": scene.paths().into_iter().map(flat).collect::<Vec<_>>(),
    });
    if let Answer::Escape { people, depart, .. } = &scene.answer {
        let out = people.iter().filter(|person| person.time.is_some());
        data["escape"] = json!({"depart": depart, "people": out.map(|p| json!({"times": p.path_times, "time": p.time})).collect::<Value>()});
    }

    let note = format!(
        "This map of {rows} × {cols} cells is reduced for display: a square stands for {0} × {0} cells, and a way from a click is approximate.",
        view.factor
    );
    let parts = [
        ("title", escaped(&caption.title)),
        ("summary", escaped(&caption.summary)),
        ("note", if view.factor > 1 { note } else { String::new() }),
        ("legends", layers.iter().map(|(name, painting)| legend_of(scene, name, painting)).collect()),
        ("style", include_str!("page.css").to_owned()),
        ("script", include_str!("page.js").to_owned()),
        ("data", data.to_string().replace('<', "\\u003c")),
    ];
    // In one pass, so that a name that looks like a placeholder stays as it is.
    let fill = |(number, piece): (usize, &str)| {
        parts.iter().find(|part| number % 2 == 1 && part.0 == piece).map_or(piece.to_owned(), |part| part.1.clone())
    };
    include_str!("page.html").split('$').enumerate().map(fill).collect()
}

fn packed(bytes: impl Iterator<Item = u8>) -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(4));
    base64(&encoder.write_all(&bytes.collect::<Vec<_>>()).and_then(|()| encoder.finish()).expect("writing to memory"))
}

/// What hovering shows. Six digits are shown, so `f32` serves; its bytes are sorted by place, which packs better.
fn values(view: &View<'_>, scene: &Scene<'_>, caption: &Caption) -> Value {
    let of = |grid: &gridway::Grid<'_>| view.sample(|cell| grid.get(cell));
    let mut all = vec![match view.map.heights() {
        Some(heights) => ("height", "height", of(heights)),
        None => ("ground", "cell cost", view.sample(|cell| view.map.get(cell).map(Terrain::cost))),
    }];
    match scene.answer {
        Answer::Field(costs) => {
            all.push((
                "field",
                if caption.times == crate::TimeUnit::Seconds { "travel time" } else { &caption.quantity },
                of(costs),
            ));
        }
        Answer::Escape { deadlines, arrival, .. } => {
            all.extend([("arrival", "hazard", of(arrival)), ("deadline", "deadline", of(deadlines))]);
        }
        _ => {}
    }
    let bytes = |values: &[f64]| {
        packed((0..4).flat_map(|place| values.iter().map(move |&value| (value as f32).to_le_bytes()[place])))
    };
    all.iter().map(|(key, name, values)| json!({"key": key, "name": name, "bytes": bytes(values)})).collect()
}

/// For each block, the distance in the list to the next block on its way; 0 where the way ends.
///
/// Unreduced, these are the engine's directions. Reduced, a block's way is that of its sample until it enters a block
/// whose own way does not lead back.
fn onward(view: &View<'_>, flow: &FlowField) -> Vec<i32> {
    let way = |block: usize| {
        let sample = view.blocks[block].sample;
        flow.reaches(sample).then(|| std::iter::successors(Some(sample), |&cell| flow.next(cell)))
    };
    let (mut steps, mut chain_of) = (vec![NO_WAY; view.blocks.len()], vec![usize::MAX; view.blocks.len()]);
    for chain in 0..steps.len() {
        let mut block = chain;
        while chain_of[block] == usize::MAX
            && let Some(cells) = way(block)
        {
            chain_of[block] = chain;
            let next = cells
                .map(|cell| view.block_of(cell))
                .find(|&next| chain_of[next] != chain && way(next).is_some())
                .unwrap_or(block);
            (steps[block], block) = (next as i32 - block as i32, next);
        }
    }
    steps
}

fn legend_of(scene: &Scene<'_>, layer: &str, painting: &Painting) -> String {
    let bar = painting
        .scale
        .iter()
        .map(|scale| format!(r#"<svg class="bar" viewBox="0 -14 360 54">{}</svg>"#, svg::colour_bar(scale)));
    let burnt = legend::Fill { name: "reached by the hazard", colour: [232, 116, 96], stripes: None };
    let fills = [&painting.fills[..], if layer == "replay" { std::slice::from_ref(&burnt) } else { &[] }].concat();
    let entry = |(name, sign): (&str, String)| {
        format!(r#"<span><svg viewBox="-9 -9 18 18" aria-hidden="true">{sign}</svg>{name}</span>"#)
    };
    format!(
        r#"<div class="legend" data-layer="{layer}">{}</div>"#,
        bar.chain(legend::entries(scene, &fills).into_iter().map(entry)).collect::<String>()
    )
}
