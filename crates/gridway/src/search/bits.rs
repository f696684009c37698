//! Wavefronts over bit tiles. A block of 8 x 8 cells is one word, a row to a byte, and a tick touches only the blocks
//! on the front.

use crate::map::mark;
use crate::{Cell, Map};

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
/// A front of fewer tiles than this is taken to run in corridors.
const THIN: usize = 48;

/// Where cells lie among the tiles. Empty tiles all round take the place of tests for the edge.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Layout {
    pub stride: usize,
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

    pub fn locate(self, cell: Cell) -> (usize, u64) {
        (self.band(cell.row) + cell.col / 8, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// The cells one step from some cells of a tile: in it, and in the tiles on its four sides.
    #[inline(always)]
    fn reach(self, tile: usize, cells: u64) -> [(usize, u64); 5] {
        [
            (tile, (cells & !RIGHT) << 1 | (cells & !LEFT) >> 1 | cells << 8 | cells >> 8),
            (tile + 1, (cells & RIGHT) >> 7),
            (tile - 1, (cells & LEFT) << 7),
            (tile + self.stride, cells >> 56),
            (tile - self.stride, cells << 56),
        ]
    }

    /// The top left cell of a tile.
    #[inline(always)]
    pub fn corner(self, tile: usize) -> Cell {
        let band = (tile as u32 / self.stride as u32) as usize;
        Cell::new((band - 1) * 8, (tile - band * self.stride) * 8)
    }

    /// The cells of a map whose marks have any of the bits in `wanted`, or with `invert` none of them.
    pub fn pack(self, map: &Map<'_>, wanted: u8, invert: bool) -> Vec<u64> {
        let mut tiles = vec![0; self.tiles(map.rows())];
        let gather = |eight: [u8; 8]| {
            let hits = (u64::from_le_bytes(eight) & (LEFT * u64::from(wanted))) + LEFT * 0x7f;
            let ones = (hits >> 7 & LEFT) ^ (LEFT * u64::from(invert));
            ones.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        for (row, marks) in map.marks().chunks_exact(map.cols()).enumerate() {
            let (whole, rest) = marks.as_chunks::<8>();
            let (band, shift) = (&mut tiles[self.band(row)..], row % 8 * 8);
            for (tile, &eight) in band.iter_mut().zip(whole) {
                *tile |= gather(eight) << shift;
            }
            let mut last = [mark::WALL; 8];
            last[..rest.len()].copy_from_slice(rest);
            band[whole.len()] |= (gather(last) & ((1 << rest.len()) - 1)) << shift;
        }
        tiles
    }
}

/// The cells that a wave reached in its last tick.
#[derive(Default)]
pub(super) struct Wave {
    front: Vec<(u32, u64)>,
    spare: Vec<(u32, u64)>,
    /// What each tile gains in the tick under way; all zero between ticks.
    gains: Vec<u64>,
    gaining: Vec<u32>,
}

impl Wave {
    pub fn reset(&mut self, tiles: usize) {
        self.front.clear();
        if self.gains.len() < tiles {
            (self.gains, self.gaining) = (vec![0; tiles], vec![0; tiles + 1]);
        }
    }

    pub fn front(&self) -> &[(u32, u64)] {
        &self.front
    }

    /// Adds cells to the front, and takes them from `free`.
    pub fn add(&mut self, free: &mut [u64], tile: usize, cells: u64) {
        let fresh = cells & free[tile];
        if fresh != 0 {
            free[tile] ^= fresh;
            self.front.push((tile as u32, fresh));
        }
    }

    /// Moves the front one step by sides into `free`, and takes the new front from it.
    #[inline(always)]
    pub fn tick(&mut self, layout: Layout, free: &mut [u64]) {
        if self.front.len() < THIN { self.creep(layout, free) } else { self.surge(layout, free) }
    }

    /// For a wide front: what a tile gains from several sides is merged. No branches, as each would be a coin toss.
    #[inline(always)]
    fn surge(&mut self, layout: Layout, free: &mut [u64]) {
        let (gains, gaining) = (&mut self.gains[..free.len()], &mut self.gaining[..]);
        let mut count = 0;
        for &(tile, cells) in &self.front {
            for (tile, cells) in layout.reach(tile as usize, cells) {
                let fresh = cells & free[tile];
                free[tile] ^= fresh;
                gaining[count] = tile as u32;
                count += usize::from((fresh != 0) & (gains[tile] == 0));
                gains[tile] |= fresh;
            }
        }
        self.front.clear();
        self.front.extend(gaining[..count].iter().map(|&tile| (tile, std::mem::take(&mut gains[tile as usize]))));
    }

    /// For corridors: there is nothing to merge, and a cell seldom leaves its tile.
    #[inline(always)]
    fn creep(&mut self, layout: Layout, free: &mut [u64]) {
        self.spare.clear();
        for &(tile, cells) in &self.front {
            for (tile, cells) in layout.reach(tile as usize, cells) {
                let fresh = cells & free[tile];
                if fresh != 0 {
                    free[tile] ^= fresh;
                    self.spare.push((tile as u32, fresh));
                }
            }
        }
        std::mem::swap(&mut self.front, &mut self.spare);
    }
}
