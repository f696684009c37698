//! What a visit passes on beyond the eight neighbours of its tile: by seams, stairs and links.
//!
//! Most such steps are few, so their offers are posted to the tiles that they lead to, which take them when next visited.
//! In a volume every cell has two, so there they are written straight into the floors above and below.

use rustc_hash::FxHashMap;

use super::plane::SIDE;
use super::shared::{Shared, Window};
use super::tile::{Stale, Tile, Visit};
use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::neighbours::Sense;
use crate::ground::step::{Step, Via};
use crate::ground::terrain::mark;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};

/// The work of looking at one line of the tile above or below.
const STOREY_WORK: usize = 40;

/// The top left cell of the tile that holds a cell.
pub(super) fn corner_of(cell: Cell) -> Cell {
    cell.moved_to(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE)
}

/// Where the passages of each tile start.
pub(super) struct Portals<'p> {
    problem: &'p FieldProblem<'p>,
    /// The cells with links, by the corners of their tiles.
    linked: FxHashMap<Cell, Vec<usize>>,
}

impl<'p> Portals<'p> {
    pub fn new(problem: &'p FieldProblem<'p>) -> Self {
        let ground = problem.ground();
        let mut linked: FxHashMap<Cell, Vec<usize>> = FxHashMap::default();
        for index in ground.passages.links.cells() {
            linked.entry(corner_of(ground.cell(index))).or_default().push(index);
        }
        Self { problem, linked }
    }

    /// Takes what was posted to the tile of a window, and tells which of its cells must then pass their values on.
    pub fn deliver(&self, post: &[Seed], stale: Stale, window: &mut Window<'_>) -> Stale {
        let mut stale = stale;
        for offer in post {
            let cell = self.problem.ground().cell(offer.index);
            let value = &mut window.write(cell.row % SIDE)[cell.col % SIDE];
            if offer.value < *value {
                *value = offer.value;
                stale = Stale::Whole;
            }
        }
        stale
    }

    /// What the tile that has just been visited offers through its passages, but for the stairs of a volume.
    pub fn offers(&self, tile: &Tile, corner: Cell) -> Vec<Seed> {
        let ground = self.problem.ground();
        if ground.is_flat() {
            return Vec::new();
        }
        let sense = match self.problem.travel {
            Travel::FromSeeds => Sense::Leaving,
            Travel::ToSeeds => Sense::Entering,
        };
        let mut offers = Vec::new();
        for index in self.cells_in(corner) {
            let cell = ground.cell(index);
            let value = tile.line(cell.row % SIDE)[cell.col % SIDE];
            if !(value <= self.problem.most && value < f64::INFINITY) {
                continue;
            }
            let is_posted = |step: &Step| !(ground.passages.is_volume && matches!(step.via, Via::Stairs));
            offers.extend(
                ground
                    .passages_at(index, sense)
                    .filter(is_posted)
                    .map(|away| Seed::new(away.to, self.problem.pass_on(value, away))),
            );
        }
        offers.retain(|offer| offer.value <= self.problem.most);
        offers
    }

    /// The cells of a tile that may have passages. Some may come twice.
    fn cells_in(&self, corner: Cell) -> Vec<usize> {
        let ground = self.problem.ground();
        let mut cells = self.linked.get(&corner).cloned().unwrap_or_default();
        let has_stairs = ground.floors() > 1 && !ground.passages.is_volume;
        let width = SIDE.min(ground.cols() - corner.col);
        for first in first_cells(ground, corner) {
            let marks = &ground.marks()[first..][..width];
            if has_stairs && marks.iter().fold(0, |all, marks| all | marks) & mark::STAIRS != 0 {
                cells.extend((0..width).filter(|&lane| marks[lane] & mark::STAIRS != 0).map(|lane| first + lane));
            }
            // A line with a cell on a seam between its ends lies on the seam all along.
            if width > 2 && ground.is_on_seam(first + 1) {
                cells.extend(first..first + width);
            } else {
                cells.extend([first, first + width - 1].into_iter().filter(|&index| ground.is_on_seam(index)));
            }
        }
        cells
    }

    /// Relaxes the tile with the corner `next`, which lies above or below the one that has just been visited. Returns
    /// the least value that improved a cell of it, and counts the work and the cells reached.
    pub fn climb(&self, tile: &Tile, corner: Cell, next: Cell, shared: &mut Shared<'_>, visit: &mut Visit) -> f64 {
        let ground = self.problem.ground();
        let mut window = shared.only_window(next);
        let mut least = f64::INFINITY;
        for (line, (from, to)) in first_cells(ground, corner).zip(first_cells(ground, next)).enumerate() {
            if !tile.has_changed(line) {
                continue;
            }
            visit.work += STOREY_WORK;
            for (lane, (old, &value)) in window.write(line).iter_mut().zip(tile.line(line)).enumerate() {
                // Walls hold NaN, which fails this.
                if value < *old {
                    let offer =
                        self.problem.pass_on(value, Step { from: from + lane, to: to + lane, via: Via::Stairs });
                    if offer < *old && offer <= self.problem.most {
                        visit.reached += usize::from(*old == f64::INFINITY);
                        least = least.min(offer);
                        *old = offer;
                    }
                }
            }
        }
        least
    }
}

/// The first cell of each line of a tile.
fn first_cells(ground: &Ground<'_>, corner: Cell) -> impl Iterator<Item = usize> {
    (ground.index(corner)..).step_by(ground.cols()).take(SIDE.min(ground.rows() - corner.row))
}
