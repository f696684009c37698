//! Telling the caller how far a search is, and letting them cancel it.

use std::ops::ControlFlow;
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

    /// Fails once the callback has asked any thread to stop.
    pub fn report(&self, done: usize, of: usize) -> Result<()> {
        let Some(callback) = &self.callback else { return Ok(()) };
        if self.cancelled.load(Ordering::Relaxed) || callback((done as f64 / of as f64).min(1.0)).is_break() {
            self.cancelled.store(true, Ordering::Relaxed);
            return Err(Error::Cancelled);
        }
        Ok(())
    }
}
