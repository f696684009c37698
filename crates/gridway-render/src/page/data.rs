//! What a page stores for its script.

use gridway::{Cell, FlowField};
use serde_json::{Value, json};

use super::layer::Layer;
use super::next_blocks::steps_to_next;
use crate::caption::{Caption, TimeUnit};
use crate::encode::{base64, zlib};
use crate::legend::{self, INK, MarkedCells, WAY};
use crate::scene::{Answer, Scene};
use crate::view::View;

pub(super) fn for_script(
    view: &View<'_>,
    scene: &Scene<'_>,
    caption: &Caption,
    layers: &[Layer],
    flow: &FlowField,
) -> Value {
    let images: Value = layers.iter().map(|layer| (layer.name, layer.painting.url.as_str())).collect();
    let steps: Vec<u8> = steps_to_next(view, flow).into_iter().flat_map(i32::to_le_bytes).collect();
    let marks: Value = legend::marks(scene).iter().map(marked_cells).collect();
    let ways: Value = scene.paths().into_iter().map(flattened).collect();
    let mut data = json!({
        "rows": scene.map.rows(),
        "cols": scene.map.cols(),
        "factor": view.factor,
        "aspect": view.aspect(),
        "seconds": caption.times == TimeUnit::Seconds,
        "colours": {"ink": INK, "way": WAY},
        "layers": images,
        "values": hover_values(view, &scene.answer, caption),
        "next": packed(&steps),
        "marks": marks,
        "ways": ways,
    });
    if let Answer::Escape { people, depart, .. } = &scene.answer {
        let getting_out = people.iter().filter_map(|person| person.fastest);
        let people: Value = getting_out.map(|way| json!({"times": way.path_times, "time": way.time})).collect();
        data["escape"] = json!({"depart": depart, "people": people});
    }
    data
}

fn marked_cells(MarkedCells { name, mark, cells }: &MarkedCells) -> Value {
    json!({"name": name, "path": mark.path, "colour": mark.colour, "cells": flattened(cells)})
}

/// Rows and columns in turn.
fn flattened(cells: &[Cell]) -> Value {
    cells.iter().flat_map(|cell| [cell.row, cell.col]).collect()
}

fn packed(bytes: &[u8]) -> String {
    base64(&zlib(bytes))
}

/// What pointing at a block shows: first its ground, and then the values of the answer.
fn hover_values(view: &View<'_>, answer: &Answer<'_>, caption: &Caption) -> Vec<Value> {
    let mut all = vec![match view.heights() {
        Some(heights) => block_values("height", "height", &heights),
        None => block_values("ground", "cell cost", &view.costs()),
    }];
    match answer {
        Answer::Field(costs) => all.push(block_values("field", caption.field_name(), &view.sample(costs))),
        Answer::Escape { deadlines, arrival, .. } => {
            all.push(block_values("arrival", "hazard", &view.sample(arrival)));
            all.push(block_values("deadline", "deadline", &view.sample(deadlines)));
        }
        Answer::Route(_) | Answer::Connect { .. } => {}
    }
    all
}

/// Six digits are shown, so `f32` serves. The first bytes of all values come first, and so on, which packs better.
fn block_values(key: &str, name: &str, values: &[f64]) -> Value {
    let mut bytes = Vec::with_capacity(size_of::<f32>() * values.len());
    for place in 0..size_of::<f32>() {
        bytes.extend(values.iter().map(|&value| (value as f32).to_le_bytes()[place]));
    }
    json!({"key": key, "name": name, "bytes": packed(&bytes)})
}
