//! The time limit, and cancelling.

use std::cell::Cell;
use std::time::Duration;

use crate::base::clock::Stopwatch;
use crate::workspace::Watch;
use crate::{Error, Result};

pub(super) struct Clock<'w> {
    watch: &'w Watch,
    started: Stopwatch<'w>,
    limit: Duration,
    reported: Cell<Duration>,
    cancelled: Cell<bool>,
}

impl<'w> Clock<'w> {
    pub fn new(limit: Duration, watch: &'w Watch) -> Self {
        Self { watch, started: watch.clock().start(), limit, reported: Cell::default(), cancelled: Cell::new(false) }
    }

    /// Whether to stop and make do with what there is.
    pub fn is_up(&self) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed > self.reported.get() + Duration::from_millis(5) {
            self.reported.set(elapsed);
            self.cancelled
                .set(self.watch.report(elapsed.as_millis() as usize, self.limit.as_millis().max(1) as usize).is_err());
        }
        elapsed >= self.limit || self.cancelled.get()
    }

    pub fn check(&self) -> Result<()> {
        if self.cancelled.get() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
