//! The kinds of input, and their names.

use std::fmt;
use std::str::FromStr;

use crate::problem::Problem;

/// A kind of input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Family::about` describes each")]
pub enum Family {
    Tiny,
    Sparse,
    Random,
    Dense,
    Open,
    Border,
    NoFire,
    ManyFires,
    Sealed,
    Thin,
    Oblong,
    Maze,
    Spiral,
    Snake,
    Detour,
    SharedDoors,
    SeparateDoors,
    Limits,
}

impl Family {
    const ALL: [Self; 18] = [
        Self::Tiny,
        Self::Sparse,
        Self::Random,
        Self::Dense,
        Self::Open,
        Self::Border,
        Self::NoFire,
        Self::ManyFires,
        Self::Sealed,
        Self::Thin,
        Self::Oblong,
        Self::Maze,
        Self::Spiral,
        Self::Snake,
        Self::Detour,
        Self::SharedDoors,
        Self::SeparateDoors,
        Self::Limits,
    ];

    /// The families that a problem has.
    pub fn of(problem: Problem) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |family| match family {
            Self::NoFire | Self::ManyFires => problem.is_fire(),
            Self::Detour => problem == Problem::Forest,
            Self::SharedDoors | Self::SeparateDoors => problem == Problem::Jailbreak,
            Self::Border => problem != Problem::Forest,
            _ => true,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tiny => "tiny",
            Self::Sparse => "sparse",
            Self::Random => "random",
            Self::Dense => "dense",
            Self::Open => "open",
            Self::Border => "border",
            Self::NoFire => "no-fire",
            Self::ManyFires => "many-fires",
            Self::Sealed => "sealed",
            Self::Thin => "thin",
            Self::Oblong => "oblong",
            Self::Maze => "maze",
            Self::Spiral => "spiral",
            Self::Snake => "snake",
            Self::Detour => "detour",
            Self::SharedDoors => "shared-doors",
            Self::SeparateDoors => "separate-doors",
            Self::Limits => "limits",
        }
    }

    /// What its maps are like.
    pub fn about(self) -> &'static str {
        match self {
            Self::Tiny => "every legal map of a few cells, in order; the seed says where to start",
            Self::Sparse => "random, with few obstacles",
            Self::Random => "random, with some obstacles",
            Self::Dense => "random, with many obstacles",
            Self::Open => "a bare hall, crossed from corner to corner",
            Self::Border => "a start on the border",
            Self::NoFire => "no fire at all",
            Self::ManyFires => "half the map on fire, and a long way through the rest",
            Self::Sealed => "cells walled in on all sides",
            Self::Thin => "as narrow as the problem allows",
            Self::Oblong => "twice as long as wide",
            Self::Maze => "a maze",
            Self::Spiral => "one corridor that winds inwards",
            Self::Snake => "one corridor that winds to and fro: the longest answers",
            Self::Detour => "one piece of rubbish against a very long way round",
            Self::SharedDoors => "prisoners who do best to share doors",
            Self::SeparateDoors => "prisoners who do best to part",
            Self::Limits => "random, at the largest size",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Family {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|family| family.name() == name).ok_or("--list shows the families")
    }
}
