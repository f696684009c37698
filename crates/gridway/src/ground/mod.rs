//! What the cells are and what a step costs. Nothing here searches, or knows how searches are made fast.
//!
//! Inside the engine a cell is its index, counted row after row.

pub(crate) mod adjacency;
mod allowed;
mod build;
pub(crate) mod census;
mod cost;
pub(crate) mod direction;
pub(crate) mod edit;
pub(crate) mod flow_field;
pub(crate) mod hazard;
pub(crate) mod measure;
pub(crate) mod packed_path;
pub(crate) mod priced;
mod proximity;
pub(crate) mod rules;
mod scan;
pub(crate) mod spacing;
pub(crate) mod step;
pub(crate) mod straighten;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod walk;

use std::sync::OnceLock;

use self::adjacency::{Adjacency, AdjacencyTable};
use self::census::{CostCensus, CostRange};
use self::direction::Direction;
use self::proximity::Patch;
use self::rules::Rules;
use self::spacing::Spacing;
use self::step::Step;
use self::terrain::{Terrain, mark};
use self::walk::Walk;
use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;
use crate::base::memory::check_available;
use crate::base::places::Places;
use crate::base::wording::rows_and_columns;

/// About what a question takes for each place, in its lists and the frontier of its search.
pub(crate) const BYTES_A_PLACE: usize = 64;

/// The cells of a map, with its rules of movement.
#[derive(Debug, Clone)]
pub(crate) struct Ground<'a> {
    pub costs: Grid<'a>,
    /// The marks as they were set, before the radius closes any.
    plain_marks: Vec<u8>,
    hazards: usize,
    pub rules: Rules,
    pub spacing: Spacing,
    pub relief: Option<Relief<'a>>,
    pub friction: Option<Grid<'a>>,
    pub slowdown: Option<Grid<'a>>,
    layers: Vec<Layer<'a>>,
    radius: f64,
    /// How far from a hazard cells count as near it, if not just by a side.
    near_length: Option<f64>,
    derived: Derived,
}

/// Heights, and how one walks over them.
#[derive(Debug, Clone)]
pub(crate) struct Relief<'a> {
    pub heights: Grid<'a>,
    pub walk: Walk,
}

#[derive(Debug, Clone)]
struct Layer<'a> {
    name: String,
    values: Grid<'a>,
}

/// Facts that follow from the rest. Each is worked out when first needed, and patched when a cell changes.
#[derive(Debug, Clone, Default)]
struct Derived {
    marks: OnceLock<Vec<u8>>,
    adjacency: OnceLock<AdjacencyTable>,
    near: OnceLock<Vec<bool>>,
    census: OnceLock<CostCensus>,
    /// For the cost, then for each layer: the dearest step, if all steps are whole numbers.
    whole_steps: OnceLock<Vec<OnceLock<Result<f64>>>>,
}

/// Cells and their indices.
impl Ground<'_> {
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.costs.rows()
    }

    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.costs.cols()
    }

    /// The number of cells.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.plain_marks.len()
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        let row = (index as u32 / self.cols() as u32) as usize;
        Cell::new(row, index - row * self.cols())
    }

    pub fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    /// The index of a cell that is known to be on the map.
    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols() + cell.col
    }

    /// The index of a cell that the caller gave. `what` says in an error what the cell is for.
    #[inline]
    pub fn checked_index(&self, cell: Cell, what: &'static str) -> Result<usize> {
        if cell.row < self.rows() && cell.col < self.cols() {
            Ok(self.index(cell))
        } else {
            Err(Error::OffMap { what, cell, rows: self.rows(), cols: self.cols() })
        }
    }

    /// The same, for a cell that must be open.
    #[inline]
    pub fn open_index(&self, cell: Cell, what: &'static str) -> Result<usize> {
        let index = self.checked_index(cell, what)?;
        match self.marks()[index] & mark::CLOSED {
            0 => Ok(index),
            closed => Err(Error::OnWall { what, cell, by_radius: closed & mark::WALL == 0 }),
        }
    }

    pub fn open_indices(&self, places: &Places, what: &'static str) -> Result<Vec<usize>> {
        check_available(places.len().saturating_mul(BYTES_A_PLACE))?;
        places.cells().map(|cell| self.open_index(cell, what)).collect()
    }

    /// What `make` makes of the index and the starting cost of each of the cells.
    pub fn open_places<T>(
        &self,
        places: &Places,
        what: &'static str,
        make: impl Fn(usize, f64) -> T,
    ) -> Result<Vec<T>> {
        check_available(places.len().saturating_mul(BYTES_A_PLACE))?;
        places.check_start_costs()?;
        let cells = places.cells().zip(places.start_costs());
        cells.map(|(cell, start_cost)| Ok(make(self.open_index(cell, what)?, start_cost))).collect()
    }

    /// The open cells of the border, each once.
    pub fn border(&self) -> impl Iterator<Item = usize> + '_ {
        let rows = self.rows();
        let cols = self.cols();
        let marks = self.marks();
        let stride = move |row| if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..rows)
            .flat_map(move |row| (row * cols..(row + 1) * cols).step_by(stride(row)))
            .filter(|&index| marks[index] & mark::CLOSED == 0)
    }

    #[inline(always)]
    pub fn on_border(&self, index: usize) -> bool {
        let Cell { row, col } = self.cell(index);
        row == 0 || col == 0 || row == self.rows() - 1 || col == self.cols() - 1
    }

    pub fn check_shape(&self, grid: &Grid<'_>, what: &str) -> Result<()> {
        if grid.rows() == self.rows() && grid.cols() == self.cols() {
            return Ok(());
        }
        Err(Error::Shape(format!(
            "the grid of the {what} has {}, but the map has {} and {}",
            rows_and_columns(grid.rows(), grid.cols()),
            self.rows(),
            self.cols()
        )))
    }
}

