//! How many people get out.

use super::person::{PersonReport, Reason};

/// What is said of all people together.
#[derive(Debug, Clone, Copy, Default)]
pub struct HeadCount {
    pub(super) all: usize,
    pub(super) out: usize,
    /// Whether anyone has a finite deadline.
    pub(super) is_any_urgent: bool,
}

impl HeadCount {
    /// From everyone's report.
    pub fn of_people(people: &[PersonReport]) -> Self {
        Self::of(people.iter().map(|person| (person.deadline, person.reason())))
    }

    /// From everyone's deadline, and why they do not get out.
    pub(super) fn of(people: impl Iterator<Item = (f64, Option<Reason>)>) -> Self {
        let mut count = Self::default();
        for (deadline, reason) in people {
            count.all += 1;
            count.out += usize::from(reason.is_none());
            count.is_any_urgent |= deadline.is_finite();
        }
        count
    }
}
