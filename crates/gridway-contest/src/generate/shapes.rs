//! Drawing the maps.

use fastrand::Rng;

use super::Family;
use crate::{Case, Problem};

pub(super) struct Canvas<'r> {
    pub case: Case,
    rng: &'r mut Rng,
}

impl<'r> Canvas<'r> {
    pub fn new(problem: Problem, rows: usize, cols: usize, rng: &'r mut Rng) -> Self {
        Self { case: Case { problem, rows, cols, cells: vec![b'.'; rows * cols] }, rng }
    }

    fn size(&self) -> (usize, usize) {
        (self.case.rows, self.case.cols)
    }

    fn put(&mut self, (row, col): (usize, usize), symbol: u8) {
        self.case.cells[row * self.case.cols + col] = symbol;
    }

    fn fill(&mut self, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>, symbol: u8) {
        rows.for_each(|row| self.case.cells[row * self.case.cols..][cols.clone()].fill(symbol));
    }

    fn block_all(&mut self) {
        self.case.cells.fill(self.case.problem.obstacle());
    }

    /// Floor; in a prison, a door so often.
    fn passage(&mut self, doors: f64) -> u8 {
        if self.case.problem == Problem::Jailbreak && self.rng.f64() < doors { b'#' } else { b'.' }
    }

    pub fn strew(&mut self, density: f64) {
        let (doors, rim) =
            (self.rng.f64(), if self.rng.bool() && self.case.problem != Problem::Forest { 0.75 } else { density });
        for index in 0..self.case.cells.len() {
            let outer = self.case.on_border((index / self.case.cols, index % self.case.cols).into());
            let blocked = self.rng.f64() < if outer { rim } else { density };
            self.case.cells[index] = if blocked { self.case.problem.obstacle() } else { self.passage(doors) };
        }
    }

    pub fn hall(&mut self) {
        let (rows, cols) = self.size();
        if self.case.problem != Problem::Forest {
            self.block_all();
        }
        self.fill(1..rows - 1, 1..cols - 1, b'.');
        self.ends((rows - 2, cols - 1), (1, 1));
    }

    pub fn half_ablaze(&mut self) {
        let (rows, cols) = self.size();
        self.block_all();
        self.fill(1..rows / 2, 1..cols - 1, b'.');
        for (row, col) in (rows / 2 + 1..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let symbol = if self.rng.bool() { self.case.problem.special() } else { b'.' };
            self.put((row, col), symbol);
        }
        self.ends((rows / 2 - 1, cols - 1), (1, 1));
    }

    /// Marks a gap in the border and a cell deep inside as the two ends of the way.
    fn ends(&mut self, gap: (usize, usize), deep: (usize, usize)) {
        let problem = self.case.problem;
        let (outer, inner) =
            if problem == Problem::Forest { (b'S', b'F') } else { (self.passage(1.0), problem.person()) };
        self.put(gap, outer);
        self.put(deep, inner);
    }

    /// A corridor from the border inwards, through solid obstacles.
    fn corridor(&mut self, cells: &[(usize, usize)]) {
        self.block_all();
        for &cell in cells {
            let symbol = self.passage(1.0);
            self.put(cell, symbol);
        }
        self.ends(cells[0], cells[cells.len() - 1]);
    }

    pub fn snake(&mut self) {
        self.corridor(&snake(self.size()));
    }