/// What the cells are.
impl Ground<'_> {
    /// A cell as it was set, whatever the radius.
    #[inline]
    pub fn terrain(&self, index: usize) -> Terrain {
        let marks = self.plain_marks[index];
        if marks & mark::WALL == 0 { Terrain { marks, cost: self.costs.at(index) } } else { Terrain::WALL }
    }

    /// The [`mark`]s of each cell.
    #[inline]
    pub fn marks(&self) -> &[u8] {
        if !self.has_radius() {
            return &self.plain_marks;
        }
        self.derived.marks.get_or_init(|| self.marks_in(&self.whole_patch()))
    }

    fn whole_patch(&self) -> Patch<'_> {
        Patch { marks: &self.plain_marks, cols: self.cols(), top: 0 }
    }

    /// The marks of a patch, with the cells closed that its walls close.
    fn marks_in(&self, patch: &Patch<'_>) -> Vec<u8> {
        let tight = proximity::within(patch, &self.spacing, mark::WALL, self.radius);
        patch.marks.iter().zip(tight).map(|(&marks, tight)| marks | (u8::from(tight) * mark::TIGHT)).collect()
    }

    #[inline]
    pub fn is_open(&self, index: usize) -> bool {
        self.marks()[index] & mark::CLOSED == 0
    }

    pub fn open_cells(&self) -> usize {
        self.marks().iter().filter(|&&marks| marks & mark::CLOSED == 0).count()
    }

    #[inline]
    pub fn has_hazards(&self) -> bool {
        self.hazards > 0
    }

    #[inline]
    pub fn has_radius(&self) -> bool {
        self.radius > 0.0
    }

    /// Which cells count as near a hazard, without being one.
    pub fn near(&self) -> &[bool] {
        self.derived.near.get_or_init(|| self.near_in(&self.whole_patch()))
    }

    fn near_in(&self, patch: &Patch<'_>) -> Vec<bool> {
        let mut near = match self.near_length {
            Some(length) => proximity::within(patch, &self.spacing, mark::HAZARD, length),
            None => proximity::beside(patch, mark::HAZARD),
        };
        near.iter_mut().zip(patch.marks).for_each(|(near, marks)| *near &= marks & mark::HAZARD == 0);
        near
    }

    #[inline]
    pub fn census(&self) -> &CostCensus {
        self.derived.census.get_or_init(|| CostCensus::of(&self.costs, &self.plain_marks))
    }

    #[inline]
    pub fn cost_range(&self) -> CostRange {
        match self.costs.uniform_value() {
            Some(cost) => CostRange { least: cost, most: cost },
            None => self.census().range(),
        }
    }
}

/// Which steps exist.
impl Ground<'_> {
    #[inline]
    pub fn adjacency(&self) -> Adjacency<'_> {
        self.derived.adjacency.get_or_init(|| AdjacencyTable::new(self.marks(), self.cols(), self.rules)).view()
    }

    /// A step that is known to stay on the map.
    #[inline(always)]
    pub fn step(&self, from: usize, direction: Direction) -> Step {
        Step { from, to: from.wrapping_add_signed(direction.offset(self.cols())), direction }
    }

    /// The steps that leave a cell.
    #[inline]
    pub fn steps(&self, from: usize) -> impl Iterator<Item = Step> + '_ {
        self.adjacency().at(from).into_iter().map(move |direction| self.step(from, direction))
    }

    /// The open cells that share a side with a cell.
    #[inline]
    pub fn sides(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.steps(index).take_while(|step| !step.is_diagonal()).map(|step| step.to)
    }

    /// The steps between the cells of a path.
    #[inline]
    pub fn steps_along(&self, path: &[usize]) -> impl Iterator<Item = Step> {
        path.windows(2).map(|pair| {
            self.steps(pair[0]).find(|step| step.to == pair[1]).expect("a path moves between adjacent cells")
        })
    }
}
