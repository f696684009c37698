//! A* with a ring of buckets (Dial's queue), for routes where every step costs a small whole number.
//!
//! Costs are counted in halves of a cell's side, so that the mean of two cells is whole too.

use super::enclosure::Enclosure;
use super::route_ends::{Attempt, GoalBox, RouteEnds};
use crate::base::cell::Cell;
use crate::ground::Ground;
use crate::ground::adjacency::Adjacency;
use crate::ground::direction::Direction;
use crate::ground::rules::Charge;
use crate::ground::step::Step;

/// The dearest cell.
pub(super) const MOST_COST: f64 = 63.0;
/// The number of buckets, which must exceed what one step can add to a priority. The dearest step is a diagonal of two
/// cells, and adds its cost and at most as much again to the lower bound.
const RING: usize = 512;
const MOST_STEP: u32 = RING as u32 / 2 - 1;
/// A search settles no more cells than this, which keeps the costs of all ways within 31 bits.
const MOST_SETTLED: usize = (u32::MAX / 2 / MOST_STEP) as usize;
/// The end of a bucket's list. The first entry is never used.
const NO_ENTRY: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    row: u32,
    col: u32,
    gone: u32,
    /// The entry that was put into its bucket before it.
    next: u32,
}

/// What searches keep between them.
#[derive(Default)]
pub(crate) struct BucketBuffers {
    /// For each cell, `base` plus the cost of the best way so far. What earlier searches left lies below `base`, and
    /// so wraps round to more than any way costs.
    labels: Vec<u32>,
    base: u32,
    entries: Vec<Entry>,
}

/// A question for this kernel.
#[derive(Clone, Copy)]
pub(crate) struct WholeRoute<'g> {
    pub ground: &'g Ground<'g>,
    pub ends: &'g RouteEnds,
    pub is_goal: &'g [bool],
    /// The most cells to settle.
    pub budget: usize,
}

impl WholeRoute<'_> {
    pub fn search(self, enclosure: &mut Enclosure<'_>, buffers: &mut BucketBuffers) -> Attempt {
        let ground = self.ground;
        if buffers.labels.len() < ground.len() || buffers.base > u32::MAX / 2 {
            buffers.labels = vec![0; ground.len()];
            buffers.base = 1;
        }
        let has_diagonals = ground.rules.has_diagonals();
        let mut search = BucketSearch {
            route: self,
            adjacency: ground.adjacency(),
            goals: GoalBox::around(ground, &self.ends.goals),
            prices: Prices::on(ground),
            labels: &mut buffers.labels,
            base: buffers.base,
            entries: &mut buffers.entries,
            furthest: 0,
        };
        let attempt =
            if has_diagonals { search.run(Direction::ALL, enclosure) } else { search.run(Direction::SIDES, enclosure) };
        buffers.base += search.furthest + MOST_STEP + 1;
        attempt
    }
}

#[inline(always)]
fn whole_cost(ground: &Ground<'_>, index: usize) -> u32 {
    // Adding this leaves a small whole number in the lowest bits, which is quicker than a cast that saturates.
    const SHIFT: f64 = (1_u64 << 52) as f64;
    (ground.costs.at(index) + SHIFT).to_bits() as u32
}

#[derive(Clone, Copy)]
struct Prices {
    charge: Charge,
    /// What no straight step costs less than.
    straight_least: u32,
    /// The length of a diagonal, in cells.
    diagonal: u32,
}

impl Prices {
    fn on(ground: &Ground<'_>) -> Self {
        let rules = ground.rules;
        Self {
            charge: rules.charge,
            straight_least: 2 * ground.cost_range().least as u32,
            diagonal: rules.diagonal_length() as u32,
        }
    }

    #[inline(always)]
    fn of_step(self, left: u32, entered: u32, direction: Direction) -> u32 {
        let other = match self.charge {
            Charge::Enter => entered,
            Charge::Mean => left,
        };
        (entered + other) * if direction.is_diagonal() { self.diagonal } else { 1 }
    }

    /// A lower bound on crossing so many rows and columns. Only its remainder in the ring matters, so it may wrap round.
    #[inline(always)]
    fn least<const MOVES: usize>(self, rows: u32, cols: u32) -> u32 {
        let saving = if MOVES == Direction::ALL.len() { rows.min(cols) * (2 - self.diagonal) } else { 0 };
        (rows.wrapping_add(cols) - saving).wrapping_mul(self.straight_least)
    }
}

/// The distances to the goals from the row of a cell and the two beside it, and likewise from its columns.
struct Gaps {
    rows: [u32; 3],
    cols: [u32; 3],
}

struct BucketSearch<'s> {
    route: WholeRoute<'s>,
    adjacency: Adjacency<'s>,
    goals: GoalBox,
    prices: Prices,
    labels: &'s mut [u32],
    base: u32,
    entries: &'s mut Vec<Entry>,
    /// The highest cost of a settled cell.
    furthest: u32,
}

