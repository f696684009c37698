//! Making a map, and checking what goes into it.

use super::terrain::is_wall_value;
use super::{Map, Prepared, Spacing, Terrain, mark, scan};
use crate::error::{not_negative, positive, require};
use crate::grid::cell_count;
use crate::search::memory::per_cell;
use crate::{Cell, Error, Grid, Rank, Result, Rules, Walk};

/// Sums of values up to this stay finite on the largest map.
const LARGEST_VALUE: f64 = 1e100;

/// The finite values that a grid may hold, with the words for an error.
pub(super) struct Allowed(f64, &'static str);

const NOT_NEGATIVE: Allowed = Allowed(0.0, "it cannot be negative");
const POSITIVE: Allowed = Allowed(f64::MIN_POSITIVE, "it must be above 0");
const ANY: Allowed = Allowed(-LARGEST_VALUE, "it must be finite");

impl Allowed {
    #[inline(always)]
    pub fn refuses(&self, value: f64) -> bool {
        (value < self.0) | ((value > LARGEST_VALUE) & (value < f64::INFINITY))
    }

    fn error(&self, what: &str, cell: Cell, value: f64) -> Error {
        let rule = if value < self.0 { self.1 } else { "it must be at most 1e100, or infinite for a wall" };
        Error::Value { what: what.to_owned(), cell, value, rule }
    }
}

pub(super) fn check_cost(cell: Cell, cost: f64) -> Result<()> {
    if NOT_NEGATIVE.refuses(cost) { Err(NOT_NEGATIVE.error("cost", cell, cost)) } else { Ok(()) }
}

impl<'a> Map<'a> {
    pub(super) fn assemble(costs: Grid<'a>, marks: Vec<u8>, hazards: usize) -> Self {
        Self {
            costs,
            hazards,
            plain_marks: marks,
            rules: Rules::new(),
            spacing: Spacing::new(vec![(1.0, 1.0)], None),
            heights: None,
            friction: None,
            slowdown: None,
            layers: Vec::new(),
            radius: 0.0,
            near: None,
            prepared: Prepared::default(),
        }
    }

    /// A map of plain floor.
    ///
    /// # Errors
    /// If there are no cells, or about 2³² or more.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        // The zeros are written out: a masked vector store to a page that was never written is slow every time.
        Ok(Self::assemble(Grid::uniform(rows, cols, 1.0)?, per_cell(std::iter::repeat_n(0, rows * cols)), 0))
    }

    /// A map with a cost for each cell. Zero is free; infinity and NaN are walls.
    ///
    /// # Errors
    /// If a cost is negative.
    pub fn from_costs(costs: Grid<'a>) -> Result<Self> {
        let mut map = Self::new(costs.rows(), costs.cols())?;
        map.admit(&costs, "cost", &NOT_NEGATIVE)?;
        Ok(Self { costs, ..map })
    }

    /// A map of heights in metres, on which a step costs its walking time in seconds. Infinity and NaN are walls.
    ///
    /// ```
    /// use gridway::{Grid, Map, Walk};
    ///
    /// let map = Map::from_heights(Grid::new(1, 2, vec![0.0, 1.0])?, Walk::Naismith)?.with_cell_size(10.0, 10.0)?;
    /// assert_eq!(map.field((0, 0)).solve()?.costs().get((0, 1)), Some(0.72 * 10.0 + 6.0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a height is minus infinity.
    pub fn from_heights(heights: Grid<'a>, walk: Walk) -> Result<Self> {
        let mut map = Self::new(heights.rows(), heights.cols())?;
        map.admit(&heights, "height", &ANY)?;
        Ok(Self { heights: Some((heights, walk)), ..map })
    }

    /// A map from one byte for each cell, row after row, such as a game's tile numbers, and what each byte means.
    ///
    /// ```
    /// use gridway::{Map, Terrain};
    ///
    /// let map = Map::from_codes(1, 3, &[0, 7, 0], |code| if code == 7 { Terrain::WALL } else { Terrain::FLOOR })?;
    /// assert_eq!(map.open_cells(), 2);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are not `rows * cols` codes, or a cost is negative.
    pub fn from_codes(rows: usize, cols: usize, codes: &[u8], mut legend: impl FnMut(u8) -> Terrain) -> Result<Self> {
        let cells = cell_count(rows, cols)?;
        if codes.len() != cells {
            return Err(Error::Shape(format!("{rows} rows of {cols} columns need {cells} codes, not {}", codes.len())));
        }
        let mut used = [false; 256];
        for &code in codes {
            used[usize::from(code)] = true;
        }
        let table: [Terrain; 256] =
            std::array::from_fn(|code| if used[code] { legend(code as u8) } else { Terrain::WALL });
        let terrain = codes.iter().map(|&code| table[usize::from(code)]);
        let costs = if table.iter().all(|terrain| terrain.is_wall() || terrain.cost == 1.0) {
            Grid::uniform(rows, cols, 1.0)?
        } else if table.iter().all(|terrain| f64::from(terrain.cost as f32) == terrain.cost) {
            Grid::new(rows, cols, terrain.clone().map(|terrain| terrain.cost as f32).collect::<Vec<_>>())?
        } else {
            Grid::new(rows, cols, terrain.clone().map(|terrain| terrain.cost).collect::<Vec<_>>())?
        };
        let marks = per_cell(terrain.map(|terrain| terrain.marks));
        let hazards = marks.iter().map(|&marks| u32::from(marks & mark::HAZARD != 0)).sum::<u32>() as usize;
        let mut map = Self::assemble(Grid::uniform(rows, cols, 1.0)?, marks, hazards);
        if table.iter().any(|terrain| NOT_NEGATIVE.refuses(terrain.cost)) {
            map.admit(&costs, "cost", &NOT_NEGATIVE)?;
        }
        Ok(Self { costs, ..map })
    }

    /// A map drawn as text: `#` wall, `+` door, `~` hazard, `*` fire, `1` to `9` floor of that cost, and `.`, a
    /// space, `@` or `E` floor. Places are given to each query; `gridway-formats` reads them from text too.
    ///
    /// # Errors
    /// If the rows differ in length, or hold another character.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let (mut codes, mut height, mut width) = (Vec::new(), 0, 0);
        for row in rows {
            let row = row.as_ref();
            let unknown = |symbol: char| u8::try_from(symbol).ok().and_then(Terrain::from_symbol).is_none();
            if let Some((col, symbol)) = row.char_indices().find(|&(_, symbol)| unknown(symbol)) {
                return Err(Error::argument(
                    "rows",
                    format!("unknown symbol {symbol:?} at {}", Cell::new(height, col)),
                ));
            }
            if height > 0 && row.len() != width {
                return Err(Error::Shape(format!("row {height} has {} cells, but row 0 has {width}", row.len())));
            }
            codes.extend_from_slice(row.as_bytes());
            (height, width) = (height + 1, row.len());
        }
        Self::from_codes(height, width, &codes, |symbol| Terrain::from_symbol(symbol).expect("a checked symbol"))
    }

    /// Sets the rules of movement.
    ///
    /// # Errors
    /// If the length of a diagonal is not from 1 to 2.
    pub fn with_rules(mut self, rules: Rules) -> Result<Self> {
        if let Some(length) = rules.diagonal {
            require("diagonal", length, (1.0..=2.0).contains(&length), "from 1 to 2")?;
        }
        self.spacing = Spacing::new(self.spacing.sizes, rules.diagonal);
        Ok(Self { rules, prepared: Prepared::default(), ..self })
    }

    /// Sets the width and height of a cell, in place of 1.
    ///
    /// # Errors
    /// If either is not above 0.
    pub fn with_cell_size(self, width: f64, height: f64) -> Result<Self> {
        self.with_sizes(vec![(width, height)])
    }

    /// Sets the `(width, height)` of the cells of each row, as a grid in degrees needs.
    ///
    /// # Errors
    /// If there is not one pair for each row, or a size is not above 0.
    pub fn with_cell_sizes_by_row(self, sizes: impl IntoIterator<Item = (f64, f64)>) -> Result<Self> {
        let sizes: Vec<_> = sizes.into_iter().collect();
        if sizes.len() != self.rows() {
            return Err(Error::Shape(format!("the map has {} rows, but {} cell sizes", self.rows(), sizes.len())));
        }
        self.with_sizes(sizes)
    }

    fn with_sizes(self, sizes: Vec<(f64, f64)>) -> Result<Self> {
        for size in sizes.iter().flat_map(|&(width, height)| [width, height]) {
            positive("cell_size", size)?;
            require("cell_size", size, (1e-30..=1e30).contains(&size), "from 1e-30 to 1e30")?;
        }
        Ok(Self { spacing: Spacing::new(sizes, self.rules.diagonal), prepared: Prepared::default(), ..self })
    }

    /// Closes every cell whose centre is within `radius` of a wall's centre. Fire still spreads through such cells.
    ///
    /// # Errors
    /// If the radius is negative.
    pub fn with_radius(self, radius: f64) -> Result<Self> {
        Ok(Self { radius: not_negative("radius", radius)?, prepared: Prepared::default(), ..self })
    }

    /// Makes [`Rank::Near`] count the cells within `length` of a hazard, not those that share a side with one.
    ///
    /// # Errors
    /// If the length is negative.
    pub fn with_near(self, length: f64) -> Result<Self> {
        Ok(Self { near: Some(not_negative("near", length)?), prepared: Prepared::default(), ..self })
    }

    /// Adds to each step its length times the mean of this grid over its two cells. Infinity and NaN are walls.
    ///
    /// # Errors
    /// If the grid has another size or a negative value.
    pub fn with_friction(mut self, friction: Grid<'a>) -> Result<Self> {
        self.admit(&friction, "friction", &NOT_NEGATIVE)?;
        Ok(Self { friction: Some(friction), ..self })
    }

    /// Multiplies each step, friction included, by the mean of this grid over its two cells. Infinity and NaN are
    /// walls.
    ///
    /// # Errors
    /// If the grid has another size or a value that is not above 0.
    pub fn with_slowdown(mut self, slowdown: Grid<'a>) -> Result<Self> {
        self.admit(&slowdown, "slowdown", &POSITIVE)?;
        Ok(Self { slowdown: Some(slowdown), ..self })
    }

    /// Adds a grid whose values [`Rank::Layer`] sums over the cells entered. Infinity and NaN are walls.
    ///
    /// # Errors
    /// If the name is taken, or the grid has another size or a negative value.
    pub fn with_layer(mut self, name: impl Into<String>, values: Grid<'a>) -> Result<Self> {
        let name = name.into();
        let own_name = !name.is_empty() && matches!(Rank::from(name.as_str()), Rank::Layer(_));
        if !own_name || self.layers.iter().any(|(taken, _)| *taken == name) {
            return Err(Error::argument("layer", format!("the name {name:?} is empty or taken; choose another")));
        }
        self.admit(&values, &format!("value of the layer {name}"), &NOT_NEGATIVE)?;
        self.layers.push((name, values));
        Ok(self)
    }

    pub(crate) fn check_shape(&self, grid: &Grid<'_>, what: &str) -> Result<()> {
        let (theirs, ours) = ((grid.rows(), grid.cols()), (self.rows(), self.cols()));
        if theirs == ours {
            return Ok(());
        }
        Err(Error::Shape(format!(
            "the grid of the {what} has {} rows and {} columns, but the map has {} and {}",
            theirs.0, theirs.1, ours.0, ours.1
        )))
    }

    /// Checks a grid, and walls up the cells for which it has no data.
    fn admit(&mut self, grid: &Grid<'_>, what: &str, allowed: &Allowed) -> Result<()> {
        self.check_shape(grid, what)?;
        let (refused, hazards) = scan::admit(grid, &mut self.plain_marks, allowed);
        (self.hazards, self.prepared) = (hazards as usize, Prepared::default());
        let is_refused = |&index: &usize| allowed.refuses(grid.at(index)) && self.plain_marks[index] & mark::WALL == 0;
        match refused.then(|| (0..self.len()).find(is_refused)).flatten() {
            Some(index) => Err(allowed.error(what, self.cell(index), grid.at(index))),
            None => Ok(()),
        }
    }

    /// A wall may hide values that no step can be priced with.
    pub(super) fn check_has_data(&self, cell: Cell, index: usize) -> Result<()> {
        let heights = self.heights.iter().map(|(grid, _)| ("height", grid, &ANY));
        let friction = self.friction.iter().map(|grid| ("friction", grid, &NOT_NEGATIVE));
        let slowdown = self.slowdown.iter().map(|grid| ("slowdown", grid, &POSITIVE));
        let layers = self.layers.iter().map(|(name, grid)| (name.as_str(), grid, &NOT_NEGATIVE));
        for (what, grid, allowed) in heights.chain(friction).chain(slowdown).chain(layers) {
            let value = grid.at(index);
            if is_wall_value(value) || allowed.refuses(value) {
                return Err(Error::Value {
                    what: what.to_owned(),
                    cell,
                    value,
                    rule: "an open cell needs a usable one",
                });
            }
        }
        Ok(())
    }
}
