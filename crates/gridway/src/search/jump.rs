//! Jump point search (Harabor and Grastien), on rows of bits: for eight moves of one cost with no cutting of corners.
//!
//! Of all equal routes it follows only those that take their diagonals first, so it runs straight on until the end of a
//! wall opens a way that no such route has.

use super::general::{Labels, SOURCE};
use super::landmarks::Landmarks;
use super::radix::Radix;
use super::trail::{Trail, Ways};
use crate::map::{DIRECTIONS, mark};
use crate::workspace::Watch;
use crate::{Cell, Corners, Map, Moves, Result};

/// The cells that one load of eight bytes is sure to hold.
const STRETCH: usize = 56;

/// The open cells, once for each straight direction, in lines along which that direction counts up. Closed cells lie
/// all round.
#[derive(Debug, Clone)]
pub(crate) struct Lanes {
    rows: usize,
    cols: usize,
    bits: [Vec<u8>; 4],
    strides: [usize; 4],
}

impl Lanes {
    pub fn new(map: &Map<'_>) -> Self {
        let (rows, cols) = (map.rows(), map.cols());
        let strides = [cols, cols, rows, rows].map(|length| length / 8 + 10);
        let bits = std::array::from_fn(|dir| vec![0; strides[dir] * (if dir < 2 { rows } else { cols } + 2)]);
        let mut lanes = Self { rows, cols, bits, strides };
        for (row, marks) in map.marks().chunks_exact(cols).enumerate() {
            for (col, _) in marks.iter().enumerate().filter(|&(_, marks)| marks & mark::CLOSED == 0) {
                lanes.flip(Cell::new(row, col));
            }
        }
        lanes
    }

    /// Opens a closed cell, or closes an open one.
    #[inline]
    pub fn flip(&mut self, cell: Cell) {
        for dir in 0..4 {
            let (line, along) = self.locate(cell, dir);
            self.bits[dir][line * self.strides[dir] + along / 8] ^= 1 << (along % 8);
        }
    }

    #[inline(always)]
    fn locate(&self, Cell { row, col }: Cell, dir: usize) -> (usize, usize) {
        match dir {
            0 => (row + 1, col),
            1 => (row + 1, self.cols - 1 - col),
            2 => (col + 1, row),
            _ => (col + 1, self.rows - 1 - row),
        }
    }

    /// How far to go straight on: to the goal, to where a side opens, or a stretch past `most`. `None` at a dead end.
    #[inline(always)]
    fn jump(&self, from: Cell, dir: usize, goal: Cell, most: usize) -> Option<usize> {
        let ((line, start), (goal_line, goal_along)) = (self.locate(from, dir), self.locate(goal, dir));
        let to_goal = if line == goal_line && goal_along > start { goal_along - start } else { usize::MAX };
        let mut gone = 0;
        loop {
            let load = |line: usize| {
                let bytes =
                    self.bits[dir][line * self.strides[dir] + (start + gone) / 8..].first_chunk().expect("padding");
                u64::from_le_bytes(*bytes) >> ((start + gone) % 8)
            };
            let (ahead, left, right) = (load(line) >> 1, load(line - 1), load(line + 1));
            let stop = (!ahead | (left >> 1 & !left) | (right >> 1 & !right) | 1 << STRETCH).trailing_zeros() as usize;
            if to_goal <= gone + stop {
                return Some(to_goal);
            }
            if stop < STRETCH {
                return (ahead >> stop & 1 != 0).then_some(gone + stop + 1);
            }
            gone += STRETCH;
            if gone > most {
                return Some(gone);
            }
        }
    }
}

/// What a straight step costs, if this search suits the map.
pub(crate) fn unit(map: &Map<'_>) -> Option<f64> {
    let rules = map.rules;
    (rules.moves == Moves::Eight && rules.corners == Corners::Forbid && rules.diagonal.is_none())
        .then(|| map.unit_cost())?
}

/// The two straight parts of each diagonal.
const PARTS: [[usize; 2]; 4] = [[0, 2], [1, 3], [1, 2], [0, 3]];
/// For each straight direction: each side, with the diagonal between the two.
const TURNS: [[(usize, usize); 2]; 4] = [[(2, 4), (3, 7)], [(2, 6), (3, 5)], [(0, 4), (1, 6)], [(0, 7), (1, 5)]];

#[inline(always)]
fn moved(cell: Cell, dir: usize, steps: usize) -> Cell {
    let ((down, right), steps) = (DIRECTIONS[dir], steps as isize);
    Cell::new(cell.row.wrapping_add_signed(down * steps), cell.col.wrapping_add_signed(right * steps))
}

#[inline(always)]
fn length(dir: usize, steps: usize) -> f64 {
    f64::from(steps as u32) * if dir < 4 { 1.0 } else { std::f64::consts::SQRT_2 }
}

struct Jumper<'m> {
    map: &'m Map<'m>,
    lanes: &'m Lanes,
    links: &'m [u8],
    landmarks: Option<&'m Landmarks>,
    goal: Cell,
    /// Jumps stop after about this, so that a short route does not scan a whole open map.
    most: usize,
    ways: Ways<'m, 1>,
    queue: Radix<1>,
}

