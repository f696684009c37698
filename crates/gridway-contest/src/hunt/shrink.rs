//! Making a failure small: fewer cases, then fewer rows and columns, then plainer cells.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use fastrand::Rng;
use gridway::internal::map_in_order;

use super::{Failure, Hunt, Verdict};
use crate::{Case, Result};

/// Ranges that cover `length` in halves, then quarters, and so on down to single items.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(length.div_ceil(2)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |start| start..length.min(start + size)))
}

impl Case {
    fn transposed(&self) -> Self {
        let cells = (0..self.cells.len()).map(|at| self.cells[at % self.rows * self.cols + at / self.rows]).collect();
        Self { rows: self.cols, cols: self.rows, cells, ..*self }
    }

    fn is_mark(&self, symbol: u8) -> bool {
        symbol == self.problem.person() || (self.problem == crate::Problem::Forest && symbol == b'F')
    }

    /// People and goals in those rows move to the next row.
    fn without_rows(&self, rows: Range<usize>) -> Self {
        let mut smaller = Self { rows: self.rows - rows.len(), ..self.clone() };
        let gone: Vec<u8> = smaller.cells.drain(rows.start * self.cols..rows.end * self.cols).collect();
        for (at, &symbol) in gone.iter().enumerate().filter(|&(_, &symbol)| self.is_mark(symbol) && smaller.rows > 0) {
            smaller.cells[rows.start.min(smaller.rows - 1) * self.cols + at % self.cols] = symbol;
        }
        smaller
    }

    /// Cases that are smaller or plainer, the boldest first. They may be illegal.
    pub(super) fn simpler(&self) -> impl Iterator<Item = Self> + '_ {
        let cut = |(across, range): (bool, Range<usize>)| {
            if across { self.transposed().without_rows(range).transposed() } else { self.without_rows(range) }
        };
        let mut cuts: Vec<_> =
            pieces(self.rows).map(|rows| (false, rows)).chain(pieces(self.cols).map(|cols| (true, cols))).collect();
        cuts.sort_by_key(|(_, range)| std::cmp::Reverse(range.len()));
        // A row and a column together keep a map square, and keep distances in step.
        let both = (0..self.rows)
            .flat_map(|row| (0..self.cols).map(move |col| (row, col)))
            .take(if self.cells.len() <= 64 { 64 } else { 0 });
        let both = both
            .filter(|_| self.rows > 1)
            .map(|(row, col)| self.without_rows(row..row + 1).transposed().without_rows(col..col + 1).transposed());
        let cleared = pieces(self.cells.len()).take(200).filter_map(|range| {
            let mut plainer = self.clone();
            plainer.cells[range].iter_mut().filter(|symbol| !self.is_mark(**symbol)).for_each(|symbol| *symbol = b'.');
            (plainer != *self).then_some(plainer)
        });
        cuts.into_iter().map(cut).chain(cleared).chain(both)
    }
}

impl Hunt<'_> {
    /// The result has been run once more on its own, with the full timeout.
    pub(super) fn shrink(&self, found: Failure, end: Instant) -> Result<Failure> {
        let hangs = found.verdict == Verdict::Timeout;
        if hangs && !found.is_small() {
            return Ok(found);
        }
        let timeout = if hangs { self.timeout.min(Duration::from_millis(400)) } else { self.timeout };
        let (mut best, mut seen) = (found.clone(), HashSet::new());
        while Instant::now() < end {
            let from = best.clone();
            let mut fresh =
                candidates(&from).filter(|cases| seen.insert(fingerprint(cases)) && cases.iter().all(Case::is_legal));
            let mut better = None;
            // Runs go in pairs whatever the number of cores, so that the same candidates are tried on any machine.
            while better.is_none() && Instant::now() < end {
                let batch: Vec<Vec<Case>> = fresh.by_ref().take(2).collect();
                if batch.is_empty() {
                    break;
                }
                let results = map_in_order(self.threads, batch.iter(), || (), |(), cases| self.judge(cases, timeout));
                better = results
                    .into_iter()
                    .collect::<Result<Vec<_>>>()?
                    .into_iter()
                    .flatten()
                    .find(|f| f.verdict == found.verdict);
            }
            let Some(better) = better else { break };
            best = Failure { family: found.family, ..better };
        }
        if best.cases == found.cases {
            return Ok(found);
        }
        let confirmed = self.judge(&best.cases, self.timeout)?.filter(|again| again.verdict == found.verdict);
        Ok(confirmed.map_or(found, |again| Failure { family: best.family, ..again }))
    }
}

fn fingerprint(cases: &[Case]) -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default(), cases)
}

fn candidates(failure: &Failure) -> impl Iterator<Item = Vec<Case>> + '_ {
    let cases = &failure.cases;
    let alone = (cases.len() > 1).then(|| vec![failure.culprit().clone()]);
    let fewer =
        pieces(cases.len()).filter(|_| cases.len() > 1).map(|gone| [&cases[..gone.start], &cases[gone.end..]].concat());
    let with = move |at: usize, case: Case| [&cases[..at], &[case], &cases[at + 1..]].concat();
    // A corridor does not survive cuts, but its family can draw a shorter one.
    let redrawn = (0..cases.len()).filter(|&at| cases[at].cells.len() > 100).flat_map(move |at| {
        let Case { problem, rows, cols, .. } = cases[at];
        let draw = move |eighths: usize| {
            Some(failure.family?.case(problem, (rows * eighths / 8, cols * eighths / 8), &mut Rng::with_seed(1)))
        };
        [1, 4, 6, 7]
            .into_iter()
            .filter_map(draw)
            .filter(move |case| case.cells.len() < rows * cols)
            .map(move |case| with(at, case))
    });
    let simpler = (0..cases.len()).flat_map(move |at| cases[at].simpler().map(move |case| with(at, case)));
    alone.into_iter().chain(fewer).chain(redrawn).chain(simpler)
}
