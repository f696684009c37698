//! The kernels for routes against the general search, at sizes where they take over from it.

use fastrand::Rng;

use crate::ground::measure::Measure;
use crate::kernels::choice::{self, FarKernel};
use crate::kernels::context::Kernels;
use crate::kernels::enclosure::Enclosure;
use crate::kernels::route_ends::{Attempt, RouteEnds};
use crate::kernels::sweep;
use crate::testing::{self, close, pick};
use crate::workspace::with_kernels;
use crate::{Map, Places, Rank, Route, RouteQuery, Terrain, Workspace};

fn cost_of(route: Option<Route>) -> f64 {
    route.map_or(f64::INFINITY, |route| route.total(&Rank::Cost).unwrap())
}

/// What a path costs between its cells. It panics at a step that does not exist.
fn walked(map: &Map<'_>, path: &[usize]) -> f64 {
    map.ground().steps_along(path).into_iter().map(|step| map.ground().step_cost(step)).sum()
}

fn random_ends(rng: &mut Rng, map: &Map<'_>) -> [Places; 2] {
    let mut ends = [(); 2].map(|()| {
        let count = pick(rng, &[1, 1, 1, 3]);
        Places::from(testing::open_cells(rng, map, count))
    });
    if rng.u8(..12) == 0 {
        ends[rng.usize(..2)].append(Places::edge());
    }
    ends
}

fn check(query: &RouteQuery<'_>, map: &Map<'_>, workspace: &mut Workspace, shown: &str) {
    let wanted = cost_of(query.solve_with(&mut with_kernels(Workspace::new(), Kernels::General)).unwrap());
    let route = query.solve_with(workspace).unwrap();
    if let Some(route) = &route
        && !(query.starts.has_edge() || query.goals.has_edge())
    {
        let path: Vec<usize> = route.path().iter().map(|&cell| map.ground().index(cell)).collect();
        assert!(close(walked(map, &path), wanted), "{shown}");
        assert!(query.starts.cells().any(|start| start == route.path()[0]), "{shown}");
        assert!(query.goals.cells().any(|goal| Some(&goal) == route.path().last()), "{shown}");
    }
    assert!(close(cost_of(route), wanted), "{shown}");
}

#[test]
fn every_plan_gives_the_cost_of_the_general_search_through_changes() {
    let mut workspace = Workspace::new();
    let [mut jumps, mut buckets, mut sweeps] = [0; 3];
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = testing::landscape(rng, if seed % 8 == 0 { 130..200 } else { 1..70 });
        if rng.bool() {
            map.prepare();
        }
        for turn in 0..5 {
            let [starts, goals] = random_ends(rng, &map);
            let query = map.route(&starts, &goals);
            let shown = format!("seed {seed}, turn {turn}, {starts:?} to {goals:?}");
            check(&query, &map, &mut workspace, &shown);
            // The general search is steered and cut short too, so a field has the last word.
            if !goals.has_edge() {
                let field = map.field(&starts).solve().unwrap();
                let least = goals.cells().map(|goal| field.costs().get(goal).unwrap()).fold(f64::INFINITY, f64::min);
                assert!(close(cost_of(query.solve_with(&mut workspace).unwrap()), least), "{shown}");
            }

            let (ends, _) = query.ends().unwrap();
            let plan = choice::for_route(&[Measure::cost(map.ground())], &ends, query.prepared, Kernels::Fastest);
            jumps += usize::from(plan.jump.is_some());
            buckets += usize::from(plan.jump.is_none() && plan.buckets.is_some());
            sweeps += usize::from(plan.buckets.is_none() && matches!(plan.far, Some(FarKernel::Sweep)));

            let cell = map.ground().cell(rng.usize(..map.ground().len()));
            let terrain = pick(rng, &[Terrain::FLOOR, Terrain::FLOOR, Terrain::FLOOR.with_cost(2.0), Terrain::WALL]);
            if map.heights().is_none() && map.open_cells() > 1 {
                map.set(cell, terrain).unwrap();
            }
        }
    }
    assert!(jumps > 500 && buckets > 500 && sweeps > 500, "{jumps} jumps, {buckets} buckets and {sweeps} sweeps");
}

