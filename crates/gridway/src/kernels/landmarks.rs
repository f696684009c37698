//! Distances from a few far-flung cells. No way between two cells is shorter than the difference of their distances
//! from a third, which steers a search round dead ends that a straight line knows nothing of.

pub(super) const COUNT: usize = 8;
/// Distances are whole numbers, with a diagonal rounded down, so that the bound is exact and consistent. A diagonal
/// stays shorter than two straight steps, as it is in jump point search.
pub(super) const STRAIGHT: f64 = 1024.0;
/// Distances count from 1, which leaves this for walls.
pub(super) const WALL: i32 = 0;

#[derive(Debug, Clone)]
pub(crate) struct Landmarks(pub(super) Vec<[i32; COUNT]>);

impl Landmarks {
    /// Whether the cell was open when the distances were found. Closing cells only lengthens ways, so they hold as
    /// long as no other cell is open.
    pub(super) fn knows(&self, index: usize) -> bool {
        self.0[index][0] != WALL
    }

    /// A length, in cells, that no way between the two is below.
    #[inline(always)]
    pub fn lower_bound(&self, from: usize, to: usize) -> f64 {
        let gaps = self.0[from].iter().zip(&self.0[to]).map(|(a, b)| (a - b).abs());
        f64::from(gaps.fold(0, i32::max)) / STRAIGHT
    }
}
