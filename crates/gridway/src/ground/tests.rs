//! What edits patch, against the same worked out afresh.

use fastrand::Rng;

use super::measure::Measure;
use super::{Derived, Ground};
use crate::testing::{self, pick};
use crate::{Map, Rank, Terrain};

fn largest_step(ground: &Ground<'_>) -> Option<f64> {
    Measure::cost(ground).largest_whole_step(&Rank::Cost).ok()
}

#[test]
fn patched_facts_equal_fresh_ones() {
    let dear = |cost| Terrain::FLOOR.with_cost(cost);
    let kinds = [Terrain::FLOOR, Terrain::WALL, Terrain::DOOR, Terrain::HAZARD, dear(4.0), dear(0.5), dear(0.0)];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let rows = testing::rows(rng, &[('#', 0.05), ('~', 0.05), ('3', 0.002)]);
        let mut map = Map::from_rows(&rows).unwrap().with_rules(testing::rules(rng)).unwrap();
        if rng.u8(..3) == 0 {
            map = map
                .with_cell_sizes_by_row((0..rows.len()).map(|row| (0.3 + row as f64 / 40.0, 0.4 + rng.f64())))
                .unwrap();
        }
        if rng.bool() {
            map = map.with_near(pick(rng, &[0.0, 1.5, 4.0])).unwrap();
        }
        let map = map.with_radius(pick(rng, &[0.0, 1.0, 1.5, 3.0])).unwrap();
        let mut ground = map.ground().clone();
        let cells: Vec<usize> = (0..4).map(|_| rng.usize(..ground.len())).collect();
        let mut was_open: Vec<bool> = (0..ground.len()).map(|index| ground.is_open(index)).collect();
        for turn in 0..25 {
            for cell in ground.set(ground.cell(pick(rng, &cells)), pick(rng, &kinds)).unwrap() {
                was_open[ground.index(cell)] ^= true;
            }
            let fresh = Ground { derived: Derived::default(), ..ground.clone() };
            let shown = format!("seed {seed}, turn {turn}");
            assert!(ground.marks() == fresh.marks() && ground.near() == fresh.near(), "{shown}");
            let is_alike = |index| {
                ground.adjacency().at(index) == fresh.adjacency().at(index) && was_open[index] == fresh.is_open(index)
            };
            assert!((0..ground.len()).all(is_alike), "{shown}");
            assert_eq!(ground.has_whole_costs(), fresh.has_whole_costs(), "{shown}");
            assert!(ground.cost_range().least <= fresh.cost_range().least, "{shown}");
            assert!(ground.cost_range().most >= fresh.cost_range().most, "{shown}");
            if fresh.cost_range().single() == Some(1.0) {
                assert_eq!((ground.cost_range().single(), ground.census().dearer_share()), (Some(1.0), 0.0), "{shown}");
            }
            assert_eq!(largest_step(&ground).is_some(), largest_step(&fresh).is_some(), "{shown}");
            assert!(largest_step(&ground) >= largest_step(&fresh), "{shown}");
        }
    }
}
