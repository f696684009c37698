//! The check that an array with a georeference lies on the map's grid.

use gridway::Cell;
use gridway_formats::Frame;
use gridway_formats::internal::{check_same_grid, crs_warning};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;

/// The share of a cell by which centres may lie apart. Coordinates are often kept as `f32`, which is coarse.
const TOLERANCE: f64 = 0.1;

/// How well the coordinates of a map and an array are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coordinates {
    /// Both are those of files, and are held to the same rule as on the command line.
    OfFiles,
    /// Either may have been rounded.
    Rounded,
}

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

    /// The transform of the array once it has been turned.
    fn applied_to(self, transform: [f64; 6], array: &Frame) -> [f64; 6] {
        let [mut x, mut x_per_col, mut x_per_row, mut y, mut y_per_col, mut y_per_row] = transform;
        if self.reverses_rows {
            x += x_per_row * array.rows() as f64;
            y += y_per_row * array.rows() as f64;
            x_per_row = -x_per_row;
            y_per_row = -y_per_row;
        }
        if self.reverses_cols {
            x += x_per_col * array.cols() as f64;
            y += y_per_col * array.cols() as f64;
            x_per_col = -x_per_col;
            y_per_col = -y_per_col;
        }
        [x, x_per_col, x_per_row, y, y_per_col, y_per_row]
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
pub fn align(map: &Frame, array: &Frame, coordinates: Coordinates, host: &impl Host) -> Result<Turn> {
    let refusal = |cause: &str| Diagnostic::new(format!("{cause}: its grid is {array}, but the map's is {map}"));
    if (array.rows(), array.cols()) != (map.rows(), map.cols()) {
        return Err(refusal("its shape is not the map's"));
    }
    let (Some(transform), Some(own_transform)) = (map.transform(), array.transform()) else {
        return Ok(Turn::default());
    };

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
    if check_same_grid(map, &array.clone().with_transform(transform)?).is_err() {
        return Err(refusal("its CRS is not the map's"));
    }
    if coordinates == Coordinates::OfFiles {
        let has_the_corners = |turn: Turn| {
            let turned = array.clone().with_transform(turn.applied_to(own_transform, array));
            turned.is_ok_and(|turned| check_same_grid(map, &turned).is_ok())
        };
        // A single row or column fits either way round by its centres, so all turns are tried again.
        if !Turn::ALL.into_iter().any(has_the_corners) {
            return Err(refusal("its corners are not the map's"));
        }
    }
    if let Some(warning) = crs_warning(map, array) {
        host.warn(warning.into());
    }
    Ok(turn)
}
