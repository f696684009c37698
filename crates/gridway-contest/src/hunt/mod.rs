//! Looking for a legal input that a program gets wrong, making it small, and naming the mistake.

mod build;
mod diagnose;
mod process;
mod shrink;
mod trials;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use gridway::internal::on_threads;
use gridway_formats::fault;

pub use build::Program;
pub use process::abandon;

use crate::mistakes::Model;
use crate::{Case, Family, Mistake, Problem, Result, file_of};
use process::{End, Run};
use trials::Trials;

/// What is asked of a hunt.
pub struct Hunt<'a> {
    /// The problem that the program claims to solve.
    pub problem: Problem,
    /// The program.
    pub program: &'a Program,
    /// Picks the inputs.
    pub seed: u64,
    /// How long to look. Shrinking and the diagnosis may each take a third of it more.
    pub budget: Duration,
    /// How long one run may take.
    pub timeout: Duration,
    /// How many runs go side by side.
    pub threads: usize,
}

/// How a run went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It printed something else, or without end.
    WrongAnswer,
    /// It ended with an error or a signal, or took too much memory.
    Crash,
    /// It took too long.
    Timeout,
}

/// An input that the program gets wrong.
#[derive(Clone)]
pub struct Failure {
    /// The cases of the input.
    pub cases: Vec<Case>,
    /// How it went wrong.
    pub verdict: Verdict,
    /// What it printed, up to a limit.
    pub got: String,
    /// How a crash ended, and the last of its standard error.
    pub last_words: String,
    /// The family that it came from, unless the user gave it.
    pub family: Option<Family>,
    /// The mistake, where a model of it prints what the program prints.
    pub mistake: Option<Mistake>,
}

/// What a hunt found.
pub struct Report {
    /// The number of cases tried, up to the input that failed.
    pub tried: usize,
    /// The failure, made small.
    pub failure: Option<Failure>,
}

/// Lines without trailing blanks, and no blank lines at the end, as judges compare them.
fn tidy(output: &str) -> String {
    output.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// What the judge expects for some cases.
pub fn expected(cases: &[Case]) -> String {
    cases.iter().flat_map(|case| [case.answer().to_string(), "\n".to_owned()]).collect()
}

impl Failure {
    /// Whether the input is so small that a timeout on it means a hang, not a slow method.
    pub fn is_small(&self) -> bool {
        self.cases.iter().all(|case| case.cells.len() <= 150)
    }

    /// The first case whose line is not the expected one.
    pub fn culprit(&self) -> &Case {
        let mut lines = self.got.lines().map(str::trim_end);
        let wrong = self.cases.iter().find(|case| lines.next() != Some(&case.answer().to_string()));
        wrong.unwrap_or(&self.cases[self.cases.len() - 1])
    }
}

impl Hunt<'_> {
    /// Tries inputs, small ones first, or only the `given` one. `progress` hears the share of the budget used.
    ///
    /// # Errors
    /// If the program cannot be started.
    pub fn run(&self, given: Option<Vec<Case>>, progress: &(dyn Fn(f64) + Sync)) -> Result<Report> {
        let (end, models) = (Instant::now() + self.budget, Model::all(self.problem));
        let (tried, found) = match given {
            Some(cases) => (cases.len(), self.judge(&cases, self.timeout)?),
            None => self.search(&Trials::new(self.problem, self.seed, &models), end, progress)?,
        };
        let Some(found) = found else { return Ok(Report { tried, failure: None }) };

        let extra = (self.budget / 3).max(Duration::from_secs(3));
        let mut failure = self.shrink(found, Instant::now() + extra)?;
        if failure.verdict != Verdict::Timeout {
            failure = self.diagnose(failure, &models, Instant::now() + extra)?;
        }
        Ok(Report { tried, failure: Some(failure) })
    }

    /// The first trial that fails. Runs go side by side, but one only counts once all before it have passed.
    fn search(
        &self,
        trials: &Trials<'_>,
        end: Instant,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<(usize, Option<Failure>)> {
        let (mut first, mut tried) = (0, 0);
        loop {
            let (next, stop, results) = (AtomicUsize::new(first), AtomicUsize::new(usize::MAX), Mutex::new(Vec::new()));
            on_threads(self.threads, || {
                while Instant::now() < end || next.load(Ordering::Relaxed) == 0 {
                    let number = next.fetch_add(1, Ordering::Relaxed);
                    if number > stop.load(Ordering::Relaxed) {
                        break;
                    }
                    let (family, cases) = trials.get(number);
                    let result = self
                        .judge(&cases, self.timeout)
                        .map(|failure| failure.map(|f| Failure { family: Some(family), ..f }));
                    if !matches!(result, Ok(None)) {
                        stop.fetch_min(number, Ordering::Relaxed);
                    }
                    results.lock().expect("no thread panics").push((number, cases.len(), result));
                    progress(1.0 - end.saturating_duration_since(Instant::now()).div_duration_f64(self.budget));
                }
            });
            let mut results = results.into_inner().expect("no thread panics");
            results.sort_by_key(|result| result.0);
            let mut suspect = None;
            for (number, cases, result) in results {
                (first, tried, suspect) = (number + 1, tried + cases, result?);
                if suspect.is_some() {
                    break;
                }
            }
            match suspect {
                // It may have been slow only because another run had the machine.
                Some(slow) if slow.verdict == Verdict::Timeout => {
                    if let Some(alone) = self.judge(&slow.cases, self.timeout)? {
                        return Ok((tried, Some(Failure { family: slow.family, ..alone })));
                    }
                }
                found => return Ok((tried, found)),
            }
        }
    }

    fn judge(&self, cases: &[Case], timeout: Duration) -> Result<Option<Failure>> {
        let Run { end, output, errors } = self.execute(&file_of(cases), timeout)?;
        let (verdict, last_words) = match end {
            End::Done if tidy(&output) == expected(cases) => return Ok(None),
            End::Done | End::Flooded => (Verdict::WrongAnswer, String::new()),
            End::TooSlow => (Verdict::Timeout, String::new()),
            End::Failed(how) => (Verdict::Crash, format!("{how}\n{errors}").trim_end().to_owned()),
        };
        Ok(Some(Failure { cases: cases.to_vec(), verdict, got: output, last_words, family: None, mistake: None }))
    }

    fn execute(&self, input: &str, timeout: Duration) -> Result<Run> {
        let name = self.program.name();
        process::run(self.program.command(), input, timeout).map_err(|error| fault!("cannot start {name}: {error}"))
    }
}
