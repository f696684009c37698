//! Where a route starts and ends.

/// Open cells, and the outside for at most one of the two ends. Neither end is empty.
pub(crate) struct RouteEnds {
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub from_edge: bool,
    pub to_edge: bool,
    /// Whether starting costs make some ends dearer than others.
    pub are_unequal: bool,
}