#[test]
fn sweeps_alone_give_the_cost_of_the_field() {
    let mut buffer = Vec::new();
    let mut finished = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let map = testing::landscape(rng, 20..170);
        let map = if seed % 3 == 0 { testing::with_passages(rng, map) } else { map };
        let ground = map.ground();
        let [start, goal] = [(); 2].map(|()| testing::open_index(rng, &map));
        let ends = RouteEnds {
            starts: vec![start],
            goals: vec![goal],
            from_edge: false,
            to_edge: false,
            are_unequal: false,
            most: f64::INFINITY,
        };
        let wanted = map.field(ground.cell(start)).solve().unwrap().costs().get(ground.cell(goal)).unwrap();
        let progress = Workspace::new().context().progress;
        match sweep::route(Measure::cost(ground), &ends, &mut Enclosure::new(ground, &ends), &mut buffer, &progress)
            .unwrap()
        {
            Attempt::Finished(Some(path)) => {
                assert_eq!(
                    (path[0], walked(&map, &path) + 0.0, path[path.len() - 1]),
                    (start, wanted, goal),
                    "seed {seed}"
                );
                finished += 1;
            }
            Attempt::Finished(None) => assert_eq!(wanted, f64::INFINITY, "seed {seed}"),
            Attempt::OutOfBudget => {}
        }
    }
    assert!(finished > 400, "{finished} routes were finished");
}

#[test]
fn an_enclosure_is_sealed_just_where_there_is_no_way() {
    let mut sealed = 0;
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let map = Map::from_rows(testing::rows(rng, &[('#', 0.6)])).unwrap().with_rules(testing::rules(rng)).unwrap();
        let [start, goal] = [(); 2].map(|()| testing::open_cell(rng, &map));
        let (ends, _) = map.route(start, goal).ends().unwrap();
        let mut enclosure = Enclosure::new(map.ground(), &ends);
        enclosure.keep_up(usize::MAX / 2);
        assert_eq!(enclosure.is_sealed(), map.field(start).solve().unwrap().path(goal).is_none(), "seed {seed}");
        sealed += usize::from(enclosure.is_sealed());
    }
    assert!(sealed > 200, "{sealed} goals were sealed");
}

#[test]
fn breaking_walls_breadth_first_gives_the_cost_of_the_general_search() {
    let general = &mut with_kernels(Workspace::new(), Kernels::General);
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let map = Map::from_rows(testing::rows(rng, &[('#', 0.8)])).unwrap();
        let most_walls = pick(rng, &[1, 2, 10]);
        let query = map.route(testing::open_cells(rng, &map, 2), testing::open_cell(rng, &map)).break_walls(most_walls);
        let route = query.solve().unwrap();
        assert!(route.as_ref().is_none_or(|route| route.broken().len() <= most_walls), "seed {seed}");
        assert_eq!(cost_of(route), cost_of(query.solve_with(general).unwrap()), "seed {seed}");
    }
}

#[test]
fn kernels_come_back_when_edits_are_undone() {
    let mut map = Map::from_rows(["....", ".#3.", "...."])
        .unwrap()
        .with_rules(crate::Rules::new().moves(crate::Moves::Eight))
        .unwrap();
    map.prepare();
    let kernels = |map: &Map<'_>| {
        let query = map.route((0, 0), (2, 3));
        let plan = choice::for_route(
            &[Measure::cost(map.ground())],
            &query.ends().unwrap().0,
            query.prepared,
            Kernels::Fastest,
        );
        (plan.jump.is_some(), query.prepared.landmarks().is_some())
    };
    assert_eq!(kernels(&map), (false, true));
    for (cell, terrain, wanted) in [
        ((1, 2), Terrain::FLOOR, (true, true)),
        ((0, 1), Terrain::FLOOR.with_cost(0.5), (false, true)),
        ((0, 1), Terrain::FLOOR, (true, true)),
        ((1, 1), Terrain::FLOOR, (true, false)),
        ((1, 1), Terrain::WALL, (true, true)),
    ] {
        map.set(cell, terrain).unwrap();
        assert_eq!(kernels(&map), wanted, "{cell:?} as {terrain:?}");
    }
    map.set((1, 1), Terrain::FLOOR).unwrap();
    map.prepare();
    assert_eq!(kernels(&map), (true, true));

    let mut unasked = Map::from_rows(["123"]).unwrap();
    for cost in [0.0, 99.0, 2.0] {
        unasked.set((0, 1), Terrain::FLOOR.with_cost(cost)).unwrap();
        let range = unasked.ground().cost_range();
        assert_eq!((range.least, range.most), (cost.min(1.0), cost.max(3.0)));
    }
}
