//! Making the ground, and checking what goes into it. The methods of the same names on `Map` say what these mean.

use super::allowed::Allowed;
use super::rules::Rules;
use super::spacing::{CellSize, Spacing};
use super::terrain::{Terrain, mark};
use super::walk::Walk;
use super::{Derived, Ground, Layer, Relief, scan};
use crate::base::error::{Error, Result, not_negative, require, scale};
use crate::base::grid::{Grid, cell_count};
use crate::base::memory::per_cell;
use crate::base::rank::Rank;
use crate::base::wording::wrong_length;

impl<'a> Ground<'a> {
    fn assemble(costs: Grid<'a>, marks: Vec<u8>, hazards: usize) -> Self {
        Self {
            costs,
            hazards,
            plain_marks: marks,
            rules: Rules::new(),
            spacing: Spacing::new(vec![CellSize { width: 1.0, height: 1.0 }], None),
            relief: None,
            friction: None,
            slowdown: None,
            layers: Vec::new(),
            radius: 0.0,
            near_length: None,
            derived: Derived::default(),
        }
    }

    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        // The zeros are written out: a masked vector store to a page that was never written is slow every time.
        Ok(Self::assemble(Grid::uniform(rows, cols, 1.0)?, per_cell(std::iter::repeat_n(0, rows * cols)), 0))
    }

    pub fn from_costs(costs: Grid<'a>) -> Result<Self> {
        let mut ground = Self::new(costs.rows(), costs.cols())?;
        ground.admit(&costs, "cost", &Allowed::NOT_NEGATIVE)?;
        Ok(Self { costs, ..ground })
    }

    pub fn from_heights(heights: Grid<'a>, walk: Walk) -> Result<Self> {
        let mut ground = Self::new(heights.rows(), heights.cols())?;
        ground.admit(&heights, "height", &Allowed::ANY)?;
        Ok(Self { relief: Some(Relief { heights, walk }), ..ground })
    }

    pub fn from_codes(rows: usize, cols: usize, codes: &[u8], mut legend: impl FnMut(u8) -> Terrain) -> Result<Self> {
        let cells = cell_count(rows, cols)?;
        if codes.len() != cells {
            return Err(Error::Shape(wrong_length(rows, cols, "code", codes.len())));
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
        let mut ground = Self::assemble(Grid::uniform(rows, cols, 1.0)?, marks, hazards);
        if table.iter().any(|terrain| Allowed::NOT_NEGATIVE.refuses(terrain.cost)) {
            ground.admit(&costs, "cost", &Allowed::NOT_NEGATIVE)?;
        }
        Ok(Self { costs, ..ground })
    }

    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        if let Some(length) = rules.diagonal {
            require("diagonal", length, |length| (1.0..=2.0).contains(&length), "from 1 to 2")?;
        }
        Ok(Self { rules, spacing: self.spacing.with_diagonal(rules.diagonal), derived: Derived::default(), ..self })
    }

    /// Takes one size for all cells, or one for each row.
    pub fn with_cell_sizes(self, sizes: Vec<CellSize>) -> Result<Self> {
        for size in &sizes {
            scale("cell_size", size.width)?;
            scale("cell_size", size.height)?;
        }
        Ok(Self { spacing: Spacing::new(sizes, self.rules.diagonal), derived: Derived::default(), ..self })
    }

    pub fn with_radius(self, radius: f64) -> Result<Self> {
        Ok(Self { radius: not_negative("radius", radius)?, derived: Derived::default(), ..self })
    }

    pub fn with_near(self, length: f64) -> Result<Self> {
        Ok(Self { near_length: Some(not_negative("near", length)?), derived: Derived::default(), ..self })
    }

    pub fn with_friction(mut self, friction: Grid<'a>) -> Result<Self> {
        self.admit(&friction, "friction", &Allowed::NOT_NEGATIVE)?;
        Ok(Self { friction: Some(friction), ..self })
    }

    pub fn with_slowdown(mut self, slowdown: Grid<'a>) -> Result<Self> {
        self.admit(&slowdown, "slowdown", &Allowed::POSITIVE)?;
        Ok(Self { slowdown: Some(slowdown), ..self })
    }

    pub fn with_layer(mut self, name: String, values: Grid<'a>) -> Result<Self> {
        let own_name = !name.is_empty() && matches!(Rank::from(name.as_str()), Rank::Layer(_));
        if !own_name || self.layers.iter().any(|layer| layer.name == name) {
            return Err(Error::argument("layer", format!("the name {name:?} is empty or taken; choose another")));
        }
        self.admit(&values, &format!("value of the layer {name}"), &Allowed::NOT_NEGATIVE)?;
        self.layers.push(Layer { name, values });
        Ok(self)
    }

    /// The ground that fire spreads over: the same walls and lengths, by sides, whatever the costs and the radius.
    pub fn for_fire(&self) -> Ground<'static> {
        Ground { spacing: self.spacing.clone(), ..self.floor_within(&self.plain_marks) }
    }

    /// Plain floor under the default rules, with the same cells closed.
    pub fn bare(&self) -> Ground<'static> {
        self.floor_within(self.marks())
    }

    fn floor_within(&self, marks: &[u8]) -> Ground<'static> {
        let costs = Grid::uniform(self.rows(), self.cols(), 1.0).expect("the size of a map");
        Ground::assemble(costs, marks.iter().map(|marks| marks & mark::CLOSED).collect(), 0)
    }

    /// Checks a grid, and walls up the cells for which it has no data.
    fn admit(&mut self, grid: &Grid<'_>, what: &str, allowed: &Allowed) -> Result<()> {
        self.check_shape(grid, what)?;
        let admission = scan::admit(grid, &mut self.plain_marks, allowed);
        self.hazards = admission.hazards as usize;
        self.derived = Derived::default();
        let is_refused = |&index: &usize| allowed.refuses(grid.at(index)) && self.plain_marks[index] & mark::WALL == 0;
        if admission.refused
            && let Some(index) = (0..self.len()).find(is_refused)
        {
            return Err(allowed.error(what, self.cell(index), grid.at(index)));
        }
        Ok(())
    }
}
