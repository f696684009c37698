//! What kernels keep about a map between queries.

use std::sync::OnceLock;

use super::choice;
use super::context::Kernels;
use super::landmarks::Landmarks;
use super::lanes::Lanes;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::ground::Ground;
use crate::ground::edit::Toggled;

/// It belongs to one ground, which every method must be given, and must hear of each change to that.
#[derive(Debug, Clone, Default)]
pub(crate) struct Prepared {
    /// Built when first needed.
    lanes: OnceLock<Lanes>,
    /// Only built on request.
    landmarks: OnceLock<Option<Landmarks>>,
}

impl Prepared {
    /// Builds all that routes on this ground can use.
    pub fn complete(&self, ground: &Ground<'_>, progress: Progress) -> Result<()> {
        ground.adjacency();
        if choice::jump_step_cost(ground, Kernels::Fastest).is_some() {
            self.lanes(ground);
            if self.landmarks.get().is_none() {
                let landmarks = Landmarks::new(ground, progress)?;
                self.landmarks.get_or_init(|| landmarks);
            }
        }
        Ok(())
    }

    /// Patches or drops what a change to the ground has made wrong.
    pub fn update(&mut self, ground: &Ground<'_>, toggled: Toggled) {
        match toggled {
            Toggled::None => {}
            Toggled::Cell(cell) => {
                if let Some(lanes) = self.lanes.get_mut() {
                    lanes.flip(cell);
                }
                if self.landmarks().is_some_and(|landmarks| !landmarks.knows(ground.index(cell))) {
                    self.landmarks.take();
                }
            }
            Toggled::Many => *self = Self::default(),
        }
    }

    pub(super) fn lanes(&self, ground: &Ground<'_>) -> &Lanes {
        self.lanes.get_or_init(|| Lanes::new(ground))
    }

    pub(super) fn landmarks(&self) -> Option<&Landmarks> {
        self.landmarks.get()?.as_ref()
    }
}
