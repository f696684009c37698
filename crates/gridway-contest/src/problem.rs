//! The five formats: their alphabets and limits.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridway::Terrain;

use crate::symbols::{BUILDING_WALL, DOOR, FLOOR, FLOWER, FOREST_START, PRISON_WALL, PRISONER, RUBBISH};

/// A contest problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Problem {
    /// The fewest doors that let two prisoners out.
    Jailbreak,
    /// The walk through the least rubbish, and then past the least.
    Forest,
    /// Escapes from a burning building; the width comes before the height.
    Fire,
    /// One escape from a burning maze.
    FireMaze,
    /// Several of them.
    FireMazes,
}

/// The most cases that a file may hold, where it holds several.
pub(crate) const MOST_CASES: usize = 100;

impl Problem {
    /// All of them.
    pub const ALL: [Self; 5] = [Self::Jailbreak, Self::Forest, Self::Fire, Self::FireMaze, Self::FireMazes];

    /// The name, and the number under which judges list it.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Jailbreak => ["jailbreak", "9376"],
            Self::Forest => ["forest", "1445"],
            Self::Fire => ["fire", "5427"],
            Self::FireMaze => ["fire-maze", "4179"],
            Self::FireMazes => ["fire-mazes", "11624"],
        }
    }

    pub(crate) fn is_fire(self) -> bool {
        match self {
            Self::Jailbreak | Self::Forest => false,
            Self::Fire | Self::FireMaze | Self::FireMazes => true,
        }
    }

    /// Whether a file starts with its number of cases.
    pub fn has_count(self) -> bool {
        match self {
            Self::Jailbreak | Self::Fire | Self::FireMazes => true,
            Self::Forest | Self::FireMaze => false,
        }
    }

    /// Whether a case's header gives its width before its height.
    pub(crate) fn width_comes_first(self) -> bool {
        match self {
            Self::Fire => true,
            Self::Jailbreak | Self::Forest | Self::FireMaze | Self::FireMazes => false,
        }
    }

    /// How many people a legal case holds.
    pub(crate) fn people(self) -> usize {
        match self {
            Self::Jailbreak => 2,
            Self::Forest | Self::Fire | Self::FireMaze | Self::FireMazes => 1,
        }
    }

    /// The heights and widths that the problem allows.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Jailbreak => 2..=100,
            Self::Forest => 3..=50,
            Self::Fire | Self::FireMaze | Self::FireMazes => 1..=1000,
        }
    }

    /// The floor, the obstacle, the special cell and the person.
    pub(crate) fn alphabet(self) -> &'static [u8; 4] {
        match self {
            Self::Jailbreak => &[FLOOR, PRISON_WALL, DOOR, PRISONER],
            Self::Forest => &[FLOOR, RUBBISH, FLOWER, FOREST_START],
            Self::Fire => &[FLOOR, BUILDING_WALL, b'*', b'@'],
            Self::FireMaze | Self::FireMazes => &[FLOOR, BUILDING_WALL, b'F', b'J'],
        }
    }

    /// A wall, or rubbish in the forest.
    pub(crate) fn obstacle(self) -> u8 {
        self.alphabet()[1]
    }

    /// A door, the flower or a fire.
    pub(crate) fn special(self) -> u8 {
        self.alphabet()[2]
    }

    pub(crate) fn person(self) -> u8 {
        self.alphabet()[3]
    }

    pub(crate) fn terrain(self, symbol: u8) -> Terrain {
        if symbol == self.obstacle() {
            match self {
                Self::Forest => Terrain::HAZARD,
                Self::Jailbreak | Self::Fire | Self::FireMaze | Self::FireMazes => Terrain::WALL,
            }
        } else if symbol == self.special() {
            match self {
                Self::Jailbreak => Terrain::DOOR,
                Self::Forest => Terrain::FLOOR,
                Self::Fire | Self::FireMaze | Self::FireMazes => Terrain::FIRE,
            }
        } else {
            Terrain::FLOOR
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}

impl FromStr for Problem {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|problem| problem.names().contains(&text.to_lowercase().as_str())).ok_or_else(|| {
            let known = Self::ALL.map(|problem| format!("{problem} ({})", problem.names()[1]));
            format!("the problems are {}", known.join(", "))
        })
    }
}
