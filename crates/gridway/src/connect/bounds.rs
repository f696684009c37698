//! Lower bounds that take one search each, for a solver whose time ran out before the ascent had done much.

use super::graph::{Arc, Graph};
use super::time_limit::TimeLimit;
use crate::base::error::Result;

/// The dearest of the cheapest ways from one terminal to each other. Every tree holds a way between the two.
pub(super) fn dearest_way(graph: &Graph, from: u32, time: &TimeLimit<'_>) -> Result<f64> {
    let distances = graph.distances(&[from], |_, arc| graph.arc_price(arc), time)?;
    Ok(graph.terminals.iter().map(|&terminal| distances[terminal as usize]).fold(0.0, f64::max))
}

/// The sum of what it costs each terminal to leave the region of the nodes nearest to it.
///
/// With two or more terminals, every tree leaves each region. No node is in two regions, and an edge between two is
/// charged half to each, so nothing is counted twice.
pub(super) fn ways_out_of_regions(graph: &Graph, time: &TimeLimit<'_>) -> Result<f64> {
    let distances = graph.distances(&graph.terminals, |_, arc| graph.arc_price(arc), time)?;
    let is_nearest_way =
        |node: u32, arc: Arc| distances[node as usize] + graph.arc_price(arc) == distances[arc.to as usize];
    let mut regions: Vec<Option<u32>> = vec![None; graph.len()];
    for &terminal in &graph.terminals {
        regions[terminal as usize] = Some(terminal);
    }

    let mut sum = 0.0;
    let mut visited = 0;
    for &terminal in &graph.terminals {
        let mut members = vec![terminal];
        let mut next = 0;
        while let Some(&node) = members.get(next) {
            for &arc in graph.arcs(node) {
                if regions[arc.to as usize].is_none() && is_nearest_way(node, arc) {
                    regions[arc.to as usize] = Some(terminal);
                    members.push(arc.to);
                }
            }
            next += 1;
            visited += 1;
            time.check_cancelled_at(visited)?;
        }
        let mut way_out = f64::INFINITY;
        for node in members {
            for &arc in graph.arcs(node).iter().filter(|arc| regions[arc.to as usize] != Some(terminal)) {
                way_out = way_out.min(distances[node as usize] + graph.edge_price(arc) / 2.0);
            }
        }
        sum += way_out;
    }
    Ok(sum)
}
