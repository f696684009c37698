//! Floors, seams, links, keys, broken walls and turns, against searches that repeat until nothing changes.

use std::collections::BTreeMap;

use gridway::{Cell, Error, Link, Map, Moves, Places, Rank, Terrain, Workspace};

use crate::building::{At, Building, Move, at};
use crate::world::{close, pick};

type Values = BTreeMap<At, f64>;

/// The least values, where `offers` gives what a cell with a value offers others.
fn settle(building: &Building, seeds: &[(At, f64)], offers: impl Fn(At, f64) -> Vec<(At, f64)>) -> Values {
    let mut values: Values = building.open().into_iter().map(|cell| (cell, f64::INFINITY)).collect();
    let mut waiting = seeds.to_vec();
    while !waiting.is_empty() {
        for (cell, value) in std::mem::take(&mut waiting) {
            if values.get(&cell).is_some_and(|&known| value < known) {
                values.insert(cell, value);
                waiting.extend(offers(cell, value));
            }
        }
    }
    values
}

fn moves_into(building: &Building, to: At) -> Vec<(At, Move)> {
    let from_each = building
        .open()
        .into_iter()
        .flat_map(|from| building.moves_from(from).into_iter().map(move |step| (from, step)));
    from_each.filter(|(_, step)| step.to == to).collect()
}

fn cheapest_walk(building: &Building, path: &[Cell]) -> f64 {
    let cheapest = |pair: &[Cell]| {
        let steps = building.moves_from(at(pair[0])).into_iter().filter(|step| step.to == at(pair[1]));
        steps.map(|step| building.price(at(pair[0]), step)).fold(f64::INFINITY, f64::min)
    };
    path.windows(2).map(cheapest).sum()
}

