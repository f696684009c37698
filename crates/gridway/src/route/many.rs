//! Many routes at once, each on one thread.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::RouteQuery;
use super::answer::Route;
use crate::base::error::Result;
use crate::base::threads::try_map_in_order;
use crate::workspace::{Workspace, with_kernels};

/// Answers each query, on the threads of a workspace.
///
/// # Errors
/// That of the first query which has one, or if it is cancelled.
pub fn solve_routes(queries: &[RouteQuery<'_>], workspace: &mut Workspace) -> Result<Vec<Option<Route>>> {
    for query in queries.iter().filter(|query| !query.takes_closest) {
        query.ends()?;
    }
    let context = workspace.context();
    let threads = context.threads();
    let progress = Arc::new(context.progress);
    let own_workspace = || {
        let progress = Arc::clone(&progress);
        let report =
            move |_| if progress.report(0, 1).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        with_kernels(Workspace::new(), context.kernels).on_progress(report)
    };
    let solve = |workspace: &mut Workspace, (number, query): (usize, &RouteQuery<'_>)| {
        progress.report(number, queries.len())?;
        Ok(query.solve_with(workspace))
    };
    try_map_in_order(threads, &progress, queries.iter().enumerate(), own_workspace, solve)?.into_iter().collect()
}
