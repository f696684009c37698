//! Up to two people and the exits, straight on the grid.
//!
//! A tree with three ends is three legs that meet in one cell, or two that meet outside. A leg of a best tree is never
//! dearer than the way from its end to either other end, which lets each search stop early.

use super::{Plan, Problem};
use crate::Result;
use crate::map::{Step, mark};
use crate::search::memory::{per_cell, prefetch, prefetch_around};
use crate::search::{Key, Labels, Model, Search};
use crate::workspace::Watch;

/// A leg is one word for each cell: the doors before it, then the direction by which it was entered.
const DIRECTION_BITS: u32 = 3;
const START: u32 = 4;
const BLOCKED: u32 = u32::MAX - 2;
const UNSEEN_FREE: u32 = u32::MAX - 1;
const UNSEEN_DOOR: u32 = u32::MAX;

pub(super) fn applies(problem: &Problem<'_>) -> bool {
    problem.sites.len() <= 2 + usize::from(problem.together) && problem.sites.iter().all(|site| site.len() == 1)
}

/// The cheapest ways from one end. The price of a leg leaves out the cell in which it stops.
struct Legs {
    words: Vec<u32>,
    prices: Prices,
}

enum Prices {
    /// Doors of one price, counted in the words.
    Doors(f64),
    Each(Vec<f64>),
}

impl Legs {
    #[inline(always)]
    fn price(&self, index: usize) -> f64 {
        match &self.prices {
            _ if self.words[index] >= BLOCKED => f64::INFINITY,
            Prices::Doors(price) => f64::from(self.words[index] >> DIRECTION_BITS) * price,
            Prices::Each(prices) => prices[index],
        }
    }

    fn mark_way_back(&self, problem: &Problem<'_>, mut index: usize, usable: &mut [bool]) {
        loop {
            usable[index] = true;
            match self.words[index] % (1 << DIRECTION_BITS) {
                START => return,
                dir => index = problem.map.step(index, dir as usize ^ 1).to,
            }
        }
    }
}

/// Finds legs from `starts`, until all `wanted` cells have one or legs cost more than `most`.
struct Reach<'p> {
    problem: &'p Problem<'p>,
    starts: &'p [usize],
    wanted: &'p [usize],
    most: f64,
}

pub(super) fn solve(problem: &Problem<'_>, watch: &Watch) -> Result<Option<Plan>> {
    let people: Vec<usize> = problem.sites.iter().skip(usize::from(problem.together)).map(|site| site[0]).collect();
    let (least, most) = problem.map.cost_range();
    let one_price = least == most && problem.map.len() < (BLOCKED >> DIRECTION_BITS) as usize;
    let legs = |starts: &[usize], wanted: &[usize], most: f64| {
        let reach = Reach { problem, starts, wanted, most };
        if one_price { reach.by_doors(least, watch) } else { reach.by_prices(watch) }
    };

    let out = legs(&problem.exits, &people, f64::INFINITY)?;
    let mut cost: f64 = people.iter().map(|&person| out.price(person)).sum();
    if cost.is_infinite() {
        return Ok(None);
    }
    let mut usable = vec![false; problem.map.len()];
    if let [a, b] = people[..] {
        let first = legs(&[a], &[b], out.price(a))?;
        let second = legs(&[b], &[], out.price(b).min(first.price(b)))?;
        let mut meeting = None;
        for index in (0..problem.map.len()).filter(|&index| first.words[index].max(second.words[index]) < BLOCKED) {
            let total = out.price(index) + first.price(index) + second.price(index) + problem.price(index);
            if total < cost {
                (cost, meeting) = (total, Some(index));
            }
        }
        if let Some(meeting) = meeting {
            for legs in [&out, &first, &second] {
                legs.mark_way_back(problem, meeting, &mut usable);
            }
            return Ok(Some(Plan { usable, cost, lower_bound: None }));
        }
    }
    for &person in &people {
        out.mark_way_back(problem, person, &mut usable);
    }
    Ok(Some(Plan { usable, cost, lower_bound: None }))
}

