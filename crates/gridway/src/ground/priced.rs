//! Which cells a network pays for.

use super::terrain::mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priced {
    AllCells,
    Doors,
}

impl Priced {
    /// Whether a cell with these marks is paid for, at its cost.
    #[inline(always)]
    pub fn includes(self, marks: u8) -> bool {
        let needed = match self {
            Self::AllCells => 0,
            Self::Doors => mark::DOOR,
        };
        marks & needed == needed
    }
}
