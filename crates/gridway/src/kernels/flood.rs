//! The cheapest ways by sides, where each cell is free or has one price: the free cells behind each count of priced
//! ones are flooded in turn.

use crate::base::error::Result;
use crate::base::memory::{per_cell, prefetch_around};
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::ground::priced::Priced;

// A cell is one word. Once it is reached, that holds the priced cells before it, then the side by which it was entered.
const DIRECTION_BITS: u32 = 3;
/// No side has this number.
const START: u32 = Direction::SIDES.len() as u32;
const UNSEEN_FREE: u32 = u32::MAX - 1;
const UNSEEN_PRICED: u32 = u32::MAX;

/// Up to this many cells, every count fits its word.
pub(super) const MOST_CELLS: usize = (UNSEEN_FREE >> DIRECTION_BITS) as usize - 1;
const REPORT_EVERY: usize = 1 << 18;

/// The prices of the cells.
pub(crate) struct Flood<'f> {
    pub ground: &'f Ground<'f>,
    pub priced: Priced,
    pub price: f64,
    /// Cells that are free all the same.
    pub exempt: &'f [usize],
}

/// The ways that a flood found.
pub(crate) struct Flooded {
    words: Vec<u32>,
    price: f64,
}

impl Flooded {
    #[inline(always)]
    pub fn is_reached(&self, index: usize) -> bool {
        self.words[index] < UNSEEN_FREE
    }

    /// The price of the cells before a cell; infinite if it was not reached.
    #[inline(always)]
    pub fn price(&self, index: usize) -> f64 {
        if self.is_reached(index) { f64::from(self.words[index] >> DIRECTION_BITS) * self.price } else { f64::INFINITY }
    }

    /// The direction from a reached cell back towards its start, unless it is one.
    pub fn way_back(&self, index: usize) -> Option<Direction> {
        let number = self.words[index] % (1 << DIRECTION_BITS);
        (number != START).then(|| Direction::from_number(number).opposite())
    }
}

impl Flood<'_> {
    /// Floods from `starts`, until all `wanted` cells are reached, if there are any, or ways cost more than `most`.
    pub fn run(&self, starts: &[usize], wanted: &[usize], most: f64, progress: &Progress) -> Result<Flooded> {
        let Self { ground, priced, price, exempt } = *self;
        let unseen = |&marks: &u8| UNSEEN_FREE + u32::from(price > 0.0 && priced.includes(marks));
        let mut words = per_cell(ground.marks().iter().map(unseen));
        for &index in exempt {
            words[index] = UNSEEN_FREE;
        }
        let adjacency = ground.adjacency();
        let cols = ground.cols();
        let offsets = Direction::SIDES.map(|side| side.offset(cols));

        // Each cell that is looked at is written to the ends of both lists, and stays where the count then moves on.
        let mut level = vec![0_u32; words.len() + 1];
        let mut next = vec![0_u32; words.len() + 1];
        let mut in_level = 0;
        let mut in_next = 0;
        for &start in starts {
            level[in_level] = start as u32;
            next[in_next] = start as u32;
            in_level += usize::from(words[start] == UNSEEN_FREE);
            in_next += usize::from(words[start] == UNSEEN_PRICED);
            words[start] = START;
        }
        let mut seen = 0;
        for paid in 0_u32.. {
            let mut head = 0;
            while head < in_level {
                let from = level[head] as usize;
                head += 1;
                if head.is_multiple_of(REPORT_EVERY) {
                    progress.report(seen + head, words.len())?;
                }
                if let Some(&soon) = level.get(head + 12) {
                    adjacency.prefetch(soon as usize);
                    prefetch_around(&words, soon as usize, cols);
                }
                // No branches here: on a cluttered map they would be mispredicted half of the time. A step that does
                // not exist stays on its cell, which has been reached.
                let open = adjacency.at(from);
                for (side, offset) in Direction::SIDES.into_iter().zip(offsets) {
                    let to = from.wrapping_add_signed(offset & -isize::from(open.contains(side)));
                    let word = words[to];
                    level[in_level] = to as u32;
                    next[in_next] = to as u32;
                    in_level += usize::from(word == UNSEEN_FREE);
                    in_next += usize::from(word == UNSEEN_PRICED);
                    let entered = paid << DIRECTION_BITS | side.number();
                    words[to] = std::hint::select_unpredictable(word >= UNSEEN_FREE, entered, word);
                }
            }
            if (seen + in_level) / REPORT_EVERY != seen / REPORT_EVERY {
                progress.report(seen, words.len())?;
            }
            seen += in_level;
            let found = !wanted.is_empty() && wanted.iter().all(|&index| words[index] < UNSEEN_FREE);
            if in_next == 0 || found || f64::from(paid + 1) * price > most {
                break;
            }
            std::mem::swap(&mut level, &mut next);
            in_level = in_next;
            in_next = 0;
        }
        Ok(Flooded { words, price })
    }
}
