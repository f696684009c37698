//! Where the time comes from. No other module asks the system for it, because a browser's has none to give.

use std::sync::Arc;
use std::time::Duration;

/// Tells the time since some fixed moment.
#[derive(Clone, Default)]
pub(crate) enum Clock {
    #[default]
    System,
    Given(Arc<dyn Fn() -> Duration + Send + Sync>),
}

impl Clock {
    pub fn start(&self) -> Stopwatch<'_> {
        match self {
            Self::System => Stopwatch(Box::new(system_stopwatch())),
            Self::Given(now) => {
                let started = now();
                Stopwatch(Box::new(move || now().saturating_sub(started)))
            }
        }
    }
}

/// Tells the time since it was started.
pub(crate) struct Stopwatch<'c>(Box<dyn Fn() -> Duration + 'c>);

impl Stopwatch<'_> {
    pub fn elapsed(&self) -> Duration {
        (self.0)()
    }
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
fn system_stopwatch() -> impl Fn() -> Duration {
    let started = std::time::Instant::now();
    move || started.elapsed()
}

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
use counting_stopwatch as system_stopwatch;

/// Takes each reading for a millisecond, so that a time limit ends a search even where there is no clock.
#[cfg(any(test, all(target_arch = "wasm32", target_os = "unknown")))]
fn counting_stopwatch() -> impl Fn() -> Duration {
    let readings = std::cell::Cell::new(0);
    move || {
        readings.set(readings.get() + 1);
        Duration::from_millis(readings.get())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    #[test]
    fn a_given_clock_counts_from_the_start() {
        let seconds = AtomicU64::new(100);
        let clock = Clock::Given(Arc::new(move || Duration::from_secs(seconds.fetch_add(2, Ordering::Relaxed))));
        assert_eq!(clock.start().elapsed(), Duration::from_secs(2));
    }

    #[test]
    fn without_a_clock_readings_pass_for_time() {
        let elapsed = counting_stopwatch();
        assert!((0..2000).any(|_| elapsed() >= Duration::from_secs(1)));
    }
}
