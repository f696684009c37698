//! What joins cells beyond the plane: seams, stairs and links.

use super::links::Links;

/// Which borders of a map are joined, as on a cylinder or a ring. Such a seam is no edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Wrap {
    /// None.
    #[default]
    Never,
    /// The first and the last column are neighbours.
    Cols,
    /// The first and the last row are neighbours.
    Rows,
    /// Both.
    Both,
}

impl Wrap {
    #[inline(always)]
    pub(crate) fn joins_cols(self) -> bool {
        match self {
            Self::Cols | Self::Both => true,
            Self::Never | Self::Rows => false,
        }
    }

    #[inline(always)]
    pub(crate) fn joins_rows(self) -> bool {
        match self {
            Self::Rows | Self::Both => true,
            Self::Never | Self::Cols => false,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Passages {
    pub wrap: Wrap,
    /// The length of a step between floors.
    pub flight: f64,
    /// Whether every open cell counts as stairs.
    pub is_volume: bool,
    pub links: Links,
}

impl Default for Passages {
    fn default() -> Self {
        Self { wrap: Wrap::Never, flight: 1.0, is_volume: false, links: Links::default() }
    }
}
