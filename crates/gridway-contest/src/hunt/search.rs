//! Trying inputs until one fails. Runs go side by side, but one only counts once all before it have passed.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use gridway::internal::on_threads;

use super::failure::{Failure, Verdict};
use super::judge::Judge;
use super::trials::{Trial, Trials};
use crate::result::Result;

/// What a hunt found.
pub struct Report {
    /// The number of cases tried, up to the input that failed.
    pub tried: usize,
    /// The failure, made small.
    pub failure: Option<Failure>,
}

/// How the program did in one trial.
struct Outcome {
    trial: usize,
    case_count: usize,
    failure: Result<Option<Failure>>,
}

/// The first trial that fails within the budget. `progress` hears the share of the budget used.
pub(super) fn search(
    judge: &Judge<'_>,
    trials: &Trials<'_>,
    budget: Duration,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Report> {
    let deadline = Instant::now() + budget;
    let report_progress =
        || progress(1.0 - deadline.saturating_duration_since(Instant::now()).div_duration_f64(budget));
    let mut next_trial = 0;
    let mut tried = 0;
    loop {
        let mut found = None;
        for outcome in run_until_failure(judge, trials, next_trial, deadline, report_progress) {
            next_trial = outcome.trial + 1;
            tried += outcome.case_count;
            found = outcome.failure?;
            if found.is_some() {
                break;
            }
        }
        match found {
            // It may have been slow only because another run had the machine.
            Some(slow) if slow.verdict == Verdict::Timeout => {
                if let Some(alone) = judge.check(&slow.cases)? {
                    return Ok(Report { tried, failure: Some(Failure { family: slow.family, ..alone }) });
                }
            }
            failure => return Ok(Report { tried, failure }),
        }
    }
}

/// The outcomes of the trials from `first` on, in order. None is begun after one that has failed.
fn run_until_failure(
    judge: &Judge<'_>,
    trials: &Trials<'_>,
    first: usize,
    deadline: Instant,
    report_progress: impl Fn() + Sync,
) -> Vec<Outcome> {
    let next = AtomicUsize::new(first);
    let first_failed = AtomicUsize::new(usize::MAX);
    let outcomes = Mutex::new(Vec::new());
    on_threads(judge.threads, || {
        // The very first trial runs however small the budget.
        while Instant::now() < deadline || next.load(Ordering::Relaxed) == 0 {
            let trial = next.fetch_add(1, Ordering::Relaxed);
            if trial > first_failed.load(Ordering::Relaxed) {
                break;
            }
            let Trial { family, cases } = trials.get(trial);
            let mut failure = judge.check(&cases);
            if let Ok(Some(failure)) = &mut failure {
                failure.family = Some(family);
            }
            if !matches!(failure, Ok(None)) {
                first_failed.fetch_min(trial, Ordering::Relaxed);
            }
            outcomes.lock().expect("no thread panics").push(Outcome { trial, case_count: cases.len(), failure });
            report_progress();
        }
    });
    let mut outcomes = outcomes.into_inner().expect("no thread panics");
    outcomes.sort_by_key(|outcome| outcome.trial);
    outcomes
}
