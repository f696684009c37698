//! Ranks packed into the words of one key, each with as many bits as this map can make it need.

use crate::base::error::{Error, Result};
use crate::base::rank::Rank;
use crate::base::wording::Number;
use crate::ground::measure::{Measure, Quantity};
use crate::search::key::Key;

pub(super) const MOST_WORDS: usize = 8;

/// Where a rank of whole numbers lies in the key.
#[derive(Clone, Copy)]
struct Slot<'g> {
    measure: Measure<'g>,
    word: usize,
    shift: u32,
}

impl Slot<'_> {
    #[inline(always)]
    fn add<const N: usize>(&self, label: &mut Key<N>, amount: f64) {
        label[self.word.min(N - 1)] += (amount as u64) << self.shift;
    }
}

/// It fits any key of at least [`Self::words`] words.
pub(super) struct Packing<'g> {
    slots: Vec<Slot<'g>>,
    /// The last rank.
    pub last: Measure<'g>,
    /// Whether that may hold fractions. It then has no slot, but the last word to itself, as the bits of a float.
    last_is_float: bool,
    pub words: usize,
}

impl<'g> Packing<'g> {
    /// Takes the measure of each of one or more ranks, and the most that starting costs add to the cost.
    pub fn new(ranks: &[Rank], measures: &[Measure<'g>], surcharge: f64) -> Result<Self> {
        Self::for_passes(ranks, measures, surcharge, 1)
    }

    /// The same for routes that may pass a cell so many times.
    pub fn for_passes(ranks: &[Rank], measures: &[Measure<'g>], surcharge: f64, passes: usize) -> Result<Self> {
        let last = measures[measures.len() - 1];
        let last_is_float = match last.quantity {
            Quantity::Cost | Quantity::Layer { .. } => true,
            Quantity::Hazard | Quantity::Near(_) | Quantity::Doors | Quantity::Steps | Quantity::Turns => false,
        };
        let whole_ranks = measures.len() - usize::from(last_is_float);
        // A path enters each cell so often and may step in and out; a lower bound adds as much again at most.
        let most_steps = 2.0 * (last.ground.len() as f64 * passes as f64 + 2.0);

        let mut slots = Vec::new();
        let mut words = 0;
        let mut free_bits = 0;
        for (rank, &measure) in ranks.iter().zip(measures).take(whole_ranks) {
            let largest = measure.largest_whole_step(rank)?;
            if largest * most_steps >= u64::MAX as f64 {
                let largest = Number(largest);
                let reason =
                    format!("{rank} reaches {largest} a step, too much to rank exactly; put it last or scale it");
                return Err(Error::argument("minimize", reason));
            }
            let most = largest * most_steps + measure.if_cost(surcharge);
            if most >= u64::MAX as f64 {
                let reason =
                    format!("starting costs differ by {}, too much to rank exactly; put cost last", Number(surcharge));
                return Err(Error::argument("minimize", reason));
            }
            let bits = (most as u64).max(1).ilog2() + 1;
            if bits > free_bits {
                words += 1;
                free_bits = u64::BITS;
            }
            free_bits -= bits;
            slots.push(Slot { measure, word: words - 1, shift: free_bits });
        }
        words += usize::from(last_is_float);
        if words > MOST_WORDS {
            let reason = format!("these ranks need over {} bits; use fewer", MOST_WORDS * 64);
            return Err(Error::argument("minimize", reason));
        }
        Ok(Self { slots, last, last_is_float, words })
    }

    /// Adds an amount to each rank.
    #[inline(always)]
    pub fn add<const N: usize>(&self, mut label: Key<N>, amount: impl Fn(&Measure<'_>) -> f64) -> Key<N> {
        for slot in &self.slots {
            slot.add(&mut label, amount(&slot.measure));
        }
        if self.last_is_float {
            add_float(&mut label, amount(&self.last));
        }
        label
    }

    /// Whether the first rank of a label is above a bound. It must be the cost, unless the bound is infinite.
    #[inline(always)]
    pub fn exceeds<const N: usize>(&self, label: Key<N>, most: f64) -> bool {
        let first = || match self.slots.first() {
            Some(slot) => (label[0] >> slot.shift) as f64,
            None => f64::from_bits(label[N - 1]),
        };
        most < f64::INFINITY && first() > most
    }

    /// Whether cost is among the ranks.
    pub fn ranks_cost(&self) -> bool {
        self.last.is_cost() || self.slots.iter().any(|slot| slot.measure.is_cost())
    }

    /// Adds an amount to the cost alone, if that is ranked.
    pub fn add_to_cost<const N: usize>(&self, label: Key<N>, amount: f64) -> Key<N> {
        self.add(label, |measure| measure.if_cost(amount))
    }

    /// Adds an amount to the last rank alone.
    #[inline(always)]
    pub fn add_to_last<const N: usize>(&self, mut label: Key<N>, amount: f64) -> Key<N> {
        match self.slots.last() {
            Some(slot) if !self.last_is_float => slot.add(&mut label, amount),
            Some(_) | None => add_float(&mut label, amount),
        }
        label
    }
}

#[inline(always)]
fn add_float<const N: usize>(label: &mut Key<N>, amount: f64) {
    label[N - 1] = (f64::from_bits(label[N - 1]) + amount).to_bits();
}
