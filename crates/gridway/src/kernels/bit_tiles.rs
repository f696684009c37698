//! Wavefronts over bit tiles. A block of 8 x 8 cells is one word, a row to a byte, and a tick touches only the blocks
//! on the front.

use crate::base::cell::Cell;
use crate::ground::Ground;

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
/// A front of fewer tiles than this is taken to run in corridors.
const THIN: usize = 48;

/// Some of the cells of one tile.
#[derive(Debug, Clone, Copy)]
pub(super) struct Patch {
    tile: u32,
    pub cells: u64,
}

impl Patch {
    #[inline(always)]
    pub fn new(tile: usize, cells: u64) -> Self {
        Self { tile: tile as u32, cells }
    }

    #[inline(always)]
    pub fn tile(self) -> usize {
        self.tile as usize
    }

    /// The patch with all cells of `free` that it can reach by sides without leaving its tile.
    #[inline(always)]
    pub fn spread_within(mut self, free: u64) -> Self {
        loop {
            let cells = self.cells | beside(self.cells) & free;
            if cells == self.cells {
                return self;
            }
            self.cells = cells;
        }
    }
}

/// The cells of a tile that share a side with some of its cells.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    (cells & !RIGHT) << 1 | (cells & !LEFT) >> 1 | cells << 8 | cells >> 8
}

/// Which cells to pack, by their marks.
#[derive(Clone, Copy)]
pub(super) enum Marked {
    WithAny(u8),
    WithNone(u8),
}

impl Marked {
    /// A bit for each of up to 64 cells that is marked so, with the first in the lowest.
    #[inline(always)]
    pub fn among(self, marks: &[u8]) -> u64 {
        let (whole, rest) = marks.as_chunks::<8>();
        let last = rest.iter().rfold(0, |bits, &marks| bits << 1 | self.among_eight([marks; 8]) & 1);
        whole.iter().rfold(last, |bits, &eight| bits << 8 | self.among_eight(eight))
    }

    #[inline(always)]
    fn among_eight(self, eight: [u8; 8]) -> u64 {
        let (wanted, flip) = match self {
            Self::WithAny(marks) => (marks, 0),
            Self::WithNone(marks) => (marks, LEFT),
        };
        // Adding 0x7f carries into the top bit of each byte that has a mark, and the product gathers those bits.
        let hits = (u64::from_le_bytes(eight) & (LEFT * u64::from(wanted))) + LEFT * 0x7f;
        let ones = (hits >> 7 & LEFT) ^ flip;
        ones.wrapping_mul(0x0102_0408_1020_4080) >> 56
    }
}

/// Where cells lie among the tiles. Empty tiles all round take the place of tests for the edge.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Layout {
    stride: usize,
}

impl Layout {
    pub fn new(cols: usize) -> Self {
        Self { stride: cols.div_ceil(8) + 1 }
    }

    pub fn tiles(self, rows: usize) -> usize {
        (rows.div_ceil(8) + 2) * self.stride
    }

    /// The first tile of the band that holds a row.
    pub fn band(self, row: usize) -> usize {
        (row / 8 + 1) * self.stride
    }

    pub fn locate(self, cell: Cell) -> Patch {
        Patch::new(self.band(cell.row) + cell.col / 8, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// The cells one step from some cells of a tile: in it, and in the tiles on its four sides.
    #[inline(always)]
    pub fn reach(self, patch: Patch) -> [(usize, u64); 5] {
        let tile = patch.tile();
        let cells = patch.cells;
        [
            (tile, beside(cells)),
            (tile + 1, (cells & RIGHT) >> 7),
            (tile - 1, (cells & LEFT) << 7),
            (tile + self.stride, cells >> 56),
            (tile - self.stride, cells << 56),
        ]
    }

    /// The cells of a patch, in reading order.
    #[inline(always)]
    pub fn cells(self, patch: Patch) -> impl Iterator<Item = Cell> {
        let band = (patch.tile / self.stride as u32) as usize;
        let top = (band - 1) * 8;
        let left = (patch.tile() - band * self.stride) * 8;
        let mut rest = patch.cells;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(Cell::new(top + bit / 8, left + bit % 8))
        })
    }

    /// The tiles of the ground, with a bit for each cell that is marked so.
    pub fn pack(self, ground: &Ground<'_>, marked: Marked) -> Vec<u64> {
        let mut tiles = vec![0; self.tiles(ground.rows())];
        for (row, marks) in ground.marks().chunks_exact(ground.cols()).enumerate() {
            let (whole, rest) = marks.as_chunks::<8>();
            let band = &mut tiles[self.band(row)..];
            let shift = row % 8 * 8;
            for (tile, &eight) in band.iter_mut().zip(whole) {
                *tile |= marked.among_eight(eight) << shift;
            }
            band[whole.len()] |= marked.among(rest) << shift;
        }
        tiles
    }
}

/// The cells that a wave reached in its last tick.
#[derive(Default)]
pub(super) struct Wave {
    front: Vec<Patch>,
    spare: Vec<Patch>,
    /// What each tile gains in the tick under way; all zero between ticks.
    gains: Vec<u64>,
    gaining: Vec<u32>,
}

impl Wave {
    pub fn reset(&mut self, tiles: usize) {
        self.front.clear();
        if self.gains.len() < tiles {
            self.gains = vec![0; tiles];
            self.gaining = vec![0; tiles + 1];
        }
    }

    pub fn front(&self) -> &[Patch] {
        &self.front
    }

    /// Adds cells to the front, and takes them from `free`.
    pub fn add(&mut self, free: &mut [u64], patch: Patch) {
        let tile = patch.tile();
        let fresh = patch.cells & free[tile];
        if fresh != 0 {
            free[tile] ^= fresh;
            self.front.push(Patch::new(tile, fresh));
        }
    }

    /// Moves the front one step by sides into `free`, and takes the new front from it.
    #[inline(always)]
    pub fn tick(&mut self, layout: Layout, free: &mut [u64]) {
        if self.front.len() < THIN { self.tick_thin(layout, free) } else { self.tick_wide(layout, free) }
    }

    /// For a wide front: what a tile gains from several sides is merged. No branches, as each would be a coin toss.
    #[inline(always)]
    fn tick_wide(&mut self, layout: Layout, free: &mut [u64]) {
        let gains = &mut self.gains[..free.len()];
        let gaining = &mut self.gaining[..];
        let mut count = 0;
        for &patch in &self.front {
            for (tile, cells) in layout.reach(patch) {
                let fresh = cells & free[tile];
                free[tile] ^= fresh;
                gaining[count] = tile as u32;
                count += usize::from((fresh != 0) & (gains[tile] == 0));
                gains[tile] |= fresh;
            }
        }
        self.front.clear();
        self.front.extend(
            gaining[..count].iter().map(|&tile| Patch { tile, cells: std::mem::take(&mut gains[tile as usize]) }),
        );
    }

    /// For corridors: there is nothing to merge, and a cell seldom leaves its tile.
    #[inline(always)]
    fn tick_thin(&mut self, layout: Layout, free: &mut [u64]) {
        self.spare.clear();
        for &patch in &self.front {
            for (tile, cells) in layout.reach(patch) {
                let fresh = cells & free[tile];
                if fresh != 0 {
                    free[tile] ^= fresh;
                    self.spare.push(Patch::new(tile, fresh));
                }
            }
        }
        std::mem::swap(&mut self.front, &mut self.spare);
    }
}
