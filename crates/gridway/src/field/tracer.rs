//! Ways and catchments from the costs of a solved field.

use std::sync::OnceLock;

use crate::base::cell::Cell;
use crate::base::error::{Error, Result};
use crate::base::grid::Grid;
use crate::base::rank::Rank;
use crate::ground::Ground;
use crate::ground::flow_field::FlowField;
use crate::ground::measure::Measure;
use crate::kernels::catchment::{Catchment, UNSERVED};
use crate::kernels::context::Context;
use crate::kernels::descent::{Breadth, Descent, SeedCells};
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};
use crate::kernels::sparse::SparseField;

/// What tracing needs of a field besides its map and its costs. It borrows neither, so that a front end can keep it.
#[derive(Debug, Clone)]
pub struct Tracer {
    travel: Travel,
    rank: Rank,
    seeds: Vec<Seed>,
    seed_cells: OnceLock<SeedCells>,
    flow: OnceLock<FlowField>,
}

impl Tracer {
    pub(super) fn new(travel: Travel, rank: Rank, seeds: Vec<Seed>) -> Self {
        Self { travel, rank, seeds, seed_cells: OnceLock::new(), flow: OnceLock::new() }
    }

    fn problem<'g>(&self, ground: &'g Ground<'g>) -> Result<FieldProblem<'g>> {
        Ok(FieldProblem::new(Measure::new(ground, &self.rank)?, self.travel))
    }

    pub(crate) fn spread_out_on(&self, ground: &Ground<'_>, sparse: &SparseField) -> Result<Grid<'static>> {
        Ok(ground.grid(sparse.spread_out(&self.problem(ground)?)))
    }

    pub(crate) fn nearest_on(&self, ground: &Ground<'_>, costs: &Grid<'_>, context: &Context) -> Result<Vec<i32>> {
        ground.check_shape(costs, "costs")?;
        let costs = costs.to_slice();
        let nearest = Catchment::new(&self.problem(ground)?, &self.seeds, &costs, context)?.nearest()?;
        let served_as_reached =
            |fits: bool, (&source, cost): (&i32, &f64)| fits & ((source != UNSERVED) == cost.is_finite());
        if nearest.iter().zip(costs.iter()).fold(true, served_as_reached) { Ok(nearest) } else { Err(changed()) }
    }

    pub(crate) fn flow_field_on(&self, ground: &Ground<'_>, costs: &Grid<'_>, context: &Context) -> Result<&FlowField> {
        if let Some(flow) = self.flow.get() {
            return Ok(flow);
        }
        let flow = Catchment::new(&self.problem(ground)?, &self.seeds, &costs.to_slice(), context)?.flow_field()?;
        Ok(self.flow.get_or_init(|| flow))
    }

    /// Which of several equal ways it gives depends on the cell alone, not on what was asked before.
    pub(crate) fn path_on(
        &self,
        ground: &Ground<'_>,
        costs: &Grid<'_>,
        cell: Cell,
        context: &Context,
    ) -> Result<Option<Vec<Cell>>> {
        let Ok(start) = ground.checked_index(cell, "cell") else { return Ok(None) };
        let problem = &self.problem(ground)?;
        let seeds = self.seed_cells.get_or_init(|| SeedCells::new(&self.seeds));
        let progress = &context.progress;
        ground.check_shape(costs, "costs")?;
        if !costs.at(start).is_finite() {
            return Ok(None);
        }
        let descent = Descent { problem, value: |index| costs.at(index) };
        let to_seed = match descent.to_seed(start, seeds, Breadth::Narrow, progress)? {
            Some(path) => Some(ground.cells(&path)),
            None => self.flow_field_on(ground, costs, context)?.path(cell),
        };
        let mut path = to_seed.ok_or_else(changed)?;
        match self.travel {
            Travel::FromSeeds => path.reverse(),
            Travel::ToSeeds => {}
        }
        Ok(Some(path))
    }
}

fn changed() -> Error {
    Error::argument("map", "the map or the field has been changed since it was solved; solve it again")
}