    pub fn spiral(&mut self) {
        let (rows, cols) = self.size();
        let (mut cells, mut lengths) = (vec![(1_usize, 0_usize)], [cols - 2, rows - 3]);
        for turn in 0.. {
            let (length, (down, right)) = (lengths[turn % 2], [(0, 1), (1, 0), (0, -1), (-1, 0)][turn % 4]);
            if length < 2 {
                break;
            }
            for _ in 0..length {
                let (row, col) = cells[cells.len() - 1];
                cells.push((row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
            }
            lengths[turn % 2] -= if turn == 0 { 1 } else { 2 };
        }
        self.corridor(&cells);
    }

    pub fn maze(&mut self) {
        let (rows, cols) = self.size();
        self.block_all();
        self.put((1, 1), b'.');
        let (mut trail, mut deepest) = (vec![(1_usize, 1_usize)], (0, (1, 1)));
        while let Some(&(row, col)) = trail.last() {
            deepest = deepest.max((trail.len(), (row, col)));
            let around = [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
            let fresh =
                |&(r, c): &(usize, usize)| r < rows - 1 && c < cols - 1 && self.case.cells[r * cols + c] != b'.';
            let Some(next) = self.rng.choice(around.into_iter().filter(fresh).collect::<Vec<_>>()) else {
                trail.pop();
                continue;
            };
            let gap = self.passage(0.5);
            self.put(((row + next.0) / 2, (col + next.1) / 2), gap);
            self.put(next, b'.');
            trail.push(next);
        }
        self.ends((1, 0), deepest.1);
    }

    /// `F` lies behind one piece of rubbish, and at the end of a corridor that fills the map.
    pub fn detour(&mut self) {
        let (rows, cols) = self.size();
        let last = (rows - 1 - 2) / 4 * 4 + 2;
        self.block_all();
        for row in 0..=last {
            self.fill(row..row + 1, [3..cols, cols - 1..cols, 3..cols, 3..4][row % 4].clone(), b'.');
        }
        self.fill(last..last + 1, 1..3, b'.');
        self.fill(0..last, 1..2, b'.');
        self.ends((0, 3), (1, 1));
    }

    /// Two cells on a corridor, with one way out from its middle and one behind each cell.
    pub fn cells_of_a_prison(&mut self, shared: bool) {
        let (rows, cols) = self.size();
        self.block_all();
        let (row, inset) = (rows - 2, self.rng.usize(1..=(cols - 3) / 2));
        for col in 0..cols {
            let behind = col < inset || col >= cols - inset;
            let symbol = self.passage(if behind == shared { 0.9 } else { 0.3 });
            self.put((row, col), symbol);
        }
        for above in 0..row {
            let symbol = self.passage(if shared { 0.4 } else { 1.0 });
            self.put((above, cols / 2), symbol);
        }
        self.put((row, inset), b'$');
        self.put((row, cols - 1 - inset), b'$');
    }

    /// A cell for a mark, on the border or inside where there is a choice.
    fn spot(&mut self, outer: bool) -> (usize, usize) {
        let ((rows, cols), problem) = (self.size(), self.case.problem);
        loop {
            let inside = |rng: &mut Rng, side: usize| if side > 2 { rng.usize(1..side - 1) } else { rng.usize(..side) };
            let cell = match (outer, self.rng.bool()) {
                (false, _) if (rows - 2.min(rows)) * (cols - 2.min(cols)) > 1 || problem == Problem::Forest => {
                    (inside(self.rng, rows), inside(self.rng, cols))
                }
                (false, _) => (self.rng.usize(..rows), self.rng.usize(..cols)),
                (true, true) => (self.rng.usize(..2) * (rows - 1), self.rng.usize(..cols)),
                (true, false) => (self.rng.usize(..rows), self.rng.usize(..2) * (cols - 1)),
            };
            if self.case.cells[cell.0 * cols + cell.1] != problem.person() || rows * cols == 1 {
                return cell;
            }
        }
    }

    /// Adds the marks that are missing, and makes the case legal.
    pub fn finish(mut self, family: Family) -> Case {
        let (problem, (rows, cols)) = (self.case.problem, self.size());
        let shaped = !self.case.people().is_empty();
        if family == Family::Sealed {
            for _ in 0..=rows * cols / 60 {
                let (outer, symbol) = (self.rng.bool(), self.passage(0.5));
                let (row, col) = self.spot(outer);
                self.fill(row.saturating_sub(1)..rows.min(row + 2), col..col + 1, problem.obstacle());
                self.fill(row..row + 1, col.saturating_sub(1)..cols.min(col + 2), problem.obstacle());
                self.put((row, col), symbol);
            }
        }
        let fires = match family {
            _ if !problem.is_fire() => 0,
            Family::NoFire | Family::Snake | Family::Open => 0,
            Family::ManyFires if !shaped => rows * cols / 3,
            _ if shaped => usize::from(family == Family::Maze && self.rng.bool()),
            _ => self.rng.usize(1..=3),
        };
        for _ in 0..fires {
            let outer = self.rng.bool() && !shaped;
            let cell = self.spot(outer);
            self.put(cell, problem.special());
        }
        if problem == Problem::Forest && !shaped {
            let (gap, deep) = (self.spot(true), self.spot(false));
            self.ends(gap, deep);
        }
        while self.case.people().len() < 1 + usize::from(problem == Problem::Jailbreak) {
            let cell = self.spot(family == Family::Border);
            self.put(cell, problem.person());
        }
        if problem == Problem::Jailbreak && !self.case.is_legal() {
            for person in self.case.people() {
                let way = if self.rng.bool() { 0..person.col } else { person.col..cols };
                let walls = self.case.cells[person.row * cols..][way].iter_mut().filter(|symbol| **symbol == b'*');
                walls.for_each(|symbol| *symbol = b'#');
            }
        }
        self.case
    }
}

/// The cells of a corridor that enters at the top left and winds down.
fn snake((rows, cols): (usize, usize)) -> Vec<(usize, usize)> {
    let mut cells = vec![(0, 1)];
    for row in 1..rows - 1 {
        match row % 4 {
            1 => cells.extend((1..cols - 1).map(|col| (row, col))),
            2 => cells.push((row, cols - 2)),
            3 => cells.extend((1..cols - 1).rev().map(|col| (row, col))),
            _ => cells.push((row, 1)),
        }
    }
    cells
}

/// A case of a random shape whose answer, or its first number, is the given one; `None` if there is no such.
pub(crate) fn with_answer(problem: Problem, answer: usize, rng: &mut Rng) -> Option<Case> {
    let most = *problem.sides().end();
    if problem == Problem::Forest {
        let row = rng.usize(
            (answer + 1).saturating_sub(most - 2).max(1)
                ..=answer.clamp(1, most - 2).max((answer + 1).saturating_sub(most - 2)),
        );
        let col = (answer + 1).checked_sub(row).filter(|&col| col >= 1 && row.max(col) <= most - 2)?;
        let mut canvas = Canvas::new(problem, row + 2, col + 2, rng);
        canvas.block_all();
        canvas.ends((0, 0), (row, col));
        return Some(canvas.case);
    }
    let length = answer + if problem == Problem::Jailbreak { 2 } else { 0 };
    let narrowest = ((2 * length).isqrt() + 4).min(most);
    let cols = (narrowest + rng.usize(..=narrowest)).min(most);
    let mut cells = snake(((2 * length / (cols - 1) + 5).min(most), cols));
    cells.truncate(length);
    let mut canvas = Canvas::new(problem, cells.get(length.max(3) - 1)?.0 + 2, cols, rng);
    canvas.corridor(&cells);
    if problem == Problem::Jailbreak {
        canvas.put(cells[length - 2], b'$');
    }
    Some(canvas.case)
}
