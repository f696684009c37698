//! An escape in which a person and the fire each move one cell a tick, by sides: two waves over the same bit tiles.
//!
//! Both waves take cells from one set. The fire need not enter a cell that the person reached first, since the person
//! is then ahead of it everywhere beyond.

use std::convert::Infallible;

use super::bit_tiles::{Layout, Marked, Patch, Wave};
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::progress::{Pacer, Progress};
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::ground::terrain::mark;

/// The newest row of a [`Race`], which is all walls until cells are opened.
///
/// It is filled in stretches, which count from the left. The lowest bit is a stretch's first cell. The last stretch
/// may reach beyond the row, or lie wholly beyond it, and its bits must be 0 there.
pub struct RaceRow<'r> {
    open: &'r mut [[u64; 2]],
    burning: &'r mut [[u64; 2]],
    /// Where the row lies in its tiles.
    shift: usize,
}

impl RaceRow<'_> {
    /// The cells in a stretch.
    pub const STRETCH: usize = 16;

    /// Opens cells of a stretch.
    #[inline(always)]
    pub fn open(&mut self, stretch: usize, cells: u16) {
        Self::put(&mut self.open[stretch], cells, self.shift);
    }

    /// Sets open cells of a stretch on fire.
    #[inline(always)]
    pub fn ignite(&mut self, stretch: usize, cells: u16) {
        Self::put(&mut self.burning[stretch], cells, self.shift);
    }

    #[inline(always)]
    fn put([left, right]: &mut [u64; 2], cells: u16, shift: usize) {
        *left |= u64::from(cells & 0xff) << shift;
        *right |= u64::from(cells >> 8) << shift;
    }
}

/// A map as bits, with the buffers to race on it.
#[derive(Default)]
pub struct Race {
    rows: usize,
    cols: usize,
    layout: Layout,
    open: Vec<u64>,
    burning: Vec<u64>,
    exits: Vec<u64>,
    free: Vec<u64>,
    fire: Wave,
    person: Wave,
}

/// When and where a person first stands on an exit.
struct Finish {
    ticks: usize,
    exit: Cell,
}

impl Race {
    pub(crate) fn on(ground: &Ground<'_>) -> Self {
        let layout = Layout::new(ground.cols());
        Self {
            rows: ground.rows(),
            cols: ground.cols(),
            layout,
            open: layout.pack(ground, Marked::WithNone(mark::CLOSED)),
            burning: layout.pack(ground, Marked::WithAny(mark::FIRE)),
            ..Self::default()
        }
    }

    /// Starts an empty map whose rows will have `cols` cells. Memory is taken as rows arrive.
    pub fn begin(&mut self, cols: usize) {
        self.rows = 0;
        self.cols = cols;
        self.layout = Layout::new(cols);
        self.open.clear();
        self.burning.clear();
    }