impl BucketSearch<'_> {
    #[inline(always)]
    fn run<const N: usize>(&mut self, directions: [Direction; N], enclosure: &mut Enclosure<'_>) -> Attempt {
        let WholeRoute { ground, ends, is_goal, budget } = self.route;
        let cols = ground.cols();
        let start = ground.cell(ends.starts[0]);
        let mut heads = [NO_ENTRY; RING];
        let prices = self.prices;
        let gaps = self.gaps_around(start);
        let mut priority = prices.least::<N>(gaps.rows[1], gaps.cols[1]) as usize;
        self.make_room(2);
        self.entries[1] = Entry { row: start.row as u32, col: start.col as u32, gone: 0, next: NO_ENTRY };
        self.labels[ends.starts[0]] = self.base;
        heads[priority % RING] = 1;

        let half_side = ground.spacing.cell_size(0).width / 2.0;
        let mut listed = 2;
        let mut taken = 1;
        let mut settled = 0;
        while taken < listed {
            while heads[priority % RING] == NO_ENTRY {
                priority += 1;
            }
            let Entry { row, col, gone, next } = self.entries[heads[priority % RING] as usize];
            heads[priority % RING] = next;
            taken += 1;
            let here = Cell::new(row as usize, col as usize);
            let from = here.row * cols + here.col;
            if self.gone(from) != gone {
                continue;
            }
            self.furthest = self.furthest.max(gone);
            if is_goal[from] {
                return Attempt::Finished(Some(self.path_to(from)));
            }
            settled += 1;
            // A cell takes about as long here as one arc does in the general search.
            enclosure.keep_up(1);
            if enclosure.is_sealed() {
                break;
            }
            if priority as f64 * half_side > ends.most {
                break;
            }
            if settled > budget.min(MOST_SETTLED) {
                return Attempt::OutOfBudget;
            }

            // Branches here would be mispredicted, so there are none. A step that does not exist leads to the cell itself,
            // which it cannot improve. Every step is written to the next free entry, which is only kept if it improves.
            self.make_room(listed + N);
            let open = self.adjacency.at(from);
            let own_cost = whole_cost(ground, from);
            let gaps = self.gaps_around(here);
            let labels = &mut *self.labels;
            let entries = &mut self.entries[..];
            for direction in directions {
                let to = from.wrapping_add_signed(direction.offset(cols) & -isize::from(open.contains(direction)));
                let further = gone + prices.of_step(own_cost, whole_cost(ground, to), direction);
                let label = labels[to];
                let improves = further < label.wrapping_sub(self.base);
                let rest = prices.least::<N>(
                    gaps.rows[(1 + direction.down()) as usize],
                    gaps.cols[(1 + direction.right()) as usize],
                );
                let head = &mut heads[further.wrapping_add(rest) as usize % RING];
                let there = direction.neighbour(here);
                entries[listed] = Entry { row: there.row as u32, col: there.col as u32, gone: further, next: *head };
                *head = std::hint::select_unpredictable(improves, listed as u32, *head);
                labels[to] = std::hint::select_unpredictable(improves, self.base + further, label);
                listed += usize::from(improves);
            }
        }
        Attempt::Finished(None)
    }

    #[inline(always)]
    fn make_room(&mut self, entries: usize) {
        if self.entries.len() < entries {
            self.entries.resize(2 * entries, Entry::default());
        }
    }

    #[inline(always)]
    fn gone(&self, index: usize) -> u32 {
        self.labels[index].wrapping_sub(self.base)
    }

    #[inline(always)]
    fn gaps_around(&self, cell: Cell) -> Gaps {
        let GoalBox { top_left, bottom_right } = self.goals;
        let around = |at: usize, first: usize, last: usize| {
            [-1, 0, 1]
                .map(|shift| (first as i64 - (at as i64 + shift)).max(at as i64 + shift - last as i64).max(0) as u32)
        };
        Gaps {
            rows: around(cell.row, top_left.row, bottom_right.row),
            cols: around(cell.col, top_left.col, bottom_right.col),
        }
    }

    /// No step is free, so going back to any cell whose label accounts for the way leads to the start.
    fn path_to(&self, goal: usize) -> Vec<usize> {
        let ground = self.route.ground;
        let accounts = |step: Step| {
            let price = self.prices.of_step(
                whole_cost(ground, step.from),
                whole_cost(ground, step.to),
                step.direction().expect("the map is flat"),
            );
            self.gone(step.from).checked_add(price) == Some(self.gone(step.to))
        };
        let before = |&here: &usize| ground.steps(here).find(|back| accounts(back.reversed())).map(|back| back.to);
        let mut path = Vec::with_capacity((self.gone(goal) / self.prices.straight_least) as usize + 1);
        path.extend(std::iter::successors(Some(goal), before));
        path.reverse();
        path
    }
}
