//! The map: what each cell is, and what searches keep prepared about it.

mod build;
mod links;
mod scan;
mod spacing;
mod steps;
mod terrain;
mod within;

use std::sync::OnceLock;

pub(crate) use links::{DIRECTIONS, Step};
pub(crate) use spacing::Spacing;
pub use terrain::Terrain;
pub(crate) use terrain::mark;

use crate::search::jump::{self, Lanes};
use crate::search::landmarks::Landmarks;
use crate::{Cell, Error, Grid, Places, Result, Rules, Walk};

/// A grid of cells with its rules of movement. It owns its numbers (`Map<'static>`) or borrows them.
///
/// Queries only read a map, so threads can share one. What they prepare is kept for the next query.
///
/// ```
/// use gridway::{Grid, Map};
///
/// let costs = [1.0, 9.0, 1.0, 1.0, 1.0, 1.0];
/// let map = Map::from_costs(Grid::new(2, 3, &costs[..])?)?;
/// let route = map.route((0, 0), (0, 2)).solve()?.expect("a way");
/// assert_eq!(route.path(), [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Map<'a> {
    pub(crate) costs: Grid<'a>,
    /// The marks as they were set, before the radius closes any.
    plain_marks: Vec<u8>,
    hazards: usize,
    pub(crate) rules: Rules,
    pub(crate) spacing: Spacing,
    pub(crate) heights: Option<(Grid<'a>, Walk)>,
    pub(crate) friction: Option<Grid<'a>>,
    pub(crate) slowdown: Option<Grid<'a>>,
    pub(crate) layers: Vec<(String, Grid<'a>)>,
    radius: f64,
    near: Option<f64>,
    pub(crate) prepared: Prepared,
}

/// Each part is built when first needed, and patched or dropped when a cell changes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Prepared {
    marks: OnceLock<Vec<u8>>,
    links: OnceLock<Vec<u8>>,
    near: OnceLock<Vec<bool>>,
    lanes: OnceLock<Lanes>,
    /// Only built on request.
    landmarks: OnceLock<Option<Landmarks>>,
    cost_range: OnceLock<(f64, f64)>,
    /// For the cost, then for each layer: the dearest step, if all steps are whole numbers.
    pub whole_steps: OnceLock<Vec<OnceLock<Result<f64>>>>,
}

