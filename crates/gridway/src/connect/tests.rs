//! Each reduction, the bound and the pruning against the plain recurrence, on small graphs full of ties and zeros.

use std::time::Duration;

use fastrand::Rng;

use super::ascent::{Depths, Dual};
use super::disjoint_sets::DisjointSets;
use super::graph::{Edge, Graph};
use super::grow::grow;
use super::improve::improve;
use super::reduce::Reduced;
use super::subsets::{self, Outcome};
use super::time_limit::TimeLimit;
use super::{bounds, recurrence, solver};
use crate::base::clock::Clock;
use crate::base::progress::Progress;

fn optimum(graph: &Graph) -> f64 {
    recurrence::solve(graph, f64::INFINITY).map_or(f64::INFINITY, |tree| tree.price)
}

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    Free,
    MostlyPriced,
}

fn random_graph(seed: u64, edges: Edges) -> Graph {
    let priced_edges = edges == Edges::MostlyPriced && !seed.is_multiple_of(3);
    let mut rng = Rng::with_seed(seed);
    let nodes = rng.u32(2..40);
    let scale = if seed.is_multiple_of(4) { 0.1 } else { 1.0 };
    let prices: &[f64] = [&[0.0, 1.0][..], &[1.0], &[0.0, 1.0, 2.0, 3.0], &[0.0, 4.0, 5.0, 7.0, 13.0]][rng.usize(..4)];
    let price = |rng: &mut Rng, priced: bool| if priced { prices[rng.usize(..prices.len())] * scale } else { 0.0 };
    let spread = rng.u32(2..12);
    let ends = |rng: &mut Rng, node: u32| [node, node - 1 - rng.u32(..node.min(spread))];
    let mut pairs: Vec<[u32; 2]> = (1..nodes).map(|node| ends(&mut rng, node)).collect();
    for _ in 0..rng.u32(..2 * nodes) {
        let node = rng.u32(1..nodes);
        pairs.push(ends(&mut rng, node));
    }
    let mut terminals: Vec<u32> = (0..rng.usize(1..9)).map(|_| rng.u32(1..nodes)).chain([0]).collect();
    terminals.sort_unstable();
    terminals.dedup();
    let priced_nodes = !priced_edges || rng.bool();
    let prices = (0..nodes).map(|node| price(&mut rng, priced_nodes && !terminals.contains(&node))).collect();
    Graph::new(
        prices,
        pairs.into_iter().map(|ends| Edge { ends, price: price(&mut rng, priced_edges) }).collect(),
        terminals,
    )
}

fn for_graphs(edges: Edges, check: impl Fn(&Graph, f64, &TimeLimit<'_>) -> bool) {
    let progress = Progress::default();
    for seed in 0..4000 {
        let graph = random_graph(seed, edges);
        assert!(
            check(&graph, optimum(&graph), &TimeLimit::start(Duration::MAX, &Clock::System, &progress)),
            "seed {seed}: {graph:?}"
        );
    }
}

fn same(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-9
}

/// The price of some nodes, if they join the terminals of a graph whose edges are free.
fn price_if_joined(graph: &Graph, mut nodes: Vec<u32>) -> f64 {
    let mut sets = DisjointSets::new(graph.len());
    graph
        .edges
        .iter()
        .filter(|edge| edge.ends.iter().all(|end| nodes.contains(end)))
        .for_each(|edge| _ = sets.join(edge.ends[0], edge.ends[1]));
    nodes.sort_unstable();
    nodes.dedup();
    let joined = graph.terminals.iter().all(|&terminal| sets.find(terminal) == 0);
    if joined { nodes.iter().map(|&node| graph.prices[node as usize]).sum() } else { f64::NAN }
}

#[test]
fn reductions_keep_the_optimum() {
    for_graphs(Edges::MostlyPriced, |graph, best, time| {
        let mut reduced = Reduced::new(graph.clone(), 0);
        reduced.shrink(vec![true; graph.edges.len()], time).unwrap();
        same(reduced.fixed + optimum(&reduced.graph), best)
    });
}

#[test]
fn the_ascent_is_below_the_optimum_and_its_test_keeps_a_best_tree() {
    for_graphs(Edges::MostlyPriced, |graph, best, time| {
        (0..graph.terminals.len()).all(|root| {
            let dual = Dual::new(graph, root, Depths::Skip, time);
            let useful = graph
                .edges
                .iter()
                .zip(dual.useful_edges(graph, best + 1e-9, time).unwrap())
                .filter(|edge| edge.1)
                .map(|edge| *edge.0);
            dual.bound <= best + 1e-9
                && same(optimum(&Graph::new(graph.prices.clone(), useful.collect(), graph.terminals.clone())), best)
        })
    });
}

#[test]
fn pruning_keeps_a_best_tree_and_finds_none_below_it() {
    let progress = Progress::default();
    for_graphs(Edges::MostlyPriced, |graph, best, time| {
        // With an ascent that had no time, only the second kind of pruning is at work.
        [time, &TimeLimit::start(Duration::ZERO, &Clock::System, &progress)].into_iter().all(|ascent_time| {
            let dual = Dual::new(graph, graph.len() % graph.terminals.len(), Depths::Keep, ascent_time);
            let search = |most: f64| subsets::search(graph, &dual, most, usize::MAX, time).unwrap();
            let finds =
                |most| matches!(search(most), Outcome::Found(edges) if same(graph.tree_among(&edges).price, best));
            finds(best + 1e-9) && finds(1e9) && matches!(search(best - 1e-6), Outcome::Nothing)
        })
    });
}

#[test]
fn improving_gives_a_tree_that_is_no_dearer() {
    for_graphs(Edges::Free, |graph, best, time| {
        let first = grow(graph, 0, |arc| (arc.id.index() % 7) as f64, time).unwrap();
        let before = first.price;
        let improved = improve(graph, first, 5, time);
        same(price_if_joined(graph, graph.nodes_of(&improved.edges)), improved.price)
            && (best - 1e-9..=before).contains(&improved.price)
    });
}

#[test]
fn the_solver_proves_the_optimum_and_is_honest_without_time() {
    let progress = Progress::default();
    for_graphs(Edges::Free, |graph, best, time| {
        let full = solver::solve(graph.clone(), 0, time).unwrap();
        let rushed =
            solver::solve(graph.clone(), 0, &TimeLimit::start(Duration::ZERO, &Clock::System, &progress)).unwrap();
        full.lower_bound.is_none()
            && same(price_if_joined(graph, full.nodes), best)
            && rushed.lower_bound.unwrap_or(rushed.price) <= best + 1e-9
            && price_if_joined(graph, rushed.nodes) <= rushed.price + 1e-9
    });
}

#[test]
fn the_quick_bounds_are_below_the_optimum() {
    for_graphs(Edges::MostlyPriced, |graph, best, time| {
        let dearest_way = bounds::dearest_way(graph, 0, time).unwrap();
        let ways_out = bounds::ways_out_of_regions(graph, time).unwrap();
        dearest_way.max(ways_out) <= best + 1e-9 && (graph.terminals.len() > 2 || same(dearest_way, best))
    });
}
