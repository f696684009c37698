//! The grid as a space in which a node is a cell together with what a traveller brings there: the keys that they hold,
//! the walls that they have broken, and the direction of their last step.

use super::grid_space::GridSpace;
use crate::base::error::{Error, Result};
use crate::base::memory::is_available;
use crate::ground::Ground;
use crate::ground::direction::Direction;
use crate::ground::step::Step;
use crate::ground::terrain::{Gate, mark};
use crate::search::space::Space;

/// No direction, and each of the eight.
pub(crate) const HEADINGS: u32 = Direction::ALL.len() as u32 + 1;
/// A state has a bit for each key.
pub(crate) const MOST_KEYS: usize = u32::BITS as usize;

/// What a route must keep track of, besides the keys of the map.
#[derive(Clone, Copy)]
pub(crate) struct Tracked<'g> {
    /// The marks of the map's own cells, where the ground of the search has floor for its walls.
    pub marks: &'g [u8],
    pub most_walls: usize,
    pub counts_turns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    /// A bit for each.
    keys: u32,
    walls: u32,
    heading: Heading,
}

/// The direction of the last step, if it had one, as a number below [`HEADINGS`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Heading(u32);

impl Heading {
    const NONE: Self = Self(0);

    #[inline(always)]
    fn of(direction: Option<Direction>) -> Self {
        direction.map_or(Self::NONE, |direction| Self(direction.number() + 1))
    }

    #[inline(always)]
    fn turns_to(self, next: Self) -> bool {
        self != Self::NONE && next != Self::NONE && next != self
    }
}

impl State {
    const EMPTY: Self = Self { keys: 0, walls: 0, heading: Heading::NONE };
}

/// A step, with the nodes that it joins.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub step: Step,
    pub is_turn: bool,
    from: usize,
    to: usize,
    number: u32,
}

/// The nodes of one state lie together, so the states that a search never comes to take no memory.
pub(crate) struct StateSpace<'g> {
    ground: &'g Ground<'g>,
    grid: GridSpace<'g>,
    tracked: Tracked<'g>,
    /// By its number, the bit of each key that has a lock; otherwise none.
    key_bits: [u32; 256],
    key_sets: u32,
    wall_counts: u32,
    headings: u32,
}

impl<'g> StateSpace<'g> {
    /// Fails unless there are so many bytes for each node.
    pub fn new(ground: &'g Ground<'g>, tracked: Tracked<'g>, bytes_a_node: usize) -> Result<Self> {
        let gates: Vec<Gate> = ground.gates().map(|(_, gate)| gate).collect();
        let opens_a_lock = |&number: &u8| gates.contains(&Gate::Key(number)) && gates.contains(&Gate::Lock(number));
        let keys: Vec<u8> = if gates.is_empty() { Vec::new() } else { (0..=u8::MAX).filter(opens_a_lock).collect() };
        let headings = if tracked.counts_turns { HEADINGS } else { 1 };

        let nodes = ground.len() as f64
            * f64::from(headings)
            * (tracked.most_walls as f64 + 1.0)
            * 2_f64.powi(keys.len() as i32);
        if nodes >= f64::from(u32::MAX) || !is_available((nodes as usize).saturating_mul(bytes_a_node)) {
            let nodes = if nodes < 1e15 { nodes.to_string() } else { format!("{nodes:.1e}") };
            let reason = format!(
                "this route has {nodes} states, too many for the memory; use fewer keys, walls to break or cells"
            );
            return Err(Error::argument("map", reason));
        }
        let mut key_bits = [0; 256];
        for (position, &number) in keys.iter().enumerate() {
            key_bits[usize::from(number)] = 1 << position;
        }
        let wall_counts = tracked.most_walls as u32 + 1;
        Ok(Self {
            ground,
            grid: GridSpace::new(ground),
            tracked,
            key_bits,
            key_sets: 1 << keys.len(),
            wall_counts,
            headings,
        })
    }

    #[inline(always)]
    pub fn cell_of(&self, node: usize) -> usize {
        (node as u32 % self.ground.len() as u32) as usize
    }

