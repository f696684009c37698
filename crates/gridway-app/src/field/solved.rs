//! A field that has been solved, from which a report is made or paths are traced.

use gridway::internal::{FieldParts, OwnedCosts, SparseField, Tracer, tracer_of};
use gridway::{Cell, FlowField, Grid};

use super::question::{BYTES_PER_CELL, CATCHMENT_BYTES_PER_CELL, FieldQuestion, Nearest};
use super::report::{FieldReport, FieldSummary};
use crate::diagnostic::Result;
use crate::host::Host;
use crate::map::LoadedMap;

/// The answer to a [`FieldQuestion`].
#[derive(Debug)]
pub struct SolvedField {
    /// The cost of each cell, unless the field reaches so few that the tracing holds them.
    pub costs: Option<Grid<'static>>,
    /// What gives its paths.
    pub tracing: Tracing,
    /// How long the search took.
    pub seconds: f64,
}

/// It outlives its question, and must be given the map and the costs as they were.
#[derive(Debug)]
pub struct Tracing {
    tracer: Tracer,
    sparse: Option<SparseField>,
}

impl FieldQuestion {
    /// Searches.
    ///
    /// # Errors
    /// If a place is not on an open cell, or the rank is not one that the map has.
    pub fn solve(&self, map: &LoadedMap<'_>, host: &impl Host) -> Result<SolvedField> {
        let started = host.now();
        let field = map.search(host, BYTES_PER_CELL, |workspace| self.query(map).solve_with(workspace))?;
        let seconds = host.now().saturating_sub(started).as_secs_f64();
        let FieldParts { costs, tracer } = field.into();
        Ok(match costs {
            OwnedCosts::Everywhere(grid) => {
                SolvedField { costs: Some(grid), tracing: Tracing { tracer, sparse: None }, seconds }
            }
            OwnedCosts::Within(sparse) => {
                SolvedField { costs: None, tracing: Tracing { tracer, sparse: Some(sparse) }, seconds }
            }
        })
    }

    /// Searches, and spells the answer out for every cell.
    ///
    /// # Errors
    /// As for [`Self::solve`].
    pub fn into_report(self, map: &LoadedMap<'_>, nearest: Nearest, host: &impl Host) -> Result<FieldReport<'static>> {
        let SolvedField { costs, tracing, seconds } = self.solve(map, host)?;
        let costs = match costs {
            Some(costs) => costs,
            None => tracing.spread_out(map, host)?,
        };
        let nearest = match nearest {
            Nearest::Wanted => Some(tracing.nearest(map, &costs, host)?),
            Nearest::Unwanted => None,
        };
        Ok(FieldReport { question: self, costs, nearest, seconds })
    }

    /// The tracing for costs that this question gave before.
    ///
    /// # Errors
    /// If the question no longer fits the map.
    pub fn tracing(&self, map: &LoadedMap<'_>, host: &impl Host) -> Result<Tracing> {
        let tracer = map.search(host, 0, |_| tracer_of(&self.on_open_cells(map).query(map)))?;
        Ok(Tracing { tracer, sparse: None })
    }
}

impl Tracing {
    /// That of the costs which it holds itself, if it does.
    pub fn summary(&self) -> Option<FieldSummary> {
        let sparse = self.sparse.as_ref()?;
        Some(FieldSummary { reached: sparse.values().count(), max: sparse.values().reduce(f64::max) })
    }

    /// The costs that it holds itself, for every cell.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn spread_out(&self, map: &LoadedMap<'_>, host: &impl Host) -> Result<Grid<'static>> {
        let sparse = self.sparse.as_ref().expect("the costs are held here");
        map.search(host, BYTES_PER_CELL, |_| self.tracer.spread_out(map.map(), sparse))
    }

    /// The number of the source that serves each cell.
    ///
    /// # Errors
    /// If the costs no longer fit the map, or it is cancelled.
    pub fn nearest(&self, map: &LoadedMap<'_>, costs: &Grid<'_>, host: &impl Host) -> Result<Vec<i32>> {
        map.search(host, CATCHMENT_BYTES_PER_CELL, |workspace| self.tracer.nearest(map.map(), costs, workspace))
    }

    /// The way between a cell and its source, in the order of walking.
    ///
    /// # Errors
    /// As for [`Self::nearest`].
    pub fn path(
        &self,
        map: &LoadedMap<'_>,
        costs: &Grid<'_>,
        cell: Cell,
        host: &impl Host,
    ) -> Result<Option<Vec<Cell>>> {
        map.search(host, CATCHMENT_BYTES_PER_CELL, |workspace| self.tracer.path(map.map(), costs, cell, workspace))
    }

    /// The next cell from every cell.
    ///
    /// # Errors
    /// As for [`Self::nearest`].
    pub fn flow_field(&self, map: &LoadedMap<'_>, costs: &Grid<'_>, host: &impl Host) -> Result<FlowField> {
        map.search(host, CATCHMENT_BYTES_PER_CELL, |workspace| {
            self.tracer.flow_field(map.map(), costs, workspace).cloned()
        })
    }

    /// The field itself, if it reaches so few cells that it is held here. It gives paths without the map.
    pub fn sparse(&self) -> Option<&SparseField> {
        self.sparse.as_ref()
    }
}
