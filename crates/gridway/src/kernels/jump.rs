//! Jump point search (Harabor and Grastien), on rows of bits: for eight moves of one cost with no cutting of corners.
//!
//! Of all equal routes it follows only those that take their diagonals first, so it runs straight on until the end of a
//! wall opens a way that no such route has.

use std::f64::consts::SQRT_2;

use super::landmarks::Landmarks;
use super::lanes::Lanes;
use super::prepared::Prepared;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::adjacency::Adjacency;
use crate::ground::direction::Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
use crate::ground::direction::DirectionSet;
use crate::search::labels::Labels;
use crate::search::radix_heap::RadixHeap;
use crate::search::tree::{SearchTree, TreeBuffers};

const REPORT_EVERY: usize = 1 << 14;

/// A side to which a straight route can turn, and the diagonal between the two.
#[derive(Clone, Copy)]
struct Turn {
    side: Direction,
    diagonal: Direction,
}

/// For going east, west, south and north.
const TURNS: [[Turn; 2]; Direction::SIDES.len()] = [
    [Turn { side: South, diagonal: SouthEast }, Turn { side: North, diagonal: NorthEast }],
    [Turn { side: South, diagonal: SouthWest }, Turn { side: North, diagonal: NorthWest }],
    [Turn { side: East, diagonal: SouthEast }, Turn { side: West, diagonal: SouthWest }],
    [Turn { side: East, diagonal: NorthEast }, Turn { side: West, diagonal: NorthWest }],
];

pub(crate) struct Shortest {
    pub path: Vec<Cell>,
    /// In cells.
    pub length: f64,
}

/// A shortest route from any of `starts`.
pub(crate) fn search(
    ground: &Ground<'_>,
    prepared: &Prepared,
    starts: &[usize],
    goal: usize,
    buffers: &mut TreeBuffers,
    progress: &Progress,
) -> Result<Option<Shortest>> {
    let goal_cell = ground.cell(goal);
    let first = ground.cell(starts[0]);
    let mut search = JumpSearch {
        ground,
        cols: ground.cols(),
        lanes: prepared.lanes(ground),
        adjacency: ground.adjacency(),
        landmarks: prepared.landmarks(),
        goal: goal_cell,
        longest_jump: 2 * goal_cell.row.abs_diff(first.row).max(goal_cell.col.abs_diff(first.col)),
        tree: buffers.begin(ground.len()),
        frontier: RadixHeap::new(),
    };
    for &start in starts {
        search.offer(ground.cell(start), 0.0, None);
    }
    let mut settled = 0_usize;
    while let Some((priority, index)) = search.frontier.pop() {
        let index = index as usize;
        let Some([label]) = search.tree.settle(index, priority) else { continue };
        if index == goal {
            return Ok(Some(Shortest { path: search.path(), length: f64::from_bits(label) }));
        }
        search.expand(index, f64::from_bits(label));
        settled += 1;
        if settled.is_multiple_of(REPORT_EVERY) {
            progress.report(settled, ground.len())?;
        }
    }
    Ok(None)
}

#[inline(always)]
fn length(direction: Direction, steps: usize) -> f64 {
    f64::from(steps as u32) * if direction.is_diagonal() { SQRT_2 } else { 1.0 }
}

/// Its labels are the bits of lengths, and its arcs are jumps, which it remembers by their directions.
struct JumpSearch<'g> {
    ground: &'g Ground<'g>,
    cols: usize,
    lanes: &'g Lanes,
    adjacency: Adjacency<'g>,
    landmarks: Option<&'g Landmarks>,
    goal: Cell,
    /// Jumps stop after about this, so that a short route does not scan a whole open map.
    longest_jump: usize,
    tree: SearchTree<'g, 1>,
    frontier: RadixHeap<1>,
}

