//! Among equal ways, the one that is given looks right.

use std::collections::HashMap;

use fastrand::Rng;
use gridway::internal::{Kernels, with_kernels};
use gridway::{Cell, Corners, Grid, Map, Moves, Rules, Workspace};

use crate::world::{At, World, at, pick};

/// Whether a path only ever moves towards its end, and so stays in the box of its two ends.
fn is_direct(path: &[Cell]) -> bool {
    let travelled =
        |axis: fn(&Cell) -> usize| path.windows(2).map(|pair| axis(&pair[0]).abs_diff(axis(&pair[1]))).sum();
    let first = path[0];
    let last = path[path.len() - 1];
    first.row.abs_diff(last.row) == travelled(|cell| cell.row)
        && first.col.abs_diff(last.col) == travelled(|cell| cell.col)
}

fn random_rules(rng: &mut Rng) -> Rules {
    let moves = pick(rng, &[Moves::Four, Moves::Eight, Moves::Eight]);
    let rules = Rules::new().moves(moves).corners(pick(rng, &[Corners::Forbid, Corners::Cut, Corners::Squeeze]));
    if rng.bool() { rules } else { rules.diagonal(pick(rng, &[1.0, 1.0, 1.5, 2.0])) }
}

#[test]
fn on_open_ground_every_way_is_direct() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let rows = rng.usize(1..30);
        let cols = rng.usize(1..30);
        let filled = |value: f64| Grid::new(rows, cols, vec![value; rows * cols]).unwrap();
        let cost = pick(rng, &[0.0, 0.1, 1.0]);
        let rules = random_rules(rng);
        let map = Map::from_costs(filled(cost)).unwrap().with_rules(rules).unwrap();
        let map = map.with_layer("level", filled(pick(rng, &[0.0, 0.3]))).unwrap();
        let ranks: &[&str] = pick(rng, &[&["cost"], &["steps"], &["doors"], &["level"], &["hazard", "near", "cost"]]);
        let starts: Vec<At> = (0..pick(rng, &[1, 5])).map(|_| (rng.usize(..rows), rng.usize(..cols))).collect();
        let goal = (rng.usize(..rows), rng.usize(..cols));
        let workspace = &mut with_kernels(Workspace::new(), pick(rng, &[Kernels::Fastest, Kernels::General]));

        let route = map.route(&starts[..], goal).minimize(ranks.iter().copied());
        let escape = map.escape(&starts[..], goal);
        let too_late = escape.clone().arrival(filled(0.0));
        let field = map.field(goal).minimize(ranks[0]).solve_with(workspace).unwrap();
        let paths = [
            ("route", route.solve_with(workspace).unwrap().unwrap().path().to_vec()),
            ("route's flow", route.flow_field(workspace).unwrap().path(starts[0]).unwrap()),
            ("fastest", escape.solve_with(workspace).unwrap().people()[0].path().unwrap().to_vec()),
            ("latest", too_late.solve_with(workspace).unwrap().people()[0].latest().unwrap().path().to_vec()),
            ("escape's flow", escape.flow_field(workspace).unwrap().path(starts[0]).unwrap()),
            ("field", field.path(starts[0]).unwrap()),
        ];
        for (name, path) in paths {
            assert!(is_direct(&path), "seed {seed}, {name} under {ranks:?}, {rules:?} at {cost}: {path:?}");
        }
    }
}

/// The fewest steps of any cheapest way from `start` to each cell. Costs must add up exactly.
fn fewest_steps(world: &World, start: At, price: impl Fn(At, f64) -> f64) -> HashMap<At, (f64, usize)> {
    let steps = world.steps();
    let mut best = HashMap::from([(start, (0.0, 0))]);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &(from, to, cost) in &steps {
            let Some(label) = best.get(&from).map(|&(sum, count)| (sum + price(to, cost), count + 1)) else { continue };
            if best.get(&to).is_none_or(|&old| label < old) {
                best.insert(to, label);
                changed = true;
            }
        }
    }
    best
}

#[test]
fn no_way_takes_needless_steps_over_free_cells() {
    for seed in 0..1500 {
        let (mut world, mut rng) = World::random(seed, "0000000.+#", 10);
        world.diagonal = Some(pick(&mut rng, &[1.0, 1.5]));
        let start = pick(&mut rng, &world.open());
        let goal = pick(&mut rng, &world.open());
        let Some(&(_, steps)) = fewest_steps(&world, start, |_, cost| cost).get(&goal) else { continue };
        let map = world.map();
        let workspace = &mut Workspace::new();
        let shown = format!("from {start:?} to {goal:?}, {world}");

        let route = map.route(start, goal);
        let escape = map.escape(start, goal);
        let paths = [
            route.solve().unwrap().unwrap().path().to_vec(),
            escape.solve().unwrap().people()[0].path().unwrap().to_vec(),
            map.escape([start; 5], goal).solve().unwrap().people()[0].path().unwrap().to_vec(),
        ];
        for path in paths {
            let is_free = |pair: &[Cell]| world.price(at(pair[0]), at(pair[1])) == Some(0.0);
            assert!(path.len() == steps + 1 || !path.windows(2).any(is_free), "{path:?} {shown}");
        }
        let traced = [
            route.flow_field(workspace).unwrap().path(start),
            escape.flow_field(workspace).unwrap().path(start),
            map.field(start).solve().unwrap().path(goal),
        ];
        assert_eq!(traced.map(|path| path.unwrap().len()), [steps + 1; 3], "{shown}");

        let doors = fewest_steps(&world, start, |cell, _| f64::from(u8::from(world.symbol(cell) == b'+')));
        assert_eq!(route.minimize(["doors"]).solve().unwrap().unwrap().path().len(), doors[&goal].1 + 1, "{shown}");
    }
}
