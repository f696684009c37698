//! What the solvers are given, and what they give back.

use crate::ground::Ground;
use crate::ground::priced::Priced;

/// What everyone is linked to.
pub(super) enum Destination {
    /// Any of these cells.
    Exits(Vec<usize>),
    /// Linking people to one another is linking them to the first.
    FirstSite,
}

/// A checked query.
pub(super) struct Problem<'g> {
    pub ground: &'g Ground<'g>,
    pub marks: &'g [u8],
    pub priced: Priced,
    /// The cells of each person.
    pub sites: Vec<Vec<usize>>,
    destination: Destination,
    /// Whether each cell belongs to a site. Every network pays for those.
    pub in_site: Vec<bool>,
}

impl<'g> Problem<'g> {
    pub fn new(ground: &'g Ground<'g>, priced: Priced, sites: Vec<Vec<usize>>, destination: Destination) -> Self {
        let mut in_site = vec![false; ground.len()];
        for &index in sites.iter().flatten() {
            in_site[index] = true;
        }
        Self { ground, marks: ground.marks(), priced, sites, destination, in_site }
    }

    pub fn exits(&self) -> &[usize] {
        match &self.destination {
            Destination::Exits(cells) => cells,
            Destination::FirstSite => &self.sites[0],
        }
    }

    /// The sites that do not serve as the exit.
    pub fn sites_to_link(&self) -> &[Vec<usize>] {
        match self.destination {
            Destination::Exits(_) => &self.sites,
            Destination::FirstSite => &self.sites[1..],
        }
    }

    #[inline(always)]
    pub fn full_price(&self, index: usize) -> f64 {
        if self.priced.includes(self.marks[index]) { self.ground.costs.at(index) } else { 0.0 }
    }

    /// What a cell adds to a network that has the sites already.
    #[inline(always)]
    pub fn price(&self, index: usize) -> f64 {
        if self.in_site[index] { 0.0 } else { self.full_price(index) }
    }
}

/// What a solver claims, to be checked before it becomes the answer. Amounts leave out the sites' own cells.
pub(super) struct Plan {
    /// The cells that ways may use, besides the sites.
    pub usable: Vec<bool>,
    pub cost: f64,
    /// `None` if the cost is proven to be the least.
    pub lower_bound: Option<f64>,
}
