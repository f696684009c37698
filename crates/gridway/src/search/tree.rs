//! Labels and arcs for searches that want a way. Clearing them costs what the last search touched.

use rustc_hash::FxHashMap;

use super::key::{Key, less};
use super::labels::Labels;
use super::space::Space;

/// A node's state is 0 until it is reached. Then it holds these flags, and above them the number of an arc.
const BY_ARC: u32 = 1;
const START: u32 = 2;
const SETTLED: u32 = 4;
const FLAG_BITS: u32 = 3;

/// The integer that holds a node's state.
pub(crate) trait State: Copy + Default + Into<u32> {
    /// The highest arc number that it has room for. That stands for itself and all higher ones, which are kept apart.
    const WIDE: u32 = u32::MAX >> (u32::BITS - 8 * size_of::<Self>() as u32 + FLAG_BITS);

    fn from_bits(bits: u32) -> Self;
}

impl State for u8 {
    #[inline(always)]
    fn from_bits(bits: u32) -> Self {
        bits as Self
    }
}

impl State for u32 {
    #[inline(always)]
    fn from_bits(bits: u32) -> Self {
        bits
    }
}

/// What trees are kept in. A state of zero means unreached, so that the system can hand the memory out untouched.
#[derive(Default)]
pub(crate) struct TreeBuffers<W = u8> {
    words: Vec<u64>,
    states: Vec<W>,
    touched: Vec<u32>,
    wide_arcs: FxHashMap<usize, u32>,
}

impl<W: State> TreeBuffers<W> {
    /// An empty tree over so many nodes.
    pub fn begin<const N: usize>(&mut self, nodes: usize) -> SearchTree<'_, N, W> {
        for node in self.touched.drain(..) {
            self.states[node as usize] = W::default();
        }
        self.wide_arcs.clear();
        if self.states.len() < nodes {
            self.states = vec![W::default(); nodes];
        }
        if self.words.len() < nodes * N {
            self.words = vec![0; nodes * N];
        }
        SearchTree {
            labels: self.words.as_chunks_mut().0,
            states: &mut self.states,
            touched: &mut self.touched,
            wide_arcs: &mut self.wide_arcs,
        }
    }
}

/// The best ways that one search has found: for each node, its label and the arc that led to it.
pub(crate) struct SearchTree<'t, const N: usize, W = u8> {
    labels: &'t mut [Key<N>],
    states: &'t mut [W],
    touched: &'t mut Vec<u32>,
    wide_arcs: &'t mut FxHashMap<usize, u32>,
}

impl<const N: usize, W: State> SearchTree<'_, N, W> {
    #[inline(always)]
    fn state(&self, node: usize) -> u32 {
        self.states[node].into()
    }

    #[inline(always)]
    pub fn is_reached(&self, node: usize) -> bool {
        self.state(node) != 0
    }

    /// The label of a node, once it is final.
    #[inline(always)]
    pub fn settled(&self, node: usize) -> Option<Key<N>> {
        (self.state(node) & SETTLED != 0).then(|| self.labels[node])
    }

    /// The label of a node that has been reached.
    pub fn label(&self, node: usize) -> Key<N> {
        self.labels[node]
    }

    /// The nodes that have been reached.
    pub fn reached(&self) -> impl Iterator<Item = usize> {
        self.touched.iter().map(|&node| node as usize)
    }

    /// Whether a node's label is the one that it was started with.
    pub(super) fn is_start(&self, node: usize) -> bool {
        self.state(node) & START != 0
    }

    /// Gives a node another arc, or none. It then counts as unsettled, so that a pass over the tree meets it only once.
    #[inline(always)]
    pub(super) fn reattach(&mut self, node: usize, arc: Option<u32>) {
        if let Some(number) = arc.filter(|&number| number >= W::WIDE) {
            self.wide_arcs.insert(node, number);
        }
        self.states[node] = W::from_bits(arc.map_or(START, |number| number.min(W::WIDE) << FLAG_BITS | BY_ARC));
    }

    /// The number of the arc that led to a node; `None` for a start, and for a node that was not reached.
    #[inline(always)]
    pub fn arc(&self, node: usize) -> Option<u32> {
        let number = (self.state(node) & BY_ARC != 0).then(|| self.state(node) >> FLAG_BITS)?;
        Some(if number == W::WIDE { self.wide_arcs[&node] } else { number })
    }

    /// The nodes from a start to `end`, in the space that was searched.
    pub fn path<S: Space>(&self, space: &S, end: usize) -> Vec<usize> {
        let before = |&node: &usize| self.arc(node).map(|number| S::tail(space.arc_into(node, number)));
        let mut path: Vec<usize> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        path
    }
}

impl<const N: usize, W: State> Labels<N> for SearchTree<'_, N, W> {
    #[inline(always)]
    fn improve(&mut self, node: usize, label: Key<N>, arc: Option<u32>) -> bool {
        // A settled node stays settled: with a lower bound, rounding could reopen it again and again for one last bit.
        match self.state(node) {
            0 => self.touched.push(node as u32),
            state if state & SETTLED != 0 || !less(label, self.labels[node]) => return false,
            _ => {}
        }
        self.labels[node] = label;
        self.reattach(node, arc);
        true
    }

    #[inline(always)]
    fn settle(&mut self, node: usize, _priority: Key<N>) -> Option<Key<N>> {
        let state = self.state(node);
        self.states[node] = W::from_bits(state | SETTLED);
        (state & SETTLED == 0).then(|| self.labels[node])
    }

    #[inline(always)]
    fn prefetch(&self, space: &impl Space, node: usize) {
        space.prefetch_around(self.labels, node);
        space.prefetch_around(self.states, node);
    }
}
