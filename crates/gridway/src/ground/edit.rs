//! Changing one cell, and what follows from it around that cell.

use std::ops::Range;

use super::Ground;
use super::allowed::Allowed;
use super::direction::Direction::{East, North, South};
use super::measure::Measure;
use super::proximity::Patch;
use super::terrain::{Terrain, is_wall_value, mark};
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;

/// A rectangle of the map.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The position of a cell among [`Self::cells`].
    fn position(&self, cell: Cell) -> usize {
        (cell.row - self.rows.start) * self.cols.len() + cell.col - self.cols.start
    }
}

impl Ground<'_> {
    /// Returns the cells that have opened or closed, as far as anything has yet been derived from them.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Vec<Cell>> {
        let index = self.checked_index(cell, "cell")?;
        let before = self.terrain(index);
        if !terrain.is_wall() {
            if Allowed::NOT_NEGATIVE.refuses(terrain.cost) {
                return Err(Allowed::NOT_NEGATIVE.error("cost", cell, terrain.cost));
            }
            self.check_has_data(cell)?;
        }
        // What is patched below must exist first: the census would otherwise take this edit for part of the map, and stay
        // wide when it is undone.
        self.marks();
        if terrain.cost != before.cost {
            self.census();
        }
        if !terrain.is_wall() {
            self.costs.put(index, terrain.cost);
        }
        self.plain_marks[index] = terrain.marks;
        self.recount_costs(before, terrain);

        let changed = before.marks ^ terrain.marks;
        if changed & mark::HAZARD != 0 {
            self.hazards = if terrain.is_hazard() { self.hazards + 1 } else { self.hazards - 1 };
            self.patch_near(cell);
        }
        let toggled = match (changed & mark::WALL != 0, self.has_radius()) {
            (true, true) => self.patch_radius(cell),
            (true, false) => vec![cell],
            (false, _) => {
                if let Some(marks) = self.derived.marks.get_mut() {
                    marks[index] ^= changed;
                }
                Vec::new()
            }
        };
        self.patch_steps(cell, &toggled);
        Ok(toggled)
    }

    fn recount_costs(&mut self, before: Terrain, after: Terrain) {
        let Some(census) = self.derived.census.get_mut() else { return };
        if !before.is_wall() {
            census.remove(before.cost);
        }
        if !after.is_wall() {
            census.add(after.cost);
        }
        if census.is_stale() {
            self.derived.census.take();
        }
    }

    fn patch_near(&mut self, changed: Cell) {
        let Some(mut near) = self.derived.near.take() else { return };
        for (cell, is_near) in self.derive_around(changed, self.near_length.unwrap_or(0.0), Self::near_in) {
            near[self.index(cell)] = is_near;
        }
        self.derived.near = near.into();
    }

    /// Returns the cells that have opened or closed.
    fn patch_radius(&mut self, changed: Cell) -> Vec<Cell> {
        let Some(mut marks) = self.derived.marks.take() else { return Vec::new() };
        let mut toggled = Vec::new();
        for (cell, new) in self.derive_around(changed, self.radius, Self::marks_in) {
            let old = std::mem::replace(&mut marks[self.index(cell)], new);
            if (old & mark::CLOSED == 0) != (new & mark::CLOSED == 0) {
                toggled.push(cell);
            }
        }
        self.derived.marks = marks.into();
        toggled
    }

    fn patch_steps(&mut self, changed: Cell, toggled: &[Cell]) {
        if let Some(mut adjacency) = self.derived.adjacency.take() {
            for &cell in toggled {
                adjacency.patch(cell, self.marks(), self.cols(), self.rules);
            }
            self.derived.adjacency = adjacency.into();
        }
        if self.derived.whole_steps.get().is_some() {
            let mut around = Vec::new();
            for &centre in toggled.iter().chain([&changed]) {
                around.extend(self.window(centre, 1, 1).cells().map(|cell| self.index(cell)));
            }
            Measure::patch_whole_steps(self, &around);
        }
    }

    /// What `derive` gives the cells that a change to `centre` bears on, if no cell bears on one beyond `length`.
    fn derive_around<T: Copy>(
        &self,
        centre: Cell,
        length: f64,
        derive: impl Fn(&Self, &Patch<'_>) -> Vec<T>,
    ) -> Vec<(Cell, T)> {
        let shortest = &self.spacing.shortest;
        let cells_within = |step: f64, all: usize| ((length / step) as usize).min(all) + 1;
        let rows = cells_within(shortest[South].min(shortest[North]), self.rows());
        let cols = cells_within(shortest[East], self.cols());

        // Those cells in turn depend on the ones within as much again.
        let read = self.window(centre, 2 * rows, 2 * cols);
        let marks: Vec<u8> = read.cells().map(|cell| self.plain_marks[self.index(cell)]).collect();
        let derived = derive(self, &Patch { marks: &marks, cols: read.cols.len(), top: read.rows.start });
        self.window(centre, rows, cols).cells().map(|cell| (cell, derived[read.position(cell)])).collect()
    }

    /// The cells of the map within so many rows and columns of one.
    fn window(&self, centre: Cell, rows: usize, cols: usize) -> Window {
        let around =
            |middle: usize, reach: usize, all: usize| middle.saturating_sub(reach)..all.min(middle + reach + 1);
        Window { rows: around(centre.row, rows, self.rows()), cols: around(centre.col, cols, self.cols()) }
    }

    /// A wall may hide values that no step can be priced with.
    fn check_has_data(&self, cell: Cell) -> Result<()> {
        let check = |what: &str, grid: &Grid<'_>, allowed: &Allowed| {
            let value = grid.at(self.index(cell));
            if is_wall_value(value) || allowed.refuses(value) {
                let rule = "an open cell needs a usable one";
                return Err(Error::Value { what: what.to_owned(), cell, value, rule });
            }
            Ok(())
        };
        if let Some(relief) = &self.relief {
            check("height", &relief.heights, &Allowed::ANY)?;
        }
        if let Some(friction) = &self.friction {
            check("friction", friction, &Allowed::NOT_NEGATIVE)?;
        }
        if let Some(slowdown) = &self.slowdown {
            check("slowdown", slowdown, &Allowed::POSITIVE)?;
        }
        for layer in &self.layers {
            check(&layer.name, &layer.values, &Allowed::NOT_NEGATIVE)?;
        }
        Ok(())
    }
}
