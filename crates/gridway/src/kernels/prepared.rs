//! What kernels keep about a map between queries.

use std::sync::{Arc, OnceLock, RwLock, RwLockReadGuard};

use super::landmarks::Landmarks;
use super::lanes::Lanes;
use crate::base::cell::Cell;
use crate::ground::Ground;

/// It belongs to one ground, which every method must be given, and must hear of each change to that.
#[derive(Debug, Default)]
pub(crate) struct Prepared {
    /// Built when first needed.
    lanes: OnceLock<Lanes>,
    /// Only built on request. Searches take a share, so that a request can replace them meanwhile.
    landmarks: RwLock<Option<Survey>>,
}

#[derive(Debug, Clone)]
struct Survey {
    landmarks: Arc<Landmarks>,
    /// The cells that are open, but were closed when the landmarks were set. Any of them may be a shortcut.
    opened_since: usize,
}

impl Clone for Prepared {
    fn clone(&self) -> Self {
        Self { lanes: self.lanes.clone(), landmarks: RwLock::new(self.survey().clone()) }
    }
}

impl Prepared {
    /// Takes landmarks that were set on the ground as it is now.
    pub(super) fn keep(&self, landmarks: Landmarks) {
        *self.landmarks.write().expect("no thread panics") =
            Some(Survey { landmarks: Arc::new(landmarks), opened_since: 0 });
    }

    /// Hears of the cells that a change to the ground has opened or closed.
    pub fn update(&mut self, ground: &Ground<'_>, toggled: &[Cell]) {
        for &cell in toggled {
            if let Some(lanes) = self.lanes.get_mut() {
                lanes.flip(cell);
            }
            let index = ground.index(cell);
            if let Some(survey) = self.landmarks.get_mut().expect("no thread panics")
                && !survey.landmarks.knows(index)
            {
                survey.opened_since =
                    if ground.is_open(index) { survey.opened_since + 1 } else { survey.opened_since - 1 };
            }
        }
    }

    pub(super) fn lanes(&self, ground: &Ground<'_>) -> &Lanes {
        self.lanes.get_or_init(|| Lanes::new(ground))
    }

    pub(super) fn has_lanes(&self) -> bool {
        self.lanes.get().is_some()
    }

    /// The landmarks, if there are any and they hold.
    pub fn landmarks(&self) -> Option<Arc<Landmarks>> {
        self.survey().as_ref().filter(|survey| survey.opened_since == 0).map(|survey| Arc::clone(&survey.landmarks))
    }

    fn survey(&self) -> RwLockReadGuard<'_, Option<Survey>> {
        self.landmarks.read().expect("no thread panics")
    }
}
