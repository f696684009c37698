//! An escape whose options have been checked, with the hazard's times worked out.

use crate::base::error::{Result, finite, scale};
use crate::ground::Ground;
use crate::ground::hazard::{Slack, TimeLimits};
use crate::ground::measure::Measure;
use crate::ground::step::Step;
use crate::kernels::field_problem::{FieldProblem, Travel};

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

/// Where a person starts.
#[derive(Debug, Clone, Copy)]
pub(super) struct Start {
    pub index: usize,
    /// How long after the time of leaving they take their first step.
    pub delay: f64,
}

impl Start {
    /// The person's deadline, given those of the cells.
    pub fn deadline(self, deadlines: &[f64]) -> f64 {
        deadlines[self.index] - self.delay
    }
}

/// A cell from which one is out, with what that still takes: an exit, or a border cell and the step outside.
#[derive(Debug, Clone, Copy)]
pub(super) struct End {
    pub index: usize,
    /// An exit's own time, which is spent in the cell.
    pub time: f64,
    /// The cost of the step outside, where no hazard follows.
    pub cost: f64,
}

impl End {
    pub fn exit(index: usize, time: f64) -> Self {
        Self { index, time, cost: 0.0 }
    }

    pub fn edge(ground: &Ground<'_>, index: usize) -> Self {
        Self { index, time: 0.0, cost: ground.outside_cost(index) }
    }

    /// How long the hazard must stay away after the cell is reached.
    pub fn exposure(self) -> f64 {
        self.time.max(0.0)
    }

    /// The time before which the cell must be reached.
    pub fn limit(self, limits: &TimeLimits<'_>) -> f64 {
        limits.of_cell(self.index) - self.exposure()
    }
}

/// A way that has not been timed yet.
pub(super) struct Trip {
    pub steps: Vec<Step>,
    pub end: End,
}

/// All of a problem but its ground.
#[derive(Debug, Clone)]
pub(super) struct Situation {
    pub exits: Vec<End>,
    pub to_edge: bool,
    pub timing: Timing,
    /// When the hazard reaches each cell; infinite for never.
    pub arrival: Vec<f64>,
    /// Whether those times come from the map's own fire alone.
    pub only_fire: bool,
}

impl Situation {
    pub fn on<'g>(&'g self, ground: &'g Ground<'g>) -> EscapeProblem<'g> {
        let Self { ref exits, to_edge, timing, ref arrival, only_fire } = *self;
        let least_exit_time = exits.iter().map(|exit| exit.time).fold(0.0, f64::min);
        EscapeProblem { ground, exits, least_exit_time, to_edge, timing, arrival, only_fire }
    }
}

/// A [`Situation`] on its ground.
pub(super) struct EscapeProblem<'g> {
    pub ground: &'g Ground<'g>,
    pub exits: &'g [End],
    /// The least time of an exit if that is negative, or else 0.
    least_exit_time: f64,
    pub to_edge: bool,
    pub timing: Timing,
    pub arrival: &'g [f64],
    pub only_fire: bool,
}

impl<'g> EscapeProblem<'g> {
    /// The hazard's times less the margin, and less `slack` of their size.
    pub fn limits(&self, slack: f64) -> TimeLimits<'g> {
        let Timing { margin, depart, .. } = self.timing;
        let slack = Slack { share: slack, least_size: margin.abs().max(depart.abs()) };
        TimeLimits::new(self.ground, self.arrival, margin, slack)
    }

    /// The exits, and then the border if the outside is one.
    pub fn ends(&self) -> impl Iterator<Item = End> + '_ {
        let border = self.to_edge.then(|| self.ground.border()).into_iter().flatten();
        self.exits.iter().copied().chain(border.map(|index| End::edge(self.ground, index)))
    }

    /// The time that an end still takes, as searches compare it: all are raised alike, so that none is negative.
    pub fn remaining(&self, end: End) -> f64 {
        end.cost * self.timing.pace() + (end.time - self.least_exit_time)
    }

    /// The field of travel times to seeds, if there were no hazard.
    pub fn travel_times(&self) -> FieldProblem<'g> {
        FieldProblem { pace: self.timing.pace(), ..FieldProblem::new(Measure::cost(self.ground), Travel::ToSeeds) }
    }

    /// The field of deadlines with their sign turned, so that the latest is the least.
    pub fn negated_deadlines(&self, slack: f64) -> FieldProblem<'g> {
        FieldProblem { limits: Some(self.limits(slack)), ..self.travel_times() }
    }
}
