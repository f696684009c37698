//! One visit to a tile: sweep its rows down and up, then its columns, until nothing changes.

use std::ops::Range;

use super::line::{Face, Line, Plane, each, improved, lesser};
use super::shared::Window;
use crate::grid::Store;
use crate::map::{DIRECTIONS, Spacing};
use crate::search::Spread;
use crate::search::memory::prefetch;
use crate::{Cell, Grid, Moves};

pub(super) const SIDE: usize = 32;
/// The work of loading and storing a tile, and of relaxing a line; a unit is about a nanosecond and a half.
const VISIT_WORK: usize = 1600;
const LINE_WORK: usize = 20;
/// The bits of the lines of the tile itself.
const INNER: u64 = ((1 << SIDE) - 1) << 1;

/// For each face, way and shift: the direction from a cell back to the one that a sweep takes its value from.
const BACK: [[[usize; 3]; 2]; 2] = [[[5, 3, 7], [6, 2, 4]], [[5, 1, 6], [7, 0, 4]]];

pub(super) struct Visit {
    /// The least value that improves a cell of the neighbour in each direction; infinite if none does.
    pub offers: [f64; 8],
    /// The cells reached for the first time.
    pub reached: usize,
    pub work: usize,
}

#[derive(Clone)]
#[repr(align(64))]
struct Sweep {
    /// The prices into each line, worked out when first needed.
    prices: [[Line; 3]; SIDE + 2],
    priced: u64,
    /// The length of each lane's step, at each shift. Kept in memory, they load as whole vectors.
    lengths: [Line; 3],
    /// The lines that changed since this sweep last went on from them.
    pending: u64,
}

pub(super) struct Tile {
    faces: Vec<Face>,
    /// For each face, the sweep to higher lines and that to lower ones.
    sweeps: Vec<Sweep>,
    /// The lines of each face that changed in this visit.
    changed: [u64; 2],
    corner: Cell,
    work: usize,
}

impl Tile {
    #[allow(clippy::large_stack_arrays, reason = "once for each thread, on the way to the heap")]
    pub fn new(spacing: &Spacing) -> Self {
        let [values, costs, floors, heights, friction, slowdown] = [Plane::BLANK; 6];
        let faces = vec![Face { values, costs, floors, heights, friction, slowdown }; 2];
        let sweep = |back: &[usize; 3]| {
            let lengths = back.map(|dir| [spacing.of_row(0)[dir]; SIDE]);
            Sweep { prices: [[[0.0; SIDE]; 3]; SIDE + 2], priced: 0, lengths, pending: 0 }
        };
        let sweeps = BACK.as_flattened().iter().map(sweep).collect();
        Self { faces, sweeps, changed: [0; 2], corner: Cell::new(0, 0), work: 0 }
    }

    pub fn visit(
        &mut self,
        spread: &Spread<'_>,
        window: &mut Window<'_>,
        seeded: bool,
        upcoming: Option<Cell>,
    ) -> Visit {
        visit(self, spread, window, seeded, upcoming)
    }

    #[inline(always)]
    fn load(&mut self, spread: &Spread<'_>, window: &Window<'_>) {
        let (map, extent, [by_rows, by_cols]) = (spread.map(), window.extent(), &mut self.faces[..]) else {
            unreachable!()
        };
        let (corner, rows, cols) = &extent;
        self.corner = *corner;
        if rows.len().min(cols.len()) < SIDE + 2 {
            by_rows.values = Plane::BLANK;
        }
        copy(
            &mut by_rows.values,
            &extent,
            #[inline(always)]
            |row, skip, out| out.copy_from_slice(&window.read(row)[skip..][..out.len()]),
        );
        by_cols.values.transpose_from(&by_rows.values);
        let first = |row: usize| row * map.cols() + cols.start;
        let heights = map.heights.as_ref().map(|(heights, _)| heights);
        for (grid, plane, turned) in [
            (Some(&map.costs).filter(|costs| costs.uniform_value().is_none()), &mut by_rows.costs, &mut by_cols.costs),
            (heights, &mut by_rows.heights, &mut by_cols.heights),
            (map.friction.as_ref(), &mut by_rows.friction, &mut by_cols.friction),
            (map.slowdown.as_ref(), &mut by_rows.slowdown, &mut by_cols.slowdown),
        ] {
            if let Some(grid) = grid {
                copy(
                    plane,
                    &extent,
                    #[inline(always)]
                    |row, skip, out| grid.read_into(first(row) + skip, out),
                );
                turned.transpose_from(plane);
            }
        }
        if let Some(limits) = spread.limits {
            copy(
                &mut by_rows.floors,
                &extent,
                #[inline(always)]
                |row, skip, out| out.copy_from_slice(&limits.arrival[first(row) + skip..][..out.len()]),
            );
            for (floor, value) in by_rows.floors.0.iter_mut().zip(&by_rows.values.0) {
                *floor = if value.is_nan() { f64::INFINITY } else { -limits.before(*floor) };
            }
            by_cols.floors.transpose_from(&by_rows.floors);
        }
    }

