//! Prints rows of the table in `docs/performance.md`. Arguments: MovingAI maps, each with a `.scen` beside it.

mod moves;

use std::time::Instant;

use gridway::internal::{Kernels, with_kernels};
use gridway::{Cell, Charge, Grid, Map, Moves, Rules, Terrain, Workspace};
use gridway_formats::Reader;
use gridway_formats::internal::{Disk, ScenarioQuery, read_scenario};
use pathfinding::prelude::{astar, dijkstra};

const ROUNDS: usize = 5;

struct Timed<T> {
    result: T,
    seconds: f64,
}

fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let started = Instant::now();
    let result = work();
    Timed { result, seconds: started.elapsed().as_secs_f64() }
}

/// The median runs of rounds in which each runs once. Ours first runs untimed, so that its memory has been used before.
fn in_turn<A, B>(mut ours: impl FnMut() -> A, mut theirs: impl FnMut() -> B) -> (Timed<A>, Timed<B>) {
    fn median<T>(mut runs: Vec<Timed<T>>) -> Timed<T> {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(ROUNDS / 2)
    }
    ours();
    let (own, others) = (0..ROUNDS).map(|_| (timed(&mut ours), timed(&mut theirs))).unzip();
    (median(own), median(others))
}

fn row(work: &str, ours: f64, peer: &str, theirs: f64) {
    println!("| {work} | {:.3} ms | {peer} | {:.3} ms | {:.1}x |", ours * 1e3, theirs * 1e3, theirs / ours);
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
struct Totals(u32, u32, u32);

impl std::ops::Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl pathfinding::num_traits::Zero for Totals {
    fn zero() -> Self {
        Self::default()
    }

    fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

fn ranked() {
    const SIDE: usize = 2000;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut codes: Vec<u8> = (0..SIDE * SIDE).map(|_| u8::from(rng.f64() < 0.2)).collect();
    let goal = codes.len() - 1;
    (codes[0], codes[goal]) = (0, 0);
    let by_gridway = || {
        let map =
            Map::from_codes(SIDE, SIDE, &codes, |code| [Terrain::FLOOR, Terrain::HAZARD][usize::from(code)]).unwrap();
        map.route((0, 0), (SIDE - 1, SIDE - 1)).minimize(["hazard", "near", "steps"]).solve().unwrap().unwrap()
    };
    let sides = |at: usize| {
        let (row, col) = (at / SIDE, at % SIDE);
        [
            (row > 0).then(|| at - SIDE),
            (row < SIDE - 1).then(|| at + SIDE),
            (col > 0).then(|| at - 1),
            (col < SIDE - 1).then(|| at + 1),
        ]
        .into_iter()
        .flatten()
    };
    let (ours, theirs) = in_turn(by_gridway, || {
        let near: Vec<bool> =
            (0..=goal).map(|at| at != goal && codes[at] == 0 && sides(at).any(|side| codes[side] == 1)).collect();
        let steps = |&at: &usize| sides(at).map(|to| (to, Totals(codes[to].into(), near[to].into(), 1)));
        dijkstra(&0, steps, |&at| at == goal).unwrap().1
    });
    let Totals(hazards, near, steps) = theirs.result;
    assert!(ours.result.totals().iter().map(|total| total.1).eq([hazards, near, steps].map(f64::from)));
    row("`hazard,near,steps` route across 2000², 20% hazards", ours.seconds, "`pathfinding` Dijkstra", theirs.seconds);
}

/// Returns the ratio. About 200 queries, spread evenly over the scenario, keep the peer's time bearable.
fn scenario(path: &str) -> f64 {
    const UNIT: f64 = 1e6;
    let (map, all) =
        (Reader::new().map(path).unwrap().into_map(), read_scenario(&Disk, format!("{path}.scen").as_ref()).unwrap());
    let queries: Vec<_> = all.iter().step_by(all.len().div_ceil(200)).collect();
    let preparing = timed(|| map.prepare()).seconds;
    let mut workspace = Workspace::new().threads(1);
    let by_gridway = || {
        let route = |query: &&ScenarioQuery| map.route(query.start, query.goal).solve_with(&mut workspace);
        queries.iter().map(route).map(|route| route.unwrap().unwrap().totals()[0].1).collect::<Vec<_>>()
    };

    let stride = map.cols() + 2;
    let open: Vec<bool> = (0..(map.rows() + 2) * stride)
        .map(|at| map.is_open(((at / stride).wrapping_sub(1), (at % stride).wrapping_sub(1))))
        .collect();
    let (straight, diagonal) = (UNIT as u64, (UNIT * 2_f64.sqrt()) as u64);
    let steps = |&at: &usize| {
        let (open, down) = (&open, stride as isize);
        [(0, 1), (0, -1), (down, 0), (-down, 0), (down, 1), (down, -1), (-down, 1), (-down, -1)].into_iter().filter_map(
            move |(a, b)| {
                let clear = [a, b, a + b].iter().all(|&offset| open[at.wrapping_add_signed(offset)]);
                clear.then_some((at.wrapping_add_signed(a + b), if a != 0 && b != 0 { diagonal } else { straight }))
            },
        )
    };
    let index = |cell: Cell| (cell.row + 1) * stride + cell.col + 1;
    let (ours, theirs) = in_turn(by_gridway, || {
        let length = |start: Cell, goal: Cell| {
            let octile = |&at: &usize| {
                let (rows, cols) =
                    ((at / stride).abs_diff(goal.row + 1) as u64, (at % stride).abs_diff(goal.col + 1) as u64);
                rows.abs_diff(cols) * straight + rows.min(cols) * diagonal
            };
            astar(&index(start), steps, octile, |&at| at == index(goal)).unwrap().1 as f64 / UNIT
        };
        queries.iter().map(|query| length(query.start, query.goal)).collect::<Vec<_>>()
    });
    assert!(ours.result.iter().zip(theirs.result).all(|(ours, theirs)| (ours - theirs).abs() < 0.01), "{path}");
    let (name, count) = (path.rsplit('/').next().unwrap_or(path), queries.len() as f64);
    let work = format!(
        "a route on {name}; preparing takes {:.2} s a million cells",
        preparing * 1e6 / (map.rows() * map.cols()) as f64
    );
    row(&work, ours.seconds / count, "`pathfinding` A*", theirs.seconds / count);
    theirs.seconds / ours.seconds
}

fn hard_cases() {
    const SIDE: usize = 1501;
    let mut rng = fastrand::Rng::with_seed(1);
    let spiral = |row: usize, col: usize, width: usize| {
        let (row, col, last) = (row / width, col / width, (SIDE - 1) / width);
        let ring = row.min(col).min(last - row).min(last - col);
        if (ring % 2 == 1) == (row == ring + 1 && col == ring) || (row, col) == (0, 0) { 1.5 } else { f64::INFINITY }
    };
    for name in ["a spiral", "a spiral 8 wide", "free plateaus", "costs over twelve orders of magnitude", "40% walls"] {
        let cost = |at: usize| match name {
            _ if at / SIDE < 8 && at.is_multiple_of(SIDE) && name.ends_with("walls") => 1.0,
            "a spiral" => spiral(at / SIDE, at % SIDE, 1),
            "a spiral 8 wide" => spiral(at / SIDE, at % SIDE, 8),
            "free plateaus" => f64::from(u8::from(rng.f64() < 0.55)),
            "40% walls" => [1.0 + rng.f64(), f64::INFINITY][usize::from(rng.f64() < 0.4 && at / SIDE > 8)],
            _ => 10_f64.powf(rng.f64() * 12.0),
        };
        let map =
            Grid::new(SIDE, SIDE, (0..SIDE * SIDE).map(cost).collect::<Vec<_>>()).and_then(Map::from_costs).unwrap();
        let map = map.with_rules(Rules::new().moves(Moves::Eight).charge(Charge::Mean)).unwrap();
        let field =
            |kernels| map.field((0, 0)).solve_with(&mut with_kernels(Workspace::new().threads(1), kernels)).unwrap();
        let (ours, general) = in_turn(|| field(Kernels::Fastest), || field(Kernels::General));
        assert!(ours.result.reached() > SIDE * SIDE / 5);
        assert!(ours.result.costs().values().map(f64::to_bits).eq(general.result.costs().values().map(f64::to_bits)));
        row(&format!("float field, 1501², {name}"), ours.seconds, "Gridway's general search", general.seconds);
    }
}

fn main() {
    hard_cases();
    ranked();
    moves::floors();
    moves::broken_walls();
    let ratios: Vec<f64> = std::env::args().skip(1).map(|path| scenario(&path).ln()).collect();
    if !ratios.is_empty() {
        println!(
            "| geometric mean over those maps | | | | {:.1}x |",
            (ratios.iter().sum::<f64>() / ratios.len() as f64).exp()
        );
    }
}
