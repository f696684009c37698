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

/// How long a step over sloping ground takes, for [`Map::from_heights`](crate::Map::from_heights).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Walk {
    /// The rule of GRASS `r.walk`: 0.72 s a metre, plus 6 s a metre of climb; a descent saves 1.9998 s a metre of
    /// drop, or costs as much where the slope is below -0.2125.
    Naismith,
    /// Tobler's hiking function: `6 exp(-3.5 |slope + 0.05|)` km/h.
    Tobler,
}

impl Walk {
    /// The seconds for a step of `length` metres that climbs `rise` metres.
    #[inline(always)]
    pub(crate) fn seconds(self, length: f64, rise: f64) -> f64 {
        match self {
            Self::Naismith => {
                let downhill = if rise < -0.2125 * length { -1.9998 } else { 1.9998 };
                0.72 * length + if rise >= 0.0 { 6.0 } else { downhill } * rise
            }
            // The platform's `exp` differs between machines in the last bit. The cap keeps a cliff finite.
            Self::Tobler => 0.6 * length * libm::exp((3.5 * (rise / length + 0.05).abs()).min(500.0)),
        }
    }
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

    /// Whether a hazard on the open side cells of a diagonal bears on that step.
    pub(crate) fn has_flanks(self) -> bool {
        self.moves == Moves::Eight && self.corners != Corners::Squeeze
    }
}