    /// The node of a route that starts in a cell. Even a lock can be left.
    pub fn start_at(&self, index: usize) -> usize {
        self.node(index, State { keys: self.key_at(index), ..State::EMPTY })
    }

    /// The node of a route that enters a cell from the outside, if it can.
    pub fn entrance_at(&self, index: usize) -> Option<usize> {
        self.entering(index, State::EMPTY).map(|state| self.node(index, state))
    }

    /// Whether any cell next to this one passes a test.
    #[inline(always)]
    pub fn has_neighbour(&self, index: usize, passes: impl Fn(usize) -> bool) -> bool {
        self.ground.steps(index).any(|step| passes(step.to))
    }

    #[inline(always)]
    fn node(&self, index: usize, State { keys, walls, heading }: State) -> usize {
        ((keys * self.wall_counts + walls) * self.headings + heading.0) as usize * self.ground.len() + index
    }

    #[inline(always)]
    fn state_of(&self, node: usize) -> State {
        let number = node as u32 / self.ground.len() as u32;
        let rest = number / self.headings;
        State {
            keys: rest / self.wall_counts,
            walls: rest % self.wall_counts,
            heading: Heading(number % self.headings),
        }
    }

    #[inline(always)]
    fn key_at(&self, index: usize) -> u32 {
        if let Some(Gate::Key(number)) = self.ground.gate(index) { self.key_bits[usize::from(number)] } else { 0 }
    }

    #[inline(always)]
    fn is_wall(&self, index: usize) -> bool {
        self.tracked.marks[index] & mark::WALL != 0
    }

    /// The keys and walls after entering a cell, if it can be entered.
    #[inline(always)]
    fn entering(&self, index: usize, state: State) -> Option<State> {
        let is_locked = matches!(self.ground.gate(index), Some(Gate::Lock(number)) if state.keys & self.key_bits[usize::from(number)] == 0);
        let walls = state.walls + u32::from(self.is_wall(index));
        (!is_locked && walls < self.wall_counts).then(|| State {
            keys: state.keys | self.key_at(index),
            walls,
            ..state
        })
    }

    #[inline(always)]
    fn take(&self, step: Step, before: State) -> Option<Move> {
        let heading = Heading::of(step.direction().filter(|_| self.tracked.counts_turns));
        let after = State { heading, ..self.entering(step.to, before)? };
        Some(Move {
            step,
            is_turn: before.heading.turns_to(heading),
            from: self.node(step.from, before),
            to: self.node(step.to, after),
            // It must tell apart all the states that lead to the same one.
            number: (step.number() * HEADINGS + before.heading.0) * 2 + u32::from(after.keys != before.keys),
        })
    }
}

impl Space for StateSpace<'_> {
    type Arc = Move;

    fn nodes(&self) -> usize {
        (self.key_sets * self.wall_counts * self.headings) as usize * self.ground.len()
    }

    #[inline(always)]
    fn successors(&self, node: usize) -> impl Iterator<Item = Move> {
        let state = self.state_of(node);
        self.grid.successors(self.cell_of(node)).filter_map(move |step| self.take(step, state))
    }

    /// It tries each state that differs from this one in no more than one step can change.
    fn predecessors(&self, node: usize) -> impl Iterator<Item = Move> {
        let index = self.cell_of(node);
        let after = self.state_of(node);
        let key = self.key_at(index);
        let key_sets = [Some(after.keys), (key != 0).then_some(after.keys & !key)].into_iter().flatten();
        let walls = after.walls.saturating_sub(u32::from(self.is_wall(index)));
        let states = key_sets
            .flat_map(move |keys| (0..self.headings).map(Heading).map(move |heading| State { keys, walls, heading }));
        let moves = self
            .grid
            .predecessors(index)
            .flat_map(move |step| states.clone().filter_map(move |before| self.take(step, before)));
        moves.filter(move |arc| arc.to == node)
    }

    #[inline(always)]
    fn tail(arc: Move) -> usize {
        arc.from
    }

    #[inline(always)]
    fn head(arc: Move) -> usize {
        arc.to
    }

    #[inline(always)]
    fn number(arc: Move) -> u32 {
        arc.number
    }
}
