//! What one query may use.

use crate::base::progress::Progress;
use crate::base::threads::all_cores;

/// Which kernels the queries of a workspace may run on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Kernels {
    /// The fastest that applies.
    #[default]
    Fastest,
    /// Only the general search, so that tests and benchmarks can compare the two.
    General,
}

/// The part of a workspace that all threads of one query share.
#[derive(Default)]
pub(crate) struct Context {
    /// `None` for all cores.
    pub thread_limit: Option<usize>,
    pub kernels: Kernels,
    pub progress: Progress,
}

impl Context {
    pub fn threads(&self) -> usize {
        self.thread_limit.unwrap_or_else(all_cores)
    }
}
