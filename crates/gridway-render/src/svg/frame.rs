//! Where the cells of a map lie in a figure.

use gridway::Cell;

use crate::point::{Point, Size};

/// The whole pixel in which a point lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pixel {
    pub x: i32,
    pub y: i32,
}

pub(super) struct Frame {
    /// The top left corner of each floor.
    pub corners: Vec<Point>,
    /// The pixels of a cell.
    pub cell: Size,
}

impl Frame {
    pub fn centre(&self, cell: Cell) -> Point {
        let corner = self.corners[cell.floor()];
        Point {
            x: corner.x + (cell.col as f64 + 0.5) * self.cell.width,
            y: corner.y + (cell.row as f64 + 0.5) * self.cell.height,
        }
    }

    pub fn pixel(&self, cell: Cell) -> Pixel {
        let Point { x, y } = self.centre(cell);
        Pixel { x: x as i32, y: y as i32 }
    }
}
