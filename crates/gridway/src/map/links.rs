//! Which steps exist. One byte for each cell, a bit for each direction, spares searches all tests of edges, walls and
//! corners.

use super::{Map, mark};
use crate::search::memory::in_large_pages;
use crate::{Cell, Rules};

/// Rows down and columns right. Sides come first, and `dir ^ 1` is the opposite of `dir`.
pub(crate) const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// A move between two neighbouring cells.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub from: usize,
    pub to: usize,
    pub dir: usize,
}

impl Step {
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, dir: self.dir ^ 1 }
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.dir >= 4
    }

    /// The two cells that a diagonal passes between.
    #[inline(always)]
    pub fn flanks(self) -> [usize; 2] {
        let right = DIRECTIONS[self.dir].1;
        [self.from.wrapping_add_signed(right), self.to.wrapping_add_signed(-right)]
    }
}

/// The links of an open cell, given 1 for each open neighbour.
#[inline(always)]
fn links_among(open: [u8; 8], rules: Rules) -> u8 {
    let needed = rules.open_sides();
    let diagonal =
        |dir: usize, a: usize, b: usize| (open[dir] & u8::from((open[a].wrapping_add(open[b])) >= needed)) << dir;
    let sides = open[0] | open[1] << 1 | open[2] << 2 | open[3] << 3;
    sides | diagonal(4, 0, 2) | diagonal(5, 1, 3) | diagonal(6, 1, 2) | diagonal(7, 0, 3)
}

impl Map<'_> {
    /// What each direction adds to an index.
    #[inline(always)]
    pub(crate) fn offsets(&self) -> [isize; 8] {
        DIRECTIONS.map(|(down, right)| down * self.cols() as isize + right)
    }

    #[inline(always)]
    pub(crate) fn step(&self, from: usize, dir: usize) -> Step {
        let (down, right) = DIRECTIONS[dir];
        Step { from, to: from.wrapping_add_signed(down * self.cols() as isize + right), dir }
    }

    /// The steps that leave a cell.
    #[inline]
    pub(crate) fn steps(&self, from: usize) -> impl Iterator<Item = Step> + '_ {
        let mut left = self.links()[from];
        std::iter::from_fn(move || {
            let dir = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(self.step(from, dir))
        })
    }

    /// The open cells that share a side with a cell.
    pub(crate) fn sides(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.steps(index).take_while(|step| !step.is_diagonal()).map(|step| step.to)
    }

    pub(crate) fn step_between(&self, from: usize, to: usize) -> Step {
        self.steps(from).find(|step| step.to == to).expect("a path moves between linked cells")
    }

    pub(crate) fn links(&self) -> &[u8] {
        self.prepared.links.get_or_init(|| {
            let (cols, marks, rules) = (self.cols(), self.marks(), self.rules);
            let load = |line: &mut [u8], row: usize| match marks.get(row * cols..(row + 1) * cols) {
                Some(row) => {
                    line[1..].iter_mut().zip(row).for_each(|(open, m)| *open = u8::from(m & mark::CLOSED == 0));
                }
                None => line.fill(0),
            };
            let mut links = in_large_pages(vec![0; self.len()]);
            let mut lines = [(); 3].map(|()| vec![0_u8; cols + 2]);
            load(&mut lines[2], 0);
            for (row, links) in links.chunks_exact_mut(cols).enumerate() {
                lines.rotate_left(1);
                load(&mut lines[2], row + 1);
                let shifted = |down: isize, right: isize| &lines[(1 + down) as usize][(1 + right) as usize..][..cols];
                let (here, around) = (shifted(0, 0), DIRECTIONS.map(|(down, right)| shifted(down, right)));
                let around = around.map(|line| &line[..cols]);
                for (i, links) in links[..cols].iter_mut().enumerate() {
                    let open = std::array::from_fn(|dir| around[dir][i]);
                    *links = links_among(open, rules) & here[i].wrapping_neg();
                }
            }
            links
        })
    }

    /// Brings the links up to date around a cell that opened or closed.
    pub(super) fn patch_links(&mut self, changed: Cell) {
        let Some(mut links) = self.prepared.links.take() else { return };
        let shift = |cell: Cell, (down, right): (isize, isize)| {
            Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
        };
        for cell in DIRECTIONS.map(|dir| shift(changed, dir)).into_iter().chain([changed]) {
            if let Ok(index) = self.index(cell, "cell") {
                let open = DIRECTIONS.map(|dir| u8::from(self.is_open(shift(cell, dir))));
                links[index] = if self.is_open(cell) { links_among(open, self.rules) } else { 0 };
            }
        }
        self.prepared.links = links.into();
    }
}
