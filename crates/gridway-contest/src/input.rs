//! Reading a file of cases, one at a time. Memory is taken for rows that have arrived, never on a header's word.

use std::io::Read;

use gridway::Cell;
use gridway::internal::BitMap;
use gridway_formats::fault;
use gridway_formats::internal::{Fault, Lines, Mention, excerpt};

use crate::bit_row;
use crate::case::{Case, Size, check_people, only_if_strict};
use crate::problem::{MOST_CASES, Problem};
use crate::result::Result;

const DEFAULT_MAX_CELLS: usize = 1 << 30;
/// The most cells that the engine can number, whatever the limit.
const MOST_CELLS: usize = u32::MAX as usize - 16;

/// A file of cases.
pub struct Input<R> {
    pub(crate) problem: Problem,
    pub(crate) strict: bool,
    lines: Lines<R>,
    max_cells: usize,
    /// The words left on the line that is being read, last first.
    words: Vec<String>,
    /// How many cases the file promises, and how many of them have been read or begun.
    count: usize,
    begun: usize,
    /// The line that gives the size of the last case begun.
    header_line: usize,
}

impl<R: Read> Input<R> {
    /// Reads the number of cases. With `strict`, input beyond the problem's limits is refused.
    ///
    /// # Errors
    /// If there is no such number.
    pub fn new(problem: Problem, input: R, strict: bool) -> Result<Self> {
        let lines = Lines::new(input);
        let mut input = Self {
            problem,
            strict,
            lines,
            max_cells: DEFAULT_MAX_CELLS,
            words: Vec::new(),
            count: 1,
            begun: 0,
            header_line: 0,
        };
        if problem.has_count() {
            input.count = input.case_count()?;
        }
        Ok(input)
    }

    fn case_count(&mut self) -> Result<usize> {
        let count = self.number("the number of cases")?;
        let error = if self.words.len() == 1 {
            let mend = "put the number of cases on a line before it";
            fault!("{} starts with one number, but this is a size; {mend}", self.problem)
        } else if self.strict && !(1..=MOST_CASES).contains(&count) {
            only_if_strict(format_args!("{count} cases, but the limit is 1 to {MOST_CASES}"))
        } else {
            return Ok(count);
        };
        Err(error.at_line(self.lines.number()))
    }

    /// Refuses cases with more cells than this, in place of 2^30.
    #[must_use]
    pub fn max_cells(self, max_cells: usize) -> Self {
        Self { max_cells, ..self }
    }

    /// The number of cases that the file promises.
    pub fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn is_done(&self) -> bool {
        self.begun == self.count
    }

    /// Gives an error the number and the first line of the last case read.
    pub fn locate(&self) -> impl Fn(Fault) -> Fault + use<R> {
        let case = self.begun;
        let line = self.header_line;
        move |error| error.in_case(case).at_line(line)
    }

