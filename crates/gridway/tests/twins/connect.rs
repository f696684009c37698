//! Networks against trying every set of paid cells.

use std::collections::HashSet;

use gridway::{Map, Places, Rank};

use crate::world::{At, World, at, places};

#[test]
fn networks_cost_the_least_of_all_sets() {
    let mut paid = 0;
    for seed in 0..2500 {
        let doors = seed % 3 != 0;
        let (world, mut rng) =
            if doors { World::random(seed, "...+++++##", 6) } else { World::random(seed, ".1129#", 4) };
        let price = |cell: At| if doors { f64::from(u8::from(world.symbol(cell) == b'+')) } else { world.cost(cell) };
        let priced: Vec<At> = world.open().into_iter().filter(|&cell| price(cell) > 0.0).collect();
        if priced.len() > 12 {
            continue;
        }
        let people = world.some_open(&mut rng, 1..=if seed % 2 == 0 { 3 } else { 11 });
        let (together, mut exits) = (rng.bool(), world.some_open(&mut rng, 0..=2));
        let map = world.map();
        let query = if together { map.connect_together(&people[..]) } else { map.connect(&people[..], places(&exits)) };
        let got = query.minimize(if doors { Rank::Doors } else { Rank::Cost }).solve().unwrap();
        if together {
            exits = vec![people[0]];
        } else if exits.is_empty() {
            exits = world.open().into_iter().filter(|&cell| world.outside(cell).is_some()).collect();
        }

        let links_everyone = |opened: &[At]| {
            let usable = |cell: &At| price(*cell) == 0.0 || opened.contains(cell);
            let (mut seen, mut stack) = (HashSet::new(), exits.clone());
            while let Some(cell) = stack.pop() {
                if usable(&cell) && seen.insert(cell) {
                    stack.extend(world.sides(cell));
                }
            }
            people.iter().all(|person| seen.contains(person))
        };
        let cost = |opened: &[At]| opened.iter().map(|&cell| price(cell)).sum::<f64>();
        let subset =
            |set: usize| (0..priced.len()).filter(|i| set >> i & 1 == 1).map(|i| priced[i]).collect::<Vec<_>>();
        let want =
            (0..1 << priced.len()).map(subset).filter(|set| links_everyone(set)).map(|set| cost(&set)).reduce(f64::min);

        let shown = format!("{people:?} to {exits:?}, doors {doors}, {world}");
        assert_eq!(got.as_ref().map(gridway::Network::cost), want, "{shown}");
        let Some(got) = got else { continue };
        let opened: Vec<At> = got.opened().iter().copied().map(at).collect();
        assert!(got.is_optimal() && got.lower_bound() == got.cost() && cost(&opened) == got.cost(), "{shown}");
        assert_eq!(got.paths().len(), people.len(), "{shown}");
        for (&person, path) in people.iter().zip(got.paths()) {
            assert!(path[0] == person && exits.contains(&at(path[path.len() - 1])), "{shown}");
            assert!(path.windows(2).all(|pair| world.sides(at(pair[0])).contains(&at(pair[1]))), "{shown}");
            assert!(path.iter().all(|&cell| price(at(cell)) == 0.0 || opened.contains(&at(cell))), "{shown}");
        }
        paid += usize::from(got.cost() > 1.0);
    }
    assert!(paid > 700, "{paid}");
}

#[test]
fn the_parts_of_a_site_count_as_joined() {
    let map = Map::from_rows([".+.#.+.+."]).unwrap();
    let query = map.connect_together(Places::new()).site((0, 0)).site([(0, 2), (0, 4)]).site((0, 6));
    let network = query.minimize(Rank::Doors).solve().unwrap().unwrap();
    assert_eq!(network.opened(), [(0, 1), (0, 5)]);
    assert_eq!(network.paths()[1], [(0, 2), (0, 1), (0, 0)]);
}