    /// Adds a row below the others.
    #[inline]
    pub fn push_row(&mut self) -> RaceRow<'_> {
        let band = self.layout.band(self.rows);
        let shift = self.rows % 8 * 8;
        self.rows += 1;
        // The last pair of tiles may reach into the band below, but only with zeros.
        let tiles = self.layout.tiles(self.rows);
        self.open.resize(tiles, 0);
        self.burning.resize(tiles, 0);
        RaceRow { open: self.open[band..].as_chunks_mut().0, burning: self.burning[band..].as_chunks_mut().0, shift }
    }

    /// The ticks that a person at `start` needs to step off the map, if the fire lets them.
    pub fn time_to_edge(&mut self, start: Cell) -> Option<usize> {
        let Self { rows, cols, .. } = *self;
        let level = (0..cols).flat_map(|col| [Cell::new(0, col), Cell::new(rows - 1, col)]);
        self.set_exits(level.chain((0..rows).flat_map(|row| [Cell::new(row, 0), Cell::new(row, cols - 1)])));
        let Ok(finish) = self.run(start, |_| Ok::<(), Infallible>(()));
        finish.map(|finish| finish.ticks + 1)
    }

    pub(crate) fn set_exits(&mut self, exits: impl Iterator<Item = Cell>) {
        self.exits.clear();
        self.exits.resize(self.open.len(), 0);
        for exit in exits.map(|cell| self.layout.locate(cell)) {
            self.exits[exit.tile()] |= exit.cells;
        }
    }

    /// The fastest safe way from `start` to an exit.
    pub(crate) fn path(&mut self, start: Cell, progress: &Progress) -> Result<Option<Vec<Cell>>> {
        // Neighbours are reached at most a tick apart, so the tick modulo 3 tells which of them came first.
        let mut phases = vec![[0_u64; 3]; self.open.len()];
        let mut tick = 0;
        let mut pacer = Pacer::new(progress);
        let usual_ticks = self.rows + self.cols;
        let finish = self.run(start, |front| {
            for patch in front {
                phases[patch.tile()][tick % 3] |= patch.cells;
            }
            tick += 1;
            pacer.advance(front.len(), tick, usual_ticks)
        })?;
        let Some(finish) = finish else { return Ok(None) };
        let mut here = finish.exit;
        let mut path = vec![here];
        for tick in (0..finish.ticks).rev() {
            let reached_then = |&cell: &Cell| {
                cell.row < self.rows && cell.col < self.cols && {
                    let patch = self.layout.locate(cell);
                    phases[patch.tile()][tick % 3] & patch.cells != 0
                }
            };
            let mut neighbours = Direction::SIDES.into_iter().map(|side| side.neighbour(here));
            here = neighbours.find(reached_then).expect("a wave came from somewhere");
            path.push(here);
        }
        path.reverse();
        Ok(Some(path))
    }

    /// Runs the race to its end. `record` sees each of the person's fronts, and may stop it.
    fn run<E>(&mut self, start: Cell, mut record: impl FnMut(&[Patch]) -> Result<(), E>) -> Result<Option<Finish>, E> {
        let Self { layout, free, fire, person, .. } = self;
        free.clone_from(&self.open);
        fire.reset(free.len());
        person.reset(free.len());
        for (tile, &cells) in self.burning.iter().enumerate().filter(|&(_, &cells)| cells != 0) {
            fire.add(free, Patch::new(tile, cells));
        }
        person.add(free, layout.locate(start));
        let mut ticks = 0;
        while !person.front().is_empty() {
            record(person.front())?;
            for patch in person.front() {
                let out = patch.cells & self.exits[patch.tile()];
                if out != 0 {
                    let exit = layout.cells(Patch::new(patch.tile(), out)).next();
                    return Ok(exit.map(|exit| Finish { ticks, exit }));
                }
            }
            fire.tick(*layout, free);
            person.tick(*layout, free);
            ticks += 1;
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Map, Places, testing};

    #[test]
    fn agrees_with_the_general_search() {
        let mut race = Race::default();
        let mut escapes = 0;
        for seed in 0..2000 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let rows = testing::rows(rng, &[('#', 0.45), ('*', 0.01)]);
            let map = Map::from_rows(&rows).unwrap();
            let start = testing::open_cell(rng, &map);
            let shown = format!("seed {seed}, from {start}:\n{}", rows.join("\n"));

            // Arrival times, even empty ones, keep a query off the bit tiles.
            let never = Grid::new(map.rows(), map.cols(), vec![f64::NAN; map.ground().len()]).unwrap();
            let general = map.escape(start, Places::edge()).arrival(never).solve().unwrap();
            let time = general.people()[0].time();
            escapes += usize::from(time.is_some());

            race.begin(map.cols());
            for text in &rows {
                let mut row = race.push_row();
                for (col, symbol) in text.chars().enumerate() {
                    let stretch = col / RaceRow::STRETCH;
                    let bit = col % RaceRow::STRETCH;
                    row.open(stretch, u16::from(symbol != '#') << bit);
                    row.ignite(stretch, u16::from(symbol == '*') << bit);
                }
            }
            assert_eq!(race.time_to_edge(start).map(|ticks| ticks as f64), time, "{shown}");
            assert_eq!(map.escape(start, Places::edge()).solve().unwrap().people()[0].time(), time, "{shown}");
        }
        assert!((500..1900).contains(&escapes), "{escapes} escapes: the maps should go both ways");
    }
}
