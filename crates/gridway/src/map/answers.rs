//! Going on with an answer that a front end has kept apart from its map. The map must be as it was.

use super::Map;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::grid::Grid;
use crate::escape::outlook::{Fate, Outlook};
use crate::escape::way;
use crate::field::tracer::Tracer;
use crate::ground::flow_field::FlowField;
use crate::ground::packed_path::PackedPath;
use crate::kernels::sparse::SparseField;
use crate::workspace::Workspace;

impl Tracer {
    /// As [`Field::path`](crate::Field::path).
    ///
    /// # Errors
    /// If the costs no longer fit the map, or it is cancelled.
    pub fn path(
        &self,
        map: &Map<'_>,
        costs: &Grid<'_>,
        cell: Cell,
        workspace: &mut Workspace,
    ) -> Result<Option<Vec<Cell>>> {
        self.path_on(&map.ground, costs, cell, &workspace.context())
    }

    /// As [`Field::nearest`](crate::Field::nearest).
    ///
    /// # Errors
    /// If the costs no longer fit the map, or it is cancelled.
    pub fn nearest(&self, map: &Map<'_>, costs: &Grid<'_>, workspace: &mut Workspace) -> Result<Vec<i32>> {
        self.nearest_on(&map.ground, costs, &workspace.context())
    }

    /// As [`Field::flow_field`](crate::Field::flow_field).
    ///
    /// # Errors
    /// If the costs no longer fit the map, or it is cancelled.
    pub fn flow_field(&self, map: &Map<'_>, costs: &Grid<'_>, workspace: &mut Workspace) -> Result<&FlowField> {
        self.flow_field_on(&map.ground, costs, &workspace.context())
    }

    /// The cost of every cell, given those of the few that were reached.
    ///
    /// # Errors
    /// If the map lacks the field's rank.
    pub fn spread_out(&self, map: &Map<'_>, sparse: &SparseField) -> Result<Grid<'static>> {
        self.spread_out_on(&map.ground, sparse)
    }
}

impl Outlook {
    /// Finds the ways of the people with these numbers. Asking for many at once lets their searches share work. Which
    /// of several equally fast ways one of them gets may depend on who else is asked for.
    ///
    /// # Errors
    /// If the ways do not fit in memory, or it is cancelled.
    pub fn fates(&self, map: &Map<'_>, numbers: &[usize], workspace: &mut Workspace) -> Result<Vec<Fate>> {
        self.fates_on(&map.ground, numbers, &workspace.context())
    }

    /// Some of the people with these numbers, who must all be in time, among whom are the `count` slowest.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn slowest(
        &self,
        map: &Map<'_>,
        numbers: &[usize],
        count: usize,
        workspace: &mut Workspace,
    ) -> Result<Vec<usize>> {
        self.slowest_on(&map.ground, numbers, count, &workspace.context())
    }
}

/// As [`Way::path_times`](crate::Way::path_times), for a person with this delay and speed.
pub fn path_times(map: &Map<'_>, path: &PackedPath, delay: f64, speed: f64) -> Vec<f64> {
    way::path_times(&map.ground, path, delay, speed)
}
