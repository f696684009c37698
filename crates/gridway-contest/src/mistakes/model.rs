//! A stand-in for a program with a mistake.

use super::mistake::Mistake;
use crate::case::Case;

/// What a program with one form of a mistake prints for a case.
pub(crate) struct Model {
    pub mistake: Mistake,
    output: Box<dyn Fn(&Case) -> String + Send + Sync>,
}

impl Model {
    pub(super) fn new(mistake: Mistake, output: impl Fn(&Case) -> String + Send + Sync + 'static) -> Self {
        Self { mistake, output: Box::new(output) }
    }

    pub fn output(&self, case: &Case) -> String {
        (self.output)(case)
    }

    pub fn errs_on(&self, case: &Case) -> bool {
        self.output(case) != case.answer().to_string()
    }
}
