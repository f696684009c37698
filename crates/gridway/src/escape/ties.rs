//! The rule that a tie with the hazard is too late, even where rounding hides the tie.
//!
//! A deadline a hair after the time of leaving may be such a tie. Whether it is depends on the size of the hazard's
//! time that sets it, so in that rare case a second search takes every such time a tie sooner, and decides.

use crate::base::grid::Grid;

/// Times closer than this, relative to their size, are a tie.
pub(super) const TIE: f64 = 1e-9;

/// Which of the two searches for deadlines to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// With the hazard's times as they are.
    Exact,
    /// With the hazard a tie sooner, for [`break_ties`].
    TieBreak,
}

impl Pass {
    /// The share of its time by which the hazard comes sooner.
    pub(super) fn slack(self) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::TieBreak => TIE,
        }
    }
}

/// What the exact deadlines of a map, or of some of its parts, say about hidden ties. The default is no evidence.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TieEvidence {
    /// The least time by which a deadline lies after the time of leaving; infinite if none does.
    pub closest: f64,
    /// The greatest size of a finite time of the hazard.
    pub latest: f64,
}

impl Default for TieEvidence {
    fn default() -> Self {
        Self { closest: f64::INFINITY, latest: 0.0 }
    }
}

impl TieEvidence {
    /// The evidence in some deadlines of [`Pass::Exact`] and in the hazard's times. The grids may differ in size.
    pub fn of(deadlines: &Grid<'_>, arrival: &Grid<'_>, depart: f64) -> Self {
        // Plain comparisons pass over NaN as `min` and `max` do, in a third of the instructions.
        let mut earliest = f64::INFINITY;
        deadlines.zip(std::iter::repeat(()), |deadline, ()| {
            let after_leaving = if deadline > depart { deadline } else { f64::INFINITY };
            earliest = if after_leaving < earliest { after_leaving } else { earliest };
        });
        let mut latest = 0.0;
        arrival.zip(std::iter::repeat(()), |time, ()| {
            let size = if time.abs() < f64::INFINITY { time.abs() } else { 0.0 };
            latest = if size > latest { size } else { latest };
        });
        Self { closest: earliest - depart, latest }
    }

    /// The evidence of two parts together.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        Self { closest: self.closest.min(other.closest), latest: self.latest.max(other.latest) }
    }

    /// Whether a deadline may hide a tie, so that [`Pass::TieBreak`] must run.
    pub fn needs_tie_break(self, depart: f64, margin: f64) -> bool {
        let largest_time = self.latest.max(depart.abs()) + margin.abs();
        self.closest <= 2.0 * TIE * largest_time
    }
}

/// Brings forward to the time of leaving each deadline that [`Pass::TieBreak`] found too late for it.
pub fn break_ties(deadlines: &mut [f64], tie_break: &[f64], depart: f64) {
    for (deadline, &sooner) in deadlines.iter_mut().zip(tie_break) {
        if sooner <= depart {
            *deadline = deadline.min(depart);
        }
    }
}
