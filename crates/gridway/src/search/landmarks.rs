//! Distances from a few far-flung cells. No way between two cells is shorter than the difference of their distances
//! from a third, which steers a search round dead ends that a straight line knows nothing of.

use super::spread::{Seed, Spread};
use crate::rank::Meter;
use crate::workspace::Watch;
use crate::{Map, Moves, Rules};

const COUNT: usize = 8;
const MOST_CELLS: usize = 1 << 26;
/// Distances are whole numbers, with a diagonal rounded down, so that the bound is exact and consistent.
const STRAIGHT: f64 = 1024.0;
const DIAGONAL: f64 = 1448.0;
const WALL: i32 = 0;

#[derive(Debug, Clone)]
pub(crate) struct Landmarks(Vec<[i32; COUNT]>);

impl Landmarks {
    pub fn new(map: &Map<'_>) -> Option<Self> {
        if map.len() > MOST_CELLS {
            return None;
        }
        let rules = Rules::new().moves(Moves::Eight).diagonal(DIAGONAL / STRAIGHT);
        let ground =
            map.bare(map.marks()).with_rules(rules).and_then(|map| map.with_cell_size(STRAIGHT, STRAIGHT)).ok()?;
        let (spread, watch) = (Spread::new(Meter::cost(&ground), false), Watch::single());
        let from = |index: usize| spread.solve(&[Seed { index, value: 1.0, place: 0 }], &watch).ok();
        let reach = |distances: &Vec<f64>| distances.iter().filter(|distance| distance.is_finite()).count();

        // Landmarks only help in the part of the map that they lie in, so look for a large one.
        let open = |quarter: usize| (map.len() * quarter / 4..map.len()).find(|&index| ground.is_open(map.cell(index)));
        let mut nearest: Option<Vec<f64>> = None;
        for start in [2, 1, 3, 0].into_iter().filter_map(open) {
            if nearest.as_ref().is_none_or(|known| 2 * reach(known) < map.open_cells()) {
                nearest = nearest.into_iter().chain(from(start)).max_by_key(reach);
            }
        }
        let (mut nearest, mut table) = (nearest?, vec![[WALL; COUNT]; map.len()]);
        for landmark in 0..COUNT {
            let reached = nearest.iter().enumerate().filter(|(_, distance)| distance.is_finite());
            let distances = from(reached.max_by_key(|(_, distance)| distance.to_bits())?.0)?;
            for ((entry, nearest), distance) in table.iter_mut().zip(&mut nearest).zip(distances) {
                // The cast caps what is far or unreached, and turns a wall's NaN into 0.
                entry[landmark] = distance as i32;
                *nearest = if landmark == 0 { distance } else { nearest.min(distance) };
            }
        }
        Some(Self(table))
    }

    /// Whether the cell was open when the distances were found. Closing cells only lengthens ways, so they hold until
    /// some other cell opens.
    pub fn knows(&self, index: usize) -> bool {
        self.0[index][0] != WALL
    }

    /// A length, in cells, that no way between the two is below.
    #[inline(always)]
    pub fn bound(&self, from: usize, to: usize) -> f64 {
        let gaps = self.0[from].iter().zip(&self.0[to]).map(|(a, b)| (a - b).abs());
        f64::from(gaps.fold(0, i32::max)) / STRAIGHT
    }
}
