//! The lengths of steps.

use std::f64::consts::SQRT_2;

/// The length of a step in each direction: one set for the whole map, or one for each row.
#[derive(Debug, Clone)]
pub(crate) struct Spacing {
    /// The width and height of cells.
    pub sizes: Vec<(f64, f64)>,
    lengths: Vec<[f64; 8]>,
    /// The shortest step in each direction, anywhere.
    pub shortest: [f64; 8],
}

impl Spacing {
    pub fn new(sizes: Vec<(f64, f64)>, diagonal: Option<f64>) -> Self {
        // A step between two rows takes the mean of their sizes, so that it is as long in both directions.
        let between = |a: (f64, f64), b: (f64, f64)| {
            let (width, height) = ((a.0 + b.0) * 0.5, (a.1 + b.1) * 0.5);
            let slant = match diagonal {
                _ if width == height => width * diagonal.unwrap_or(SQRT_2),
                Some(cells) => libm::hypot(width, height) * cells / SQRT_2,
                None => libm::hypot(width, height),
            };
            (height, slant)
        };
        let lengths: Vec<[f64; 8]> = (0..sizes.len())
            .map(|row| {
                let up = between(sizes[row.saturating_sub(1)], sizes[row]);
                let down = between(sizes[row], sizes[(row + 1).min(sizes.len() - 1)]);
                [sizes[row].0, sizes[row].0, down.0, up.0, down.1, up.1, down.1, up.1]
            })
            .collect();
        let shortest = std::array::from_fn(|dir| lengths.iter().map(|row| row[dir]).fold(f64::INFINITY, f64::min));
        Self { sizes, lengths, shortest }
    }

    #[inline(always)]
    pub fn varies(&self) -> bool {
        self.lengths.len() > 1
    }

    /// The lengths of the steps that leave a cell of this row, in the order of `DIRECTIONS`.
    #[inline(always)]
    pub fn of_row(&self, row: usize) -> &[f64; 8] {
        &self.lengths[row.min(self.lengths.len() - 1)]
    }

    /// The side of a cell, if all are the same square.
    pub fn square(&self) -> Option<f64> {
        let (width, height) = self.sizes[0];
        (!self.varies() && width == height).then_some(width)
    }
}
