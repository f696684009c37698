//! The time limit, and cancelling.

use std::cell::Cell;
use std::time::Duration;

use crate::base::clock::{Clock, Stopwatch};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

const REPORT_EVERY: Duration = Duration::from_millis(5);
const CHECK_EVERY: usize = 1 << 15;

pub(super) struct TimeLimit<'c> {
    limit: Duration,
    stopwatch: Stopwatch<'c>,
    progress: &'c Progress,
    reported: Cell<Duration>,
    cancelled: Cell<bool>,
}

impl<'c> TimeLimit<'c> {
    pub fn start(limit: Duration, clock: &'c Clock, progress: &'c Progress) -> Self {
        Self { limit, stopwatch: clock.start(), progress, reported: Cell::default(), cancelled: Cell::new(false) }
    }

    /// Whether to stop and make do with what there is.
    pub fn is_up(&self) -> bool {
        self.read_and_report() >= self.limit || self.cancelled.get()
    }

    fn read_and_report(&self) -> Duration {
        let elapsed = self.stopwatch.elapsed();
        if elapsed.saturating_sub(self.reported.get()) > REPORT_EVERY {
            self.reported.set(elapsed);
            let outcome = self.progress.report(elapsed.as_millis() as usize, self.limit.as_millis().max(1) as usize);
            self.cancelled.set(outcome.is_err());
        }
        elapsed
    }

    /// For work that goes on past the limit, since there is no answer without it.
    pub fn check_cancelled(&self) -> Result<()> {
        self.read_and_report();
        if self.cancelled.get() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// The same now and then, for a loop that counts its turns.
    #[inline(always)]
    pub fn check_cancelled_at(&self, turn: usize) -> Result<()> {
        if turn.is_multiple_of(CHECK_EVERY) { self.check_cancelled() } else { Ok(()) }
    }
}
