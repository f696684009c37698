//! What a format's module reads from a file of places.

use gridway::{Cell, Places};

/// The places that one argument stands for.
#[derive(Clone, Debug, Default)]
pub struct PlaceList {
    /// In order; those of a raster in reading order.
    pub places: Places,
    /// For a raster, its cells by value, in the order in which the values first appear.
    pub sites: Vec<Vec<Cell>>,
    /// Whether the places are the cells of a raster. Only those may be closed, and the caller skips or refuses them.
    pub is_area: bool,
}

impl From<Places> for PlaceList {
    fn from(places: Places) -> Self {
        Self { places, sites: Vec::new(), is_area: false }
    }
}
