//! A random building, with its steps spelled out plainly.

use std::collections::BTreeMap;

use fastrand::Rng;
use gridway::{Cell, Charge, Corners, Link, Map, Moves, Rules, Terrain, Wrap};

use crate::world::pick;

pub type At = (usize, usize, usize);

#[derive(Debug, Clone, Copy)]
pub struct Passage {
    pub ends: [At; 2],
    pub length: f64,
    pub one_way: bool,
    pub sealed: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub to: At,
    pub length: f64,
    pub heading: Option<(isize, isize)>,
    /// The open cells beside a diagonal, where a hazard on them matters.
    pub flanks: [Option<At>; 2],
}

#[derive(Debug)]
pub struct Building {
    pub shape: At,
    pub symbols: BTreeMap<At, char>,
    pub moves: Moves,
    pub corners: Corners,
    pub charge: Charge,
    pub wrap: Wrap,
    pub flight: f64,
    pub is_volume: bool,
    pub links: Vec<Passage>,
}

pub fn at(cell: Cell) -> At {
    (cell.floor(), cell.row, cell.col)
}

impl Building {
    /// `a` and `b` are keys, `A` and `B` their locks, and `S` is a shelter.
    pub fn random(seed: u64, alphabet: &str) -> (Self, Rng) {
        let mut rng = Rng::with_seed(seed);
        let shape = (pick(&mut rng, &[1, 2, 3]), rng.usize(1..6), rng.usize(2..7));
        let cells: Vec<At> = (0..shape.0 * shape.1 * shape.2)
            .map(|i| (i / shape.2 / shape.1, i / shape.2 % shape.1, i % shape.2))
            .collect();
        let alphabet: Vec<char> = alphabet.chars().collect();
        let mut symbols: BTreeMap<At, char> = cells.iter().map(|&cell| (cell, pick(&mut rng, &alphabet))).collect();
        symbols.insert(pick(&mut rng, &cells), '.');
        let mut building = Self {
            shape,
            symbols,
            moves: pick(&mut rng, &[Moves::Four, Moves::Eight]),
            corners: pick(&mut rng, &[Corners::Forbid, Corners::Cut, Corners::Squeeze]),
            charge: pick(&mut rng, &[Charge::Enter, Charge::Mean]),
            wrap: pick(&mut rng, &[Wrap::Never, Wrap::Never, Wrap::Cols, Wrap::Rows, Wrap::Both]),
            flight: pick(&mut rng, &[1.0, 4.0]),
            is_volume: rng.u8(..5) == 0,
            links: Vec::new(),
        };
        // Some have a hub with more links than a search has room for in a byte.
        let hub = building.some_open(&mut rng);
        let count = pick(&mut rng, &[0, 0, 1, 3, 30]);
        for _ in 0..count {
            let ends = [if count == 30 { hub } else { building.some_open(&mut rng) }, building.some_open(&mut rng)];
            let length = pick(&mut rng, &[0.0, 1.0, 2.0, 6.0]);
            if ends[0] != ends[1] {
                building.links.push(Passage { ends, length, one_way: rng.bool(), sealed: rng.u8(..3) == 0 });
            }
        }
        (building, rng)
    }