impl Reach<'_> {
    /// Where each cell is free or has one price, floods the free cells behind each count of doors in turn.
    fn by_doors(&self, price: f64, watch: &Watch) -> Result<Legs> {
        let Problem { map, marks, doors_only, .. } = *self.problem;
        let priced = |marks: u8| price > 0.0 && (!doors_only | (marks & mark::DOOR != 0));
        let mut words = per_cell(marks.iter().map(|&marks| UNSEEN_FREE + u32::from(priced(marks))));
        for site in &self.problem.sites {
            words[site[0]] = UNSEEN_FREE;
        }
        let (links, offsets) = (&map.links()[..words.len()], map.offsets());
        let (mut level, mut next) = (vec![0_u32; words.len() + 1], vec![0_u32; words.len() + 1]);
        let (mut in_level, mut in_next, mut seen) = (0, 0, 0);
        for &start in self.starts {
            (level[in_level], next[in_next]) = (start as u32, start as u32);
            in_level += usize::from(words[start] == UNSEEN_FREE);
            in_next += usize::from(words[start] == UNSEEN_DOOR);
            words[start] = START;
        }
        for doors in 0_u32.. {
            let mut head = 0;
            while head < in_level {
                let from = level[head] as usize;
                head += 1;
                if let Some(&soon) = level.get(head + 12) {
                    prefetch(links, soon as usize);
                    prefetch_around(&words, soon as usize, map.cols());
                }
                // No branches here: on a cluttered map they would be mispredicted half of the time.
                for (dir, offset) in (0..4).zip(offsets) {
                    let to = from.wrapping_add_signed(offset & -isize::from(links[from] >> dir & 1));
                    let word = words[to];
                    (level[in_level], next[in_next]) = (to as u32, to as u32);
                    in_level += usize::from(word == UNSEEN_FREE);
                    in_next += usize::from(word == UNSEEN_DOOR);
                    words[to] = std::hint::select_unpredictable(word > BLOCKED, doors << DIRECTION_BITS | dir, word);
                }
            }
            if (seen + in_level) >> 18 != seen >> 18 {
                watch.report(seen, words.len())?;
            }
            seen += in_level;
            let found = !self.wanted.is_empty() && self.wanted.iter().all(|&index| words[index] < BLOCKED);
            if in_next == 0 || found || f64::from(doors + 1) * price > self.most {
                break;
            }
            std::mem::swap(&mut level, &mut next);
            (in_level, in_next) = (in_next, 0);
        }
        Ok(Legs { words, prices: Prices::Doors(price) })
    }

    fn by_prices(&self, watch: &Watch) -> Result<Legs> {
        let map = self.problem.map;
        let mut found = Found { words: vec![UNSEEN_FREE; map.len()], prices: vec![0.0; map.len()] };
        let model = Priced { reach: self, missing: self.wanted.len().into() };
        let mut search = Search::new(&model, &mut found);
        for &start in self.starts {
            search.start(start, [0]);
        }
        search.run(map, watch)?;
        Ok(Legs { words: found.words, prices: Prices::Each(found.prices) })
    }
}

/// The general search, with the bits of the legs' prices as labels.
struct Priced<'p> {
    reach: &'p Reach<'p>,
    missing: std::cell::Cell<usize>,
}

impl Model<1> for Priced<'_> {
    #[inline(always)]
    fn step(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        let price = f64::from_bits(label) + self.reach.problem.price(step.from);
        (!step.is_diagonal() && price <= self.reach.most).then(|| [price.to_bits()])
    }

    /// One more than the last wanted label, so that all cells of the same price are settled too.
    #[inline(always)]
    fn finish(&self, [label]: Key<1>, index: usize) -> Option<Key<1>> {
        let hits = self.reach.wanted.iter().filter(|&&wanted| wanted == index).count();
        self.missing.set(self.missing.get() - hits);
        (hits > 0 && self.missing.get() == 0).then_some([label + 1])
    }
}

struct Found {
    words: Vec<u32>,
    prices: Vec<f64>,
}

impl Labels<1> for Found {
    #[inline(always)]
    fn improve(&mut self, index: usize, [label]: Key<1>, dir: usize) -> bool {
        let price = f64::from_bits(label);
        let better = self.words[index] == UNSEEN_FREE || price < self.prices[index];
        if better {
            (self.words[index], self.prices[index]) = ((dir as u32).min(START), price);
        }
        better
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, priority: Key<1>) -> Option<Key<1>> {
        ([self.prices[index].to_bits()] == priority).then_some(priority)
    }

    #[inline(always)]
    fn prefetch(&self, index: usize, cols: usize) {
        prefetch_around(&self.words, index, cols);
        prefetch_around(&self.prices, index, cols);
    }
}
