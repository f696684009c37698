//! Random maps for the tests that hold a kernel against the general search.

use fastrand::Rng;

use crate::{Cell, Map};

/// Sizes on both sides of the edges of words and tiles.
const SIZES: [usize; 16] = [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 70];

pub fn size(rng: &mut Rng) -> (usize, usize) {
    (SIZES[rng.usize(..SIZES.len())], SIZES[rng.usize(..SIZES.len())])
}

/// Rows of floor, with each of `symbols` strewn at a density of its own up to the given one. One cell is floor.
pub fn rows(rng: &mut Rng, symbols: &[(char, f64)]) -> Vec<String> {
    let size = size(rng);
    rows_of_size(rng, size, symbols)
}

/// The same, large enough for a front to cross several words and blocks of words.
pub fn large_rows(rng: &mut Rng, symbols: &[(char, f64)]) -> Vec<String> {
    let size = [(); 2].map(|()| 32 * rng.usize(2..8) + rng.usize(..3) - 1);
    rows_of_size(rng, size.into(), symbols)
}

fn rows_of_size(rng: &mut Rng, (rows, cols): (usize, usize), symbols: &[(char, f64)]) -> Vec<String> {
    let densities: Vec<(char, f64)> = symbols.iter().map(|&(symbol, most)| (symbol, most * rng.f64())).collect();
    let floor = rng.usize(..rows * cols);
    let mut cell =
        |index: usize| densities.iter().find(|(_, share)| rng.f64() < *share && index != floor).map_or('.', |s| s.0);
    (0..rows).map(|row| (0..cols).map(|col| cell(row * cols + col)).collect()).collect()
}

pub fn open_index(rng: &mut Rng, map: &Map<'_>) -> usize {
    let ground = map.ground();
    let open: Vec<usize> = (0..ground.len()).filter(|&index| map.is_open(ground.cell(index))).collect();
    open[rng.usize(..open.len())]
}

pub fn open_cell(rng: &mut Rng, map: &Map<'_>) -> Cell {
    map.ground().cell(open_index(rng, map))
}

pub fn bits(values: &[f64]) -> Vec<u64> {
    values.iter().map(|value| value.to_bits()).collect()
}
