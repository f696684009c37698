//! What queries keep between them, and how a caller steers a long one.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crate::base::clock::Clock;
use crate::base::progress::{Callback, Progress};
use crate::kernels::buckets::BucketBuffers;
use crate::kernels::context::{Context, Kernels};
use crate::search::node_set::NodeSet;
use crate::search::tree::TreeBuffers;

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
    callback: Option<Callback>,
    kernels: Kernels,
    pub(crate) clock: Clock,
    pub(crate) tree: TreeBuffers,
    /// For routes whose nodes are more than cells, and have more arcs.
    pub(crate) states: TreeBuffers<u32>,
    pub(crate) goals: NodeSet,
    pub(crate) buckets: BucketBuffers,
    /// The values of the cells, for a route by sweeps.
    pub(crate) values: Vec<f64>,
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
    /// 1 of how far the current stage is. `Break` ends the query with [`Error::Cancelled`](crate::Error::Cancelled).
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

    /// What the next query may use.
    pub(crate) fn context(&self) -> Context {
        Context {
            thread_limit: (self.threads != 0).then_some(self.threads),
            kernels: self.kernels,
            progress: Progress::new(self.callback.clone()),
        }
    }
}

impl fmt::Debug for Workspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// The same workspace, held to these kernels.
pub fn with_kernels(workspace: Workspace, kernels: Kernels) -> Workspace {
    Workspace { kernels, ..workspace }
}
