//! The places that a page marks, thinned where they are too many.

use std::collections::HashSet;

use gridway::{Cell, Map};
use serde_json::{Value, json};

use super::pack;
use crate::legend::{self, CHOKE_NAME, MarkedCells};
use crate::scene::Scene;
use crate::view::View;

/// Of each kind.
const MOST_MARKS: usize = 20_000;

pub(super) struct Marks<'a> {
    map: &'a Map<'a>,
    kinds: Vec<MarkedCells>,
    is_thinned: bool,
}

impl<'a> Marks<'a> {
    pub fn of(view: &View<'_>, scene: &Scene<'a>) -> Self {
        let mut kinds = legend::marks(view, scene);
        // The script picks the chokes by the ways that it shows.
        kinds.retain(|kind| kind.name != CHOKE_NAME);
        let is_thinned = kinds.iter().any(|kind| kind.cells.len() > MOST_MARKS);
        for kind in &mut kinds {
            thin(&mut kind.cells, scene.map.rows().max(scene.map.cols()));
        }
        Self { map: scene.map, kinds, is_thinned }
    }

    pub fn note(&self) -> Option<String> {
        self.is_thinned.then(|| "Of places that lie close together, only one is marked.".to_owned())
    }

    pub fn to_json(&self) -> Value {
        let of_kind = |MarkedCells { name, mark, cells }: &MarkedCells| {
            let numbers: Vec<u32> = cells.iter().map(|&cell| pack::cell_number(self.map, cell)).collect();
            json!({"name": name, "path": mark.path, "colour": mark.colour, "cells": pack::integers(&numbers)})
        };
        self.kinds.iter().map(of_kind).collect()
    }
}

/// Keeps one cell in each of ever larger squares until few enough are left, so that a lone place keeps its mark.
fn thin(cells: &mut Vec<Cell>, longest_side: usize) {
    let mut side = 1;
    while cells.len() > MOST_MARKS {
        // Floors share marks only if one mark for each is still too many.
        let floors_a_square = (side / longest_side).max(1);
        let mut taken = HashSet::new();
        cells.retain(|cell| taken.insert([cell.floor() / floors_a_square, cell.row / side, cell.col / side]));
        side *= 2;
    }
}
