//! Doors, hazards, stairs and other roles that are given beside an array.

use gridway::{Cell, Terrain};

use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;

/// What a cell can be besides floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A door.
    Door,
    /// A hazard that stays where it is.
    Hazard,
    /// A fire, which spreads.
    Fire,
    /// Stairs, which lead to those above and below.
    Stairs,
    /// A cell that no hazard enters.
    Shelter,
    /// The key with this number.
    Key(u8),
    /// The lock with this number.
    Lock(u8),
}

impl Role {
    /// The roles that have no number.
    pub const PLAIN: [Self; 5] = [Self::Door, Self::Hazard, Self::Fire, Self::Stairs, Self::Shelter];

    /// The option that lists the cells of this role.
    pub fn option(self) -> &'static str {
        match self {
            Self::Door => "doors",
            Self::Hazard => "hazard",
            Self::Fire => "fire",
            Self::Stairs => "stairs",
            Self::Shelter => "shelters",
            Self::Key(_) => "keys",
            Self::Lock(_) => "locks",
        }
    }

    pub(crate) fn terrain(self) -> Terrain {
        match self {
            Self::Door => Terrain::DOOR,
            Self::Hazard => Terrain::HAZARD,
            Self::Fire => Terrain::FIRE,
            Self::Stairs => Terrain::STAIRS,
            Self::Shelter => Terrain::SHELTER,
            Self::Key(number) => Terrain::key(number),
            Self::Lock(number) => Terrain::lock(number),
        }
    }

    /// Whether a cell has this role. A fire is not counted as a hazard too.
    pub fn is_held_by(self, terrain: Terrain) -> bool {
        match self {
            Self::Door => terrain.is_door(),
            Self::Hazard => terrain.is_hazard() && !terrain.is_fire(),
            Self::Fire => terrain.is_fire(),
            Self::Stairs => terrain.is_stairs(),
            Self::Shelter => terrain.is_shelter(),
            Self::Key(number) => terrain.key_number() == Some(number),
            Self::Lock(number) => terrain.lock_number() == Some(number),
        }
    }
}

/// How cells were picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    /// One by one, so that one on a wall is a mistake.
    Named,
    /// By a mask, such as a flood's, which may cover walls too.
    Mask,
}

/// The cells that are given a role.
#[derive(Debug, Clone)]
pub struct RoleCells {
    /// The role.
    pub role: Role,
    /// The cells.
    pub cells: Vec<Cell>,
    /// How they were picked.
    pub selection: Selection,
}

impl RoleCells {
    /// The cells on which the role takes effect, which are those that are no walls.
    ///
    /// # Errors
    /// If a cell that was named is a wall.
    pub fn off_walls(self, is_wall: impl Fn(Cell) -> bool, host: &impl Host) -> Result<Vec<Cell>> {
        let Self { role, mut cells, selection } = self;
        let Some(&first_wall) = cells.iter().find(|&&cell| is_wall(cell)) else { return Ok(cells) };
        if selection == Selection::Named {
            let cause = format!("{first_wall} is on a wall; move it, or give the cell a cost");
            return Err(Diagnostic::of_option(role.option(), cause).at_cell(first_wall));
        }
        cells.retain(|&cell| !is_wall(cell));
        if cells.is_empty() {
            let doubt = "the mask covers only walls, and so has no effect; give its cells a cost";
            host.warn(Diagnostic::of_option(role.option(), doubt));
        }
        Ok(cells)
    }
}
