//! Work on several threads. They live for one call and the caller is one of them, so a process may fork between calls
//! and a progress callback also runs on the thread that asked.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::error::Result;
use super::progress::Progress;

/// How long the caller waits for other threads before it reports progress.
const PATIENCE: Duration = Duration::from_millis(20);

/// The number of threads to use when none is given.
pub fn all_cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    if cfg!(not(feature = "threads")) {
        return 1;
    }
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Runs `work` on up to `threads` threads at once; it must be able to finish on any number of them.
pub fn on_threads(threads: usize, work: impl Fn() + Sync) {
    on_threads_waiting(threads, work, || ());
}

/// The same. Once the caller has done its own share, it calls `while_waiting` now and then until all have.
fn on_threads_waiting(threads: usize, work: impl Fn() + Sync, while_waiting: impl Fn()) {
    if cfg!(not(feature = "threads")) || threads <= 1 {
        return work();
    }
    std::thread::scope(|scope| {
        // Nothing is sent. The channel closes when the last thread ends, in whatever way.
        let (running, all_ended) = mpsc::channel::<()>();
        let spawn = |running| {
            let share = || {
                work();
                drop(running);
            };
            std::thread::Builder::new().spawn_scoped(scope, share).ok()
        };
        let others: Vec<_> = std::iter::repeat_n(running, threads - 1).map_while(spawn).collect();
        work();
        while all_ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            while_waiting();
        }
        for other in others {
            if let Err(panic) = other.join() {
                resume_unwind(panic);
            }
        }
    });
}

/// Lets other threads run while this one has nothing to do.
pub(crate) fn yield_now() {
    if cfg!(feature = "threads") {
        std::thread::yield_now();
    }
}

/// Maps items on several threads, each with a state of its own, and returns the results in the order of the items.
pub fn map_in_order<T, S, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
) -> Vec<R> {
    map_waiting(threads, items, state, work, || ())
}

/// As [`map_in_order`], for long work that may fail. No item is begun after a failure.
///
/// The caller's thread reports progress to the end, since a callback may only be able to cancel there.
pub(crate) fn try_map_in_order<T, S, R: Send>(
    threads: usize,
    progress: &Progress,
    items: impl ExactSizeIterator<Item = T> + Send,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let count = items.len();
    let done = AtomicUsize::new(0);
    let failure = OnceLock::new();
    let attempt = |state: &mut S, item: T| {
        let result = work(state, item).map_err(|error| failure.set(error));
        done.fetch_add(1, Ordering::Relaxed);
        result.ok()
    };
    let report = || {
        if let Err(error) = progress.report(done.load(Ordering::Relaxed), count) {
            failure.get_or_init(|| error);
        }
    };
    let results = map_waiting(threads, items.take_while(|_| failure.get().is_none()), state, attempt, report);
    match failure.into_inner() {
        Some(error) => Err(error),
        None => Ok(results.into_iter().map(|result| result.expect("nothing failed")).collect()),
    }
}

fn map_waiting<T, S, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
    while_waiting: impl Fn(),
) -> Vec<R> {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items.enumerate());
    let results = Mutex::new(Vec::new());
    let share = || {
        let mut state = state();
        let mut done = Vec::new();
        let next = || items.lock().expect("no thread panics").next();
        while let Some((number, item)) = next() {
            done.push((number, work(&mut state, item)));
        }
        results.lock().expect("no thread panics").append(&mut done);
    };
    on_threads_waiting(threads, share, while_waiting);
    let mut results = results.into_inner().expect("no thread panics");
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
