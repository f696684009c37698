//! The cells that lie nearest to goals which cannot be reached.

use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::direction::Direction;

/// Distances that differ by less than this share are equal.
const TIE: f64 = 1e-12;

/// The reached cells that are nearest, in a straight line, to a goal on their own floor. There may be none.
pub(super) fn among(ground: &Ground<'_>, is_reached: &[bool], goals: &[usize]) -> Vec<usize> {
    let mut goals = ground.cells(goals);
    goals.sort_unstable();
    let mut least = f64::INFINITY;
    let mut closest = Vec::new();
    for index in (0..ground.len()).filter(|&index| is_reached[index]) {
        let cell = ground.cell(index);
        // A cell with reached ones all round has one that is nearer, unless it is a goal that costs too much.
        let is_reached_at = |side: &Direction| {
            ground.shape().contains(side.neighbour(cell)) && is_reached[ground.step(index, *side).to]
        };
        if Direction::SIDES.iter().all(is_reached_at) && goals.binary_search(&cell).is_err() {
            continue;
        }
        let distance = within_reach(ground, &goals, cell, least)
            .iter()
            .map(|&goal| distance(ground, cell, goal))
            .fold(f64::INFINITY, f64::min);
        if distance < least * (1.0 - TIE) {
            least = distance;
            closest.clear();
        }
        if distance < f64::INFINITY && distance <= least * (1.0 + TIE) {
            closest.push(index);
        }
    }
    closest
}

/// Of sorted goals, those on a cell's floor whose rows may be within a distance of it.
fn within_reach<'g>(ground: &Ground<'_>, goals: &'g [Cell], cell: Cell, distance: f64) -> &'g [Cell] {
    let by_rows = (distance / ground.spacing.shortest[Direction::South]) as usize;
    let rows = if ground.passages.wrap.joins_rows() { usize::MAX } else { by_rows.saturating_add(1) };
    let first = goals.partition_point(|&goal| goal < cell.moved_to(cell.row.saturating_sub(rows), 0));
    let last = goals.partition_point(|&goal| goal <= cell.moved_to(cell.row.saturating_add(rows), usize::MAX));
    &goals[first..last]
}

fn distance(ground: &Ground<'_>, from: Cell, to: Cell) -> f64 {
    let apart = |a: usize, b: usize, all: usize, wraps: bool| {
        let direct = a.abs_diff(b);
        (if wraps { direct.min(all - direct) } else { direct }) as f64
    };
    let wrap = ground.passages.wrap;
    let size = ground.spacing.cell_size(from.row.midpoint(to.row));
    let down = apart(from.row, to.row, ground.rows(), wrap.joins_rows()) * size.height;
    libm::hypot(down, apart(from.col, to.col, ground.cols(), wrap.joins_cols()) * size.width)
}
