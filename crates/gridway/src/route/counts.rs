//! Routes whose ranks only count cells entered, over much of a large map.
//!
//! All steps into a cell then add the same, so the first label that a cell gets is its best and none need be kept. And
//! with a handful of different amounts, a plain queue for each stays sorted, which takes the place of a heap.

use std::collections::VecDeque;

use super::Ends;
use crate::map::mark;
use crate::search::memory::{per_cell, prefetch, prefetch_around};
use crate::workspace::Watch;
use crate::{Map, Result};

/// A cell's kind is its door and hazard marks, and this if it is near a hazard.
pub(super) const NEAR: u8 = 1;
pub(super) const KINDS: usize = 8;
const GOAL: u8 = 8;
/// With the direction by which the cell was entered, or 8 for a start.
const SEEN: u8 = 16;

/// The cells of the best route, given what entering each kind of cell adds to a key. It must not start outside, and
/// must end either outside or on cells.
pub(super) fn search(
    map: &Map<'_>,
    ends: &Ends,
    adds: [u128; KINDS],
    near: Option<&[bool]>,
    watch: &Watch,
) -> Result<Option<Vec<usize>>> {
    let mut states = per_cell(map.marks().iter().map(|marks| marks & (mark::DOOR | mark::HAZARD)));
    states.iter_mut().zip(near.unwrap_or_default()).for_each(|(state, &near)| *state |= u8::from(near) * NEAR);
    ends.goals.iter().for_each(|&goal| states[goal] = GOAL);
    // Kinds that add the same share a queue.
    let mut amounts = adds.to_vec();
    amounts.sort_unstable();
    amounts.dedup();
    let queue_of = adds.map(|add| amounts.partition_point(|&amount| amount < add));
    let mut queues = vec![VecDeque::<(u128, u32)>::new(); amounts.len()];
    for &start in &ends.starts {
        if std::mem::replace(&mut states[start], SEEN | 8) == GOAL {
            return Ok(Some(vec![start]));
        }
        queues[0].push_back((0, start as u32));
    }

    let (links, offsets, mut settled) = (map.links(), map.offsets(), 0_usize);
    let end = 'search: loop {
        let head = |queue: &VecDeque<(u128, u32)>| queue.front().map_or(u128::MAX, |entry| entry.0);
        let first = (0..queues.len()).min_by_key(|&queue| head(&queues[queue])).expect("a queue");
        let key = head(&queues[first]);
        if key == u128::MAX {
            return Ok(None);
        }
        while let Some((_, from)) = queues[first].pop_front_if(|entry| entry.0 == key) {
            let from = from as usize;
            if ends.to_edge && map.on_border(from) {
                break 'search from;
            }
            if let Some(&(_, soon)) = queues[first].get(8) {
                prefetch(links, soon as usize);
                prefetch_around(&states, soon as usize, map.cols());
            }
            let (mut onward, mut fresh) = (links[from], 0_u8);
            while onward != 0 {
                let dir = onward.trailing_zeros() as usize % 8;
                onward &= onward - 1;
                fresh |= u8::from(states[from.wrapping_add_signed(offsets[dir])] < SEEN) << dir;
            }
            while fresh != 0 {
                let dir = fresh.trailing_zeros() as usize % 8;
                fresh &= fresh - 1;
                let to = from.wrapping_add_signed(offsets[dir]);
                let kind = std::mem::replace(&mut states[to], SEEN | dir as u8);
                if kind == GOAL {
                    break 'search to;
                }
                queues[queue_of[usize::from(kind) % KINDS]]
                    .push_back((key + adds[usize::from(kind) % KINDS], to as u32));
            }
            settled += 1;
            if settled.is_multiple_of(1 << 18) {
                watch.report(settled, map.len())?;
            }
        }
    };
    let back = |&index: &usize| {
        Some(usize::from(states[index] ^ SEEN)).filter(|&dir| dir < 8).map(|dir| map.step(index, dir ^ 1).to)
    };
    let mut path: Vec<usize> = std::iter::successors(Some(end), back).collect();
    path.reverse();
    Ok(Some(path))
}
