//! Work on several threads. They live for one call and the caller is one of them, so a process may fork between calls
//! and a progress callback also runs on the thread that asked.

use std::sync::Mutex;

/// The number of threads to use when none is given.
pub fn all_cores() -> usize {
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    if cfg!(not(feature = "threads")) {
        return 1;
    }
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Runs `work` on up to `threads` threads at once; it must be able to finish on any number of them.
pub fn on_threads(threads: usize, work: impl Fn() + Sync) {
    if cfg!(not(feature = "threads")) || threads <= 1 {
        return work();
    }
    std::thread::scope(|scope| {
        for _ in 1..threads {
            if std::thread::Builder::new().spawn_scoped(scope, &work).is_err() {
                break;
            }
        }
        work();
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
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items.enumerate());
    let results = Mutex::new(Vec::new());
    on_threads(threads, || {
        let mut state = state();
        let mut done = Vec::new();
        let next = || items.lock().expect("no thread panics").next();
        while let Some((number, item)) = next() {
            done.push((number, work(&mut state, item)));
        }
        results.lock().expect("no thread panics").append(&mut done);
    });
    let mut results = results.into_inner().expect("no thread panics");
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
