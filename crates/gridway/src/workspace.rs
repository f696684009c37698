//! What queries keep between them, and how a caller steers a long one.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::base::clock::Clock;
use crate::parallel::all_cores;
use crate::search::Trail;
use crate::{Error, Result};

type Callback = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// Buffers that queries reuse, a limit on threads, and a callback for progress. One serves any number of maps.
///
/// With a workspace, a short route on a large map costs what it touches, not the size of the map.
///
/// ```
/// use std::ops::ControlFlow;
/// use gridway::{Error, Map, Workspace};
///
/// let map = Map::new(1000, 1000)?;
/// let mut workspace = Workspace::new();
/// for col in 1..10 {
///     let route = map.route((0, 0), (0, col)).solve_with(&mut workspace)?.expect("a way");
///     assert_eq!(route.path().len(), col + 1);
/// }
///
/// let mut impatient = Workspace::new().on_progress(|_| ControlFlow::Break(()));
/// assert_eq!(map.field((0, 0)).solve_with(&mut impatient).err(), Some(Error::Cancelled));
/// # Ok::<(), Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Workspace {
    threads: usize,
    callback: Option<Arc<Callback>>,
    clock: Clock,
    kernels: Kernels,
    pub(crate) trail: Trail,
}

impl Workspace {
    /// An empty workspace that uses all cores.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the threads of one query; 0 means all cores. Answers do not depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `callback` every few milliseconds of a long search, from any of its threads, with an estimate from 0 to
    /// 1 of how far the current stage is. `Break` ends the query with [`Error::Cancelled`].
    pub fn on_progress(self, callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { callback: Some(Arc::new(callback)), ..self }
    }

    /// Sets the clock for the [time limit](crate::ConnectQuery::time_limit) of `connect`, in place of the system's.
    /// `now` gives the time since any fixed moment.
    ///
    /// On `wasm32-unknown-unknown` the system has no clock. Unless one is given there, each look at the time counts
    /// as a millisecond, so the limit still ends the search, but after an amount of work and not of time.
    ///
    /// ```
    /// use std::time::Instant;
    ///
    /// let launch = Instant::now();
    /// let mut workspace = gridway::Workspace::new().clock(move || launch.elapsed());
    /// let map = gridway::Map::new(9, 9)?;
    /// let corners = map.connect_together([(0, 0), (0, 8), (8, 0), (8, 8)]);
    /// assert_eq!(corners.solve_with(&mut workspace)?.expect("a way").cost(), 25.0);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn clock(self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Clock::Given(Arc::new(now)), ..self }
    }

    pub(crate) fn watch(&self) -> Watch {
        Watch {
            kernels: self.kernels,
            clock: self.clock.clone(),
            threads: self.threads,
            callback: self.callback.clone(),
            cancelled: AtomicBool::new(false),
        }
    }
}

impl fmt::Debug for Workspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Which kernels the queries of a workspace may run on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Kernels {
    /// The fastest that applies.
    #[default]
    Fastest,
    /// The general search for fields and ranked routes, so that tests and benchmarks can compare the two.
    General,
}

/// The same workspace, held to these kernels.
pub fn with_kernels(workspace: Workspace, kernels: Kernels) -> Workspace {
    Workspace { kernels, ..workspace }
}

/// The part of a workspace that all threads of one query share.
#[derive(Default)]
pub(crate) struct Watch {
    threads: usize,
    callback: Option<Arc<Callback>>,
    clock: Clock,
    kernels: Kernels,
    cancelled: AtomicBool,
}

impl Watch {
    pub fn single() -> Self {
        Self { threads: 1, ..Self::default() }
    }

    pub fn general_only(&self) -> bool {
        self.kernels == Kernels::General
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn threads(&self) -> usize {
        if self.threads == 0 { all_cores() } else { self.threads }
    }

    pub fn report(&self, done: usize, of: usize) -> Result<()> {
        let Some(callback) = &self.callback else { return Ok(()) };
        if self.cancelled.load(Ordering::Relaxed) || callback((done as f64 / of as f64).min(1.0)).is_break() {
            self.cancelled.store(true, Ordering::Relaxed);
            return Err(Error::Cancelled);
        }
        Ok(())
    }
}
