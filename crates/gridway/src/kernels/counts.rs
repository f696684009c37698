//! Routes whose ranks only count cells entered, over much of a large map.
//!
//! All steps into a cell then add the same, so the first label that a cell gets is its best and none need be kept. And
//! with a handful of different amounts, a plain queue for each stays sorted, which takes the place of a heap.

use std::collections::VecDeque;

use super::grid_space::GridSpace;
use super::route_ends::RouteEnds;
use crate::base::error::Result;
use crate::base::memory::per_cell;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::direction::{Direction, DirectionSet};
use crate::ground::terrain::mark;
use crate::search::space::Space;

// A cell's state is one byte. Until it is reached, that is its kind: its door and hazard marks and `NEAR`, or `GOAL`.
const NEAR: u8 = 1;
const KINDS: usize = 8;
const GOAL: u8 = 8;
/// With the number of the direction by which the cell was entered.
const ENTERED: u8 = 16;
const START: u8 = 32;

const REPORT_EVERY: usize = 1 << 18;

/// What entering each kind of cell adds to a label, which holds the counts of all ranks side by side.
pub(crate) struct Tally<'g> {
    amounts: [u128; KINDS],
    bits_a_rank: u32,
    /// Empty unless near cells are counted.
    near: &'g [bool],
}

impl<'g> Tally<'g> {
    /// An empty tally, to which so many ranks can be added in their order; `None` if a label has no room for them.
    pub fn new(ground: &Ground<'_>, ranks: usize) -> Option<Self> {
        // A best route enters no cell twice. The top bit stays clear, so that no label is `u128::MAX`.
        let bits_a_rank = ground.len().ilog2() + 1;
        (ranks * (bits_a_rank as usize) < u128::BITS as usize).then_some(Self {
            amounts: [0; KINDS],
            bits_a_rank,
            near: &[],
        })
    }

    pub fn count_hazards(&mut self) {
        self.count_cells_with(mark::HAZARD);
    }

    pub fn count_near(&mut self, near: &'g [bool]) {
        self.near = near;
        self.count_cells_with(NEAR);
    }

    pub fn count_doors(&mut self) {
        self.count_cells_with(mark::DOOR);
    }

    pub fn count_steps(&mut self) {
        self.count_cells_with(0);
    }

    fn count_cells_with(&mut self, marks: u8) {
        for (kind, amount) in (0_u8..).zip(&mut self.amounts) {
            *amount = *amount << self.bits_a_rank | u128::from(kind & marks == marks);
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    label: u128,
    index: u32,
}

/// The cells of the best route. It must not start outside, and must end either outside or on cells.
pub(crate) fn search(
    ground: &Ground<'_>,
    ends: &RouteEnds,
    tally: &Tally<'_>,
    progress: &Progress,
) -> Result<Option<Vec<usize>>> {
    let mut states = per_cell(ground.marks().iter().map(|marks| marks & (mark::DOOR | mark::HAZARD)));
    for (state, &near) in states.iter_mut().zip(tally.near) {
        *state |= u8::from(near) * NEAR;
    }
    for &goal in &ends.goals {
        states[goal] = GOAL;
    }
    let Some(end) = explore(ground, ends, tally.amounts, &mut states, progress)? else { return Ok(None) };

    let before = |&index: &usize| {
        let direction = (states[index] != START).then(|| Direction::from_number(states[index].into()))?;
        Some(ground.step(index, direction.opposite()).to)
    };
    let mut path: Vec<usize> = std::iter::successors(Some(end), before).collect();
    path.reverse();
    Ok(Some(path))
}

/// Enters cells in the order of their labels, and returns the first at which the route can end.
fn explore(
    ground: &Ground<'_>,
    ends: &RouteEnds,
    amounts: [u128; KINDS],
    states: &mut [u8],
    progress: &Progress,
) -> Result<Option<usize>> {
    // Kinds that add the same share a queue.
    let mut distinct = amounts.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let queue_of = amounts.map(|amount| distinct.partition_point(|&other| other < amount));
    let mut queues = vec![VecDeque::<Entry>::new(); distinct.len()];
    for &start in &ends.starts {
        if std::mem::replace(&mut states[start], START) == GOAL {
            return Ok(Some(start));
        }
        queues[0].push_back(Entry { label: 0, index: start as u32 });
    }

    let space = GridSpace::new(ground);
    let adjacency = ground.adjacency();
    let mut settled = 0_usize;
    loop {
        let head = |queue: &VecDeque<Entry>| queue.front().map_or(u128::MAX, |entry| entry.label);
        let first = (0..queues.len()).min_by_key(|&queue| head(&queues[queue])).expect("a queue");
        let label = head(&queues[first]);
        if label == u128::MAX {
            return Ok(None);
        }
        while let Some(entry) = queues[first].pop_front_if(|entry| entry.label == label) {
            let from = entry.index as usize;
            if ends.to_edge && ground.on_border(from) {
                return Ok(Some(from));
            }
            if let Some(soon) = queues[first].get(8) {
                space.prefetch_arcs(soon.index as usize);
                space.prefetch_around(states, soon.index as usize);
            }
            // Finding the new neighbours first, without branches, spares a coin toss for each of the others.
            let mut fresh = DirectionSet::NONE;
            for direction in adjacency.at(from) {
                fresh = fresh.with_if(direction, states[space.neighbour(from, direction)] < ENTERED);
            }
            for direction in fresh {
                let to = space.neighbour(from, direction);
                let kind = std::mem::replace(&mut states[to], ENTERED | direction.number() as u8);
                if kind == GOAL {
                    return Ok(Some(to));
                }
                let kind = usize::from(kind) % KINDS;
                queues[queue_of[kind]].push_back(Entry { label: label + amounts[kind], index: to as u32 });
            }
            settled += 1;
            if settled.is_multiple_of(REPORT_EVERY) {
                progress.report(settled, ground.len())?;
            }
        }
    }
}
