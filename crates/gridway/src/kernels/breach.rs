//! The shortest route by sides that may enter some walls, breadth first.
//!
//! A way that reaches a cell later is only worth following if it has entered fewer walls than all before it. So a cell
//! keeps just that one number, and is often passed fewer times than there are numbers of walls.

use std::collections::VecDeque;

use super::route_ends::RouteEnds;
use crate::base::error::Result;
use crate::base::memory::check_available;
use crate::base::progress::{Pacer, Progress};
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::ground::terrain::mark;

/// With one to spare for the cells that have not been reached, the number fits a byte.
pub(super) const MOST_WALLS: usize = u8::MAX as usize - 1;

/// One way into a cell.
#[derive(Clone, Copy)]
struct Arrival {
    index: u32,
    /// One more than the walls that can still be entered.
    spare: u8,
}

impl Arrival {
    /// Its place in a table of all that there can be on a map of so many cells.
    #[inline(always)]
    fn slot(self, cells: usize) -> usize {
        usize::from(self.spare - 1) * cells + self.index as usize
    }
}

/// In place of the number of the side by which an arrival came.
const START: u8 = u8::MAX;

/// Whether the walls can be counted in a byte, and the arrivals in 32 bits.
pub(super) fn has_room(ground: &Ground<'_>, most_walls: usize) -> bool {
    most_walls <= MOST_WALLS && ground.len() < u32::MAX as usize / (most_walls + 1)
}

/// The cells of a route between cells, if there is one. `is_goal` tells for each cell whether it is one.
pub(crate) fn search(
    ground: &Ground<'_>,
    ends: &RouteEnds,
    is_goal: &[bool],
    most_walls: usize,
    progress: &Progress,
) -> Result<Option<Vec<usize>>> {
    let cells = ground.len();
    let slots = cells * (most_walls + 1);
    check_available(slots + cells * (1 + size_of::<Arrival>()))?;
    let marks = ground.marks();
    let shape = ground.shape();
    let mut most_spare = vec![0_u8; cells];
    let mut came_by = vec![0_u8; slots];
    let mut queue = VecDeque::new();
    for &start in &ends.starts {
        let arrival = Arrival { index: start as u32, spare: most_walls as u8 + 1 };
        most_spare[start] = arrival.spare;
        came_by[arrival.slot(cells)] = START;
        queue.push_back(arrival);
    }

    let mut pacer = Pacer::new(progress);
    let mut passed = 0;
    while let Some(arrival) = queue.pop_front() {
        let from = arrival.index as usize;
        if is_goal[from] {
            return Ok(Some(path_to(arrival, ground, &came_by)));
        }
        let here = shape.cell(from);
        for side in Direction::SIDES {
            if !shape.contains(side.neighbour(here)) {
                continue;
            }
            let to = from.wrapping_add_signed(side.offset(shape.cols));
            let next = Arrival { index: to as u32, spare: arrival.spare - walls_in(marks[to]) };
            if next.spare > most_spare[to] {
                most_spare[to] = next.spare;
                came_by[next.slot(cells)] = side.number() as u8;
                queue.push_back(next);
            }
        }
        passed += 1;
        pacer.advance(1, passed, slots)?;
    }
    Ok(None)
}

#[inline(always)]
fn walls_in(marks: u8) -> u8 {
    u8::from(marks & mark::WALL != 0)
}

fn path_to(last: Arrival, ground: &Ground<'_>, came_by: &[u8]) -> Vec<usize> {
    let before = |arrival: &Arrival| {
        let number = Some(came_by[arrival.slot(ground.len())]).filter(|&number| number != START)?;
        let index = arrival.index as usize;
        let back = ground.step(index, Direction::from_number(number.into()).opposite());
        Some(Arrival { index: back.to as u32, spare: arrival.spare + walls_in(ground.marks()[index]) })
    };
    let mut path: Vec<usize> =
        std::iter::successors(Some(last), before).map(|arrival| arrival.index as usize).collect();
    path.reverse();
    path
}
