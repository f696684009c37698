//! Distances from a few far-flung cells. No way between two cells is shorter than the difference of their distances
//! from a third, which steers a search round dead ends that a straight line knows nothing of.

use super::context::Context;
use super::field_problem::{FieldProblem, Seed, Travel};
use super::fill::fill;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::Measure;
use crate::ground::rules::{Moves, Rules};
use crate::ground::spacing::CellSize;
use crate::ground::terrain::mark;

const COUNT: usize = 8;
const MOST_CELLS: usize = 1 << 26;
/// Distances are whole numbers, with a diagonal rounded down, so that the bound is exact and consistent.
const STRAIGHT: f64 = 1024.0;
const DIAGONAL: f64 = 1448.0;
/// Distances count from 1, which leaves this for walls.
const WALL: i32 = 0;

#[derive(Debug, Clone)]
pub(super) struct Landmarks(Vec<[i32; COUNT]>);

impl Landmarks {
    /// `None` if the ground is too large, or has no open cell.
    pub fn new(ground: &Ground<'_>, progress: Progress) -> Result<Option<Self>> {
        if ground.len() > MOST_CELLS {
            return Ok(None);
        }
        let context = Context { thread_limit: Some(1), progress, ..Context::default() };
        let rules = Rules::new().moves(Moves::Eight).diagonal(DIAGONAL / STRAIGHT);
        let size = CellSize { width: STRAIGHT, height: STRAIGHT };
        let floor = ground.bare().with_rules(rules).and_then(|floor| floor.with_cell_sizes(vec![size]));
        let floor = floor.expect("the rules and the size are allowed");

        // Each landmark is the cell that is furthest from those before it.
        let Some(mut nearest) = distances_in_a_large_part(&floor, &context)? else { return Ok(None) };
        let mut table = vec![[WALL; COUNT]; ground.len()];
        for landmark in 0..COUNT {
            let reached = nearest.iter().enumerate().filter(|(_, distance)| distance.is_finite());
            let (furthest, _) = reached.max_by_key(|(_, distance)| distance.to_bits()).expect("a start is reached");
            let distances = distances(&floor, furthest, &context)?;
            for ((entry, nearest), distance) in table.iter_mut().zip(&mut nearest).zip(distances) {
                // The cast caps what is far or unreached, and turns a wall's NaN into 0.
                entry[landmark] = distance as i32;
                *nearest = if landmark == 0 { distance } else { nearest.min(distance) };
            }
        }
        Ok(Some(Self(table)))
    }

    /// Whether the cell was open when the distances were found. Closing cells only lengthens ways, so they hold until
    /// some other cell opens.
    pub fn knows(&self, index: usize) -> bool {
        self.0[index][0] != WALL
    }

    /// A length, in cells, that no way between the two is below.
    #[inline(always)]
    pub fn lower_bound(&self, from: usize, to: usize) -> f64 {
        let gaps = self.0[from].iter().zip(&self.0[to]).map(|(a, b)| (a - b).abs());
        f64::from(gaps.fold(0, i32::max)) / STRAIGHT
    }
}

fn distances(floor: &Ground<'_>, from: usize, context: &Context) -> Result<Vec<f64>> {
    let problem = FieldProblem::new(Measure::cost(floor), Travel::FromSeeds);
    fill(&problem, &[Seed::new(from, 1.0)], context)
}

/// Landmarks only help in the part of the map that they lie in, so this tries a few cells for one that reaches half.
fn distances_in_a_large_part(floor: &Ground<'_>, context: &Context) -> Result<Option<Vec<f64>>> {
    let marks = floor.marks();
    let mut best = None;
    let mut most_reached = 0;
    for quarter in [2, 1, 3, 0] {
        let Some(start) = (floor.len() * quarter / 4..floor.len()).find(|&index| marks[index] & mark::CLOSED == 0)
        else {
            continue;
        };
        let distances = distances(floor, start, context)?;
        let reached = distances.iter().filter(|distance| distance.is_finite()).count();
        if reached >= most_reached {
            most_reached = reached;
            best = Some(distances);
        }
        if 2 * most_reached >= floor.open_cells() {
            break;
        }
    }
    Ok(best)
}
