//! The cells and links that Python gives to a map, or changes on it.

use gridway::{Cell, Link, Terrain};
use gridway_app::{LoadedMap, Role};
use pyo3::prelude::*;

use crate::places::CellTuple;

/// The package's `Terrain` as a plain tuple: cost, door, hazard, fire, stairs, shelter, key and lock.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
#[expect(clippy::struct_excessive_bools, reason = "a cell can have any of the roles at once")]
pub struct GivenTerrain(f64, bool, bool, bool, bool, bool, Option<u8>, Option<u8>);

impl GivenTerrain {
    pub fn with_cost(mut self, cost: f64) -> Self {
        self.0 = cost;
        self
    }

    fn roles(self) -> Vec<Role> {
        let Self(_, door, hazard, fire, stairs, shelter, key, lock) = self;
        let plain = [
            (Role::Door, door),
            (Role::Hazard, hazard),
            (Role::Fire, fire),
            (Role::Stairs, stairs),
            (Role::Shelter, shelter),
        ];
        let given = plain.into_iter().filter_map(|(role, is_given)| is_given.then_some(role));
        given.chain(key.map(Role::Key)).chain(lock.map(Role::Lock)).collect()
    }
}

impl From<Terrain> for GivenTerrain {
    fn from(terrain: Terrain) -> Self {
        Self(
            terrain.cost(),
            terrain.is_door(),
            terrain.is_hazard(),
            terrain.is_fire(),
            terrain.is_stairs(),
            terrain.is_shelter(),
            terrain.key_number(),
            terrain.lock_number(),
        )
    }
}

/// The package's `Edit`: a cell, and what it becomes.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
pub struct Edit(pub CellTuple, pub GivenTerrain);

impl Edit {
    /// The edit that gives a cell this terrain.
    pub fn to(cell: Cell, terrain: Terrain) -> Self {
        Self(CellTuple(cell), terrain.into())
    }

    /// Returns the edit that undoes it.
    pub fn apply(self, map: &mut LoadedMap<'_>) -> gridway_app::Result<Self> {
        let Self(CellTuple(cell), terrain) = self;
        let before = map.map().get(cell).unwrap_or(Terrain::WALL);
        map.set(cell, terrain.0, &terrain.roles())?;
        Ok(Self::to(cell, before))
    }
}

/// The package's `Link`.
#[derive(FromPyObject)]
pub struct GivenLink {
    start: CellTuple,
    end: CellTuple,
    length: f64,
    one_way: bool,
    sealed: bool,
}

impl GivenLink {
    pub fn link(&self) -> Link {
        let mut link = Link::new(self.start, self.end).length(self.length);
        if self.one_way {
            link = link.one_way();
        }
        if self.sealed {
            link = link.sealed();
        }
        link
    }
}
