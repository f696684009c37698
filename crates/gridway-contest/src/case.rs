//! One case as text, and its answer by one call to the engine.

use std::fmt;

use gridway::{Cell, Escape, Map, Network, Places, Rank, Route, Workspace};
use gridway_formats::fault;

use crate::{Problem, Result};

/// What the judge expects for a case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// Doors or ticks.
    Count(usize),
    /// Cells of rubbish, and cells near it.
    Pair(usize, usize),
    /// There is no way.
    Impossible,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Pair(first, second) => write!(f, "{first} {second}"),
            Self::Impossible => f.write_str("IMPOSSIBLE"),
        }
    }
}

/// The engine's whole answer to a case.
pub enum Working {
    /// Of `jailbreak`.
    Connect(Option<Network>),
    /// Of `forest`.
    Route(Route),
    /// Of the fire problems.
    Escape(Escape),
}

impl Working {
    /// What the judge expects.
    pub fn answer(&self) -> Answer {
        let count = |value: Option<f64>| value.map_or(Answer::Impossible, |value| Answer::Count(value as usize));
        match self {
            Self::Connect(network) => count(network.as_ref().map(Network::cost)),
            Self::Route(route) => Answer::Pair(route.totals()[0].1 as usize, route.totals()[1].1 as usize),
            Self::Escape(escape) => count(escape.people()[0].time()),
        }
    }
}

/// A map in the alphabet of its problem. Printing it gives its header and rows.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) problem: Problem,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<u8>,
}

impl Case {
    /// The rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub(crate) fn indices(&self, symbol: u8) -> impl Iterator<Item = usize> + '_ {
        memchr::memchr_iter(symbol, &self.cells)
    }

    fn find(&self, symbol: u8) -> Vec<Cell> {
        self.indices(symbol).map(|index| Cell::new(index / self.cols, index % self.cols)).collect()
    }

    /// The cell above, below, left of or right of a cell.
    pub(crate) fn side(&self, index: usize, side: usize) -> Option<usize> {
        match side {
            0 => index.checked_sub(self.cols),
            1 => Some(index + self.cols).filter(|&below| below < self.cells.len()),
            2 => (!index.is_multiple_of(self.cols)).then(|| index - 1),
            _ => Some(index + 1).filter(|right| !right.is_multiple_of(self.cols)),
        }
    }

    pub(crate) fn sides(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        (0..4).filter_map(move |side| self.side(index, side))
    }

    /// The same inside a ring of floor.
    pub(crate) fn with_ring(&self) -> Self {
        let (rows, cols) = (self.rows + 2, self.cols + 2);
        let mut cells = vec![b'.'; rows * cols];
        for (row, line) in self.cells.chunks(self.cols).enumerate() {
            cells[(row + 1) * cols + 1..][..self.cols].copy_from_slice(line);
        }
        Self { problem: self.problem, rows, cols, cells }
    }

    /// The answer to a legal case.
    pub(crate) fn answer(&self) -> Answer {
        self.solve(false).expect("a legal case")
    }

    pub(crate) fn on_border(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row == self.rows - 1 || cell.col == self.cols - 1
    }

    /// Where people start.
    pub fn people(&self) -> Vec<Cell> {
        self.find(self.problem.person())
    }

    /// Where they are going.
    pub fn goals(&self) -> Places {
        if self.problem == Problem::Forest { self.find(self.problem.special()).into() } else { Places::edge() }
    }

    /// The case as a map of the engine.
    pub fn map(&self) -> Map<'static> {
        Map::from_codes(self.rows, self.cols, &self.cells, |symbol| self.problem.terrain(symbol))
            .expect("a checked size")
    }

    /// Asks the engine, on the map that [`Case::map`] gave.
    ///
    /// # Errors
    /// If the case lacks a start or a goal, or has so many prisoners that no proof is found in time.
    pub fn work(&self, map: &Map<'_>) -> Result<Working> {
        let (people, goals) = (self.people(), self.goals());
        check_people(self.problem, people.len())?;
        // Cases already run side by side.
        let workspace = &mut Workspace::new().threads(1);
        Ok(match self.problem {
            Problem::Jailbreak => {
                let network = map.connect(people, goals).minimize(Rank::Doors).solve_with(workspace)?;
                if network.as_ref().is_some_and(|network| !network.is_optimal()) {
                    return Err(fault!("too many prisoners for a proof in time; gridway connect gives a bound"));
                }
                Working::Connect(network)
            }
            Problem::Forest if goals.is_empty() => return Err(fault!("the map has no 'F'; mark the goal with one")),
            Problem::Forest => {
                let route =
                    map.route(people, goals).minimize([Rank::Hazard, Rank::Near, Rank::Steps]).solve_with(workspace)?;
                Working::Route(route.expect("a forest has no walls"))
            }
            _ => Working::Escape(map.escape(people, goals).solve_with(workspace)?),
        })
    }

    /// The answer. With `strict`, a case whose cells break the problem's promises is refused.
    ///
    /// # Errors
    /// Then, or as in [`Case::work`].
    pub fn solve(&self, strict: bool) -> Result<Answer> {
        let answer = self.work(&self.map())?.answer();
        match self.broken_promise(answer).filter(|_| strict) {
            Some(promise) => Err(fault!("{promise}; without --strict it is solved all the same")),
            None => Ok(answer),
        }
    }

    pub(crate) fn broken_promise(&self, answer: Answer) -> Option<String> {
        let (people, goals) = (self.people(), self.goals());
        Some(match self.problem {
            Problem::Jailbreak if people.len() != 2 => format!("the map has {} '$', but must have two", people.len()),
            Problem::Jailbreak if answer == Answer::Impossible => "both prisoners must be able to get out".to_owned(),
            Problem::Forest if people.len() != 1 || goals.len() != 1 => {
                format!("the map has {} 'S' and {} 'F', but must have one of each", people.len(), goals.len())
            }
            Problem::Forest if !self.on_border(people[0]) => format!("'S' at {} must be on the border", people[0]),
            Problem::Forest => {
                format!("'F' at {} must not be on the border", goals.cells().find(|&c| self.on_border(c))?)
            }
            _ => return None,
        })
    }
}

/// The file that holds some cases of one problem.
pub fn file_of(cases: &[Case]) -> String {
    let count = cases.first().filter(|case| case.problem.has_count()).map(|_| format!("{}\n", cases.len()));
    count.into_iter().chain(cases.iter().map(Case::to_string)).collect()
}

pub(crate) fn check_people(problem: Problem, count: usize) -> Result<()> {
    let symbol = char::from(problem.person());
    match count {
        0 => Err(fault!("the map has no {symbol:?}; mark where the way starts with one")),
        2.. if problem.is_fire() => {
            Err(fault!("the map has {count} {symbol:?}, but the answer is one time; keep one, or use gridway escape"))
        }
        _ => Ok(()),
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) =
            if self.problem == Problem::Fire { (self.cols, self.rows) } else { (self.rows, self.cols) };
        writeln!(f, "{first} {second}")?;
        self.cells.chunks(self.cols).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
