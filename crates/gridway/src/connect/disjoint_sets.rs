//! Union-find.

/// The number of an item that was left out.
pub(super) const UNNUMBERED: u32 = u32::MAX;

/// Disjoint sets, each named by its least member.
pub(super) struct DisjointSets(Vec<u32>);

impl DisjointSets {
    pub fn new(len: usize) -> Self {
        Self((0..len as u32).collect())
    }

    #[inline]
    pub fn find(&mut self, mut item: u32) -> u32 {
        while self.0[item as usize] != item {
            self.0[item as usize] = self.0[self.0[item as usize] as usize];
            item = self.0[item as usize];
        }
        item
    }

    /// Joins two sets, and tells whether they were apart.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let a = self.find(a);
        let b = self.find(b);
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Numbers the sets of the items that `keep` accepts from 0, and gives the others [`UNNUMBERED`]. Returns
    /// the number of each item and the count of sets.
    pub fn number(self, mut keep: impl FnMut(usize) -> bool) -> (Vec<u32>, usize) {
        let mut numbers = self.0;
        let mut count = 0;
        for item in 0..numbers.len() {
            // A parent is never above its child, so it has its number by now.
            let parent = numbers[item] as usize;
            if parent != item {
                numbers[item] = numbers[parent];
            } else if keep(item) {
                numbers[item] = count as u32;
                count += 1;
            } else {
                numbers[item] = UNNUMBERED;
            }
        }
        (numbers, count)
    }
}