    pub fn map(&self) -> Map<'static> {
        let codes: Vec<u8> = self.symbols.values().map(|&symbol| symbol as u8).collect();
        let terrain = |code: u8| match code {
            b'a' | b'b' => Terrain::key(code - b'a'),
            b'A' | b'B' => Terrain::lock(code - b'A'),
            b'S' => Terrain::SHELTER,
            _ => Map::from_rows([char::from(code).to_string()]).unwrap().get((0, 0)).unwrap(),
        };
        let (floors, rows, cols) = self.shape;
        let map = Map::from_codes(floors * rows, cols, &codes, terrain).unwrap().with_floors(floors).unwrap();
        let map = map.with_rules(Rules::new().moves(self.moves).corners(self.corners).charge(self.charge)).unwrap();
        let map = map.with_wrap(self.wrap).with_flight(self.flight).unwrap();
        let mut map = if self.is_volume { map.with_stairs_everywhere() } else { map };
        for passage in &self.links {
            let link = Link::new(passage.ends[0], passage.ends[1]).length(passage.length);
            let link = if passage.one_way { link.one_way() } else { link };
            map.add_link(if passage.sealed { link.sealed() } else { link }).unwrap();
        }
        map
    }

    pub fn is_open(&self, cell: At) -> bool {
        self.symbols[&cell] != '#'
    }

    pub fn open(&self) -> Vec<At> {
        self.symbols.keys().copied().filter(|&cell| self.is_open(cell)).collect()
    }

    pub fn some_open(&self, rng: &mut Rng) -> At {
        pick(rng, &self.open())
    }

    pub fn cost(&self, cell: At) -> f64 {
        self.symbols[&cell].to_digit(10).map_or(1.0, f64::from)
    }

    pub fn price(&self, from: At, step: Move) -> f64 {
        let other = if self.charge == Charge::Mean { from } else { step.to };
        step.length * (self.cost(other) + self.cost(step.to)) / 2.0
    }

    /// The moves of a person from a cell, those into walls too.
    pub fn moves_from(&self, from: At) -> Vec<Move> {
        self.moves_by(from, self.moves, |link, end| end == 0 || !link.one_way)
    }

    pub fn fire_moves(&self, from: At) -> Vec<Move> {
        self.moves_by(from, Moves::Four, |link, _| !link.sealed)
    }

    fn moves_by(&self, from: At, moves: Moves, crosses: impl Fn(&Passage, usize) -> bool) -> Vec<Move> {
        let along = |at: usize, by: isize, all: usize, wraps: bool| {
            let moved = at as isize + by;
            (wraps || (0..all as isize).contains(&moved)).then(|| moved.rem_euclid(all as isize) as usize)
        };
        let needed =
            [Corners::Squeeze, Corners::Cut, Corners::Forbid].iter().position(|&rule| rule == self.corners).unwrap();
        let mut all = Vec::new();
        for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let row = along(from.1, down, self.shape.1, matches!(self.wrap, Wrap::Rows | Wrap::Both));
            let col = along(from.2, right, self.shape.2, matches!(self.wrap, Wrap::Cols | Wrap::Both));
            let (Some(row), Some(col)) = (row, col) else { continue };
            let to = (from.0, row, col);
            let heading = Some((down, right));
            let flanks = [(from.0, row, from.2), (from.0, from.1, col)].map(|cell| self.is_open(cell).then_some(cell));
            if down == 0 || right == 0 {
                all.push(Move { to, length: 1.0, heading, flanks: [None; 2] });
            } else if moves == Moves::Eight && flanks.iter().flatten().count() >= needed {
                all.push(Move {
                    to,
                    length: 2_f64.sqrt(),
                    heading,
                    flanks: if needed == 0 { [None; 2] } else { flanks },
                });
            }
        }
        let leap = |to, length| Move { to, length, heading: None, flanks: [None; 2] };
        for other in [from.0.wrapping_sub(1), from.0 + 1].map(|floor| (floor, from.1, from.2)) {
            if self
                .symbols
                .get(&other)
                .is_some_and(|&symbol| self.is_volume || [symbol, self.symbols[&from]] == ['H'; 2])
            {
                all.push(leap(other, self.flight));
            }
        }
        for (link, end) in self.links.iter().flat_map(|link| [(link, 0), (link, 1)]) {
            if link.ends[end] == from && crosses(link, end) {
                all.push(leap(link.ends[1 - end], link.length));
            }
        }
        all.retain(|step| step.to != from);
        all
    }

    /// The open cells from which one step leads outside.
    pub fn border(&self) -> Vec<At> {
        let at_an_end = |at: usize, all: usize| at == 0 || at == all - 1;
        let is_on_it = |&(floor, row, col): &At| {
            let by_row = at_an_end(row, self.shape.1) && !matches!(self.wrap, Wrap::Rows | Wrap::Both);
            floor == 0 && (by_row || (at_an_end(col, self.shape.2) && !matches!(self.wrap, Wrap::Cols | Wrap::Both)))
        };
        self.open().into_iter().filter(is_on_it).collect()
    }
}
