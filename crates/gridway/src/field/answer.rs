//! A solved field.

use std::fmt;
use std::sync::OnceLock;

use crate::base::cell::Cell;
use crate::base::grid::Grid;
use crate::base::progress::Progress;
use crate::ground::flow_field::FlowField;
use crate::kernels::catchment;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};

/// The answer to [`Map::field`](crate::Map::field) or [`Map::field_to`](crate::Map::field_to).
pub struct Field<'m> {
    problem: FieldProblem<'m>,
    seeds: Vec<Seed>,
    costs: Grid<'static>,
    flow: OnceLock<FlowField>,
}

impl<'m> Field<'m> {
    pub(super) fn new(problem: &FieldProblem<'m>, seeds: Vec<Seed>, costs: Grid<'static>) -> Self {
        Self { problem: *problem, seeds, costs, flow: OnceLock::new() }
    }

    /// The cost of each cell: infinite where unreached, NaN on walls.
    pub fn costs(&self) -> &Grid<'static> {
        &self.costs
    }

    /// Hands the costs over, and lets go of the map.
    pub fn into_costs(self) -> Grid<'static> {
        self.costs
    }

    /// The number of cells reached.
    pub fn reached(&self) -> usize {
        self.costs.to_slice().iter().filter(|cost| cost.is_finite()).count()
    }

    /// The highest cost among the cells reached, if any was.
    pub fn max(&self) -> Option<f64> {
        self.costs.to_slice().iter().copied().filter(|cost| cost.is_finite()).reduce(f64::max)
    }

    /// The number, from 0, of the source that serves each cell, row after row: the lowest on a tie, -1 if none.
    /// Each call takes a pass over the map.
    pub fn nearest(&self) -> Vec<i32> {
        catchment::nearest(&self.problem, &self.seeds, &self.costs.to_slice(), &Progress::default())
            .expect("nobody can cancel it")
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
        self.flow.get_or_init(|| {
            catchment::flow_field(&self.problem, &self.seeds, &self.costs.to_slice(), &Progress::default())
                .expect("nobody can cancel it")
        })
    }

    /// The best way between a cell and its source, in the order of walking, or `None` if the cell was not reached.
    /// The first call takes a pass over the map.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        let mut path = self.flow_field().path(cell)?;
        match self.problem.travel {
            Travel::FromSeeds => path.reverse(),
            Travel::ToSeeds => {}
        }
        Some(path)
    }
}

impl fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("costs", &self.costs).finish_non_exhaustive()
    }
}
