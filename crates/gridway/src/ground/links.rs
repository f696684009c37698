//! Links: single steps between any two cells.

use rustc_hash::FxHashMap;

use super::step::FIRST_LINK;
use crate::base::cell::Cell;

/// One step between any two cells, such as a lift, a bridge, a tunnel or a portal. It is priced as any other step of its
/// length is, and serves while both of its cells are open.
///
/// ```
/// use gridway::{Link, Map, Rank};
///
/// let mut map = Map::from_rows([".#."])?;
/// map.add_link(Link::new((0, 0), (0, 2)).length(5.0).one_way())?;
/// assert_eq!(map.route((0, 0), (0, 2)).solve()?.and_then(|route| route.total(&Rank::Cost)), Some(5.0));
/// assert_eq!(map.route((0, 2), (0, 0)).solve()?, None);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[must_use]
pub struct Link {
    pub(super) ends: [Cell; 2],
    pub(super) length: f64,
    pub(super) is_one_way: bool,
    pub(super) is_sealed: bool,
}

impl Link {
    /// A link of length 1, which people and fire cross both ways.
    pub fn new(from: impl Into<Cell>, to: impl Into<Cell>) -> Self {
        Self { ends: [from.into(), to.into()], length: 1.0, is_one_way: false, is_sealed: false }
    }

    /// Sets its length, in the unit of the cell size.
    pub fn length(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// Lets people cross only from its first cell to its second. That does not bind fire.
    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }

    /// Keeps fire from crossing.
    pub fn sealed(self) -> Self {
        Self { is_sealed: true, ..self }
    }
}

/// A link, as one of its cells sees it.
#[derive(Debug, Clone, Copy)]
pub(super) struct LinkEnd {
    pub other: usize,
    pub length: f64,
    pub number: u32,
    pub can_leave: bool,
    pub can_arrive: bool,
    is_sealed: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Links(FxHashMap<usize, Vec<LinkEnd>>);

impl Links {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn at(&self, index: usize) -> &[LinkEnd] {
        self.0.get(&index).map_or(&[], Vec::as_slice)
    }

    /// The cells that have any, in no order.
    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.keys().copied()
    }

    pub(super) fn add(&mut self, [from, to]: [usize; 2], link: Link) {
        // The numbers of each cell's links rise, so one beyond the last of both cells is free at both.
        let next_at = |index: usize| self.at(index).last().map_or(FIRST_LINK, |end| end.number + 1);
        let number = next_at(from).max(next_at(to));
        let Link { length, is_one_way, is_sealed, .. } = link;
        let end = |other, can_leave, can_arrive| LinkEnd { other, length, number, can_leave, can_arrive, is_sealed };
        self.0.entry(from).or_default().push(end(to, true, !is_one_way));
        self.0.entry(to).or_default().push(end(from, !is_one_way, true));
    }

    /// Removes all between two cells, and tells how many they were.
    pub(super) fn remove(&mut self, [first, second]: [usize; 2]) -> usize {
        let count = self.at(first).iter().filter(|end| end.other == second).count();
        for (index, other) in [(first, second), (second, first)] {
            if let Some(ends) = self.0.get_mut(&index) {
                ends.retain(|end| end.other != other);
                if ends.is_empty() {
                    self.0.remove(&index);
                }
            }
        }
        count
    }

    /// The cells of the first one-way link, if there is one.
    pub fn one_way(&self) -> Option<[usize; 2]> {
        let from_each = self
            .0
            .iter()
            .flat_map(|(&from, ends)| ends.iter().filter(|end| !end.can_arrive).map(move |end| [from, end.other]));
        from_each.min()
    }

    /// The links that fire crosses, all of which it crosses both ways.
    pub(super) fn for_fire(&self) -> Self {
        let crossed = |ends: &[LinkEnd]| -> Vec<LinkEnd> {
            ends.iter()
                .filter(|end| !end.is_sealed)
                .map(|&end| LinkEnd { can_leave: true, can_arrive: true, ..end })
                .collect()
        };
        Self(self.0.iter().map(|(&index, ends)| (index, crossed(ends))).filter(|(_, ends)| !ends.is_empty()).collect())
    }
}
