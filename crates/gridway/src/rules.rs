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
            // The cap keeps a cliff finite.
            Self::Tobler => 0.6 * length * exp((3.5 * (rise / length + 0.05).abs()).min(300.0)),
        }
    }
}

/// e to a power from 0 to 700, within a few units in the last place. That of the platform differs between machines
/// and does not vectorise.
#[inline(always)]
fn exp(power: f64) -> f64 {
    // Adding this rounds to a whole number, and leaves it with the exponent's bias in the lowest bits.
    const ROUNDER: f64 = 4_503_599_627_370_496.0 + 1023.0;
    const LN_2_HIGH: f64 = f64::from_bits(std::f64::consts::LN_2.to_bits() & !0x1f_ffff);
    const LN_2_LOW: f64 = std::f64::consts::LN_2 - LN_2_HIGH + 2.319_046_813_846_3e-17;
    let rounded = power * std::f64::consts::LOG2_E + ROUNDER;
    let doublings = rounded - ROUNDER;
    let rest = power - doublings * LN_2_HIGH - doublings * LN_2_LOW;
    let mut series = 0.0;
    for factorial in [479_001_600, 39_916_800, 3_628_800, 362_880, 40_320, 5040, 720, 120, 24, 6, 2, 1, 1] {
        series = series * rest + 1.0 / f64::from(factorial);
    }
    series * f64::from_bits(rounded.to_bits() << 52)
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

    /// How many of its side cells a diagonal needs open; more than it has, where there are no diagonals.
    #[inline(always)]
    pub(crate) fn open_sides(self) -> u8 {
        match (self.moves, self.corners) {
            (Moves::Four, _) => 3,
            (_, Corners::Forbid) => 2,
            (_, Corners::Cut) => 1,
            (_, Corners::Squeeze) => 0,
        }
    }

    /// Whether a hazard on the open side cells of a diagonal bears on that step.
    pub(crate) fn has_flanks(self) -> bool {
        self.moves == Moves::Eight && self.corners != Corners::Squeeze
    }
}

#[test]
fn exp_is_close_to_the_platforms() {
    for power in (0..30_000).map(|step| f64::from(step) * 0.01) {
        assert!((exp(power) / power.exp() - 1.0).abs() < 1e-15, "{power}");
    }
}
