//! A number for each cell of a tile, and loops of fixed length over its lines that the compiler turns into vector
//! instructions.

/// The cells along each side of a tile.
pub(super) const SIDE: usize = 32;

/// Lines start a whole vector apart. The cell after the end of one lies in the padding before the next.
const STRIDE: usize = SIDE + 8;

/// A row or a column of a tile. Its cells are its lanes.
pub(super) type Line = [f64; SIDE];

/// Which cells of a line to take for each lane: the lane's own, or the one before or after it.
#[derive(Clone, Copy)]
pub(super) enum Shift {
    Before,
    Level,
    After,
}

impl Shift {
    pub const ALL: [Self; 3] = [Self::Before, Self::Level, Self::After];
}

/// A tile with the ring around it. Lines and lanes count from the ring, so 0 and `SIDE + 1` belong to that.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Plane(pub [f64; STRIDE * (SIDE + 2) + 8]);

impl Plane {
    pub const BLANK: Self = Self([f64::NAN; STRIDE * (SIDE + 2) + 8]);

    /// The position of a cell.
    #[inline(always)]
    pub fn at(line: usize, lane: usize) -> usize {
        line * STRIDE + 7 + lane
    }

    /// A line without its ends in the ring.
    #[inline(always)]
    pub fn line(&self, line: usize) -> &Line {
        self.shifted(line, Shift::Level)
    }

    #[inline(always)]
    pub fn shifted(&self, line: usize, shift: Shift) -> &Line {
        self.0[Self::at(line, shift as usize)..].first_chunk().expect("a line of the plane")
    }

    #[inline(always)]
    pub fn line_mut(&mut self, line: usize) -> &mut Line {
        self.0[Self::at(line, 1)..].first_chunk_mut().expect("a line of the plane")
    }

    #[inline(always)]
    pub fn transpose_from(&mut self, other: &Self) {
        for pair in (0..SIDE + 2).step_by(2) {
            for lane in (0..SIDE + 2).step_by(2) {
                let upper = other.two(pair, lane);
                let lower = other.two(pair + 1, lane);
                self.0[Self::at(lane, pair)..][..2].copy_from_slice(&[upper[0], lower[0]]);
                self.0[Self::at(lane + 1, pair)..][..2].copy_from_slice(&[upper[1], lower[1]]);
            }
        }
    }

    #[inline(always)]
    fn two(&self, line: usize, lane: usize) -> [f64; 2] {
        *self.0[Self::at(line, lane)..].first_chunk().expect("cells of the plane")
    }
}

/// The line with this value in each lane.
#[inline(always)]
pub(super) fn each(lane: impl Fn(usize) -> f64) -> Line {
    let mut line = [0.0; SIDE];
    for (at, value) in line.iter_mut().enumerate() {
        *value = lane(at);
    }
    line
}

/// The lesser of the two, or `old` if either is NaN.
#[inline(always)]
pub(super) fn lesser(new: f64, old: f64) -> f64 {
    if new < old { new } else { old }
}

/// A bit for each lane in which `new` is less.
#[inline(always)]
pub(super) fn improved(new: &Line, old: &Line) -> u64 {
    // A loop, as `fold` would be compiled apart from its caller, for the narrowest vectors.
    let mut lanes = 0;
    for at in 0..SIDE {
        lanes |= u64::from(new[at] < old[at]) << at;
    }
    lanes
}
