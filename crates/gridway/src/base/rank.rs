//! What routes and fields add up.

use std::fmt;

/// One thing that a way adds up. Its name, as on the command line, converts into it; any other name is a layer's.
/// The names `turns` and `worst` convert into layers too, and stand for those ranks on a map that has no such layer.
///
/// A route counts hazards, near cells and doors strictly between its two ends. A field counts every cell entered.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rank {
    /// Hazard and fire cells, and diagonals whose open side cells are all such.
    Hazard,
    /// Other cells that share a side with one, or lie within [`Map::with_near`](crate::Map::with_near).
    Near,
    /// Doors.
    Doors,
    /// Moves.
    Steps,
    /// The costs of the steps.
    Cost,
    /// The values entered in the grid that [`Map::with_layer`](crate::Map::with_layer) added under this name.
    Layer(String),
    /// Steps whose direction differs from that of the step before. Stairs, links and steps to or from the outside have
    /// no direction, so neither they nor the steps after them are turns. For routes only.
    Turns,
    /// The highest cost of a cell on the way, both ends included. For routes only, and only as the first rank.
    Worst,
}

impl From<&str> for Rank {
    fn from(name: &str) -> Self {
        [Self::Hazard, Self::Near, Self::Doors, Self::Steps, Self::Cost]
            .into_iter()
            .find(|rank| rank.name() == name)
            .unwrap_or_else(|| Self::Layer(name.to_owned()))
    }
}

impl Rank {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Hazard => "hazard",
            Self::Near => "near",
            Self::Doors => "doors",
            Self::Steps => "steps",
            Self::Cost => "cost",
            Self::Turns => "turns",
            Self::Worst => "worst",
            Self::Layer(name) => name,
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