/// The cells of a shortest route, and its length in cells.
pub(crate) fn search(
    map: &Map<'_>,
    starts: &[usize],
    goal: usize,
    trail: &mut Trail,
    watch: &Watch,
) -> Result<Option<(Vec<Cell>, f64)>> {
    let (target, first) = (map.cell(goal), map.cell(starts[0]));
    let most = 2 * target.row.abs_diff(first.row).max(target.col.abs_diff(first.col));
    let (ways, queue) = (trail.begin(map.len(), &[]).0, Radix::new());
    let mut jumper = Jumper {
        map,
        lanes: map.lanes(),
        links: map.links(),
        landmarks: map.landmarks(),
        goal: target,
        most,
        ways,
        queue,
    };
    starts.iter().for_each(|&start| jumper.offer(map.cell(start), 0.0, SOURCE));
    let mut settled = 0_usize;
    while let Some((priority, index)) = jumper.queue.pop() {
        let Some([label]) = jumper.ways.settle(index as usize, priority) else { continue };
        if index as usize == goal {
            return Ok(Some((jumper.path(), f64::from_bits(label))));
        }
        jumper.expand(index as usize, f64::from_bits(label));
        settled += 1;
        if settled.is_multiple_of(1 << 14) {
            watch.report(settled, map.len())?;
        }
    }
    Ok(None)
}

impl Jumper<'_> {
    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.lanes.cols + cell.col
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, gone: f64, dir: usize) {
        let index = self.index(cell);
        if self.ways.improve(index, [gone.to_bits()], dir) {
            let (rows, cols) = (cell.row.abs_diff(self.goal.row), cell.col.abs_diff(self.goal.col));
            let direct = length(0, rows.abs_diff(cols)) + length(4, rows.min(cols));
            let known = self.landmarks.map_or(0.0, |landmarks| landmarks.bound(index, self.index(self.goal)));
            self.queue.push([(gone + if known > direct { known } else { direct }).to_bits()], index as u32);
        }
    }

    fn expand(&mut self, index: usize, gone: f64) {
        let (here, came) = (self.map.cell(index), self.ways.direction(index));
        let wanted = match came {
            SOURCE => u8::MAX,
            4.. => 1 << came | 1 << PARTS[came - 4][0] | 1 << PARTS[came - 4][1],
            _ => {
                let behind = self.links[self.map.step(index, came ^ 1).to];
                let turn = |(side, diagonal): (usize, usize)| {
                    if behind >> side & 1 == 0 { 1 << side | 1 << diagonal } else { 0 }
                };
                1 << came | turn(TURNS[came][0]) | turn(TURNS[came][1])
            }
        };
        let mut onward = wanted & self.links[index];
        while onward != 0 {
            let dir = onward.trailing_zeros() as usize;
            onward &= onward - 1;
            let steps = if dir < 4 { self.lanes.jump(here, dir, self.goal, self.most) } else { self.slant(here, dir) };
            if let Some(steps) = steps {
                self.offer(moved(here, dir, steps), gone + length(dir, steps), dir);
            }
        }
    }

    /// How far to go on a diagonal before one of its straight parts leads somewhere.
    #[inline(always)]
    fn slant(&self, mut here: Cell, dir: usize) -> Option<usize> {
        let ([across, upright], mut steps) = (PARTS[dir % 4], 0);
        while self.links[self.index(here)] >> dir & 1 != 0 {
            (here, steps) = (moved(here, dir, 1), steps + 1);
            let leads = |part| self.lanes.jump(here, part, self.goal, self.most).is_some();
            if here == self.goal || steps > self.most || leads(across) || leads(upright) {
                return Some(steps);
            }
        }
        None
    }

    /// Goes back along each jump until a cell's own label accounts for the way so far.
    fn path(&self) -> Vec<Cell> {
        let label = |cell: Cell| self.ways.settled(self.index(cell)).map(|[bits]| f64::from_bits(bits));
        let (mut path, mut here) = (vec![self.goal], self.goal);
        while let (dir @ 0..SOURCE, Some(gone)) = (self.ways.direction(self.index(here)), label(here)) {
            for steps in 1.. {
                here = moved(here, dir ^ 1, 1);
                path.push(here);
                if label(here).is_some_and(|before| before + length(dir, steps) <= gone) {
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
                let [start, other, goal] = [(); 3].map(|()| map.cell(testing::open_index(rng, &map)));
                let starts = if turn == 0 { vec![start, other] } else { vec![start] };
                let want = map.field(&starts[..]).solve().unwrap().costs().get(goal).unwrap();
                let got = map.route(&starts[..], goal).solve_with(&mut workspace).unwrap();
                let shown = format!("seed {seed}, turn {turn}, {starts:?} to {goal}:\n{}", rows.join("\n"));
                assert_eq!(got.is_some(), want.is_finite(), "{shown}");
                if let Some(got) = got {
                    let path: Vec<usize> = got.path().iter().map(|&cell| map.index(cell, "cell").unwrap()).collect();
                    let walked: f64 =
                        path.windows(2).map(|pair| map.step_cost(map.step_between(pair[0], pair[1]))).sum();
                    assert!((walked - want).abs() < 1e-9 && (got.totals()[0].1 - want).abs() < 1e-9, "{shown}");
                    assert!(starts.contains(&got.path()[0]) && got.path().last() == Some(&goal), "{shown}");
                }
                let cell = map.cell(rng.usize(..map.len()));
                map.set(cell, if cell == goal || rng.bool() { Terrain::FLOOR } else { Terrain::WALL }).unwrap();
            }
        }
    }
}
