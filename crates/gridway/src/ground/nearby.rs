//! Facts about each cell that follow from the marks within some length of it, on its own floor and round any seam.

use std::ops::RangeInclusive;

use super::Ground;
use super::direction::Direction::{East, North, South};
use super::passages::Wrap;
use super::proximity::Patch;
use crate::base::cell::Cell;

/// How far cells bear on one another.
#[derive(Clone, Copy)]
struct Reach {
    rows: isize,
    cols: isize,
}

/// A rectangle, by the rows and columns that it lies down and to the right of a cell. Round a seam it may hold a cell
/// twice.
struct Window {
    origin: Cell,
    down: RangeInclusive<isize>,
    right: RangeInclusive<isize>,
}

impl Window {
    fn offsets(&self) -> impl Iterator<Item = (isize, isize)> + '_ {
        self.down.clone().flat_map(|down| self.right.clone().map(move |right| (down, right)))
    }

    fn width(&self) -> usize {
        (self.right.end() - self.right.start() + 1) as usize
    }

    /// The position of an offset among [`Self::offsets`].
    fn position(&self, (down, right): (isize, isize)) -> usize {
        (down - self.down.start()) as usize * self.width() + (right - self.right.start()) as usize
    }
}

impl Ground<'_> {
    /// What `derive` gives each cell, if no cell bears on one beyond `length`.
    pub(super) fn derive_everywhere<T: Copy>(
        &self,
        length: f64,
        derive: impl Fn(&Self, &Patch<'_>) -> Vec<T>,
    ) -> Vec<T> {
        let of_floor = |(floor, marks): (usize, &[u8])| {
            if self.passages.wrap == Wrap::Never {
                return derive(self, &Patch { marks, cols: self.cols(), top: 0 });
            }
            let whole = Window {
                origin: self.cell(floor * marks.len()),
                down: 0..=self.rows() as isize - 1,
                right: 0..=self.cols() as isize - 1,
            };
            self.derive_in(&whole, self.reach(length), &derive)
        };
        let mut floors = self.plain_marks.chunks(self.shape().cells_a_floor()).enumerate().map(of_floor);
        let mut derived = floors.next().expect("a floor");
        derived.extend(floors.flatten());
        derived
    }

    /// The same for just the cells that a change to `centre` bears on, with their indices. Some may come twice.
    pub(super) fn derive_around<T: Copy>(
        &self,
        centre: Cell,
        length: f64,
        derive: impl Fn(&Self, &Patch<'_>) -> Vec<T>,
    ) -> Vec<(usize, T)> {
        let reach = self.reach(length);
        let window = self.widened(&Window { origin: centre, down: 0..=0, right: 0..=0 }, reach);
        self.indices_in(&window).zip(self.derive_in(&window, reach, derive)).collect()
    }

    /// A cell and those around it.
    pub(super) fn around(&self, centre: Cell) -> Vec<usize> {
        self.indices_in(
            &self.widened(&Window { origin: centre, down: 0..=0, right: 0..=0 }, Reach { rows: 1, cols: 1 }),
        )
        .collect()
    }

    fn reach(&self, length: f64) -> Reach {
        let shortest = &self.spacing.shortest;
        let cells_within = |step: f64, all: usize| ((length / step) as usize).min(all) as isize + 1;
        Reach {
            rows: cells_within(shortest[South].min(shortest[North]), self.rows()),
            cols: cells_within(shortest[East], self.cols()),
        }
    }

    fn derive_in<T: Copy>(
        &self,
        window: &Window,
        reach: Reach,
        derive: impl Fn(&Self, &Patch<'_>) -> Vec<T>,
    ) -> Vec<T> {
        let read = self.widened(window, reach);
        let marks: Vec<u8> = self.indices_in(&read).map(|index| self.plain_marks[index]).collect();
        let top = read.origin.row.saturating_add_signed(*read.down.start());
        let derived = derive(self, &Patch { marks: &marks, cols: read.width(), top });
        window.offsets().map(|offset| derived[read.position(offset)]).collect()
    }

    /// It ends at a border, but goes on round a seam.
    fn widened(&self, window: &Window, reach: Reach) -> Window {
        let widen = |range: &RangeInclusive<isize>, by: isize, at: usize, all: usize, wraps: bool| {
            let wide = range.start() - by..=range.end() + by;
            if wraps { wide } else { (*wide.start()).max(-(at as isize))..=(*wide.end()).min((all - 1 - at) as isize) }
        };
        let Window { origin, ref down, ref right } = *window;
        let wrap = self.passages.wrap;
        Window {
            origin,
            down: widen(down, reach.rows, origin.row, self.rows(), wrap.joins_rows()),
            right: widen(right, reach.cols, origin.col, self.cols(), wrap.joins_cols()),
        }
    }

    fn indices_in<'w>(&'w self, window: &'w Window) -> impl Iterator<Item = usize> + 'w {
        window
            .offsets()
            .map(|(down, right)| self.index(self.shifted(window.origin, down, right).expect("a cell of the map")))
    }
}