    /// The next case, or `None` after the last.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn next_case(&mut self) -> Result<Option<Case>> {
        if self.is_done() {
            return Ok(None);
        }
        let problem = self.problem;
        let mut cells = Vec::new();
        let Size { rows, cols } = self.read_rows(|_, row| {
            cells.extend_from_slice(row);
            first_unknown(problem, row)
        })?;
        Ok(Some(Case { problem, rows, cols, cells }))
    }

    /// Reads the next case of a fire problem straight into bits, and returns where the person stands.
    pub(crate) fn next_race(&mut self, map: &mut BitMap) -> Result<Cell> {
        let problem = self.problem;
        let mut start = Cell::new(0, 0);
        let mut people = 0;
        self.read_rows(|number, row| {
            if number == 0 {
                map.begin(row.len());
            }
            let mut unknown = None;
            bit_row::push_row(map, row, problem, |col, symbol| {
                if symbol == problem.person() {
                    start = Cell::new(number, col);
                    people += 1;
                } else {
                    unknown.get_or_insert(col);
                }
            });
            unknown
        })?;
        check_people(problem, people).map_err(self.locate())?;
        Ok(start)
    }

    /// Checks that nothing follows the last case.
    ///
    /// # Errors
    /// If something does.
    pub fn finish(mut self) -> Result<()> {
        let mend = if self.problem.has_count() { "the number of cases and the last size" } else { "the size" };
        match self.lines.next_filled()? {
            Some((line, text)) => Err(fault!("{} follows the last case; check {mend}", excerpt(text)).at_line(line)),
            None => Ok(()),
        }
    }

    /// Reads a header and its rows. `take` gets each row with its number, and returns the column of any unknown symbol.
    fn read_rows(&mut self, mut take: impl FnMut(usize, &[u8]) -> Option<usize>) -> Result<Size> {
        self.begun += 1;
        let problem = self.problem;
        let case = self.begun;
        let size = self.size().map_err(|error| error.in_case(case))?;
        let Size { rows, cols } = size;
        let mut joined = Vec::new();
        for number in 0..rows {
            let Some((line, mut row)) = self.lines.next_filled().map_err(|error| error.in_case(case))? else {
                let error = fault!("the input ends after {number} of the {rows} rows that the header promises");
                return Err(error.in_case(case).at_line(self.lines.number()));
            };
            // Cells may have blanks between them.
            if row.len() != cols {
                joined.clear();
                joined.extend(row.iter().filter(|symbol| !symbol.is_ascii_whitespace()));
                row = &joined;
            }
            // A letter of several bytes makes a row look too long, but is the real fault.
            let unknown =
                if row.len() == cols { take(number, row) } else { row.iter().position(|byte| !byte.is_ascii()) };
            let error = match unknown {
                Some(col) => unknown_symbol(problem, &row[col..]).at_column(col + 1),
                None if row.len() == cols => continue,
                None => wrong_width(problem, row, number, size),
            };
            return Err(error.in_case(case).at_line(line));
        }
        Ok(size)
    }

    fn size(&mut self) -> Result<Size> {
        let rows;
        let cols;
        if self.problem.width_comes_first() {
            cols = self.number("the width")?;
            rows = self.number("the height")?;
        } else {
            rows = self.number("the height")?;
            cols = self.number("the width")?;
        }
        self.header_line = self.lines.number();
        let sides = self.problem.sides();
        let size = format_args!("height {rows} and width {cols}");
        let error = if let Some(word) = self.words.last() {
            fault!("{} follows the size; the rows start on the next line", excerpt(word))
        } else if rows == 0 || cols == 0 {
            fault!("a map of {size} has no cells")
        } else if self.strict && !(sides.contains(&rows) && sides.contains(&cols)) {
            only_if_strict(format_args!("{size}, but the limit is {} to {}", sides.start(), sides.end()))
        } else if rows.checked_mul(cols).is_none_or(|cells| cells > self.max_cells.min(MOST_CELLS)) {
            fault!("{size} make more than {} cells; if that is meant, raise ", self.max_cells)
                .mention(Mention::of("max_cells"))
        } else {
            return Ok(Size { rows, cols });
        };
        Err(error.at_line(self.header_line))
    }

    fn number(&mut self, what: &str) -> Result<usize> {
        if self.words.is_empty() {
            let Some((_, line)) = self.lines.next_filled()? else {
                let promise =
                    if self.begun > 1 { format!(", though it promises {} cases", self.count) } else { String::new() };
                return Err(fault!("the input ends before {what}{promise}").at_line(self.lines.number().max(1)));
            };
            self.words = String::from_utf8_lossy(line).split_whitespace().rev().map(str::to_owned).collect();
        }
        let word = self.words.pop().unwrap_or_default();
        word.parse().map_err(|_| {
            let hint = match self.begun {
                2.. => "; has the case before it more rows than its header says?",
                1 if !self.problem.has_count() => "; this problem has one case, and no number of cases before it",
                _ => "",
            };
            fault!("{what} must be a whole number, not {}{hint}", excerpt(&word)).at_line(self.lines.number())
        })
    }
}

/// The column of the first symbol of a row that is not in the problem's alphabet.
fn first_unknown(problem: Problem, row: &[u8]) -> Option<usize> {
    let &[floor, obstacle, special, person] = problem.alphabet();
    let is_known = |symbol: u8| (symbol == floor) | (symbol == obstacle) | (symbol == special) | (symbol == person);
    // Looking at every cell without stopping lets the usual, clean row be checked in vectors.
    let is_clean = row.iter().fold(true, |all, &symbol| all & is_known(symbol));
    if is_clean { None } else { row.iter().position(|&symbol| !is_known(symbol)) }
}

fn unknown_symbol(problem: Problem, rest: &[u8]) -> Fault {
    let symbol = String::from_utf8_lossy(rest).chars().next().unwrap_or(' ');
    let alphabet = problem.alphabet().map(|symbol| char::from(symbol).to_string()).join(" ");
    let hint = match Problem::ALL.into_iter().find(|other| other.alphabet().contains(&rest[0])) {
        Some(other) => format!("; is this input for {other}?"),
        None => String::new(),
    };
    fault!("unknown character {symbol:?}: a map of {problem} holds {alphabet}{hint}")
}

fn wrong_width(problem: Problem, row: &[u8], number: usize, Size { rows, cols }: Size) -> Fault {
    let order = if problem.width_comes_first() { "the width first" } else { "the height first" };
    if row.iter().all(u8::is_ascii_digit) {
        fault!("a size follows after only {number} of the {rows} rows that the header promises")
    } else if number == 0 && row.len() == rows {
        fault!("this row has {rows} cells, not {cols}: width and height look swapped, and {problem} gives {order}")
    } else {
        fault!("this row has {} cells, but the header says {cols}", row.len())
    }
}
