//! Options that take one of a few names.

use gridway::{Charge, Corners, Moves, Walk, Wrap};
use gridway_formats::HeightUnit;
use gridway_render::Ways;

use crate::diagnostic::{Diagnostic, Result};

/// The values of an option that takes one of a few names.
pub trait Choice: Copy + 'static {
    /// The option, in snake case.
    const OPTION: &'static str;

    /// Each name with its value.
    const VALUES: &'static [(&'static str, Self)];

    /// The names, in the order in which help lists them.
    fn names() -> Vec<&'static str> {
        Self::VALUES.iter().map(|&(name, _)| name).collect()
    }

    /// The value of a name.
    ///
    /// # Errors
    /// If there is no such name.
    fn named(given: &str) -> Result<Self> {
        if let Some(&(_, value)) = Self::VALUES.iter().find(|&&(name, _)| name == given) {
            return Ok(value);
        }
        let names = Self::names().join(", ");
        Err(Diagnostic::of_option(Self::OPTION, format!("must be one of {names}, not {given:?}")))
    }
}

impl Choice for Moves {
    const OPTION: &'static str = "moves";
    const VALUES: &'static [(&'static str, Self)] = &[("4", Self::Four), ("8", Self::Eight)];
}

impl Choice for Charge {
    const OPTION: &'static str = "charge";
    const VALUES: &'static [(&'static str, Self)] = &[("enter", Self::Enter), ("mean", Self::Mean)];
}

impl Choice for Corners {
    const OPTION: &'static str = "corners";
    const VALUES: &'static [(&'static str, Self)] =
        &[("forbid", Self::Forbid), ("cut", Self::Cut), ("squeeze", Self::Squeeze)];
}

impl Choice for Walk {
    const OPTION: &'static str = "walk";
    const VALUES: &'static [(&'static str, Self)] = &[("naismith", Self::Naismith), ("tobler", Self::Tobler)];
}

impl Choice for Wrap {
    const OPTION: &'static str = "wrap";
    const VALUES: &'static [(&'static str, Self)] =
        &[("cols", Self::Cols), ("rows", Self::Rows), ("both", Self::Both), ("none", Self::Never)];
}

impl Choice for HeightUnit {
    const OPTION: &'static str = "height_unit";
    const VALUES: &'static [(&'static str, Self)] = &[("m", Self::Metres), ("ft", Self::Feet), ("us-ft", Self::UsFeet)];
}

impl Choice for Ways {
    const OPTION: &'static str = "ways";
    const VALUES: &'static [(&'static str, Self)] = &[("fastest", Self::Fastest), ("latest", Self::Latest)];
}

/// What the unknown cells of a ROS map are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnknownCells {
    /// They cannot be entered.
    Wall,
    /// They are floor.
    Free,
}

impl Choice for UnknownCells {
    const OPTION: &'static str = "unknown";
    const VALUES: &'static [(&'static str, Self)] = &[("wall", Self::Wall), ("free", Self::Free)];
}
