//! The choice for a route, which may take several searches in turn.

use super::plane::{can_sweep, has_square_steps, plane_moves};
use crate::ground::Ground;
use crate::ground::measure::{Measure, Quantity};
use crate::ground::rules::Moves;
use crate::kernels::context::Kernels;
use crate::kernels::counts::Tally;
use crate::kernels::prepared::Prepared;
use crate::kernels::route_ends::{GoalBox, RouteEnds};
use crate::kernels::{breach, buckets, jump};

/// The lower bound often leads straight to the goal, so before a kernel passes over the whole map, the general search
/// may try one step for so many cells.
const CELLS_A_TRIAL_STEP: usize = 16;
/// Before sweeps, which cost what they touch, it may try about as many steps as take the time of their first tiles.
const LEAST_TRIAL_STEPS: usize = 4096;
/// Where more than this share of the cells cost more than the least, the lower bound is weak.
const SHARE_OF_A_WEAK_BOUND: f64 = 0.5;
/// Those steps then take it no further than this.
const REACH_OF_A_WEAK_TRIAL: usize = 32;
/// Elsewhere it gets so many more for each cell of a straight line to the goals, which is enough where it finds that line.
const TRIAL_STEPS_A_CELL: usize = 10;

/// The searches for a route, in the order of trying. Where none of them gives the answer, the general search does.
pub(crate) struct RoutePlan<'g> {
    /// What a straight step over the cheapest cells costs, if the shortest route is likely to pass only those.
    pub jump: Option<f64>,
    /// The cells that a search with buckets may settle, if one applies.
    pub buckets: Option<usize>,
    /// The steps that the general search may try before `far` starts, if that is worth it.
    pub trial: Option<usize>,
    pub far: Option<FarKernel<'g>>,
    /// Whether floods from both ends may cut all of these short, and landmarks may steer them.
    pub has_aids: bool,
}

/// A kernel that has a cost of its own to start, and so only pays for a long route.
pub(crate) enum FarKernel<'g> {
    Counts(Tally<'g>),
    Sweep,
}

/// With a greater share of dearer cells, few shortest routes miss them all.
const MOST_DEARER_SHARE: f64 = 0.005;
/// Beyond so many cells, sweeps catch up with buckets.
const BUCKETS_TRIAL: usize = 1 << 16;

/// There must be at least one measure, and the ends must be equal.
pub(crate) fn for_route<'g>(
    measures: &[Measure<'g>],
    ends: &RouteEnds,
    prepared: &Prepared,
    kernels: Kernels,
) -> RoutePlan<'g> {
    let mut plan = kernels_for(measures, ends, prepared, kernels);
    if let (None, Some(far)) = (plan.buckets, &plan.far) {
        plan.trial = trial_steps(measures[0].ground, ends, prepared, far);
    }
    plan
}

fn kernels_for<'g>(measures: &[Measure<'g>], ends: &RouteEnds, prepared: &Prepared, kernels: Kernels) -> RoutePlan<'g> {
    let ground = measures[0].ground;
    let has_aids = plane_moves(ground, kernels).is_some();
    let mut plan = RoutePlan { jump: None, buckets: None, trial: None, far: None, has_aids };
    let moves = ground.rules.moves;
    if has_aids && !(ends.from_edge || (ends.to_edge && !ends.goals.is_empty())) {
        plan.far = tally(measures, moves).map(FarKernel::Counts);
    }
    let [Measure { quantity: Quantity::Cost, .. }] = measures else { return plan };
    if plan.far.is_none() && can_sweep(ground, kernels) {
        plan.far = Some(FarKernel::Sweep);
    }
    if ends.from_edge || ends.to_edge || !has_square_steps(ground, kernels) {
        return plan;
    }

    // With four moves, buckets are quick enough that lanes are not built for one route.
    let jumps_pay = match moves {
        Moves::Four => prepared.has_lanes(),
        Moves::Eight => true,
    };
    let costs = ground.cost_range();
    if jumps_pay && ends.goals.len() <= jump::MOST_GOALS && ground.dearer_share() <= MOST_DEARER_SHARE {
        plan.jump = ground.spacing.square().map(|side| side * costs.least);
    }
    let lengths_are_whole = match moves {
        Moves::Four => true,
        Moves::Eight => ground.rules.diagonal_length().fract() == 0.0,
    };
    let costs_are_small = (1.0..=costs.most).contains(&costs.least) && costs.most <= buckets::MOST_COST;
    if lengths_are_whole && costs_are_small && ends.starts.len() == 1 && ground.has_whole_costs() {
        plan.buckets = Some(BUCKETS_TRIAL);
    }
    plan
}

