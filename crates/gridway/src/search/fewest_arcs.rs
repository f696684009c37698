//! Among equally good ways, those with the fewest arcs.
//!
//! A search takes equal labels in any order, so its ways wander where arcs add nothing. Counting arcs in every label
//! would slow all searches. Instead the few that need it go over their best arcs once more, breadth first.

use std::collections::VecDeque;

use super::dijkstra::{Model, Search};
use super::goal::Goal;
use super::key::Key;
use super::space::Space;
use super::tree::{SearchTree, State};
use crate::base::error::Result;
use crate::base::progress::{Pacer, Progress};

/// The nodes of a best way, given the `end` that [`seek_while`](super::goal::seek_while) found. It has no needless free arcs.
pub(crate) fn best_way<const N: usize, S: Space, M: Model<S::Arc, N> + Goal<N>, W: State>(
    mut search: Search<'_, N, S, M, SearchTree<'_, N, W>>,
    end: usize,
) -> Result<Vec<usize>> {
    let space = search.space();
    let model = search.model();
    let progress = search.progress();
    let tree = search.labels();
    let path = tree.path(space, end);
    if path.windows(2).all(|pair| tree.settled(pair[0]) != tree.settled(pair[1])) {
        return Ok(path);
    }
    let total_at = |tree: &SearchTree<'_, N, W>, node: usize| model.finish(tree.settled(node)?, node);
    let total = total_at(tree, end).expect("a way ends there");
    search.settle_through(total)?;

    let tree = search.into_labels();
    let ends = tree.reached().filter(|&node| total_at(tree, node) == Some(total)).collect();
    back_to_a_start(space, model, tree, ends, progress)
}

/// Goes back from the ends over best arcs, and turns the tree's arcs towards the ends on the way.
fn back_to_a_start<const N: usize, S: Space, W: State>(
    space: &S,
    model: &impl Model<S::Arc, N>,
    tree: &mut SearchTree<'_, N, W>,
    ends: Vec<usize>,
    progress: &Progress,
) -> Result<Vec<usize>> {
    let mut queue: VecDeque<(usize, Key<N>)> = VecDeque::new();
    for end in ends {
        if tree.is_start(end) {
            return Ok(vec![end]);
        }
        queue.extend(tree.settled(end).map(|label| (end, label)));
        tree.reattach(end, None);
    }
    let mut pacer = Pacer::new(progress);
    let mut visited = 0;
    loop {
        let (node, label) = queue.pop_front().expect("the best way has a start");
        for arc in space.predecessors(node) {
            let before = S::tail(arc);
            let Some(label_before) = tree.settled(before) else { continue };
            if model.extend(label_before, arc) != Some(label) {
                continue;
            }
            let is_start = tree.is_start(before);
            tree.reattach(before, Some(S::number(arc)));
            if is_start {
                return Ok(onward_from(before, space, tree));
            }
            queue.push_back((before, label_before));
        }
        visited += 1;
        pacer.advance(1, visited, space.nodes())?;
    }
}

/// The nodes from a start to its end, in a tree whose arcs have been turned towards the ends.
fn onward_from<const N: usize, S: Space, W: State>(start: usize, space: &S, tree: &SearchTree<'_, N, W>) -> Vec<usize> {
    let next = |&node: &usize| {
        let number = tree.arc(node)?;
        space.successors(node).find(|&arc| S::number(arc) == number).map(S::head)
    };
    std::iter::successors(Some(start), next).collect()
}

/// Gives every settled node the best way with the fewest arcs. Afterwards none of them counts as settled.
pub(crate) fn shorten_all<const N: usize, S: Space>(
    space: &S,
    model: &impl Model<S::Arc, N>,
    tree: &mut SearchTree<'_, N>,
    progress: &Progress,
) -> Result<()> {
    let starts = tree.reached().filter(|&node| tree.is_start(node));
    let mut queue: VecDeque<(usize, Key<N>)> = starts.filter_map(|node| Some((node, tree.settled(node)?))).collect();
    for &(start, _) in &queue {
        tree.reattach(start, None);
    }
    let mut pacer = Pacer::new(progress);
    let mut visited = 0;
    while let Some((node, label)) = queue.pop_front() {
        for arc in space.successors(node) {
            let next = S::head(arc);
            if let Some(next_label) = tree.settled(next)
                && model.extend(label, arc) == Some(next_label)
            {
                tree.reattach(next, Some(S::number(arc)));
                queue.push_back((next, next_label));
            }
        }
        visited += 1;
        pacer.advance(1, visited, space.nodes())?;
    }
    Ok(())
}
