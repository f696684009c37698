//! Breadth-first search as learners write it.

use std::collections::VecDeque;

use crate::case::Case;
use crate::geometry::Side;

/// An order in which to try the four sides. What some mistakes print depends on it.
pub(super) type Order = [Side; 4];

/// All 24 orders.
pub(super) fn orders() -> Vec<Order> {
    let mut orders = Vec::new();
    for first in Side::ALL {
        for second in Side::ALL {
            for third in Side::ALL {
                orders.extend(Side::ALL.map(|fourth| [first, second, third, fourth]));
            }
        }
    }
    orders.retain(|order| Side::ALL.iter().all(|side| order.contains(side)));
    orders
}

pub(super) fn neighbours_in(order: Order, case: &Case, index: usize) -> impl Iterator<Item = usize> {
    order.into_iter().filter_map(move |side| case.neighbour(index, side))
}

/// The value of each cell at its first visit, breadth first from `starts`, whose value is zero.
///
/// `enter` gives a cell's value from that of the cell before it, or shuts the cell.
pub(super) fn first_visits<T: Copy + Default>(
    case: &Case,
    starts: impl IntoIterator<Item = usize>,
    order: Order,
    enter: impl Fn(T, usize) -> Option<T>,
) -> Vec<Option<T>> {
    let mut values = vec![None; case.cells.len()];
    let mut queue = VecDeque::new();
    for start in starts {
        values[start] = Some(T::default());
        queue.push_back((start, T::default()));
    }
    while let Some((from, value)) = queue.pop_front() {
        for to in neighbours_in(order, case, from) {
            if values[to].is_none()
                && let Some(next) = enter(value, to)
            {
                values[to] = Some(next);
                queue.push_back((to, next));
            }
        }
    }
    values
}