impl JumpSearch<'_> {
    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    #[inline(always)]
    fn arrived_by(&self, index: usize) -> Option<Direction> {
        self.tree.arc(index).map(Direction::from_number)
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, gone: f64, by: Option<Direction>) {
        let index = self.index(cell);
        if self.tree.improve(index, [gone.to_bits()], by.map(Direction::number)) {
            self.frontier.push([(gone + self.lower_bound(cell)).to_bits()], index as u32);
        }
    }

    /// A length that the rest of the way is not below.
    #[inline(always)]
    fn lower_bound(&self, cell: Cell) -> f64 {
        let rows = cell.row.abs_diff(self.goal.row);
        let cols = cell.col.abs_diff(self.goal.col);
        let direct = length(East, rows.abs_diff(cols)) + length(SouthEast, rows.min(cols));
        let Some(landmarks) = self.landmarks else { return direct };
        let by_landmarks = landmarks.lower_bound(self.index(cell), self.index(self.goal));
        if by_landmarks > direct { by_landmarks } else { direct }
    }

    fn expand(&mut self, index: usize, gone: f64) {
        let here = self.ground.cell(index);
        for direction in self.unpruned(index) & self.adjacency.at(index) {
            let steps = if direction.is_diagonal() {
                self.jump_diagonally(here, direction)
            } else {
                self.lanes.jump(here, direction, self.goal, self.longest_jump)
            };
            if let Some(steps) = steps {
                self.offer(direction.travel(here, steps), gone + length(direction, steps), Some(direction));
            }
        }
    }

    /// The directions in which a route that takes its diagonals first can go on from a cell.
    #[inline(always)]
    fn unpruned(&self, index: usize) -> DirectionSet {
        let Some(onward) = self.arrived_by(index) else { return DirectionSet::ALL };
        let mut directions = DirectionSet::of(onward);
        if onward.is_diagonal() {
            let [across, upright] = onward.parts();
            return directions | DirectionSet::of(across) | DirectionSet::of(upright);
        }
        // After a straight step it turns only towards a side that was closed a step before.
        let behind = self.adjacency.at(self.ground.step(index, onward.opposite()).to);
        for Turn { side, diagonal } in TURNS[onward as usize] {
            let has_opened = !behind.contains(side);
            directions = directions.with_if(side, has_opened).with_if(diagonal, has_opened);
        }
        directions
    }

    /// How far to go on a diagonal before one of its straight parts leads somewhere.
    #[inline(always)]
    fn jump_diagonally(&self, mut here: Cell, diagonal: Direction) -> Option<usize> {
        let [across, upright] = diagonal.parts();
        let mut steps = 0;
        while self.adjacency.at(self.index(here)).contains(diagonal) {
            here = diagonal.neighbour(here);
            steps += 1;
            let leads = |part| self.lanes.jump(here, part, self.goal, self.longest_jump).is_some();
            if here == self.goal || steps > self.longest_jump || leads(across) || leads(upright) {
                return Some(steps);
            }
        }
        None
    }

    /// Goes back along each jump until a cell's own label accounts for the way so far.
    fn path(&self) -> Vec<Cell> {
        let label = |cell: Cell| self.tree.settled(self.index(cell)).map(|[bits]| f64::from_bits(bits));
        let mut here = self.goal;
        let mut path = vec![here];
        while let Some(direction) = self.arrived_by(self.index(here))
            && let Some(gone) = label(here)
        {
            for steps in 1.. {
                here = direction.opposite().neighbour(here);
                path.push(here);
                if label(here).is_some_and(|before| before + length(direction, steps) <= gone) {
                    break;
                }
            }
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use crate::{Map, Moves, Rules, Terrain, Workspace, testing};

    #[test]
    fn routes_are_as_short_as_the_field_says_also_with_landmarks_and_changes() {
        let mut workspace = Workspace::new();
        for seed in 0..1500 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let rows: Vec<String> = testing::rows(rng, &[('#', [0.02, 0.45][seed as usize % 2])])
                .iter()
                .map(|row| row.repeat(1 + seed as usize % 3))
                .collect();
            let mut map = Map::from_rows(&rows).unwrap().with_rules(Rules::new().moves(Moves::Eight)).unwrap();
            if rng.bool() {
                map.prepare();
            }
            for turn in 0..6 {
                let [start, other, goal] = [(); 3].map(|()| testing::open_cell(rng, &map));
                let starts = if turn == 0 { vec![start, other] } else { vec![start] };
                let want = map.field(&starts[..]).solve().unwrap().costs().get(goal).unwrap();
                let got = map.route(&starts[..], goal).solve_with(&mut workspace).unwrap();
                let shown = format!("seed {seed}, turn {turn}, {starts:?} to {goal}:\n{}", rows.join("\n"));
                assert_eq!(got.is_some(), want.is_finite(), "{shown}");
                if let Some(got) = got {
                    let ground = map.ground();
                    let path: Vec<usize> = got.path().iter().map(|&cell| ground.index(cell)).collect();
                    let walked: f64 = ground.steps_along(&path).map(|step| ground.step_cost(step)).sum();
                    assert!((walked - want).abs() < 1e-9 && (got.totals()[0].1 - want).abs() < 1e-9, "{shown}");
                    assert!(starts.contains(&got.path()[0]) && got.path().last() == Some(&goal), "{shown}");
                }
                let cell = map.ground().cell(rng.usize(..map.ground().len()));
                map.set(cell, if cell == goal || rng.bool() { Terrain::FLOOR } else { Terrain::WALL }).unwrap();
            }
        }
    }
}
