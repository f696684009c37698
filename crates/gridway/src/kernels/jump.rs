//! Jump point search (Harabor and Grastien), on rows of bits: the shortest route, whatever its cells cost.
//!
//! Of all equal routes it follows only those that take their diagonals first, so it runs straight on until the end of a
//! wall opens a way that no such route has. With four moves, the steps along columns take the part of the diagonals.

use std::marker::PhantomData;

use super::enclosure::Enclosure;
use super::landmarks::Landmarks;
use super::lanes::{Lanes, Turning};
use super::prepared::Prepared;
use super::route_ends::RouteEnds;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::adjacency::Adjacency;
use crate::ground::direction::Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
use crate::ground::direction::DirectionSet;
use crate::ground::rules::{Corners, Moves};
use crate::search::labels::Labels;
use crate::search::radix_heap::RadixHeap;
use crate::search::tree::{SearchTree, TreeBuffers};

/// Each goal has a search of its own.
pub(super) const MOST_GOALS: usize = 8;
/// A diagonal is kept this far from one and from two straight steps, where pruning would lose its footing. A route has
/// too few steps for that to add up to one.
const HAIR: f64 = 1.0 / (1_u64 << 33) as f64;
const REPORT_EVERY: usize = 1 << 13;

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

/// The rules that pruning depends on. The search is compiled for each set, as tests of them would slow it.
trait Pruning {
    const HAS_DIAGONALS: bool;
    const TURNING: Turning;
}

struct Sides;
struct RoundCorners;
struct CutCorners;

impl Pruning for Sides {
    const HAS_DIAGONALS: bool = false;
    const TURNING: Turning = Turning::Past;
}

impl Pruning for RoundCorners {
    const HAS_DIAGONALS: bool = true;
    const TURNING: Turning = Turning::Past;
}

impl Pruning for CutCorners {
    const HAS_DIAGONALS: bool = true;
    const TURNING: Turning = Turning::Beside;
}

pub(crate) struct Shortest {
    pub path: Vec<Cell>,
    /// In cells.
    pub length: f64,
}

/// A shortest route between cells.
pub(crate) fn search(
    ground: &Ground<'_>,
    prepared: &Prepared,
    ends: &RouteEnds,
    enclosure: &mut Enclosure<'_>,
    buffers: &mut TreeBuffers,
    progress: &Progress,
) -> Result<Option<Shortest>> {
    match (ground.rules.moves, ground.rules.corners) {
        (Moves::Four, _) => search_by::<Sides>(ground, prepared, ends, enclosure, buffers, progress),
        (Moves::Eight, Corners::Forbid) => {
            search_by::<RoundCorners>(ground, prepared, ends, enclosure, buffers, progress)
        }
        (Moves::Eight, Corners::Cut | Corners::Squeeze) => {
            search_by::<CutCorners>(ground, prepared, ends, enclosure, buffers, progress)
        }
    }
}

fn search_by<R: Pruning>(
    ground: &Ground<'_>,
    prepared: &Prepared,
    ends: &RouteEnds,
    enclosure: &mut Enclosure<'_>,
    buffers: &mut TreeBuffers,
    progress: &Progress,
) -> Result<Option<Shortest>> {
    let diagonal = if R::HAS_DIAGONALS { ground.rules.diagonal_length().clamp(1.0 + HAIR, 2.0 - HAIR) } else { 2.0 };
    let landmarks = prepared.landmarks();
    let first = ground.cell(ends.starts[0]);
    let steps_to = |goal: Cell| goal.row.abs_diff(first.row).max(goal.col.abs_diff(first.col));
    let mut goals = ground.cells(&ends.goals);
    goals.sort_by_key(|&goal| steps_to(goal));

    let mut best: Option<Shortest> = None;
    for goal in goals {
        let search = JumpSearch::<R> {
            ground,
            cols: ground.cols(),
            lanes: prepared.lanes(ground),
            adjacency: ground.adjacency(),
            landmarks: landmarks.as_deref(),
            rules: PhantomData,
            diagonal,
            goal,
            longest_jump: 2 * steps_to(goal),
            tree: buffers.begin(ground.len()),
            frontier: RadixHeap::new(),
        };
        let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.length);
        best = search.run(&ends.starts, to_beat, enclosure, progress)?.or(best);
    }
    if let Some(Shortest { path, length }) = &mut best
        && diagonal != ground.rules.diagonal_length()
    {
        let diagonals = path.windows(2).filter(|pair| pair[0].row != pair[1].row && pair[0].col != pair[1].col).count();
        *length = (path.len() - 1 - diagonals) as f64 + diagonals as f64 * ground.rules.diagonal_length();
    }
    Ok(best)
}

/// Its labels are the bits of lengths, and its arcs are jumps, which it remembers by their directions.
struct JumpSearch<'g, R> {
    ground: &'g Ground<'g>,
    cols: usize,
    lanes: &'g Lanes,
    adjacency: Adjacency<'g>,
    landmarks: Option<&'g Landmarks>,
    rules: PhantomData<R>,
    /// The length of the way to a diagonal neighbour, in cells.
    diagonal: f64,
    goal: Cell,
    /// Jumps stop after about this, so that a short route does not scan a whole open map.
    longest_jump: usize,
    tree: SearchTree<'g, 1>,
    frontier: RadixHeap<1>,
}