/// The ranks as counts of cells entered, if that is all there is to them.
fn tally<'g>(measures: &[Measure<'g>], moves: Moves) -> Option<Tally<'g>> {
    let ground = measures[0].ground;
    // On a map of one cost, the cost of straight steps ranks as their number does.
    let cost_is_steps = || match moves {
        Moves::Four => ground.unit_cost().is_some_and(|cost| cost > 0.0),
        Moves::Eight => false,
    };
    let mut tally = Tally::new(ground, measures.len())?;
    for (position, measure) in measures.iter().enumerate() {
        let is_last = position + 1 == measures.len();
        match measure.quantity {
            Quantity::Hazard if !ground.rules.flanks_matter() => tally.count_hazards(),
            Quantity::Near(near) => tally.count_near(near),
            Quantity::Doors => tally.count_doors(),
            Quantity::Steps => tally.count_steps(),
            Quantity::Cost if is_last && cost_is_steps() => tally.count_steps(),
            Quantity::Hazard | Quantity::Cost | Quantity::Turns | Quantity::Layer { .. } => return None,
        }
    }
    Some(tally)
}

fn trial_steps(ground: &Ground<'_>, ends: &RouteEnds, prepared: &Prepared, far: &FarKernel<'_>) -> Option<usize> {
    let of_map = ground.len() / CELLS_A_TRIAL_STEP;
    match far {
        FarKernel::Counts(_) => return Some(of_map),
        FarKernel::Sweep if ends.from_edge || ends.to_edge || ground.has_shortcuts() => return Some(LEAST_TRIAL_STEPS),
        FarKernel::Sweep => {}
    }
    let start = ground.cell(ends.starts[0]);
    let gap = GoalBox::around(ground, &ends.goals).gap(start, start);
    let distance = gap.rows.max(gap.cols);
    if !ground.is_plain() || ground.dearer_share() > SHARE_OF_A_WEAK_BOUND {
        return (distance <= REACH_OF_A_WEAK_TRIAL).then_some(LEAST_TRIAL_STEPS);
    }
    Some(LEAST_TRIAL_STEPS + if prepared.landmarks().is_some() { of_map } else { TRIAL_STEPS_A_CELL * distance })
}

/// Whether a route that may break walls is just the one with the fewest steps. The measures are those of the ground with
/// floor for its walls.
pub(crate) fn breaches(measures: &[Measure<'_>], ends: &RouteEnds, most_walls: usize, kernels: Kernels) -> bool {
    let ground = measures[0].ground;
    let counts_steps = || match measures {
        [Measure { quantity: Quantity::Steps, .. }] => true,
        [Measure { quantity: Quantity::Cost, .. }] => ground.unit_cost().is_some(),
        _ => false,
    };
    let is_between_cells = !(ends.from_edge || ends.to_edge || ends.are_unequal);
    match plane_moves(ground, kernels) {
        Some(Moves::Four) => {
            most_walls > 0
                && is_between_cells
                && ground.first_lock().is_none()
                && breach::has_room(ground, most_walls)
                && counts_steps()
        }
        Some(Moves::Eight) | None => false,
    }
}