    /// The line `to` of a face as the line before it in a sweep would make it.
    #[inline(always)]
    fn step(&mut self, spread: &Spread<'_>, face: usize, way: usize, to: usize) -> Line {
        let (map, sweep, from) = (spread.map(), &mut self.sweeps[2 * face + way], to + 2 * way - 1);
        let diagonals = map.rules.moves == Moves::Eight;
        self.work += LINE_WORK;
        if sweep.priced >> to & 1 == 0 {
            sweep.priced |= 1 << to;
            for shift in if diagonals { 0..3 } else { 1..2 } {
                if map.spacing.varies() {
                    for (lane, length) in sweep.lengths[shift].iter_mut().enumerate() {
                        let row = (self.corner.row + if face == 0 { to } else { lane + 1 }).saturating_sub(1);
                        *length = map.spacing.of_row(row)[BACK[face][way][shift]];
                    }
                }
                sweep.prices[to][shift] = self.faces[face].prices(spread, (from, to), shift, &sweep.lengths[shift]);
            }
        }
        self.faces[face].relaxed(spread, (from, to), &sweep.prices[to], diagonals)
    }

    /// Sweeps a face both ways, then passes the changes on to the other.
    #[inline(always)]
    fn sweep_face(&mut self, spread: &Spread<'_>, face: usize) {
        let mut lanes = [0_u64; SIDE + 2];
        for way in 0..2 {
            let sources = if way == 0 { INNER >> 1 } else { INNER << 1 };
            let mut pending = std::mem::take(&mut self.sweeps[2 * face + way].pending) & sources;
            while pending != 0 {
                let from = if way == 0 { pending.trailing_zeros() } else { pending.ilog2() } as usize;
                let to = from + 1 - 2 * way;
                let new = self.step(spread, face, way, to);
                let old = self.faces[face].values.line_mut(to);
                let better = improved(&new, old);
                pending ^= 1 << from;
                if better != 0 {
                    *old = new;
                    lanes[to] |= better;
                    pending |= 1 << to & sources;
                    self.sweeps[2 * face + 1 - way].pending |= 1 << to;
                }
            }
        }
        let Ok([this, other]) = self.faces.get_disjoint_mut([face, 1 - face]) else { unreachable!() };
        let mut crossed = 0;
        for line in (1..=SIDE).filter(|&line| lanes[line] != 0) {
            let mut lanes = lanes[line];
            self.changed[face] |= 1 << line;
            crossed |= lanes << 1;
            let values = this.values.line(line, 1);
            // Copying all lanes is quicker than picking many.
            if lanes.count_ones() > 6 {
                for (lane, &value) in values.iter().enumerate() {
                    other.values.0[Plane::at(lane + 1, line)] = value;
                }
                continue;
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % SIDE;
                other.values.0[Plane::at(lane + 1, line)] = values[lane];
                lanes &= lanes - 1;
            }
        }
        self.changed[1 - face] |= crossed;
        self.sweeps[2 * (1 - face)..][..2].iter_mut().for_each(|sweep| sweep.pending |= crossed);
    }

