//! The exits, by their cells.

use std::collections::HashMap;

use super::problem::{End, EscapeProblem};

pub(super) struct Exits {
    is_exit: Vec<bool>,
    /// The least time of the exits in each cell. It is empty if all are 0.
    times: HashMap<usize, f64>,
}

impl Exits {
    pub fn new(problem: &EscapeProblem<'_>) -> Self {
        let mut is_exit = vec![false; problem.ground.len()];
        let mut times = HashMap::new();
        let any_takes_time = problem.exits.iter().any(|exit| exit.time != 0.0);
        for exit in problem.exits {
            is_exit[exit.index] = true;
            if any_takes_time {
                let least = times.entry(exit.index).or_insert(exit.time);
                *least = exit.time.min(*least);
            }
        }
        Self { is_exit, times }
    }

    /// Whether any exit has a time of its own.
    pub fn take_time(&self) -> bool {
        !self.times.is_empty()
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.is_exit[index]
    }

    /// The quickest exit in a cell.
    pub fn at(&self, index: usize) -> Option<End> {
        self.is_exit[index].then(|| End::exit(index, self.times.get(&index).copied().unwrap_or(0.0)))
    }
}
