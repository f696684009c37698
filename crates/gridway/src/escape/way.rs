//! One way out, with its times and its own deadline.

use super::packed_way::{Choke, PackedWay};
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::ground::Ground;
use crate::ground::packed_path::PackedPath;

/// A way from a person's start to an exit, with the deadline that this very way keeps.
///
/// ```
/// let map = gridway::Map::from_rows(["*.E.@....E"])?;
/// let escape = map.escape((0, 4), [(0, 2), (0, 9)]).fire_speed(0.5).solve()?;
/// let person = &escape.people()[0];
///
/// // The near exit burns at 4. The far one serves until the fire is at the door.
/// let fastest = person.fastest().expect("in time");
/// assert_eq!((fastest.time(), fastest.deadline()), (2.0, 2.0));
/// let latest = person.latest().expect("a way that leaves more time");
/// assert_eq!((latest.time(), latest.deadline()), (5.0, 8.0));
/// assert_eq!(person.deadline(), 8.0);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Way {
    path: Vec<Cell>,
    times: Vec<f64>,
    time: f64,
    deadline: f64,
    pub(super) choke: Option<Choke>,
}

impl Way {
    /// The cells from the start to the exit. The outside is not listed.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// How long after the time of leaving each cell of the path is entered. The first is the person's delay.
    pub fn path_times(&self) -> &[f64] {
        &self.times
    }

    /// How long it takes to be safe, with the person's delay and the exit's own time.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The time before which this way must be begun; infinite if the hazard never closes it.
    pub fn deadline(&self) -> f64 {
        self.deadline
    }

    /// Spells out the packed way of a person with this delay and speed.
    pub(super) fn of(
        ground: &Ground<'_>,
        packed: &PackedWay,
        delay: f64,
        speed: f64,
        allowance: &Allowance,
    ) -> Result<Self> {
        let PackedWay { ref path, time, deadline, choke, .. } = *packed;
        allowance.take(path.cell_count() * (size_of::<Cell>() + size_of::<f64>()))?;
        Ok(Self { path: path.cells(), times: path_times(ground, path, delay, speed), time, deadline, choke })
    }
}

pub(crate) fn path_times(ground: &Ground<'_>, path: &PackedPath, delay: f64, speed: f64) -> Vec<f64> {
    let mut times = Vec::with_capacity(path.cell_count());
    let mut cost = 0.0;
    times.push(delay);
    for step in path.steps(ground) {
        cost += ground.step_cost(step);
        times.push(delay + cost / speed);
    }
    times
}
