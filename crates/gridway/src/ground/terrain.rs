//! What a cell is.

/// The bits of the byte that a map keeps for each cell.
pub(crate) mod mark {
    pub const WALL: u8 = 1;
    pub const DOOR: u8 = 2;
    pub const HAZARD: u8 = 4;
    pub const FIRE: u8 = 8;
    /// Open in itself, but too close to a wall for a traveller with a radius.
    pub const TIGHT: u8 = 16;
    pub const STAIRS: u8 = 32;
    pub const SHELTER: u8 = 64;
    /// A key or a lock, which the ground keeps apart.
    pub const GATE: u8 = 128;
    pub const CLOSED: u8 = WALL | TIGHT;
}

/// A key or a lock, with its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gate {
    Key(u8),
    Lock(u8),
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
    pub(crate) gate: Option<Gate>,
}

impl Terrain {
    /// Open ground that costs 1.
    pub const FLOOR: Self = Self { marks: 0, cost: 1.0, gate: None };
    /// A cell that neither people nor fire enter.
    pub const WALL: Self = Self { marks: mark::WALL, cost: f64::INFINITY, gate: None };
    /// A door that costs 1. Routes pass through it; [`connect`](crate::Map::connect) pays to open it.
    pub const DOOR: Self = Self { marks: mark::DOOR, ..Self::FLOOR };
    /// A hazard that stays where it is, and costs 1.
    pub const HAZARD: Self = Self { marks: mark::HAZARD, ..Self::FLOOR };
    /// A hazard from which fire spreads in an [`escape`](crate::Map::escape), and that costs 1.
    pub const FIRE: Self = Self { marks: mark::HAZARD | mark::FIRE, ..Self::FLOOR };
    /// Stairs, which cost 1. They lead to the stairs in the same row and column of the floors above and below.
    pub const STAIRS: Self = Self { marks: mark::STAIRS, ..Self::FLOOR };
    /// A cell that costs 1, and that the hazard of an [`escape`](crate::Map::escape) neither enters nor passes through.
    /// It is an exit only if it is given as one.
    pub const SHELTER: Self = Self { marks: mark::SHELTER, ..Self::FLOOR };

    /// A cell that costs 1, and holds the key to all locks with this number. A key is never used up.
    ///
    /// ```
    /// use gridway::{Map, Terrain};
    ///
    /// let mut map = Map::new(1, 4)?;
    /// map.set((0, 0), Terrain::key(1))?;
    /// map.set((0, 2), Terrain::lock(1))?;
    /// let route = map.route((0, 1), (0, 3)).solve()?.expect("a way");
    /// assert_eq!(route.path(), [(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub const fn key(number: u8) -> Self {
        Self { marks: mark::GATE, gate: Some(Gate::Key(number)), ..Self::FLOOR }
    }

    /// A cell that costs 1, and that a route can enter only after the key with this number. The other questions refuse
    /// a map that has one.
    pub const fn lock(number: u8) -> Self {
        Self { marks: mark::GATE, gate: Some(Gate::Lock(number)), ..Self::FLOOR }
    }

    /// The same with another cost. Infinity and NaN make a wall, and a wall stays one.
    #[must_use]
    pub fn with_cost(self, cost: f64) -> Self {
        if self.is_wall() || is_wall_value(cost) { Self::WALL } else { Self { cost, ..self } }
    }

    /// The same with the roles of `other` too, such as a door that is also a hazard.
    #[must_use]
    pub fn with_role(self, other: Self) -> Self {
        if self.is_wall() || other.is_wall() {
            Self::WALL
        } else {
            Self { marks: self.marks | other.marks, gate: other.gate.or(self.gate), ..self }
        }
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

    /// Whether it is stairs.
    pub fn is_stairs(self) -> bool {
        self.marks & mark::STAIRS != 0
    }

    /// Whether it is a shelter.
    pub fn is_shelter(self) -> bool {
        self.marks & mark::SHELTER != 0
    }

    /// The number of its key, if it holds one.
    pub fn key_number(self) -> Option<u8> {
        if let Some(Gate::Key(number)) = self.gate { Some(number) } else { None }
    }

    /// Its number, if it is a lock.
    pub fn lock_number(self) -> Option<u8> {
        if let Some(Gate::Lock(number)) = self.gate { Some(number) } else { None }
    }
}

#[inline(always)]
pub(crate) fn is_wall_value(value: f64) -> bool {
    value.is_nan() | (value == f64::INFINITY)
}
