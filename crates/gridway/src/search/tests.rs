//! The general search on graphs that are no grids, with one-way and parallel arcs.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::dijkstra::{Model, Search, Settled};
use super::goal::{Goal, Outcome, UNLIMITED, seek_while};
use super::key::Key;
use super::space::{Backward, Space};
use super::tree::TreeBuffers;
use crate::base::error::Error;
use crate::base::progress::Progress;

#[derive(Debug, Clone, Copy)]
struct Road {
    number: u32,
    from: usize,
    to: usize,
    length: u64,
}

#[derive(Debug, Clone)]
struct Roads {
    towns: usize,
    roads: Vec<Road>,
}

impl Roads {
    /// Each road is `(from, to, length)`.
    fn new(towns: usize, roads: &[(usize, usize, u64)]) -> Self {
        let roads = (0..).zip(roads).map(|(number, &(from, to, length))| Road { number, from, to, length }).collect();
        Self { towns, roads }
    }

    /// A one-way ring of four towns with two roads from 1 to 2, and a town that can be left but not entered.
    fn ring() -> Self {
        Self::new(5, &[(0, 1, 1), (1, 2, 7), (1, 2, 2), (2, 3, 3), (3, 0, 4), (4, 0, 1)])
    }
}

impl Space for Roads {
    type Arc = Road;

    fn nodes(&self) -> usize {
        self.towns
    }

    fn successors(&self, node: usize) -> impl Iterator<Item = Road> {
        self.roads.iter().copied().filter(move |road| road.from == node)
    }

    fn predecessors(&self, node: usize) -> impl Iterator<Item = Road> {
        self.roads.iter().copied().filter(move |road| road.to == node)
    }

    fn tail(road: Road) -> usize {
        road.from
    }

    fn head(road: Road) -> usize {
        road.to
    }

    fn number(road: Road) -> u32 {
        road.number
    }
}

struct Length {
    goal: Option<usize>,
}

impl Model<Road, 1> for Length {
    fn extend(&self, [length]: Key<1>, road: Road) -> Option<Key<1>> {
        Some([length + road.length])
    }
}

impl Goal<1> for Length {
    fn finish(&self, label: Key<1>, node: usize) -> Option<Key<1>> {
        (self.goal == Some(node)).then_some(label)
    }
}

/// Each node with its distance, in the order of settling.
fn settling_order(space: &impl Space<Arc = Road>, start: usize) -> Vec<(usize, u64)> {
    let mut buffers = TreeBuffers::<u32>::default();
    let mut tree = buffers.begin(space.nodes());
    let progress = Progress::default();
    let mut search = Search::new(space, &Length { goal: None }, &mut tree, &progress);
    search.start(start, [0]);
    std::iter::from_fn(|| search.settle_next().unwrap()).map(|settled| (settled.node, settled.label[0])).collect()
}

#[test]
fn nodes_are_settled_one_at_a_time_and_one_way_arcs_bind_both_ways_round() {
    assert_eq!(settling_order(&Roads::ring(), 0), [(0, 0), (1, 1), (2, 3), (3, 6)]);
    assert_eq!(settling_order(&Backward(Roads::ring()), 0), [(0, 0), (4, 1), (3, 4), (2, 7), (1, 9)]);
}

#[test]
fn the_tree_remembers_which_of_two_parallel_arcs_was_taken() {
    let roads = Roads::ring();
    let mut buffers = TreeBuffers::<u8>::default();
    let mut tree = buffers.begin(roads.nodes());
    let progress = Progress::default();
    let mut search = Search::new(&roads, &Length { goal: None }, &mut tree, &progress);
    search.start(0, [0]);
    search.settle_all().unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|town| tree.arc(town)), [None, Some(0), Some(2), Some(3), None]);
    assert_eq!(tree.path(&roads, 3), [0, 1, 2, 3]);
    assert!(tree.is_reached(0) && !tree.is_reached(4));
}

#[test]
fn a_search_for_a_goal_ends_with_its_budget() {
    let roads = Roads::ring();
    let mut buffers = TreeBuffers::<u8>::default();
    let progress = Progress::default();
    let mut outcome = |goal: usize, budget: usize| {
        let model = Length { goal: Some(goal) };
        let mut tree = buffers.begin(roads.nodes());
        let mut search = Search::new(&roads, &model, &mut tree, &progress);
        search.start(0, [0]);
        let mut spent = 0;
        let within_budget = |settled: Settled<1>| {
            spent += settled.arcs;
            spent < budget
        };
        seek_while(&mut search, within_budget).unwrap()
    };
    // Four arcs leave the towns before the goal.
    assert_eq!(outcome(3, 4), Outcome::OutOfBudget);
    assert_eq!(outcome(3, 5), Outcome::Found(3));
    assert_eq!(outcome(4, UNLIMITED), Outcome::NoWay);
}

#[test]
fn a_long_search_can_be_cancelled() {
    let roads = Roads::new(1 << 17, &[]);
    let mut buffers = TreeBuffers::<u8>::default();
    let mut tree = buffers.begin(roads.nodes());
    let progress = Progress::new(Some(Arc::new(|_| ControlFlow::Break(()))));
    let mut search = Search::new(&roads, &Length { goal: None }, &mut tree, &progress);
    for town in 0..roads.nodes() {
        search.start(town, [0]);
    }
    assert_eq!(search.settle_all(), Err(Error::Cancelled));
}

#[test]
fn distances_from_and_to_a_node_are_those_of_floyd_and_warshall() {
    for seed in 0..500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let towns = rng.usize(1..12);
        let list: Vec<_> =
            (0..rng.usize(..60)).map(|_| (rng.usize(..towns), rng.usize(..towns), rng.u64(..9))).collect();
        let roads = Roads::new(towns, &list);

        let mut table = vec![vec![u64::MAX; towns]; towns];
        for (from, to, length) in list.into_iter().chain((0..towns).map(|town| (town, town, 0))) {
            table[from][to] = table[from][to].min(length);
        }
        for via in 0..towns {
            for from in 0..towns {
                for to in 0..towns {
                    table[from][to] = table[from][to].min(table[from][via].saturating_add(table[via][to]));
                }
            }
        }

        let by_town = |order: Vec<(usize, u64)>| {
            let mut distances = vec![u64::MAX; towns];
            for (town, distance) in order {
                distances[town] = distance;
            }
            distances
        };
        let to_first: Vec<u64> = table.iter().map(|row| row[0]).collect();
        assert_eq!(by_town(settling_order(&roads, 0)), table[0], "seed {seed}: {roads:?}");
        assert_eq!(by_town(settling_order(&Backward(roads.clone()), 0)), to_first, "seed {seed}: {roads:?}");
    }
}
