//! `field`: the cost of reaching every cell.

use std::sync::OnceLock;

use crate::error::finite;
use crate::rank::Meter;
use crate::search::{Seed, Spread};
use crate::{Cell, Error, FlowField, Grid, Map, Places, Rank, Result, Workspace};

impl Map<'_> {
    /// Asks what it costs to reach every cell from the nearest of `sources`.
    ///
    /// Time and memory grow in step with the cells.
    ///
    /// ```
    /// let map = gridway::Map::from_rows([
    ///     "@5.",
    ///     ".#.",
    /// ])?;
    /// let field = map.field((0, 0)).solve()?;
    /// assert_eq!(field.costs().get((1, 2)), Some(7.0));
    /// assert_eq!(field.path((0, 2)).expect("reached"), [(0, 0), (0, 1), (0, 2)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn field(&self, sources: impl Into<Places>) -> FieldQuery<'_> {
        FieldQuery { map: self, places: sources.into(), backward: false, rank: Rank::Cost, max_cost: f64::INFINITY }
    }

    /// Asks what it costs to go from every cell to the nearest of `targets`, which differs from [`Map::field`] where
    /// a step and its reverse do.
    ///
    /// ```
    /// let map = gridway::Map::from_rows(["15"])?;
    /// assert_eq!(map.field_to((0, 0)).solve()?.costs().get((0, 1)), Some(1.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn field_to(&self, targets: impl Into<Places>) -> FieldQuery<'_> {
        FieldQuery { backward: true, ..self.field(targets) }
    }
}

/// The options of [`Map::field`] and [`Map::field_to`].
#[derive(Debug, Clone)]
#[must_use = "a query does nothing until it is solved"]
pub struct FieldQuery<'m> {
    map: &'m Map<'m>,
    places: Places,
    backward: bool,
    rank: Rank,
    max_cost: f64,
}

impl<'m> FieldQuery<'m> {
    /// Sets what is added up, in place of [`Rank::Cost`].
    pub fn minimize(self, rank: impl Into<Rank>) -> Self {
        Self { rank: rank.into(), ..self }
    }

    /// Leaves the cells that cost more than this unreached.
    pub fn max_cost(self, max_cost: f64) -> Self {
        Self { max_cost, ..self }
    }

    /// Answers the question.
    ///
    /// # Errors
    /// If there is no source, one is on a wall or off the map, or an option makes no sense.
    pub fn solve(&self) -> Result<Field<'m>> {
        self.solve_with(&mut Workspace::new())
    }

    /// Answers the question with the threads and the callback of a workspace.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), or if it is cancelled.
    pub fn solve_with(&self, workspace: &mut Workspace) -> Result<Field<'m>> {
        let (spread, seeds) = self.problem()?;
        let costs = Grid::new(self.map.rows(), self.map.cols(), spread.solve(&seeds, &workspace.watch())?)?;
        Ok(Field { spread, seeds, costs, flow: OnceLock::new() })
    }

    fn problem(&self) -> Result<(Spread<'m>, Vec<Seed>)> {
        let (name, what) = if self.backward { ("targets", "target") } else { ("sources", "source") };
        if self.places.is_empty() {
            return Err(Error::argument(name, format!("a field needs at least one {what}")));
        }
        if self.max_cost.is_nan() {
            return Err(Error::argument("max_cost", "must be a number, not NaN"));
        }
        let meter = Meter::new(self.map, &self.rank)?;
        let mut seeds = Vec::new();
        for (place, source) in (0..).zip(&self.places.list) {
            if let Some(cell) = source.cell {
                // Adding zero turns -0 into 0, which kernels would otherwise treat differently.
                let value = finite("start_cost", source.start_cost)? + 0.0;
                seeds.push(Seed { index: self.map.open_index(cell, what)?, value, place });
            } else {
                let price = |index| if self.backward { meter.step_out(index) } else { meter.step_in(index, false) };
                seeds.extend(self.map.border().map(|index| Seed { index, value: price(index) + 0.0, place }));
            }
        }
        seeds.retain(|seed| seed.value <= self.max_cost);
        Ok((Spread { most: self.max_cost, ..Spread::new(meter, self.backward) }, seeds))
    }
}

/// The answer to [`Map::field`] or [`Map::field_to`].
pub struct Field<'m> {
    spread: Spread<'m>,
    seeds: Vec<Seed>,
    costs: Grid<'static>,
    flow: OnceLock<FlowField>,
}

impl Field<'_> {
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
        self.spread.nearest(&self.seeds, &self.costs.to_slice())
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
        self.flow.get_or_init(|| self.spread.flow_field(&self.seeds, &self.costs.to_slice()))
    }

    /// The best way between a cell and its source, in the order of walking, or `None` if the cell was not reached.
    /// The first call takes a pass over the map.
    pub fn path(&self, cell: impl Into<Cell>) -> Option<Vec<Cell>> {
        let mut path = self.flow_field().path(cell)?;
        if !self.spread.backward {
            path.reverse();
        }
        Some(path)
    }
}

impl std::fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Field").field("costs", &self.costs).finish_non_exhaustive()
    }
}

/// Which source serves each cell of a field, and by which way.
#[derive(Debug, Clone)]
pub struct Catchments {
    /// As [`Field::nearest`].
    pub nearest: Vec<i32>,
    /// As [`Field::flow_field`].
    pub flow: FlowField,
}

/// The catchments of costs that this query gave before, for a caller that cannot keep the [`Field`] with its borrow of
/// the map; `None` if the costs no longer fit the map.
///
/// # Errors
/// As for [`FieldQuery::solve`].
pub fn retrace(query: &FieldQuery<'_>, costs: &Grid<'_>) -> Result<Option<Catchments>> {
    let (spread, seeds) = query.problem()?;
    if query.map.check_shape(costs, "costs").is_err() {
        return Ok(None);
    }
    let costs = costs.to_slice();
    let nearest = spread.nearest(&seeds, &costs);
    let fits = nearest.iter().zip(costs.iter()).all(|(&source, cost)| (source >= 0) == cost.is_finite());
    Ok(fits.then(|| Catchments { nearest, flow: spread.flow_field(&seeds, &costs) }))
}