impl Map<'_> {
    /// The height.
    pub fn rows(&self) -> usize {
        self.costs.rows()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.costs.cols()
    }

    /// What a cell is, or `None` off the map.
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Terrain> {
        let index = self.index(cell.into(), "cell").ok()?;
        let marks = self.plain_marks[index];
        Some(if marks & mark::WALL == 0 { Terrain { marks, cost: self.costs.at(index) } } else { Terrain::WALL })
    }

    /// Whether a cell can be entered: it is on the map, no wall, and not within the radius of one.
    pub fn is_open(&self, cell: impl Into<Cell>) -> bool {
        self.open_index(cell.into(), "cell").is_ok()
    }

    /// The number of cells that can be entered.
    pub fn open_cells(&self) -> usize {
        self.marks().iter().filter(|&&marks| marks & mark::CLOSED == 0).count()
    }

    /// The heights of a map that was made by [`Map::from_heights`].
    ///
    /// ```
    /// use gridway::{Grid, Map, Walk};
    ///
    /// let map = Map::from_heights(Grid::new(1, 2, vec![3.0, 4.0])?, Walk::Tobler)?;
    /// assert_eq!(map.heights().and_then(|heights| heights.get((0, 1))), Some(4.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn heights(&self) -> Option<&Grid<'_>> {
        self.heights.as_ref().map(|(heights, _)| heights)
    }

    /// The `(width, height)` of the cells of a row. A row beyond the map counts as its last.
    ///
    /// ```
    /// let map = gridway::Map::new(2, 2)?.with_cell_sizes_by_row([(1.0, 3.0), (2.0, 3.0)])?;
    /// assert_eq!(map.cell_size(1), (2.0, 3.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn cell_size(&self, row: usize) -> (f64, f64) {
        self.spacing.sizes[row.min(self.spacing.sizes.len() - 1)]
    }

    /// Whether any cell is a hazard or on fire.
    pub fn has_hazards(&self) -> bool {
        self.hazards > 0
    }

    /// Changes a cell in constant time. Only the first new cost on a map that borrows its costs, or keeps them in
    /// less than `f64`, copies them.
    ///
    /// # Errors
    /// If the cell is off the map, the cost is negative, or a grid of the map has no data for a cell to be opened.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: Terrain) -> Result<()> {
        let cell = cell.into();
        let index = self.index(cell, "cell")?;
        if !terrain.is_wall() {
            build::check_cost(cell, terrain.cost)?;
            self.check_has_data(cell, index)?;
            self.costs.put(index, terrain.cost);
            if let Some((least, most)) = self.prepared.cost_range.get_mut() {
                (*least, *most) = (least.min(terrain.cost), most.max(terrain.cost));
            }
        }
        self.prepared.whole_steps.take();
        let changed = std::mem::replace(&mut self.plain_marks[index], terrain.marks) ^ terrain.marks;
        if changed & mark::HAZARD != 0 {
            self.hazards = if terrain.is_hazard() { self.hazards + 1 } else { self.hazards - 1 };
            self.prepared.near.take();
        }
        if self.has_radius() && changed != 0 {
            self.prepared = Prepared::default();
        } else if changed & mark::WALL != 0 {
            self.patch_links(cell);
            self.prepared.lanes.get_mut().into_iter().for_each(|lanes| lanes.flip(cell));
            if self.landmarks().is_some_and(|landmarks| !landmarks.knows(index)) {
                self.prepared.landmarks.take();
            }
        }
        Ok(())
    }

    /// Gets ready for many routes. Their totals do not depend on it, though which of several equal ones is given may.
    ///
    /// It builds now what the first route would. On a map of one cost with eight moves and no cutting of corners, it
    /// also takes nine fields and 32 bytes a cell to find distances that steer routes past dead ends. Those serve
    /// while cells close and open again, and are dropped when a cell opens that was a wall at this call.
    pub fn prepare(&self) {
        self.links();
        if jump::unit(self).is_some() {
            self.lanes();
            self.prepared.landmarks.get_or_init(|| Landmarks::new(self));
        }
    }

    pub(crate) fn lanes(&self) -> &Lanes {
        self.prepared.lanes.get_or_init(|| Lanes::new(self))
    }

    pub(crate) fn landmarks(&self) -> Option<&Landmarks> {
        self.prepared.landmarks.get()?.as_ref()
    }

    pub(crate) fn has_radius(&self) -> bool {
        self.radius > 0.0
    }

    pub(crate) fn len(&self) -> usize {
        self.plain_marks.len()
    }

    #[inline(always)]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        let row = (index as u32 / self.cols() as u32) as usize;
        Cell::new(row, index - row * self.cols())
    }

    pub(crate) fn index(&self, cell: Cell, what: &'static str) -> Result<usize> {
        let (rows, cols) = (self.rows(), self.cols());
        if cell.row < rows && cell.col < cols {
            Ok(cell.row * cols + cell.col)
        } else {
            Err(Error::OffMap { what, cell, rows, cols })
        }
    }

    pub(crate) fn open_index(&self, cell: Cell, what: &'static str) -> Result<usize> {
        let index = self.index(cell, what)?;
        match self.marks()[index] & mark::CLOSED {
            0 => Ok(index),
            closed => Err(Error::OnWall { what, cell, by_radius: closed & mark::WALL == 0 }),
        }
    }

    pub(crate) fn open_indices(&self, places: &Places, what: &'static str) -> Result<Vec<usize>> {
        places.cells().map(|cell| self.open_index(cell, what)).collect()
    }

    /// The open cells of the border, each once.
    pub(crate) fn border(&self) -> impl Iterator<Item = usize> + '_ {
        let (rows, cols, marks) = (self.rows(), self.cols(), self.marks());
        let stride = move |row| if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..rows)
            .flat_map(move |row| (row * cols..(row + 1) * cols).step_by(stride(row)))
            .filter(|&index| marks[index] & mark::CLOSED == 0)
    }

    #[inline(always)]
    pub(crate) fn on_border(&self, index: usize) -> bool {
        let Cell { row, col } = self.cell(index);
        row == 0 || col == 0 || row == self.rows() - 1 || col == self.cols() - 1
    }

    pub(crate) fn marks(&self) -> &[u8] {
        if !self.has_radius() {
            return &self.plain_marks;
        }
        self.prepared.marks.get_or_init(|| {
            let tight = within::length(self, mark::WALL, self.radius);
            self.plain_marks.iter().zip(tight).map(|(&marks, tight)| marks | (u8::from(tight) * mark::TIGHT)).collect()
        })
    }

    /// Which cells count as near a hazard, without being one.
    pub(crate) fn near(&self) -> &[bool] {
        self.prepared.near.get_or_init(|| {
            let mut near = match self.near {
                Some(length) => within::length(self, mark::HAZARD, length),
                None => within::one_side(self, mark::HAZARD),
            };
            near.iter_mut().zip(&self.plain_marks).for_each(|(near, marks)| *near &= marks & mark::HAZARD == 0);
            near
        })
    }

    /// Bounds on the costs of the open cells.
    pub(crate) fn cost_range(&self) -> (f64, f64) {
        *self.prepared.cost_range.get_or_init(|| {
            if let Some(cost) = self.costs.uniform_value() {
                return (cost, cost);
            }
            scan::range(&self.costs, &self.plain_marks)
        })
    }

    /// The ground that fire spreads over: the same walls and lengths, by sides, whatever the costs and the radius.
    pub(crate) fn for_fire(&self) -> Map<'static> {
        Map { spacing: self.spacing.clone(), ..self.bare(&self.plain_marks) }
    }

    /// Plain floor, with the cells closed that these marks close.
    pub(crate) fn bare(&self, marks: &[u8]) -> Map<'static> {
        let costs = Grid::uniform(self.rows(), self.cols(), 1.0).expect("the size of a map");
        Map::assemble(costs, marks.iter().map(|marks| marks & mark::CLOSED).collect(), 0)
    }
}
