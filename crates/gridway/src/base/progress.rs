//! Telling the caller how far a search is, and letting them cancel it.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{Error, Result};

pub(crate) type Callback = Arc<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

/// The progress of one query, which all of its threads share. The default tells nobody.
#[derive(Default)]
pub(crate) struct Progress {
    callback: Option<Callback>,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn new(callback: Option<Callback>) -> Self {
        Self { callback, cancelled: AtomicBool::new(false) }
    }

    /// Fails once the callback has asked any thread to stop, or has panicked on one.
    pub fn report(&self, done: usize, of: usize) -> Result<()> {
        let Some(callback) = &self.callback else { return Ok(()) };
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Error::Cancelled);
        }
        let share = (done as f64 / of as f64).min(1.0);
        let answer = catch_unwind(AssertUnwindSafe(|| callback(share)));
        if let Ok(ControlFlow::Continue(())) = answer {
            return Ok(());
        }
        // After a panic too, or the other threads would wait for this one for ever.
        self.cancelled.store(true, Ordering::Relaxed);
        match answer {
            Ok(_) => Err(Error::Cancelled),
            Err(panic) => resume_unwind(panic),
        }
    }
}

/// Reports for one thread whenever it has done a few milliseconds of work, in pieces of any size.
pub(crate) struct Pacer<'p> {
    progress: &'p Progress,
    unreported: usize,
}

impl<'p> Pacer<'p> {
    const REPORT_EVERY: usize = 1 << 16;

    pub fn new(progress: &'p Progress) -> Self {
        Self { progress, unreported: 0 }
    }

    /// Counts the work on so many cells.
    #[inline(always)]
    pub fn advance(&mut self, cells: usize, done: usize, of: usize) -> Result<()> {
        self.unreported += cells;
        if self.unreported < Self::REPORT_EVERY {
            return Ok(());
        }
        self.unreported = 0;
        self.progress.report(done, of)
    }
}