impl<R: Pruning> JumpSearch<'_, R> {
    /// A route that is shorter than `to_beat`, if there is one.
    #[inline(always)]
    fn run(
        mut self,
        starts: &[usize],
        to_beat: f64,
        enclosure: &mut Enclosure<'_>,
        progress: &Progress,
    ) -> Result<Option<Shortest>> {
        for &start in starts {
            self.offer(self.ground.cell(start), 0.0, None);
        }
        let goal = self.index(self.goal);
        let mut settled = 0_usize;
        while let Some((priority, index)) = self.frontier.pop()
            && priority[0] < to_beat.to_bits()
        {
            let index = index as usize;
            let Some([label]) = self.tree.settle(index, priority) else { continue };
            if index == goal {
                return Ok(Some(Shortest { path: self.path(), length: f64::from_bits(label) }));
            }
            self.expand(index, f64::from_bits(label));
            settled += 1;
            if settled.is_multiple_of(REPORT_EVERY) {
                progress.report(settled, self.ground.len())?;
                // Jumps soon run out where there is no way, so each counts as just one arc.
                enclosure.keep_up(REPORT_EVERY);
                if enclosure.is_sealed() {
                    break;
                }
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn length(&self, direction: Direction, steps: usize) -> f64 {
        f64::from(steps as u32) * if direction.is_diagonal() { self.diagonal } else { 1.0 }
    }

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
        let direct = self.length(East, rows.abs_diff(cols)) + self.length(SouthEast, rows.min(cols));
        let Some(landmarks) = self.landmarks else { return direct };
        let by_landmarks = landmarks.lower_bound(self.index(cell), self.index(self.goal));
        if by_landmarks > direct { by_landmarks } else { direct }
    }

    fn expand(&mut self, index: usize, gone: f64) {
        let here = self.ground.cell(index);
        for direction in self.unpruned(index) & self.adjacency.at(index) {
            let steps = match Self::branches(direction) {
                Some(branches) => self.jump_with_branches(here, direction, branches),
                None => self.jump_straight(here, direction),
            };
            if let Some(steps) = steps {
                self.offer(direction.travel(here, steps), gone + self.length(direction, steps), Some(direction));
            }
        }
    }

    /// If routes take this direction first, the two in which they can then branch off at any cell.
    #[inline(always)]
    fn branches(direction: Direction) -> Option<[Direction; 2]> {
        if R::HAS_DIAGONALS {
            direction.is_diagonal().then(|| direction.parts())
        } else {
            (direction.down() != 0).then_some([East, West])
        }
    }

    /// The directions in which a route that takes its diagonals first can go on from a cell.
    #[inline(always)]
    fn unpruned(&self, index: usize) -> DirectionSet {
        let Some(onward) = self.arrived_by(index) else { return DirectionSet::ALL };
        let mut directions = DirectionSet::of(onward);
        let branches = Self::branches(onward);
        if let Some([first, second]) = branches {
            directions = directions | DirectionSet::of(first) | DirectionSet::of(second);
        }
        match R::TURNING {
            Turning::Beside => directions | self.corners_to_cut(index, onward),
            Turning::Past if branches.is_some() => directions,
            Turning::Past => directions | self.sides_that_opened(index, onward),
        }
    }

    /// The turns, after a straight step, towards a side that was closed a step before.
    #[inline(always)]
    fn sides_that_opened(&self, index: usize, onward: Direction) -> DirectionSet {
        let behind = self.adjacency.at(self.ground.step(index, onward.opposite()).to);
        let mut turns = DirectionSet::NONE;
        for Turn { side, diagonal } in TURNS[onward as usize] {
            let has_opened = !behind.contains(side);
            turns = turns.with_if(side, has_opened).with_if(diagonal, has_opened);
        }
        turns
    }

    /// The diagonals that turn away from `onward` round a wall beside the cell.
    #[inline(always)]
    fn corners_to_cut(&self, index: usize, onward: Direction) -> DirectionSet {
        let open = self.adjacency.at(index);
        let mut turns = DirectionSet::NONE;
        for part in onward.parts() {
            for Turn { side, diagonal } in TURNS[part as usize] {
                turns = turns.with_if(diagonal, !open.contains(side) & (diagonal != onward));
            }
        }
        turns & open
    }

    #[inline(always)]
    fn jump_straight(&self, from: Cell, side: Direction) -> Option<usize> {
        self.lanes.jump(from, side, R::TURNING, self.goal, self.longest_jump)
    }

    /// How far to go before a branch leads somewhere, or there is a corner to cut.
    #[inline(always)]
    fn jump_with_branches(&self, mut here: Cell, onward: Direction, [first, second]: [Direction; 2]) -> Option<usize> {
        let mut steps = 0;
        while self.adjacency.at(self.index(here)).contains(onward) {
            here = onward.neighbour(here);
            steps += 1;
            let can_cut = match R::TURNING {
                Turning::Past => false,
                Turning::Beside => self.corners_to_cut(self.index(here), onward) != DirectionSet::NONE,
            };
            let leads = |branch| self.jump_straight(here, branch).is_some();
            if here == self.goal || steps > self.longest_jump || can_cut || leads(first) || leads(second) {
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
                if label(here).is_some_and(|before| before + self.length(direction, steps) <= gone) {
                    break;
                }
            }
        }
        path.reverse();
        path
    }
}
