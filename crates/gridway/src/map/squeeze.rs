//! Whether it is only the rule for corners that leaves no way.

use super::Map;
use crate::base::error::Result;
use crate::base::places::Places;
use crate::ground::rules::{Corners, Moves};
use crate::kernels::touching;
use crate::workspace::Workspace;

/// Whether any of `starts`, none of which reaches a goal under the map's rules, would reach one with
/// [`Corners::Squeeze`].
///
/// # Errors
/// If a place is on a wall or off the map, or it is cancelled.
pub fn squeeze_would_join(map: &Map<'_>, starts: &Places, goals: &Places, workspace: &mut Workspace) -> Result<bool> {
    let ground = &map.ground;
    let indices = |places: &Places, what: &'static str| -> Result<Vec<usize>> {
        let mut indices = ground.open_indices(places, what)?;
        if places.has_edge() {
            indices.extend(ground.border());
        }
        Ok(indices)
    };
    match (ground.rules.moves, ground.rules.corners) {
        (Moves::Four, _) | (Moves::Eight, Corners::Squeeze) => Ok(false),
        (Moves::Eight, Corners::Forbid | Corners::Cut) => {
            let progress = workspace.context().progress;
            touching::are_joined(ground, &indices(starts, "start")?, &indices(goals, "goal")?, &progress)
        }
    }
}
