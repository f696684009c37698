//! One case as text, and its answer by one call to the engine.

use std::fmt;

use gridway::internal::{BitMap, fewest_doors_to_edge};
use gridway::{Cell, Escape, Map, Network, Places, Rank, Route, Workspace};
use gridway_formats::fault;
use gridway_formats::internal::{Fault, Mention};

use crate::bit_row;
use crate::problem::Problem;
use crate::result::Result;

/// The fault of input that breaks a limit or a promise of its problem, and is refused only on request.
pub(crate) fn only_if_strict(cause: impl std::fmt::Display) -> Fault {
    fault!("{cause}; without ").mention(Mention::of("strict")).text(" it is solved all the same")
}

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
            Self::Pair(rubbish, near) => write!(f, "{rubbish} {near}"),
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
            Self::Route(route) => match route.totals() {
                [(_, rubbish), (_, near), ..] => Answer::Pair(*rubbish as usize, *near as usize),
                _ => unreachable!("a forest is ranked by rubbish and then by near cells"),
            },
            Self::Escape(escape) => count(escape.people()[0].time()),
        }
    }
}

/// The height and width of a case.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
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
        self.indices(symbol).map(|index| self.cell_at(index)).collect()
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The answer to a legal case.
    pub(crate) fn answer(&self) -> Answer {
        self.work(&self.map()).expect("a legal case").answer()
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

    fn bits(&self) -> BitMap {
        let mut map = BitMap::default();
        map.begin(self.cols);
        for row in self.cells.chunks(self.cols) {
            bit_row::push_row(&mut map, row, self.problem, |_, _| ());
        }
        map
    }

    /// Asks the engine, on the map that [`Case::map`] gave.
    ///
    /// # Errors
    /// If the case lacks a start or a goal, or has so many prisoners that no proof is found in time.
    pub fn work(&self, map: &Map<'_>) -> Result<Working> {
        let people = self.people();
        let goals = self.goals();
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
            Problem::Fire | Problem::FireMaze | Problem::FireMazes => {
                Working::Escape(map.escape(people, goals).solve_with(workspace)?)
            }
        })
    }

    /// The answer. With `strict`, a case whose cells break the problem's promises is refused.
    ///
    /// # Errors
    /// Then, or as in [`Case::work`].
    pub fn solve(&self, strict: bool) -> Result<Answer> {
        let answer = if self.problem == Problem::Jailbreak
            && let [first, second] = self.people()[..]
        {
            fewest_doors_to_edge(&self.bits(), [first, second]).map_or(Answer::Impossible, Answer::Count)
        } else {
            self.work(&self.map())?.answer()
        };
        if strict && let Some(promise) = self.broken_promise(answer) {
            return Err(only_if_strict(promise));
        }
        Ok(answer)
    }

    /// Whether `solve --strict` accepts it.
    pub(crate) fn is_legal(&self) -> bool {
        let sides = self.problem.sides();
        let is_well_formed = sides.contains(&self.rows)
            && sides.contains(&self.cols)
            && self.people().len() == self.problem.people()
            && self.misplaced_ends().is_none();
        // Only a prison promises a way out, so only there does it take the engine to tell.
        is_well_formed && (self.problem != Problem::Jailbreak || self.answer() != Answer::Impossible)
    }

    /// What the problem promises of its maps and this one does not keep, in words.
    fn broken_promise(&self, answer: Answer) -> Option<String> {
        let shut_in = self.problem == Problem::Jailbreak && answer == Answer::Impossible;
        self.misplaced_ends().or_else(|| shut_in.then(|| "both prisoners must be able to get out".to_owned()))
    }

    /// The same for the promises on how many people and goals there are, and where.
    fn misplaced_ends(&self) -> Option<String> {
        let people = self.people();
        let goals = self.goals();
        match self.problem {
            Problem::Jailbreak if people.len() != 2 => {
                Some(format!("the map has {} '$', but must have two", people.len()))
            }
            Problem::Forest if people.len() != 1 || goals.len() != 1 => {
                Some(format!("the map has {} 'S' and {} 'F', but must have one of each", people.len(), goals.len()))
            }
            Problem::Forest if !self.on_border(people[0]) => {
                Some(format!("'S' at {} must be on the border", people[0]))
            }
            Problem::Forest => {
                let flower = goals.cells().find(|&goal| self.on_border(goal))?;
                Some(format!("'F' at {flower} must not be on the border"))
            }
            Problem::Jailbreak | Problem::Fire | Problem::FireMaze | Problem::FireMazes => None,
        }
    }
}

/// The file that holds some cases of one problem.
pub fn file_of(cases: &[Case]) -> String {
    let has_count = cases.first().is_some_and(|case| case.problem.has_count());
    let mut file = if has_count { format!("{}\n", cases.len()) } else { String::new() };
    file.extend(cases.iter().map(Case::to_string));
    file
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
        if self.problem.width_comes_first() {
            writeln!(f, "{} {}", self.cols, self.rows)?;
        } else {
            writeln!(f, "{} {}", self.rows, self.cols)?;
        }
        self.cells.chunks(self.cols).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
