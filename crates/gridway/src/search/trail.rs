//! Labels and directions for searches that want a path. Clearing them costs what the last search touched.

use super::general::{Labels, SOURCE};
use super::memory::prefetch_around;
use super::radix::{Key, less};
use crate::{FlowField, Map};

const DIRECTION: u8 = 0x0f;
const SEEN: u8 = 0x10;
const SETTLED: u8 = 0x20;

/// Buffers that are all zero between searches, so that the system can hand them out untouched.
#[derive(Default)]
pub(crate) struct Trail {
    words: Vec<u64>,
    states: Vec<u8>,
    touched: Vec<u32>,
    goals: Vec<bool>,
    goal_list: Vec<usize>,
}

impl Trail {
    /// Empty labels for a map of `cells` cells, and which of them are goals.
    pub fn begin<const N: usize>(&mut self, cells: usize, goals: &[usize]) -> (Ways<'_, N>, &[bool]) {
        for index in self.touched.drain(..) {
            self.states[index as usize] = 0;
        }
        for index in self.goal_list.drain(..) {
            self.goals[index] = false;
        }
        if self.states.len() < cells {
            (self.states, self.goals) = (vec![0; cells], vec![false; cells]);
        }
        if self.words.len() < cells * N {
            self.words = vec![0; cells * N];
        }
        self.goal_list.extend_from_slice(goals);
        for &index in goals {
            self.goals[index] = true;
        }
        (
            Ways { labels: self.words.as_chunks_mut().0, states: &mut self.states, touched: &mut self.touched },
            &self.goals,
        )
    }
}

/// The best ways that one search has found.
pub(crate) struct Ways<'t, const N: usize> {
    labels: &'t mut [Key<N>],
    states: &'t mut [u8],
    touched: &'t mut Vec<u32>,
}

impl<const N: usize> Ways<'_, N> {
    pub fn settled(&self, index: usize) -> Option<Key<N>> {
        (self.states[index] & SETTLED != 0).then(|| self.labels[index])
    }

    /// The direction of the step into a cell.
    pub fn direction(&self, index: usize) -> usize {
        usize::from(self.states[index] & DIRECTION)
    }

    /// As `Spread::flow_field`, after a search that ran to its end.
    pub fn flow_field(&self, map: &Map<'_>) -> FlowField {
        let back = |index: usize| match self.direction(index) {
            _ if self.states[index] == 0 => u8::MAX,
            SOURCE => SOURCE as u8,
            dir => dir as u8 ^ 1,
        };
        FlowField::new(map.cols(), (0..map.len()).map(back).collect())
    }

    /// The cells from a source to `end`.
    pub fn path(&self, map: &Map<'_>, end: usize) -> Vec<usize> {
        let back = |&index: &usize| match self.direction(index) {
            SOURCE => None,
            dir => Some(map.step(index, dir ^ 1).to),
        };
        let mut path: Vec<usize> = std::iter::successors(Some(end), back).collect();
        path.reverse();
        path
    }
}

impl<const N: usize> Labels<N> for Ways<'_, N> {
    #[inline(always)]
    fn improve(&mut self, index: usize, label: Key<N>, dir: usize) -> bool {
        // A settled cell stays settled: with an estimate, rounding could reopen it again and again for one last bit.
        match self.states[index] {
            0 => self.touched.push(index as u32),
            state if state & SETTLED != 0 || !less(label, self.labels[index]) => return false,
            _ => {}
        }
        (self.labels[index], self.states[index]) = (label, SEEN | dir as u8);
        true
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, _priority: Key<N>) -> Option<Key<N>> {
        let state = self.states[index];
        self.states[index] = state | SETTLED;
        (state & SETTLED == 0).then(|| self.labels[index])
    }

    #[inline(always)]
    fn prefetch(&self, index: usize, cols: usize) {
        prefetch_around(self.labels, index, cols);
        prefetch_around(self.states, index, cols);
    }
}
