//! Floors and links beside one floor, and broken walls beside a plain search.

use std::collections::VecDeque;

use gridway::{Grid, Link, Map, Rank, Terrain, Workspace};

use crate::{in_turn, row};

const SIDE: usize = 1000;
const FLOORS: usize = 10;
const LINKS: usize = 100;
const MOST_WALLS: usize = 10;

/// Hills about a hundred cells across.
fn smooth_costs(floors: usize) -> Grid<'static> {
    let wave = |along: usize| (along as f32 / 30.0).sin();
    let costs: Vec<f32> =
        (0..floors * SIDE * SIDE).map(|cell| 5.5 + 4.5 * wave(cell / SIDE) * wave(cell % SIDE)).collect();
    Grid::new(floors * SIDE, SIDE, costs).unwrap().with_floors(floors).unwrap()
}

/// A field on many floors, each joined to the next by links at random.
pub fn floors() {
    let mut rng = fastrand::Rng::with_seed(1);
    let one_floor = Map::from_costs(smooth_costs(1)).unwrap();
    let mut building = Map::from_costs(smooth_costs(FLOORS)).unwrap();
    for number in 0..LINKS {
        let lower = number % (FLOORS - 1);
        let row = rng.usize(..SIDE);
        let col = rng.usize(..SIDE);
        building.add_link(Link::new((lower, row, col), (lower + 1, row, col))).unwrap();
    }
    let reached = |map: &Map<'_>| map.field((0, 0, 0)).solve_with(&mut Workspace::new().threads(1)).unwrap().reached();
    let (ours, theirs) = in_turn(|| reached(&building), || reached(&one_floor));
    assert_eq!(ours.result, FLOORS * theirs.result);
    let work = "field on 10 floors of 1000² with 100 links, for each floor";
    row(work, ours.seconds / FLOORS as f64, "Gridway on one floor", theirs.seconds);
}

/// From corner to corner of a map with so many walls that some must be broken.
pub fn broken_walls() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut walls: Vec<u8> = (0..SIDE * SIDE).map(|_| u8::from(rng.f64() < 0.38)).collect();
    walls[0] = 0;
    walls[SIDE * SIDE - 1] = 0;
    let by_gridway = || {
        let map =
            Map::from_codes(SIDE, SIDE, &walls, |code| [Terrain::FLOOR, Terrain::WALL][usize::from(code)]).unwrap();
        let route = map.route((0, 0), (SIDE - 1, SIDE - 1)).break_walls(MOST_WALLS).solve().unwrap();
        route.and_then(|route| route.total(&Rank::Cost))
    };
    let (ours, theirs) = in_turn(by_gridway, || steps_by_breadth(&walls));
    assert_eq!(ours.result, theirs.result.map(f64::from));
    assert!(ours.result.is_some());
    row("route that may break 10 walls, 1000²", ours.seconds, "breadth-first search of all states", theirs.seconds);
}

#[derive(Clone, Copy)]
struct State {
    cell: usize,
    broken: usize,
    steps: u32,
}

/// The fewest steps from the first cell to the last, by a search over each cell with each number of broken walls.
fn steps_by_breadth(walls: &[u8]) -> Option<u32> {
    let mut is_seen = vec![false; walls.len() * (MOST_WALLS + 1)];
    let mut queue = VecDeque::from([State { cell: 0, broken: 0, steps: 0 }]);
    is_seen[0] = true;
    while let Some(State { cell, broken, steps }) = queue.pop_front() {
        if cell == walls.len() - 1 {
            return Some(steps);
        }
        let sides = [
            (cell >= SIDE).then(|| cell - SIDE),
            (cell + SIDE < walls.len()).then_some(cell + SIDE),
            (cell % SIDE > 0).then(|| cell - 1),
            (cell % SIDE < SIDE - 1).then_some(cell + 1),
        ];
        for cell in sides.into_iter().flatten() {
            let broken = broken + usize::from(walls[cell]);
            if broken <= MOST_WALLS && !std::mem::replace(&mut is_seen[cell * (MOST_WALLS + 1) + broken], true) {
                queue.push_back(State { cell, broken, steps: steps + 1 });
            }
        }
    }
    None
}
