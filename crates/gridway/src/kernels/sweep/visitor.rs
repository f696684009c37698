//! One thread's visits, with all that they pass on.

use super::passages::Portals;
use super::schedule::{Schedule, Task};
use super::shared::{Shared, Window};
use super::tile::{Tile, Visit};
use crate::base::cell::Cell;
use crate::kernels::field_problem::{FieldProblem, Seed};

pub(super) struct Visitor<'v> {
    problem: &'v FieldProblem<'v>,
    portals: &'v Portals<'v>,
    tile: Tile,
}

/// A visit that the schedule has yet to hear of.
pub(super) struct Finished {
    task: Task,
    visit: Visit,
    post: Vec<Seed>,
}

impl Finished {
    pub fn report_to(self, schedule: &mut Schedule) {
        schedule.finish(&self.task, &self.visit);
        for offer in self.post {
            schedule.post(offer);
        }
    }
}

impl<'v> Visitor<'v> {
    pub fn new(problem: &'v FieldProblem<'v>, portals: &'v Portals<'v>) -> Self {
        Self { problem, portals, tile: Tile::new(&problem.ground().spacing) }
    }

    /// The window must be that of the task. `upcoming` is the corner of the tile that is likely to be next.
    pub fn visit(&mut self, task: Task, window: &mut Window<'_>, upcoming: Option<Cell>) -> Finished {
        let stale = self.portals.deliver(&task.post, task.stale, window);
        let visit = self.tile.visit(self.problem, window, stale, upcoming);
        Finished { post: self.portals.offers(&self.tile, task.corner), task, visit }
    }

    /// A whole visit by a thread that works alone, as in a volume it must. Returns the work that it took.
    pub fn visit_alone(&mut self, task: Task, shared: &mut Shared<'_>, schedule: &mut Schedule) -> usize {
        let corner = task.corner;
        let mut finished = self.visit(task, &mut shared.only_window(corner), schedule.upcoming());
        let ground = self.problem.ground();
        if ground.passages.is_volume {
            for floor in [corner.floor().wrapping_sub(1), corner.floor() + 1]
                .into_iter()
                .filter(|&floor| floor < ground.floors())
            {
                let next = Cell::on_floor(floor, corner.row, corner.col);
                let least = self.portals.climb(&self.tile, corner, next, shared, &mut finished.visit);
                if least < f64::INFINITY {
                    schedule.stir(next, least);
                }
            }
        }
        let work = finished.visit.work;
        finished.report_to(schedule);
        work
    }
}
