//! Contest input.

use gridway_app::{Diagnostic, SolveRequest, Solver};
use gridway_contest::Problem;
use pyo3::prelude::*;

use crate::host;
use crate::wording::exception;

#[pyfunction]
pub fn solve(py: Python<'_>, problem: &str, text: &[u8], strict: bool) -> PyResult<String> {
    let problem = problem.parse::<Problem>().map_err(|known| exception(Diagnostic::of_option("problem", known)))?;
    let request = SolveRequest { problem, strict, max_cells: None, case: None, explain: None, picture: None };
    host::run(py, |host| {
        let mut solver = Solver::new(request, text, None)?;
        let report = solver.solve(host);
        if let Some(error) = report.error {
            return Err(error);
        }
        solver.finish()?;
        Ok(report.text())
    })
}
