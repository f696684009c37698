//! The lengths of steps.

use std::f64::consts::SQRT_2;

use super::direction::PerDirection;

#[derive(Debug, Clone, Copy)]
pub(crate) struct CellSize {
    pub width: f64,
    pub height: f64,
}

impl CellSize {
    /// A step between two rows takes the mean of their sizes, so that it is as long in both directions.
    fn mean(self, other: Self) -> Self {
        Self { width: (self.width + other.width) * 0.5, height: (self.height + other.height) * 0.5 }
    }

    /// The length of a diagonal step, given its length in cells if that is not the geometric one.
    fn diagonal(self, in_cells: Option<f64>) -> f64 {
        let Self { width, height } = self;
        match in_cells {
            _ if width == height => width * in_cells.unwrap_or(SQRT_2),
            Some(cells) => libm::hypot(width, height) * cells / SQRT_2,
            None => libm::hypot(width, height),
        }
    }
}

/// The length of a step in each direction: one set for the whole map, or one for each row.
#[derive(Debug, Clone)]
pub(crate) struct Spacing {
    sizes: Vec<CellSize>,
    lengths: Vec<PerDirection<f64>>,
    /// The shortest step in each direction, anywhere.
    pub shortest: PerDirection<f64>,
}

impl Spacing {
    pub fn new(sizes: Vec<CellSize>, diagonal: Option<f64>) -> Self {
        let lengths_from = |row: usize| {
            PerDirection::from_fn(|direction| {
                let next_row = row.saturating_add_signed(direction.down()).min(sizes.len() - 1);
                let between = sizes[row].mean(sizes[next_row]);
                if direction.is_diagonal() {
                    between.diagonal(diagonal)
                } else if direction.down() == 0 {
                    between.width
                } else {
                    between.height
                }
            })
        };
        let lengths: Vec<_> = (0..sizes.len()).map(lengths_from).collect();
        let shortest =
            PerDirection::from_fn(|direction| lengths.iter().map(|row| row[direction]).fold(f64::INFINITY, f64::min));
        Self { sizes, lengths, shortest }
    }

    /// The same cells with another length of diagonal.
    pub fn with_diagonal(self, diagonal: Option<f64>) -> Self {
        Self::new(self.sizes, diagonal)
    }

    #[inline(always)]
    pub fn varies(&self) -> bool {
        self.lengths.len() > 1
    }

    /// The lengths of the steps that leave a cell of this row.
    #[inline(always)]
    pub fn of_row(&self, row: usize) -> &PerDirection<f64> {
        &self.lengths[row.min(self.lengths.len() - 1)]
    }

    #[inline]
    pub fn cell_size(&self, row: usize) -> CellSize {
        self.sizes[row.min(self.sizes.len() - 1)]
    }

    /// The side of a cell, if all are the same square.
    pub fn square(&self) -> Option<f64> {
        let CellSize { width, height } = self.sizes[0];
        (!self.varies() && width == height).then_some(width)
    }
}
