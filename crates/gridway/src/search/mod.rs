//! The one search that every question can fall back on. It works on any space of numbered nodes, and knows no grid.
//!
//! Three things are put together for a search: a [`Space`](space::Space) says which arcs there are, a
//! [`Model`](dijkstra::Model) what they add up to, and [`Labels`](labels::Labels) keep what has been found.

pub(crate) mod dijkstra;
pub(crate) mod fewest_arcs;
pub(crate) mod goal;
pub(crate) mod key;
pub(crate) mod labels;
pub(crate) mod node_set;
pub(crate) mod radix_heap;
pub(crate) mod space;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
