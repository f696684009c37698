//! Fields on maps where every step costs the same, by bit tiles.

use super::bits::{Layout, Wave};
use super::spread::{Seed, Spread};
use crate::map::mark;
use crate::rank::Kind;
use crate::workspace::Watch;
use crate::{Moves, Result};

/// Fills `values` and returns true, or returns false at once if the problem is not of this kind.
pub(super) fn fill(spread: &Spread<'_>, seeds: &[Seed], values: &mut [f64], watch: &Watch) -> Result<bool> {
    let map = spread.map();
    let Some(first) = seeds.first() else { return Ok(true) };
    if map.rules.moves != Moves::Four || spread.limits.is_some() || seeds.iter().any(|seed| seed.value != first.value) {
        return Ok(false);
    }
    let step = match spread.meter.kind {
        Kind::Steps => Some(1.0),
        Kind::Cost => map.unit_cost(),
        _ => None,
    };
    let Some(step) = step else { return Ok(false) };

    let (layout, cols) = (Layout::new(map.cols()), map.cols());
    let mut free = layout.pack(map, mark::CLOSED, true);
    let mut wave = Wave::default();
    wave.reset(free.len());
    for seed in seeds {
        let (tile, bit) = layout.locate(map.cell(seed.index));
        wave.add(&mut free, tile, bit);
    }
    let (mut value, mut written, mut next_report) = (first.value, 0, 1 << 18);
    while !wave.front().is_empty() && value <= spread.most {
        for &(tile, mut cells) in wave.front() {
            let corner = layout.corner(tile as usize);
            while cells != 0 {
                let bit = cells.trailing_zeros() as usize;
                values[(corner.row + bit / 8) * cols + corner.col + bit % 8] = value;
                cells &= cells - 1;
                written += 1;
            }
        }
        if written >= next_report {
            next_report = written + (1 << 18);
            watch.report(written, values.len())?;
        }
        wave.tick(layout, &mut free);
        // Added up step by step, as the general search does, so that the bits are the same.
        value += step * spread.pace;
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rank::Meter;
    use crate::{Map, testing};

    #[test]
    fn gives_the_bits_of_the_general_search() {
        for seed in 0..1500 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let rows = testing::rows(rng, &[('#', 0.5)]);
            let map = Map::from_rows(&rows).unwrap().with_cell_size(0.1, 0.1).unwrap();
            let spread =
                Spread { most: if rng.bool() { 1.5 } else { f64::INFINITY }, ..Spread::new(Meter::cost(&map), false) };
            let seeds: Vec<_> = (0..rng.u32(1..4))
                .map(|place| Seed { index: testing::open_index(rng, &map), value: -0.3, place })
                .collect();
            let (mut fast, mut general) = (spread.blank(1), spread.blank(1));
            assert!(fill(&spread, &seeds, &mut fast, &Watch::default()).unwrap());
            spread.fill_in_general(&seeds, &mut general, &Watch::default()).unwrap();
            assert!(testing::bits(&fast) == testing::bits(&general), "seed {seed}:\n{}", rows.join("\n"));
        }
    }
}
