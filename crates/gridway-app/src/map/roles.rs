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

    /// The terrain of a cell once it has this role too.
    ///
    /// # Errors
    /// If it would take the place of another key or lock.
    pub(super) fn added_to(self, terrain: Terrain, cell: Cell) -> Result<Terrain> {
        let is_numbered = |role: Self| matches!(role, Self::Key(_) | Self::Lock(_));
        if is_numbered(self) && Self::of(terrain).any(|held| is_numbered(held) && held != self) {
            let cause = format!("{cell} has another key or lock already, and a cell holds only one");
            return Err(Diagnostic::of_option(self.option(), cause).at_cell(cell));
        }
        Ok(terrain.with_role(self.terrain()))
    }

    /// The roles of a cell. A fire is not counted as a hazard too.
    pub(super) fn of(terrain: Terrain) -> impl Iterator<Item = Self> {
        let held = [
            terrain.is_door().then_some(Self::Door),
            (terrain.is_hazard() && !terrain.is_fire()).then_some(Self::Hazard),
            terrain.is_fire().then_some(Self::Fire),
            terrain.is_stairs().then_some(Self::Stairs),
            terrain.is_shelter().then_some(Self::Shelter),
            terrain.key_number().map(Self::Key),
            terrain.lock_number().map(Self::Lock),
        ];
        held.into_iter().flatten()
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