#[test]
fn fields_and_their_ways_respect_one_way_links() {
    for seed in 0..500 {
        let (building, mut rng) = Building::random(seed, "..##37HH");
        let map = building.map();
        let place = building.some_open(&mut rng);
        let from = settle(&building, &[(place, 0.0)], |cell, value| {
            building.moves_from(cell).into_iter().map(|step| (step.to, value + building.price(cell, step))).collect()
        });
        let back = |cell, value| {
            moves_into(&building, cell)
                .into_iter()
                .map(|(from, step)| (from, value + building.price(from, step)))
                .collect()
        };
        let outside: Vec<(At, f64)> = building.border().into_iter().map(|cell| (cell, building.cost(cell))).collect();
        let to_edge = settle(&building, &outside, back);
        let field = map.field_to(Places::edge()).solve().unwrap();
        assert!(
            to_edge.iter().all(|(&cell, &want)| close(field.costs().get(cell).unwrap(), want)),
            "{seed} {building:?}"
        );

        let to = settle(&building, &[(place, 0.0)], back);
        for (query, wanted, is_from) in [(map.field(place), from, true), (map.field_to(place), to, false)] {
            let field = query.solve().unwrap();
            assert_eq!(field.reached_cells().len(), wanted.values().filter(|cost| cost.is_finite()).count());
            for (&cell, &want) in &wanted {
                assert!(close(field.costs().get(cell).unwrap(), want), "{seed} {cell:?} {building:?}");
                let mut flow = field.flow_field().path(cell);
                if is_from {
                    flow.iter_mut().for_each(|path| path.reverse());
                }
                for path in [field.path(cell), flow] {
                    assert!(
                        close(path.map_or(f64::INFINITY, |path| cheapest_walk(&building, &path)), want),
                        "{seed} {building:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn fire_crosses_what_is_not_sealed_and_people_keep_their_deadlines() {
    for seed in 0..700 {
        let (building, mut rng) = Building::random(seed, "........###3HHHHS*");
        let fire_speed = pick(&mut rng, &[0.125, 0.25, 1.0]);
        let fires: Vec<(At, f64)> =
            building.open().into_iter().filter(|cell| building.symbols[cell] == '*').map(|cell| (cell, 0.0)).collect();
        let hazard = settle(&building, &fires, |cell, time| {
            let burns = building.fire_moves(cell).into_iter().filter(|step| building.symbols[&step.to] != 'S');
            burns.map(|step| (step.to, time + step.length / fire_speed)).collect()
        });
        let gap_closes = |step: Move| {
            step.flanks.iter().flatten().map(|flank| hazard[flank]).reduce(f64::max).unwrap_or(f64::INFINITY)
        };
        let exit = building.some_open(&mut rng);
        let negated = settle(&building, &[(exit, -hazard[&exit])], |cell, value| {
            let offer =
                |(from, step)| (from, (value.max(-gap_closes(step)) + building.price(from, step)).max(-hazard[&from]));
            moves_into(&building, cell).into_iter().map(offer).collect()
        });
        let times_from = |start: At, depart: f64, path: Option<&[Cell]>| {
            let is_ahead = |time: f64, limit: f64| time < limit - 1e-9 * limit.abs().min(f64::MAX);
            let follows = |from: At, to: At| {
                path.is_none_or(|path| path.windows(2).any(|pair| [at(pair[0]), at(pair[1])] == [from, to]))
            };
            let seeds = if is_ahead(depart, hazard[&start]) { vec![(start, depart)] } else { Vec::new() };
            settle(&building, &seeds, |cell, time| {
                let steps = building
                    .moves_from(cell)
                    .into_iter()
                    .filter(|step| building.is_open(step.to) && follows(cell, step.to));
                let timed = steps.map(|step| (step, time + building.price(cell, step)));
                timed
                    .filter(|&(step, time)| is_ahead(time, hazard[&step.to].min(gap_closes(step))))
                    .map(|(step, time)| (step.to, time))
                    .collect()
            })
        };

        let map = building.map();
        let escape = map.escape(building.open(), exit).fire_speed(fire_speed).solve().unwrap();
        for person in escape.people() {
            let start = at(person.start());
            let shown = format!("{seed} {start:?} to {exit:?} at {fire_speed}: {building:?}");
            assert!(close(person.deadline(), -negated[&start]), "{shown}");
            assert!(close(person.time().unwrap_or(f64::INFINITY), times_from(start, 0.0, None)[&exit]), "{shown}");
            for way in [person.fastest(), person.latest()].into_iter().flatten() {
                let last_moment = way.deadline().min(1e6) - 1e-4;
                assert!(times_from(start, last_moment, Some(way.path()))[&exit].is_finite(), "{shown}");
                assert!(close(way.path_times()[way.path().len() - 1], way.time()), "{shown}");
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cell: At,
    keys: [bool; 2],
    walls: usize,
    heading: Option<(isize, isize)>,
    /// How far along a given path it is.
    position: usize,
}

/// The best totals at each cell, of all routes or of those that follow all of `path`. No cell may cost more than `most`.
fn best_totals(
    building: &Building,
    start: At,
    ranks: &[&str],
    most_walls: usize,
    most: f64,
    path: Option<&[Cell]>,
) -> BTreeMap<At, Vec<f64>> {
    let with_key = |keys: [bool; 2], cell: At| {
        [keys[0] || building.symbols[&cell] == 'a', keys[1] || building.symbols[&cell] == 'b']
    };
    let first = State { cell: start, keys: with_key([false; 2], start), walls: 0, heading: None, position: 0 };
    let mut best: BTreeMap<State, Vec<f64>> = BTreeMap::new();
    let mut waiting = vec![(first, vec![0.0; ranks.len()])];
    while !waiting.is_empty() {
        for (state, totals) in std::mem::take(&mut waiting) {
            if building.cost(state.cell) > most || best.get(&state).is_some_and(|known| *known <= totals) {
                continue;
            }
            for step in building.moves_from(state.cell) {
                let symbol = building.symbols[&step.to];
                let walls = state.walls + usize::from(symbol == '#');
                let is_locked = (symbol == 'A' && !state.keys[0]) || (symbol == 'B' && !state.keys[1]);
                let follows =
                    path.is_none_or(|path| path.get(state.position + 1).is_some_and(|&next| at(next) == step.to));
                let is_turn = state.heading.is_some() && step.heading.is_some() && state.heading != step.heading;
                let adds = |&rank: &&str| match rank {
                    "cost" => building.price(state.cell, step),
                    "turns" => f64::from(is_turn),
                    _ => 1.0,
                };
                if walls <= most_walls && !is_locked && follows {
                    let position = state.position + usize::from(path.is_some());
                    let next = State {
                        cell: step.to,
                        keys: with_key(state.keys, step.to),
                        walls,
                        heading: step.heading,
                        position,
                    };
                    waiting.push((next, totals.iter().zip(ranks).map(|(total, rank)| total + adds(rank)).collect()));
                }
            }
            best.insert(state, totals);
        }
    }
    let mut by_cell: BTreeMap<At, Vec<f64>> = BTreeMap::new();
    for (state, totals) in
        best.into_iter().filter(|(state, _)| path.is_none_or(|path| state.position + 1 == path.len()))
    {
        if by_cell.get(&state.cell).is_none_or(|known| totals < *known) {
            by_cell.insert(state.cell, totals);
        }
    }
    by_cell
}

#[test]
fn routes_with_keys_broken_walls_turns_and_a_worst_cell_are_the_best() {
    let workspace = &mut Workspace::new();
    let mut stopped_short = 0;
    for seed in 0..1500 {
        let (building, mut rng) = Building::random(seed, ["..###37HH", "...##3HHabAAB", "..###"][seed as usize % 3]);
        let most_walls = if building.moves == Moves::Four { pick(&mut rng, &[0, 1, 2]) } else { 0 };
        let ranks =
            pick(&mut rng, &[&["cost"][..], &["steps"], &["turns", "cost"], &["steps", "turns"], &["worst", "cost"]]);
        let [start, goal] = [(); 2].map(|()| building.some_open(&mut rng));
        let shown = format!("{seed} {start:?} to {goal:?} by {ranks:?}, {most_walls} walls: {building:?}");
        let totals_at = |cell: At, path: Option<&[Cell]>| match ranks {
            ["worst", rest @ ..] => [1.0, 3.0, 7.0].into_iter().find_map(|most| {
                Some([vec![most], best_totals(&building, start, rest, most_walls, most, path).remove(&cell)?].concat())
            }),
            _ => best_totals(&building, start, ranks, most_walls, f64::INFINITY, path).remove(&cell),
        };

        let map = building.map();
        let query = map.route(start, goal).minimize(ranks.iter().copied()).break_walls(most_walls);
        let route = query.clone().or_closest().solve_with(workspace).unwrap();
        assert_eq!(query.solve_with(workspace).unwrap().is_some(), totals_at(goal, None).is_some(), "{shown}");
        let reached = best_totals(&building, start, &["steps"], most_walls, f64::INFINITY, None);
        let on_its_floor: Vec<At> =
            reached.into_keys().filter(|&cell| cell.0 == goal.0 && building.is_open(cell)).collect();
        assert_eq!(route.is_some(), !on_its_floor.is_empty(), "{shown}");
        let Some(route) = route else { continue };

        let end = at(route.path()[route.path().len() - 1]);
        let distance = |cell: At| {
            let apart = |a: usize, b: usize, all: usize, wraps: bool| {
                if wraps { a.abs_diff(b).min(all - a.abs_diff(b)) } else { a.abs_diff(b) }
            };
            let down = apart(
                cell.1,
                goal.1,
                building.shape.1,
                matches!(building.wrap, gridway::Wrap::Rows | gridway::Wrap::Both),
            );
            down.pow(2)
                + apart(
                    cell.2,
                    goal.2,
                    building.shape.2,
                    matches!(building.wrap, gridway::Wrap::Cols | gridway::Wrap::Both),
                )
                .pow(2)
        };
        assert_eq!(Some(distance(end)), on_its_floor.into_iter().map(distance).min(), "{shown}");
        assert_eq!(route.reaches_goal(), end == goal, "{shown}");
        stopped_short += usize::from(end != goal);
        for wanted in [totals_at(end, None).unwrap(), totals_at(end, Some(route.path())).unwrap()] {
            assert!(
                ranks.iter().zip(wanted).all(|(&rank, want)| close(route.total(&rank.into()).unwrap(), want)),
                "{route:?} {shown}"
            );
        }
        assert!(route.broken().iter().eq(route.path().iter().filter(|&&cell| !building.is_open(at(cell)))), "{shown}");

        if let (true, Some(cost)) = (end == goal, route.total(&Rank::Cost)) {
            let within = |most: f64| query.clone().max_cost(most).solve().unwrap().is_some();
            assert!(within(cost) && !within(cost - 0.01), "{shown}");
        }
    }
    assert!(stopped_short > 50, "{stopped_short} routes stopped short");
}

#[test]
fn a_network_goes_through_stairs_seams_and_links() {
    for seed in 0..400 {
        let (mut building, mut rng) = Building::random(seed, "..###37HH");
        let [first, second, exit] = [(); 3].map(|()| building.some_open(&mut rng));
        if building.links.iter().any(|link| link.one_way) {
            assert!(matches!(building.map().connect(first, exit).solve(), Err(Error::Argument { name: "links", .. })));
        }
        building.links.retain(|link| !link.one_way);
        building.moves = Moves::Four;
        let legs = [first, second, exit].map(|end| {
            settle(&building, &[(end, 0.0)], |cell, price| {
                building.moves_from(cell).into_iter().map(|step| (step.to, price + building.cost(cell))).collect()
            })
        });
        let meeting_at = |cell: At| legs.iter().map(|leg| leg[&cell]).sum::<f64>() + building.cost(cell);
        let wanted = building.open().into_iter().map(meeting_at).fold(f64::INFINITY, f64::min);
        let network = building.map().connect([first, second], exit).solve().unwrap();
        assert!(close(network.map_or(f64::INFINITY, |network| network.cost()), wanted), "{seed} {building:?}");
    }
}

#[test]
fn a_radius_and_inflation_stay_on_their_floor_go_round_seams_and_follow_edits() {
    for seed in 0..300 {
        let (mut building, mut rng) = Building::random(seed, ".........3#");
        building.links.clear();
        building.charge = gridway::Charge::Enter;
        let length = pick(&mut rng, &[1.0, 1.5, 3.0]);
        let mut wide = building.map().with_radius(length).unwrap();
        let mut inflated = building.map().with_inflation(length, 4.0).unwrap();
        for _ in 0..4 {
            let cell = pick(&mut rng, &building.symbols.keys().copied().collect::<Vec<_>>());
            let (symbol, terrain) = pick(&mut rng, &[('#', Terrain::WALL), ('3', Terrain::FLOOR.with_cost(3.0))]);
            building.symbols.insert(cell, symbol);
            wide.set(cell, terrain).unwrap();
            inflated.set(cell, terrain).unwrap();
            assert_eq!(inflated.get(cell), Some(terrain));

            for cell in building.open() {
                let apart = |a: usize, b: usize, all: usize, wraps: bool| {
                    (if wraps { a.abs_diff(b).min(all - a.abs_diff(b)) } else { a.abs_diff(b) }) as f64
                };
                let distance = |wall: &At| {
                    let down = apart(
                        cell.1,
                        wall.1,
                        building.shape.1,
                        matches!(building.wrap, gridway::Wrap::Rows | gridway::Wrap::Both),
                    );
                    down.hypot(apart(
                        cell.2,
                        wall.2,
                        building.shape.2,
                        matches!(building.wrap, gridway::Wrap::Cols | gridway::Wrap::Both),
                    ))
                };
                let walls = building.symbols.keys().filter(|&&wall| wall.0 == cell.0 && !building.is_open(wall));
                let nearest = walls.map(distance).fold(f64::INFINITY, f64::min);
                assert_eq!(wide.is_open(cell), nearest > length, "{seed} {cell:?} {building:?}");
                let alone = inflated.route(cell, cell).minimize(["worst"]).solve().unwrap().unwrap();
                let wanted = building.cost(cell) * (1.0 + 3.0 * (1.0 - nearest / length).max(0.0));
                assert!(close(alone.total(&Rank::Worst).unwrap(), wanted), "{seed} {cell:?} {building:?}");
            }
        }
    }
}

#[test]
fn smooth_legs_touch_no_wall_and_cost_no_more() {
    let mut shortened = 0;
    for seed in 0..300 {
        let (world, mut rng) = crate::world::World::random(seed, "..............#3~", 16);
        let map = world.map();
        let [start, goal] = [(); 2].map(|()| pick(&mut rng, &world.open()));
        let Some(route) = map.route(start, goal).smooth().solve().unwrap() else { continue };
        let path = route.path();
        let waypoints = route.waypoints().unwrap();
        assert_eq!((waypoints.first(), waypoints.last()), (path.first(), path.last()));
        let along = |points: &[Cell]| {
            let mut cost = 0.0;
            for pair in points.windows(2) {
                let [down, right] = [pair[1].row as f64 - pair[0].row as f64, pair[1].col as f64 - pair[0].col as f64];
                for sample in 0..2000 {
                    let share = (f64::from(sample) + 0.5) / 2000.0;
                    let cell = (
                        (pair[0].row as f64 + share * down).round() as usize,
                        (pair[0].col as f64 + share * right).round() as usize,
                    );
                    assert!(!b"#~".contains(&world.symbol(cell)) || path.contains(&cell.into()), "{world}");
                    cost += world.cost(cell) * down.hypot(right) / 2000.0;
                }
            }
            cost
        };
        assert!(along(waypoints) <= along(path) * 1.005, "{world}");
        shortened += usize::from(2 * waypoints.len() < path.len());
    }
    assert!(shortened > 30, "{shortened} routes lost half their cells");
}

#[test]
fn links_come_and_go_on_a_prepared_map() {
    let mut map = Map::from_rows(["..#..", "..#..", "....."]).unwrap();
    map.prepare();
    let cost = |map: &Map<'_>| map.route((0, 0), (0, 4)).solve().unwrap().unwrap().total(&Rank::Cost);
    map.add_link(Link::new((0, 0), (0, 4)).length(2.0)).unwrap();
    assert_eq!(cost(&map), Some(2.0));
    assert_eq!([map.remove_links((0, 4), (0, 0)), map.remove_links((0, 4), (0, 0))], [1, 0]);
    assert_eq!(cost(&map), Some(8.0));
    assert_eq!(
        map.add_link(Link::new((0, 0), (0, 2))).unwrap_err().to_string(),
        "the end of a link [0, 2] is on a wall"
    );
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    let mut map = Map::new(1000, 1000).unwrap();
    for number in 0..16 {
        map.set((1, usize::from(number)), Terrain::key(number)).unwrap();
        map.set((2, usize::from(number)), Terrain::lock(number)).unwrap();
    }
    let plain = Map::new(2, 2).unwrap();
    for (error, wanted) in [
        (map.route((0, 0), (9, 9)).solve().err(), "65536000000 states"),
        (map.field((0, 0)).solve().err(), "lock at [2, 0]"),
        (map.escape((0, 0), (9, 9)).solve().err(), "lock at [2, 0]"),
        (map.connect((0, 0), (9, 9)).solve().err(), "lock at [2, 0]"),
        (plain.field((0, 0)).minimize("turns").solve().err(), "turns can only"),
        (plain.route((0, 0), (1, 1)).minimize(["cost", "worst"]).solve().err(), "worst can only"),
        (plain.route((1, 0, 0), (1, 1)).solve().err(), "the start [1, 0, 0] is off the map"),
        (plain.clone().with_floors(3).err(), "2 rows cannot make 3 floors"),
    ] {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(wanted)), "{error:?}");
    }
}
