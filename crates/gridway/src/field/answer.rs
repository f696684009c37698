//! A solved field.

use std::fmt;
use std::sync::OnceLock;

use super::tracer::Tracer;
use crate::base::cell::Cell;
use crate::base::grid::Grid;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::kernels::context::Context;
use crate::kernels::sparse::SparseField;

const UNCHANGED: &str = "the map is as it was, and nobody can cancel it";

/// The costs of a field.
#[derive(Debug, Clone)]
pub enum OwnedCosts {
    /// For every cell.
    Everywhere(Grid<'static>),
    /// For the few that it reached.
    Within(SparseField),
}

/// A [`Field`] without its borrow of the map.
#[derive(Debug, Clone)]
pub struct FieldParts {
    /// Its costs.
    pub costs: OwnedCosts,
    /// What finds its paths.
    pub tracer: Tracer,
}

impl From<Field<'_>> for FieldParts {
    fn from(field: Field<'_>) -> Self {
        Self { costs: field.costs, tracer: field.tracer }
    }
}

/// The answer to [`Map::field`](crate::Map::field) or [`Map::field_to`](crate::Map::field_to).
pub struct Field<'m> {
    ground: &'m Ground<'m>,
    tracer: Tracer,
    costs: OwnedCosts,
    /// Costs within a range, for every cell.
    spread_out: OnceLock<Grid<'static>>,
}

impl<'m> Field<'m> {
    pub(super) fn new(ground: &'m Ground<'m>, tracer: Tracer, costs: OwnedCosts) -> Self {
        Self { ground, tracer, costs, spread_out: OnceLock::new() }
    }

    /// The cost of each cell: infinite where unreached, NaN on walls.
    pub fn costs(&self) -> &Grid<'static> {
        match &self.costs {
            OwnedCosts::Everywhere(grid) => grid,
            OwnedCosts::Within(sparse) => self.spread_out.get_or_init(|| self.spread(sparse)),
        }
    }

    /// Hands the costs over, and lets go of the map.
    pub fn into_costs(mut self) -> Grid<'static> {
        match self.costs {
            OwnedCosts::Everywhere(grid) => grid,
            OwnedCosts::Within(ref sparse) => self.spread_out.take().unwrap_or_else(|| self.spread(sparse)),
        }
    }

    fn spread(&self, sparse: &SparseField) -> Grid<'static> {
        self.tracer.spread_out_on(self.ground, sparse).expect(UNCHANGED)
    }

    /// The number of cells reached.
    pub fn reached(&self) -> usize {
        match &self.costs {
            OwnedCosts::Everywhere(grid) => grid.to_slice().iter().filter(|cost| cost.is_finite()).count(),
            OwnedCosts::Within(sparse) => sparse.values().count(),
        }
    }

    /// The cells reached with their costs, in reading order. Within a small [`max_cost`](crate::FieldQuery::max_cost),
    /// that takes a time that grows with their number and not with the map.
    pub fn reached_cells(&self) -> Vec<(Cell, f64)> {
        match &self.costs {
            OwnedCosts::Everywhere(grid) => {
                let reached = grid.values().enumerate().filter(|(_, cost)| cost.is_finite());
                reached.map(|(index, cost)| (self.ground.cell(index), cost)).collect()
            }
            OwnedCosts::Within(sparse) => sparse.cells(),
        }
    }

    /// The highest cost among the cells reached, if any was.
    pub fn max(&self) -> Option<f64> {
        match &self.costs {
            OwnedCosts::Everywhere(grid) => {
                grid.to_slice().iter().copied().filter(|cost| cost.is_finite()).reduce(f64::max)
            }
            OwnedCosts::Within(sparse) => sparse.values().reduce(f64::max),
        }
    }

    /// The number, from 0, of the source that serves each cell, row after row: the lowest on a tie, -1 if none.
    /// Each call takes a pass over the map.
    pub fn nearest(&self) -> Vec<i32> {
        self.tracer.nearest_on(self.ground, self.costs(), &Context::default()).expect(UNCHANGED)
    }

    /// The way from every cell to the source or target that serves it. The first call takes a pass over the map.
    ///
    /// ```
    /// let map = gridway::Map::from_rows(["..."])?;
    /// let field = map.field_to((0, 0)).solve()?;
    /// assert_eq!(field.flow_field().next((0, 2)), Some(gridway::Cell::new(0, 1)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn flow_field(&self) -> &FlowField {
        self.tracer.flow_field_on(self.ground, self.costs(), &Context::default()).expect(UNCHANGED)
    }

    /// The best way between a cell and the source that serves it, in the order of walking, or `None` if the cell was
    /// not reached. It costs about its own length. Only where many ways tie, with several sources or over free cells,
    /// does the first call take a pass over the map.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        match &self.costs {
            OwnedCosts::Everywhere(grid) => {
                self.tracer.path_on(self.ground, grid, cell.into(), &Context::default()).expect(UNCHANGED)
            }
            OwnedCosts::Within(sparse) => sparse.path(cell.into()),
        }
    }
}

impl fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("costs", self.costs()).finish_non_exhaustive()
    }
}
