//! Changing one cell.

use super::allowed::Allowed;
use super::terrain::{Terrain, is_wall_value, mark};
use super::{Derived, Ground};
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;

/// Which cells a change opened or closed.
#[derive(Clone, Copy)]
pub(crate) enum Toggled {
    None,
    /// The cell that was set.
    Cell(Cell),
    /// Any may have: the ground has a radius.
    Many,
}

impl Ground<'_> {
    pub fn set(&mut self, cell: Cell, terrain: Terrain) -> Result<Toggled> {
        let index = self.checked_index(cell, "cell")?;
        if !terrain.is_wall() {
            if Allowed::NOT_NEGATIVE.refuses(terrain.cost) {
                return Err(Allowed::NOT_NEGATIVE.error("cost", cell, terrain.cost));
            }
            self.check_has_data(cell)?;
            self.costs.put(index, terrain.cost);
            if let Some(range) = self.derived.cost_range.get_mut() {
                range.least = range.least.min(terrain.cost);
                range.most = range.most.max(terrain.cost);
            }
        }
        self.derived.whole_steps.take();

        let changed = std::mem::replace(&mut self.plain_marks[index], terrain.marks) ^ terrain.marks;
        if changed & mark::HAZARD != 0 {
            self.hazards = if terrain.is_hazard() { self.hazards + 1 } else { self.hazards - 1 };
            self.derived.near.take();
        }
        if self.has_radius() && changed != 0 {
            self.derived = Derived::default();
            return Ok(Toggled::Many);
        }
        if changed & mark::WALL == 0 {
            return Ok(Toggled::None);
        }
        if let Some(adjacency) = self.derived.adjacency.get_mut() {
            adjacency.patch(cell, &self.plain_marks, self.costs.cols(), self.rules);
        }
        Ok(Toggled::Cell(cell))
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
