//! The rules of movement.

/// Which neighbours a step can reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Moves {
    /// Those that share a side.
    #[default]
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// Which cell's cost a step pays, times its length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Charge {
    /// That of the cell entered.
    #[default]
    Enter,
    /// The mean of both cells.
    Mean,
}

/// What a diagonal step needs of the two cells beside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Corners {
    /// Both are open.
    #[default]
    Forbid,
    /// At least one is open.
    Cut,
    /// Nothing.
    Squeeze,
}

/// How one moves on a map. The default is four moves, each paying for the cell that it enters.
///
/// ```
/// use gridway::{Charge, Corners, Map, Moves, Rules};
///
/// // The rules of GRASS r.cost and of scikit-image's MCP_Geometric.
/// let rules = Rules::new().moves(Moves::Eight).charge(Charge::Mean).corners(Corners::Squeeze);
/// let map = Map::from_rows(["1#", "#3"])?.with_rules(rules)?;
/// assert_eq!(map.field((0, 0)).solve()?.costs().get((1, 1)), Some(2.0 * 2f64.sqrt()));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[must_use]
pub struct Rules {
    pub(crate) moves: Moves,
    pub(crate) charge: Charge,
    pub(crate) corners: Corners,
    pub(crate) diagonal: Option<f64>,
}

impl Rules {
    /// The default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which neighbours a step can reach.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets which cell a step pays for.
    pub fn charge(self, charge: Charge) -> Self {
        Self { charge, ..self }
    }

    /// Sets when a diagonal may pass a wall.
    pub fn corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
    }

    /// Sets the length of a diagonal in cells, from 1 to 2, in place of √2.
    pub fn diagonal(self, length: f64) -> Self {
        Self { diagonal: Some(length), ..self }
    }

    /// The length of a diagonal, in square cells.
    pub(crate) fn diagonal_length(self) -> f64 {
        self.diagonal.unwrap_or(std::f64::consts::SQRT_2)
    }

    #[inline(always)]
    pub(crate) fn has_diagonals(self) -> bool {
        match self.moves {
            Moves::Four => false,
            Moves::Eight => true,
        }
    }

    /// How many of its two flanks, the cells that it passes between, a diagonal needs open; more than it has, where
    /// there are no diagonals.
    #[inline(always)]
    pub(crate) fn open_flanks(self) -> u8 {
        match (self.moves, self.corners) {
            (Moves::Four, _) => 3,
            (Moves::Eight, Corners::Forbid) => 2,
            (Moves::Eight, Corners::Cut) => 1,
            (Moves::Eight, Corners::Squeeze) => 0,
        }
    }

    /// Whether a hazard on the open flanks of a diagonal bears on that step.
    #[inline(always)]
    pub(crate) fn flanks_matter(self) -> bool {
        match (self.moves, self.corners) {
            (Moves::Eight, Corners::Forbid | Corners::Cut) => true,
            (Moves::Eight, Corners::Squeeze) | (Moves::Four, _) => false,
        }
    }
}
