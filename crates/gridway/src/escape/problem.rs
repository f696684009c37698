//! An escape whose options have been checked, with the hazard's times worked out.

use crate::base::error::{Result, finite, scale};
use crate::ground::Ground;
use crate::ground::hazard::{Slack, TimeLimits};
use crate::ground::measure::Measure;
use crate::kernels::field_problem::{FieldProblem, Seed, Travel};

/// The options of the same names on the query.
#[derive(Debug, Clone, Copy)]
pub(super) struct Timing {
    pub speed: f64,
    pub fire_speed: f64,
    pub depart: f64,
    pub margin: f64,
}

impl Timing {
    pub fn check(&self) -> Result<()> {
        scale("speed", self.speed)?;
        scale("fire_speed", self.fire_speed)?;
        finite("depart", self.depart)?;
        finite("margin", self.margin)?;
        Ok(())
    }

    /// The time that a unit of cost takes.
    pub fn pace(&self) -> f64 {
        1.0 / self.speed
    }
}

pub(super) struct EscapeProblem<'g> {
    pub ground: &'g Ground<'g>,
    pub exits: Vec<usize>,
    pub to_edge: bool,
    pub timing: Timing,
    /// When the hazard reaches each cell; infinite for never.
    pub arrival: Vec<f64>,
    /// Whether those times come from the map's own fire alone.
    pub only_fire: bool,
}

impl EscapeProblem<'_> {
    /// The hazard's times less the margin, and less `slack` of their size.
    pub fn limits(&self, slack: f64) -> TimeLimits<'_> {
        let Timing { margin, depart, .. } = self.timing;
        let slack = Slack { share: slack, least_size: margin.abs().max(depart.abs()) };
        TimeLimits::new(self.ground, &self.arrival, margin, slack)
    }

    /// The cells from which one is out, each with the time that this still takes.
    pub fn ends(&self) -> Vec<Seed> {
        let mut ends: Vec<Seed> = self.exits.iter().map(|&index| Seed::new(index, 0.0)).collect();
        if self.to_edge {
            let step_out = |index| Seed::new(index, self.ground.outside_cost(index) * self.timing.pace() + 0.0);
            ends.extend(self.ground.border().map(step_out));
        }
        ends
    }

    /// The field of travel times to seeds, if there were no hazard.
    pub fn travel_times(&self) -> FieldProblem<'_> {
        FieldProblem { pace: self.timing.pace(), ..FieldProblem::new(Measure::cost(self.ground), Travel::ToSeeds) }
    }

    /// The field of deadlines with their sign turned, so that the latest is the least.
    pub fn negated_deadlines(&self, slack: f64) -> FieldProblem<'_> {
        FieldProblem { limits: Some(self.limits(slack)), ..self.travel_times() }
    }
}
