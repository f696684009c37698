//! The time limit, and cancelling.

use std::cell::Cell;
use std::time::Duration;

use crate::base::clock::{Clock, Stopwatch};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

const REPORT_EVERY: Duration = Duration::from_millis(5);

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
        let elapsed = self.stopwatch.elapsed();
        if elapsed.saturating_sub(self.reported.get()) > REPORT_EVERY {
            self.reported.set(elapsed);
            let outcome = self.progress.report(elapsed.as_millis() as usize, self.limit.as_millis().max(1) as usize);
            self.cancelled.set(outcome.is_err());
        }
        elapsed >= self.limit || self.cancelled.get()
    }

    pub fn check_cancelled(&self) -> Result<()> {
        if self.cancelled.get() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
