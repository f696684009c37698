//! A map at the resolution of a picture: blocks of cells, each with one cell that speaks for it.

use gridway::{Cell, Map, Terrain};

pub(crate) struct Block {
    /// The open cell nearest the middle, if there is one.
    pub sample: Cell,
    /// The shares of its cells that are walls, and that a radius closes.
    pub walls: f32,
    pub tight: f32,
    /// The roles of all its cells, so that a single door or fire still shows.
    pub roles: Terrain,
}

pub(crate) struct View<'a> {
    pub map: &'a Map<'a>,
    /// The cells along the side of a block.
    pub factor: usize,
    pub rows: usize,
    pub cols: usize,
    pub blocks: Vec<Block>,
}

impl<'a> View<'a> {
    pub fn new(map: &'a Map<'a>, factor: usize) -> Self {
        let (rows, cols) = (map.rows().div_ceil(factor), map.cols().div_ceil(factor));
        let block = |index: usize| {
            let (top, left) = (index / cols * factor, index % cols * factor);
            let (down, across) = (top..map.rows().min(top + factor), left..map.cols().min(left + factor));
            let (middle, share) =
                (Cell::new(top + down.len() / 2, left + across.len() / 2), 1.0 / (down.len() * across.len()) as f32);
            let (mut block, mut nearest) =
                (Block { sample: middle, walls: 0.0, tight: 0.0, roles: Terrain::FLOOR }, usize::MAX);
            for cell in down.flat_map(|row| across.clone().map(move |col| Cell::new(row, col))) {
                let (terrain, away) = (
                    map.get(cell).unwrap_or(Terrain::WALL),
                    cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col),
                );
                if terrain.is_wall() {
                    block.walls += share;
                } else if map.is_open(cell) {
                    block.roles = block.roles.with_role(terrain);
                    if away < nearest {
                        (block.sample, nearest) = (cell, away);
                    }
                } else {
                    block.tight += share;
                }
            }
            block
        };
        Self { map, factor, rows, cols, blocks: (0..rows * cols).map(block).collect() }
    }

    pub fn block_of(&self, cell: Cell) -> usize {
        cell.row / self.factor * self.cols + cell.col / self.factor
    }

    /// A value for each block; NaN where it has no open cell.
    pub fn sample(&self, value: impl Fn(Cell) -> Option<f64>) -> Vec<f64> {
        let open = |block: &Block| value(block.sample).filter(|_| self.map.is_open(block.sample)).unwrap_or(f64::NAN);
        self.blocks.iter().map(open).collect()
    }

    /// How much taller than wide a cell is.
    pub fn aspect(&self) -> f64 {
        let (width, height) = self.map.cell_size(self.map.rows() / 2);
        (height / width).clamp(0.1, 10.0)
    }
}
