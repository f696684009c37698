//! A route that depends on more than its cells, by the general search: on keys, broken walls, turns, its worst cell, or
//! on places whose starting costs differ.
//!
//! Such a route may pass a dear goal on its way to a cheap one. That cell then counts as a hazard or a door, which it
//! does not at the end. So labels take every cell as passed, and a way is finished from the cell before its goal.

use super::packing::{MOST_WORDS, Packing};
use super::surcharges::Surcharges;
use super::trip::Trip;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::measure::{Entering, Measure};
use crate::kernels::lower_bound::Estimate;
use crate::kernels::route_ends::RouteEnds;
use crate::kernels::state_space::{Move, StateSpace};
use crate::search::dijkstra::{Model, Search};
use crate::search::fewest_arcs::best_way;
use crate::search::goal::{Goal, Outcome, seek_while};
use crate::search::key::Key;
use crate::search::space::Space;
use crate::search::tree::TreeBuffers;

/// What a search keeps for each node, where labels have so many words.
pub(super) fn bytes_a_node(words: usize) -> usize {
    size_of::<u64>() * if words <= 2 { 2 } else { MOST_WORDS } + 2 * size_of::<u32>()
}

pub(super) struct StatefulRoute<'g> {
    pub space: &'g StateSpace<'g>,
    pub packing: &'g Packing<'g>,
    pub ends: &'g RouteEnds,
    pub surcharges: &'g Surcharges,
    pub is_goal: &'g [bool],
    pub estimate: Option<Estimate<'g>>,
    /// No cell that costs more may be entered.
    pub worst: f64,
}

/// How a way ends from a node.
struct Finish<const N: usize> {
    total: Key<N>,
    /// The move that it still makes; `None` for the outside.
    last: Option<Move>,
}