    #[inline(always)]
    fn offers(&mut self, spread: &Spread<'_>) -> [f64; 8] {
        let (map, mut offers) = (spread.map(), [f64::INFINITY; 8]);
        for (face, way) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (from, to) = if way == 0 { (SIDE, SIDE + 1) } else { (1, 0) };
            if self.changed[face] >> from & 1 != 0 {
                let (new, old) = (self.step(spread, face, way, to), self.faces[face].values.line(to, 1));
                let better = each(|at| if new[at] < old[at] { new[at] } else { f64::INFINITY });
                offers[BACK[face][way][1] ^ 1] = better.into_iter().fold(f64::INFINITY, lesser);
            }
        }
        let values = &self.faces[0].values.0;
        for (dir, offer) in offers.iter_mut().enumerate().skip(4).filter(|_| map.rules.moves == Moves::Eight) {
            let (down, right) = DIRECTIONS[dir];
            let [line, lane] = [down, right].map(|towards| if towards > 0 { SIDE } else { 1 });
            let (beyond_line, beyond_lane) = (line.wrapping_add_signed(down), lane.wrapping_add_signed(right));
            let open = [(line, beyond_lane), (beyond_line, lane)]
                .map(|(line, lane)| u8::from(!values[Plane::at(line, lane)].is_nan()));
            let (here, there) = (values[Plane::at(line, lane)], values[Plane::at(beyond_line, beyond_lane)]);
            if here < there && open[0] + open[1] >= map.rules.open_sides() {
                let step = map.step((self.corner.row + line - 1) * map.cols() + self.corner.col + lane - 1, dir);
                *offer = Some(spread.advance(here, step)).filter(|&value| value < there).unwrap_or(f64::INFINITY);
            }
        }
        offers.map(|offer| if offer <= spread.most { offer } else { f64::INFINITY })
    }

    /// Returns how many cells were reached for the first time.
    #[inline(always)]
    fn store(&self, most: f64, window: &mut Window<'_>) -> usize {
        let (mut reached, mut lines) = (0, self.changed[0]);
        while lines != 0 {
            let line = lines.trailing_zeros() as usize;
            lines &= lines - 1;
            for (out, &value) in window.write(line - 1).iter_mut().zip(self.faces[0].values.line(line, 1)) {
                let value = if value > most { f64::INFINITY } else { value };
                reached += usize::from((*out == f64::INFINITY) & (value < f64::INFINITY));
                *out = value;
            }
        }
        reached
    }
}

/// Fills a plane with stretches of rows. `fill` is told the row, and how many of the extent's columns to skip.
#[inline(always)]
fn copy(plane: &mut Plane, extent: &(Cell, Range<usize>, Range<usize>), fill: impl Fn(usize, usize, &mut [f64])) {
    let (corner, rows, cols) = extent;
    for row in rows.clone() {
        let out = &mut plane.0[Plane::at(row + 1 - corner.row, cols.start + 1 - corner.col)..];
        if cols.len() == SIDE + 2 {
            // Short, of constant length and apart from the plane, the usual case compiles to a few vector moves.
            let mut line = [0.0; SIDE];
            fill(row, 0, &mut line);
            out[..SIDE].copy_from_slice(&line);
            fill(row, SIDE, &mut out[SIDE..SIDE + 2]);
        } else {
            fill(row, 0, &mut out[..cols.len()]);
        }
    }
}

/// Starts to load the tile that is likely to be visited next.
#[inline(always)]
fn look_ahead(spread: &Spread<'_>, window: &Window<'_>, corner: Cell) {
    let map = spread.map();
    let ground: &Grid<'_> = map.heights.as_ref().map_or(&map.costs, |(heights, _)| heights);
    for first in (0..SIDE).map(|line| (corner.row + line) * map.cols() + corner.col) {
        (first..=first + SIDE).step_by(8).for_each(|index| window.prefetch(index));
        match &ground.store {
            Store::Single(values) => (first..=first + SIDE).step_by(16).for_each(|index| prefetch(values, index)),
            Store::Double(values) => (first..=first + SIDE).step_by(8).for_each(|index| prefetch(values, index)),
            Store::Uniform(_) => {}
        }
        if let Some(limits) = &spread.limits {
            (first..=first + SIDE).step_by(8).for_each(|index| prefetch(limits.arrival, index));
        }
    }
}

#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512dq+avx512bw+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn visit(tile: &mut Tile, spread: &Spread<'_>, window: &mut Window<'_>, seeded: bool, upcoming: Option<Cell>) -> Visit {
    tile.load(spread, window);
    upcoming.into_iter().for_each(|corner| look_ahead(spread, window, corner));
    let (_, rows, cols) = window.extent();
    let on_map = |end: usize, first: usize| INNER & ((2 << (end - first).min(SIDE)) - 1);
    tile.changed = if seeded { [on_map(rows.end, tile.corner.row), on_map(cols.end, tile.corner.col)] } else { [0; 2] };
    tile.work = VISIT_WORK;
    for sweep in &mut tile.sweeps {
        (sweep.priced, sweep.pending) = (0, if seeded { u64::MAX } else { !INNER });
    }
    while tile.sweeps.iter().any(|sweep| sweep.pending != 0) {
        for face in 0..2 {
            tile.sweep_face(spread, face);
        }
    }
    Visit { offers: tile.offers(spread), reached: tile.store(spread.most, window), work: tile.work }
}
