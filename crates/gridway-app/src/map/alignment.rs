//! The check that an array with a georeference lies on the map's grid.

use gridway::Cell;
use gridway_formats::Frame;
use gridway_formats::internal::check_same_grid;

use crate::diagnostic::{Diagnostic, Result};

/// The share of a cell by which centres may lie apart. Coordinates are often kept as `f32`, which is coarse.
const TOLERANCE: f64 = 0.1;

/// How an array must be turned for its cells to be those of the map.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Turn {
    /// Its last row is the map's first.
    pub reverses_rows: bool,
    /// Its last column is the map's first.
    pub reverses_cols: bool,
}

impl Turn {
    const ALL: [Self; 4] = [
        Self { reverses_rows: false, reverses_cols: false },
        Self { reverses_rows: true, reverses_cols: false },
        Self { reverses_rows: false, reverses_cols: true },
        Self { reverses_rows: true, reverses_cols: true },
    ];

    /// The cell of the array that comes to lie on this cell of the map.
    fn source_of(self, cell: Cell, array: &Frame) -> Cell {
        let row = if self.reverses_rows { array.rows() - 1 - cell.row } else { cell.row };
        let col = if self.reverses_cols { array.cols() - 1 - cell.col } else { cell.col };
        Cell::new(row, col)
    }
}

/// How far the corner cells of two grids lie apart at most, along each axis.
struct Gap {
    x: f64,
    y: f64,
}

impl Gap {
    fn between(map: &Frame, array: &Frame, turn: Turn) -> Self {
        let last_row = map.rows() - 1;
        let last_col = map.cols() - 1;
        let mut gap = Self { x: 0.0, y: 0.0 };
        for corner in [(0, 0), (0, last_col), (last_row, 0), (last_row, last_col)].map(Cell::from) {
            let (map_x, map_y) = map.centre(corner);
            let (array_x, array_y) = array.centre(turn.source_of(corner, array));
            gap.x = gap.x.max((map_x - array_x).abs());
            gap.y = gap.y.max((map_y - array_y).abs());
        }
        gap
    }
}

/// How an array lies on the map. Unless both have a georeference, it needs only the map's size.
///
/// # Errors
/// If it lies elsewhere. The message is about the array, whose name the caller puts before it.
pub fn align(map: &Frame, array: &Frame) -> Result<Turn> {
    let refusal = |cause: &str| Diagnostic::new(format!("{cause}: its grid is {array}, but the map's is {map}"));
    if (array.rows(), array.cols()) != (map.rows(), map.cols()) {
        return Err(refusal("its shape is not the map's"));
    }
    let (Some(transform), Some(_)) = (map.transform(), array.transform()) else { return Ok(Turn::default()) };

    let [_, x_per_col, x_per_row, _, y_per_col, y_per_row] = transform;
    let allowed = TOLERANCE * x_per_col.hypot(y_per_col).min(x_per_row.hypot(y_per_row));
    let fits = |&turn: &Turn| {
        let gap = Gap::between(map, array, turn);
        gap.x <= allowed && gap.y <= allowed
    };
    let Some(turn) = Turn::ALL.into_iter().find(fits) else {
        let is_x_apart = Turn::ALL.into_iter().all(|turn| Gap::between(map, array, turn).x > allowed);
        return Err(refusal(&format!("its coordinates of {} are not the map's", if is_x_apart { "x" } else { "y" })));
    };

    // The coordinates agree, so what is left of the rule for files is whether the two CRSs put them in one place.
    match check_same_grid(map, &array.clone().with_transform(transform)?) {
        Ok(()) => Ok(turn),
        Err(_) => Err(refusal("its CRS is not the map's")),
    }
}
