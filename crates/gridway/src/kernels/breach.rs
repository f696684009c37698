//! The shortest route by sides that may enter some walls, breadth first.
//!
//! A way that reaches a cell later is only worth following if it has entered fewer walls than all before it. So a cell
//! keeps just that one number, and is passed far less often than once for each number of walls.

use super::route_ends::RouteEnds;
use crate::base::error::Result;
use crate::base::memory::check_available;
use crate::base::progress::{Pacer, Progress};
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::ground::terrain::mark;

/// With one to spare for the cells that have not been reached, the number fits a byte.
pub(super) const MOST_WALLS: usize = u8::MAX as usize - 1;

/// One way into a cell. They are listed in the order of their lengths.
#[derive(Clone, Copy)]
struct Arrival {
    index: u32,
    /// The position in the list of the arrival before it. A start has its own.
    before: u32,
}

/// Whether every arrival can have its position in 32 bits.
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
    check_available(ground.len() * (most_walls + 1) * (size_of::<Arrival>() + 1))?;
    let marks = ground.marks();
    let shape = ground.shape();
    // For each cell and each arrival, one more than the walls that can still be entered.
    let mut most_spare = vec![0_u8; ground.len()];
    let mut spares = Vec::new();
    let mut arrivals = Vec::new();
    for &start in &ends.starts {
        if std::mem::replace(&mut most_spare[start], most_walls as u8 + 1) == 0 {
            spares.push(most_spare[start]);
            arrivals.push(Arrival { index: start as u32, before: arrivals.len() as u32 });
        }
    }

    let mut pacer = Pacer::new(progress);
    let mut head = 0;
    while let Some(&Arrival { index, .. }) = arrivals.get(head) {
        let from = index as usize;
        if is_goal[from] {
            return Ok(Some(path_to(head, &arrivals)));
        }
        let here = shape.cell(from);
        for side in Direction::SIDES {
            if !shape.contains(side.neighbour(here)) {
                continue;
            }
            let to = from.wrapping_add_signed(side.offset(shape.cols));
            let spare = spares[head] - u8::from(marks[to] & mark::WALL != 0);
            if spare > most_spare[to] {
                most_spare[to] = spare;
                spares.push(spare);
                arrivals.push(Arrival { index: to as u32, before: head as u32 });
            }
        }
        head += 1;
        pacer.advance(1, head, ground.len() * (most_walls + 1))?;
    }
    Ok(None)
}

fn path_to(last: usize, arrivals: &[Arrival]) -> Vec<usize> {
    let before = |&position: &usize| Some(arrivals[position].before as usize).filter(|&before| before != position);
    let mut path: Vec<usize> =
        std::iter::successors(Some(last), before).map(|position| arrivals[position].index as usize).collect();
    path.reverse();
    path
}
