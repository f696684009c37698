//! What queries keep between them, and how a caller steers a long one.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
    general_only: bool,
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

    /// Keeps fields and ranked routes off the fast kernels, so that benchmarks can compare the two.
    #[doc(hidden)]
    pub fn general_only(self) -> Self {
        Self { general_only: true, ..self }
    }

    pub(crate) fn watch(&self) -> Watch {
        Watch {
            general_only: self.general_only,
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

/// The part of a workspace that all threads of one query share.
#[derive(Default)]
pub(crate) struct Watch {
    threads: usize,
    callback: Option<Arc<Callback>>,
    general_only: bool,
    cancelled: AtomicBool,
}

impl Watch {
    pub fn single() -> Self {
        Self { threads: 1, ..Self::default() }
    }

    pub fn general_only(&self) -> bool {
        self.general_only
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
