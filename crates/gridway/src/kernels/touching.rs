//! Whether two sets of cells are joined by open cells that touch.
//!
//! Both sets flood in turn, 64 cells of a row at a time, so the work is that of the smaller side. Marks are only read
//! where a flood comes.

use std::collections::VecDeque;

use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::terrain::mark;

const WIDTH: usize = u64::BITS as usize;

/// How two cells must touch to be joined.
#[derive(Clone, Copy)]
pub(super) enum Contact {
    Sides,
    /// At a side or just at a corner.
    Corners,
}

/// Some cells in a stretch of a row. The lowest bit is the stretch's first cell.
#[derive(Clone, Copy)]
struct Patch {
    row: usize,
    stretch: usize,
    cells: u64,
}

/// The open cells of each stretch, packed when first asked for.
struct OpenCells<'g> {
    ground: &'g Ground<'g>,
    stretches: usize,
    words: Vec<u64>,
    is_packed: Vec<bool>,
}

impl<'g> OpenCells<'g> {
    fn new(ground: &'g Ground<'g>) -> Self {
        let stretches = ground.cols().div_ceil(WIDTH);
        let words = stretches * ground.rows();
        Self { ground, stretches, words: vec![0; words], is_packed: vec![false; words] }
    }

    fn number(&self, patch: Patch) -> usize {
        patch.row * self.stretches + patch.stretch
    }

    fn around(&mut self, patch: Patch) -> u64 {
        let number = self.number(patch);
        if !std::mem::replace(&mut self.is_packed[number], true) {
            let cols = self.ground.cols();
            let marks = &self.ground.marks()[patch.row * cols..][..cols][patch.stretch * WIDTH..];
            let mut open = [0_u8; WIDTH];
            for (open, marks) in open.iter_mut().zip(marks) {
                *open = u8::from(marks & mark::CLOSED == 0);
            }
            // The product gathers the lowest bit of each of eight bytes in its top byte.
            let gather = |bytes: [u8; 8]| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            self.words[number] = u64::from_le_bytes(std::array::from_fn(|byte| gather(open.as_chunks().0[byte])));
        }
        self.words[number]
    }
}

struct Flood {
    reached: Vec<u64>,
    front: VecDeque<Patch>,
}

impl Flood {
    fn from_cells(indices: &[usize], open: &mut OpenCells<'_>) -> Self {
        let mut flood = Self { reached: vec![0; open.words.len()], front: VecDeque::new() };
        for &index in indices {
            let Cell { row, col, .. } = open.ground.cell(index);
            flood.enter(Patch { row, stretch: col / WIDTH, cells: 1 << (col % WIDTH) }, open);
        }
        flood
    }

    /// Takes the runs of open cells in which the patch has a new one. It may lie off the map.
    #[inline]
    fn enter(&mut self, patch: Patch, open: &mut OpenCells<'_>) {
        if patch.cells == 0 || patch.row >= open.ground.rows() || patch.stretch >= open.stretches {
            return;
        }
        let reached = &mut self.reached[open.number(patch)];
        let free = open.around(patch) & !*reached;
        let entered = patch.cells & free;
        if entered != 0 {
            let leftward = to_ends_of_runs(entered.reverse_bits(), free.reverse_bits()).reverse_bits();
            let cells = to_ends_of_runs(entered, free) | leftward;
            *reached |= cells;
            self.front.push_back(Patch { cells, ..patch });
        }
    }

    fn spread(&mut self, patch: Patch, contact: Contact, open: &mut OpenCells<'_>) {
        let Patch { stretch, cells, .. } = patch;
        for row in [patch.row.wrapping_sub(1), patch.row, patch.row + 1] {
            let sideways = match contact {
                Contact::Sides if row != patch.row => 0,
                Contact::Sides | Contact::Corners => cells,
            };
            self.enter(Patch { row, stretch, cells: cells | sideways << 1 | sideways >> 1 }, open);
            self.enter(Patch { row, stretch: stretch.wrapping_sub(1), cells: sideways << (WIDTH - 1) }, open);
            self.enter(Patch { row, stretch: stretch + 1, cells: sideways >> (WIDTH - 1) }, open);
        }
    }
}

/// Extends some of the `free` bits upward to the ends of their runs, which a carry passes through.
fn to_ends_of_runs(bits: u64, free: u64) -> u64 {
    bits | (free & !free.wrapping_add(bits))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Joined,
    Apart,
}

/// The floods from two sets of cells.
pub(super) struct Floods<'g> {
    open: OpenCells<'g>,
    contact: Contact,
    /// The one whose turn it is comes first.
    sides: [Flood; 2],
}

impl<'g> Floods<'g> {
    pub fn new(ground: &'g Ground<'g>, first: &[usize], second: &[usize], contact: Contact) -> Self {
        let mut open = OpenCells::new(ground);
        let sides = [first, second].map(|indices| Flood::from_cells(indices, &mut open));
        Self { open, contact, sides }
    }

    /// Floods for so many turns, or until the outcome is known.
    pub fn advance(&mut self, turns: usize) -> Option<Outcome> {
        for _ in 0..turns {
            let [flood, other] = &mut self.sides;
            let Some(patch) = flood.front.pop_front() else { return Some(Outcome::Apart) };
            if patch.cells & other.reached[self.open.number(patch)] != 0 {
                return Some(Outcome::Joined);
            }
            flood.spread(patch, self.contact, &mut self.open);
            self.sides.swap(0, 1);
        }
        None
    }
}

/// Whether any of the first cells is joined to any of the second, if only by corners.
pub(crate) fn are_joined(ground: &Ground<'_>, first: &[usize], second: &[usize], progress: &Progress) -> Result<bool> {
    const REPORT_EVERY: usize = 1 << 16;
    let mut floods = Floods::new(ground, first, second, Contact::Corners);
    let mut turns = 0;
    loop {
        if let Some(outcome) = floods.advance(REPORT_EVERY) {
            return Ok(outcome == Outcome::Joined);
        }
        turns += REPORT_EVERY;
        progress.report(turns, floods.open.words.len())?;
    }
}