impl StatefulRoute<'_> {
    pub fn search(&self, buffers: &mut TreeBuffers<u32>, progress: &Progress) -> Result<Option<Trip>> {
        if self.packing.words <= 2 {
            self.search_with::<2>(buffers, progress)
        } else {
            self.search_with::<MOST_WORDS>(buffers, progress)
        }
    }

    /// The cells in which a route from the starts can end, some of them several times.
    pub fn reachable(&self, buffers: &mut TreeBuffers<u32>, progress: &Progress) -> Result<Vec<usize>> {
        if self.packing.words <= 2 {
            self.reachable_with::<2>(buffers, progress)
        } else {
            self.reachable_with::<MOST_WORDS>(buffers, progress)
        }
    }

    fn search_with<const N: usize>(&self, buffers: &mut TreeBuffers<u32>, progress: &Progress) -> Result<Option<Trip>> {
        let space = self.space;
        let mut tree = buffers.begin::<N>(space.nodes());
        let mut search = Search::new(space, self, &mut tree, progress);
        for (node, label) in self.starts(Entering::Midway) {
            search.start(node, label);
        }

        // A route of one cell has no cell before its goal. It comes first, so that it wins a tie.
        let on_cells = self.starts::<N>(Entering::Goal).map(|(node, label)| (space.cell_of(node), label));
        let shortest = on_cells
            .filter(|&(index, _)| self.is_goal[index])
            .map(|(index, label)| (self.total_at_goal(label, index), index))
            .min();
        let mut routes = Vec::from_iter(shortest.map(|(total, start)| (total, Trip { start, steps: Vec::new() })));
        if let Outcome::Found(end) =
            seek_while(&mut search, |settled| !self.packing.exceeds(settled.priority, self.ends.most))?
        {
            let nodes = best_way(search, end)?;
            let best_move = |pair: &[usize]| {
                let moves = space.successors(pair[0]).filter(|&arc| StateSpace::head(arc) == pair[1]);
                moves.min_by_key(|&arc| self.add([0; N], arc, Entering::Midway)).expect("a path moves by arcs")
            };
            let last = nodes[nodes.len() - 1];
            let finish = self.best_finish(tree.label(last), last).expect("a way ends there");
            let steps = nodes.windows(2).map(best_move).chain(finish.last).map(|arc| arc.step).collect();
            routes.push((finish.total, Trip { start: space.cell_of(nodes[0]), steps }));
        }
        Ok(routes.into_iter().min_by_key(|&(total, _)| total).map(|(_, trip)| trip))
    }

    fn reachable_with<const N: usize>(
        &self,
        buffers: &mut TreeBuffers<u32>,
        progress: &Progress,
    ) -> Result<Vec<usize>> {
        let mut tree = buffers.begin::<N>(self.space.nodes());
        let mut search = Search::new(self.space, self, &mut tree, progress);
        for (node, label) in self.starts(Entering::Midway) {
            search.start(node, label);
        }
        let mut cells = Vec::new();
        while let Some(settled) =
            search.settle_next()?.filter(|settled| !self.packing.exceeds(settled.label, self.ends.most))
        {
            cells.push(self.space.cell_of(settled.node));
        }
        Ok(cells)
    }

    fn ground(&self) -> &Ground<'_> {
        self.packing.last.ground
    }

    #[inline(always)]
    fn allows(&self, index: usize) -> bool {
        self.worst == f64::INFINITY || self.ground().costs.at(index) <= self.worst
    }

    /// The nodes at which a route can start, with its label there.
    fn starts<const N: usize>(&self, entering: Entering) -> impl Iterator<Item = (usize, Key<N>)> {
        let costs = &self.surcharges.starts;
        let on_cell =
            |&index: &usize| (self.space.start_at(index), self.packing.add_to_cost([0; N], costs.excess_at(index)));
        let from_outside = move |index: usize| {
            let outside = self.packing.add_to_cost([0; N], costs.excess_outside());
            Some((
                self.space.entrance_at(index)?,
                self.packing.add(outside, |measure| measure.step_in(index, entering)),
            ))
        };
        let border = self.ends.from_edge.then(|| self.ground().border()).into_iter().flatten();
        let all = self.ends.starts.iter().map(on_cell).chain(border.filter_map(from_outside));
        all.filter(|&(node, _)| self.allows(self.space.cell_of(node)))
    }

    #[inline(always)]
    fn add<const N: usize>(&self, label: Key<N>, arc: Move, entering: Entering) -> Key<N> {
        let amount = |measure: &Measure<'_>| {
            if measure.is_turns() { f64::from(arc.is_turn) } else { measure.step(arc.step, entering) }
        };
        self.packing.add(label, amount)
    }

    fn total_at_goal<const N: usize>(&self, label: Key<N>, goal: usize) -> Key<N> {
        self.packing.add_to_cost(label, self.surcharges.goals.excess_at(goal))
    }

    fn best_finish<const N: usize>(&self, label: Key<N>, node: usize) -> Option<Finish<N>> {
        let index = self.space.cell_of(node);
        let outside = (self.ends.to_edge && self.ground().on_border(index)).then(|| {
            let label = self.packing.add(label, |measure| measure.step_out(index));
            Finish { total: self.packing.add_to_cost(label, self.surcharges.goals.excess_outside()), last: None }
        });
        if !self.space.has_neighbour(index, |next| self.is_goal[next]) {
            return outside;
        }
        let into_goals =
            self.space.successors(node).filter(|arc| self.is_goal[arc.step.to] && self.allows(arc.step.to));
        let on_cells = into_goals.map(|arc| Finish {
            total: self.total_at_goal(self.add(label, arc, Entering::Goal), arc.step.to),
            last: Some(arc),
        });
        outside.into_iter().chain(on_cells).min_by_key(|finish| finish.total)
    }
}

impl<const N: usize> Model<Move, N> for StatefulRoute<'_> {
    #[inline(always)]
    fn extend(&self, label: Key<N>, arc: Move) -> Option<Key<N>> {
        self.allows(arc.step.to).then(|| self.add(label, arc, Entering::Midway))
    }

    #[inline(always)]
    fn priority(&self, label: Key<N>, node: usize) -> Key<N> {
        match &self.estimate {
            Some(estimate) => self.packing.add_to_last(label, estimate.at(self.space.cell_of(node))),
            None => label,
        }
    }
}

impl<const N: usize> Goal<N> for StatefulRoute<'_> {
    fn finish(&self, label: Key<N>, node: usize) -> Option<Key<N>> {
        self.best_finish(label, node).map(|finish| finish.total)
    }
}
