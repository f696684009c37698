//! What a cell is.

/// The bits of the byte that a map keeps for each cell.
pub(crate) mod mark {
    pub const WALL: u8 = 1;
    pub const DOOR: u8 = 2;
    pub const HAZARD: u8 = 4;
    pub const FIRE: u8 = 8;
    /// Open in itself, but too close to a wall for a traveller with a radius.
    pub const TIGHT: u8 = 16;
    pub const CLOSED: u8 = WALL | TIGHT;
}

/// What a cell is, and what it costs.
///
/// ```
/// use gridway::Terrain;
///
/// let gate = Terrain::DOOR.with_cost(5.0);
/// assert!(gate.is_door() && !gate.is_wall());
/// assert_eq!(gate.cost(), 5.0);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terrain {
    pub(crate) marks: u8,
    pub(crate) cost: f64,
}

impl Terrain {
    /// Open ground that costs 1.
    pub const FLOOR: Self = Self { marks: 0, cost: 1.0 };
    /// A cell that neither people nor fire enter.
    pub const WALL: Self = Self { marks: mark::WALL, cost: f64::INFINITY };
    /// A door that costs 1. Routes pass through it; [`connect`](crate::Map::connect) pays to open it.
    pub const DOOR: Self = Self { marks: mark::DOOR, cost: 1.0 };
    /// A hazard that stays where it is, and costs 1.
    pub const HAZARD: Self = Self { marks: mark::HAZARD, cost: 1.0 };
    /// A hazard from which fire spreads in an [`escape`](crate::Map::escape), and that costs 1.
    pub const FIRE: Self = Self { marks: mark::HAZARD | mark::FIRE, cost: 1.0 };

    /// The same with another cost. Infinity and NaN make a wall, and a wall stays one.
    #[must_use]
    pub fn with_cost(self, cost: f64) -> Self {
        if self.is_wall() || is_wall_value(cost) { Self::WALL } else { Self { cost, ..self } }
    }

    /// The same with the roles of `other` too, such as a door that is also a hazard.
    #[must_use]
    pub fn with_role(self, other: Self) -> Self {
        if self.is_wall() || other.is_wall() { Self::WALL } else { Self { marks: self.marks | other.marks, ..self } }
    }

    /// The cost of a unit of length; infinite for a wall.
    pub fn cost(self) -> f64 {
        self.cost
    }

    /// Whether it is a wall.
    pub fn is_wall(self) -> bool {
        self.marks & mark::WALL != 0
    }

    /// Whether it is a door.
    pub fn is_door(self) -> bool {
        self.marks & mark::DOOR != 0
    }

    /// Whether it is a hazard, as fire is too.
    pub fn is_hazard(self) -> bool {
        self.marks & mark::HAZARD != 0
    }

    /// Whether fire spreads from it.
    pub fn is_fire(self) -> bool {
        self.marks & mark::FIRE != 0
    }
}

#[inline(always)]
pub(crate) fn is_wall_value(value: f64) -> bool {
    value.is_nan() | (value == f64::INFINITY)
}
