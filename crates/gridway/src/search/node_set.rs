//! Sets of nodes that are kept between searches.

/// A set of nodes, such as the goals of a search. Changing it costs what it held, not the size of the space.
#[derive(Default)]
pub(crate) struct NodeSet {
    holds: Vec<bool>,
    members: Vec<usize>,
}

impl NodeSet {
    /// Makes it hold just `members`, and tells for each of so many nodes whether it is one.
    pub fn assign(&mut self, nodes: usize, members: &[usize]) -> &[bool] {
        for node in self.members.drain(..) {
            self.holds[node] = false;
        }
        if self.holds.len() < nodes {
            self.holds = vec![false; nodes];
        }
        self.members.extend_from_slice(members);
        for &node in members {
            self.holds[node] = true;
        }
        &self.holds
    }
}
