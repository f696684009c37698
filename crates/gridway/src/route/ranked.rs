//! Ranks packed into the words of one key, each with as many bits as this map can make it need.

use super::estimate::Estimate;
use super::{Ends, counts};
use crate::map::{Step, mark};
use crate::rank::{Kind, Meter};
use crate::search::{Key, Model, Search};
use crate::{Error, FlowField, Map, Moves, Rank, Result, Workspace};

const MOST_WORDS: usize = 8;

/// Where a rank of whole numbers lies in the key.
#[derive(Clone, Copy)]
struct Slot<'m> {
    meter: Meter<'m>,
    word: usize,
    shift: u32,
}

struct Packing<'m> {
    slots: Vec<Slot<'m>>,
    /// The last rank, if it may hold fractions. It has the last word to itself, as the bits of a float.
    float: Option<Meter<'m>>,
    words: usize,
}

impl<'m> Packing<'m> {
    fn new(ranks: &[Rank], meters: &[Meter<'m>]) -> Result<Self> {
        let last = meters[meters.len() - 1];
        let float = matches!(last.kind, Kind::Cost | Kind::Layer(..)).then_some(last);
        let whole = meters.len() - usize::from(float.is_some());
        // A path enters each cell once and may step in and out; an estimate adds as much again at most.
        let most_steps = 2.0 * (last.map.len() as f64 + 2.0);
        let (mut slots, mut words, mut room) = (Vec::new(), 0, 0);
        for (rank, &meter) in ranks.iter().zip(meters).take(whole) {
            let largest = meter.largest_whole_step(rank)?;
            if largest * most_steps >= u64::MAX as f64 {
                let reason =
                    format!("{rank} reaches {largest} a step, too much to rank exactly; put it last or scale it");
                return Err(Error::argument("minimize", reason));
            }
            let bits = ((largest * most_steps) as u64).max(1).ilog2() + 1;
            if bits > room {
                (words, room) = (words + 1, u64::BITS);
            }
            room -= bits;
            slots.push(Slot { meter, word: words - 1, shift: room });
        }
        Ok(Self { slots, float, words: words + usize::from(float.is_some()) })
    }
}

impl Packing<'_> {
    #[inline(always)]
    fn add<const N: usize>(&self, mut label: Key<N>, amount: impl Fn(&Meter<'_>) -> f64) -> Key<N> {
        for slot in &self.slots {
            label[slot.word.min(N - 1)] += (amount(&slot.meter) as u64) << slot.shift;
        }
        if let Some(meter) = &self.float {
            label[N - 1] = (f64::from_bits(label[N - 1]) + amount(meter)).to_bits();
        }
        label
    }

    /// What entering each kind of cell adds, if that is all there is to these ranks and they fit two words.
    fn counts(&self, map: &Map<'_>, ends: &Ends) -> Option<[u128; counts::KINDS]> {
        // On a map of one cost, the cost of straight steps ranks as their number does.
        let as_steps = |meter: Meter<'_>| {
            matches!(meter.kind, Kind::Cost)
                && map.rules.moves == Moves::Four
                && map.unit_cost().is_some_and(|cost| cost > 0.0)
        };
        let shift = |slot: &Slot<'_>| slot.shift + if slot.word == 0 { u64::BITS } else { 0 };
        let roomy = self.slots.iter().all(|slot| slot.word < 2 && (self.float.is_none() || shift(slot) >= u32::BITS));
        if ends.from_edge || (ends.to_edge && !ends.goals.is_empty()) || !roomy || !self.float.is_none_or(as_steps) {
            return None;
        }
        let mut adds = [u128::from(self.float.is_some()); counts::KINDS];
        for slot in &self.slots {
            let counted = match slot.meter.kind {
                Kind::Hazard if !map.rules.has_flanks() => mark::HAZARD,
                Kind::Near(_) => counts::NEAR,
                Kind::Doors => mark::DOOR,
                Kind::Steps => 0,
                _ => return None,
            };
            (0..)
                .zip(&mut adds)
                .for_each(|(kind, add): (u8, _)| *add += u128::from(kind & counted == counted) << shift(slot));
        }
        Some(adds)
    }
}

struct Ranked<'m> {
    map: &'m Map<'m>,
    packing: &'m Packing<'m>,
    goals: &'m [bool],
    to_edge: bool,
    estimate: Option<Estimate>,
    /// The steps that may still be tried.
    patience: &'m std::cell::Cell<usize>,
}

impl<const N: usize> Model<N> for Ranked<'_> {
    #[inline(always)]
    fn step(&self, label: Key<N>, step: Step) -> Option<Key<N>> {
        self.patience.set(self.patience.get().checked_sub(1)?);
        let to_end = self.goals[step.to];
        Some(self.packing.add(label, |meter| meter.step(step, to_end)))
    }

    #[inline(always)]
    fn priority(&self, mut label: Key<N>, index: usize) -> Key<N> {
        let Some(estimate) = &self.estimate else { return label };
        let rest = estimate.from(self.map.cell(index));
        match self.packing.slots.last() {
            Some(slot) if self.packing.float.is_none() => label[slot.word.min(N - 1)] += (rest as u64) << slot.shift,
            _ => label[N - 1] = (f64::from_bits(label[N - 1]) + rest).to_bits(),
        }
        label
    }

    #[inline(always)]
    fn finish(&self, label: Key<N>, index: usize) -> Option<Key<N>> {
        if self.goals[index] {
            return Some(label);
        }
        (self.to_edge && self.map.on_border(index)).then(|| self.packing.add(label, |meter| meter.step_out(index)))
    }
}

/// The cells of the best route.
pub(super) fn search(
    ends: &Ends,
    ranks: &[Rank],
    meters: &[Meter<'_>],
    workspace: &mut Workspace,
) -> Result<Option<Vec<usize>>> {
    let packing = Packing::new(ranks, meters)?;
    let last = &meters[meters.len() - 1];
    // The estimate often leads straight to the goal, so the general search has a short try first.
    let adds = packing.counts(last.map, ends).filter(|_| !workspace.watch().general_only());
    let patience = &std::cell::Cell::new(if adds.is_some() { last.map.len() / 16 } else { usize::MAX });
    let found = match packing.words {
        1 => search_with::<1>(ends, &packing, last, patience, workspace),
        2 => search_with::<2>(ends, &packing, last, patience, workspace),
        3 => search_with::<3>(ends, &packing, last, patience, workspace),
        ..=MOST_WORDS => search_with::<MOST_WORDS>(ends, &packing, last, patience, workspace),
        _ => Err(Error::argument("minimize", format!("these ranks need over {} bits; use fewer", MOST_WORDS * 64))),
    };
    let Some(adds) = adds.filter(|_| patience.get() == 0) else { return found };
    let near = meters.iter().find_map(|meter| if let Kind::Near(near) = meter.kind { Some(near) } else { None });
    found.and_then(|_| counts::search(last.map, ends, adds, near, &workspace.watch()))
}

fn search_with<const N: usize>(
    ends: &Ends,
    packing: &Packing<'_>,
    last: &Meter<'_>,
    patience: &std::cell::Cell<usize>,
    workspace: &mut Workspace,
) -> Result<Option<Vec<usize>>> {
    let (map, watch) = (last.map, workspace.watch());
    let (mut ways, goals) = workspace.trail.begin::<N>(map.len(), &ends.goals);
    let model = Ranked { map, packing, goals, to_edge: ends.to_edge, estimate: Estimate::new(last, ends), patience };
    let mut search = Search::new(&model, &mut ways);
    for &start in &ends.starts {
        search.start(start, [0; N]);
    }
    if ends.from_edge {
        for index in map.border() {
            search.start(index, packing.add([0; N], |meter| meter.step_in(index, goals[index])));
        }
    }
    Ok(search.run(map, &watch)?.map(|end| ways.path(map, end)))
}

/// The same ranks, added up from the goals backwards.
struct Backward<'m>(&'m Packing<'m>, &'m [bool]);

impl<const N: usize> Model<N> for Backward<'_> {
    fn step(&self, label: Key<N>, step: Step) -> Option<Key<N>> {
        Some(self.0.add(label, |meter| meter.step(step.reversed(), self.1[step.from])))
    }
}

pub(super) fn flow_field(
    ends: &Ends,
    ranks: &[Rank],
    meters: &[Meter<'_>],
    workspace: &mut Workspace,
) -> Result<FlowField> {
    fn with<const N: usize>(
        map: &Map<'_>,
        ends: &Ends,
        packing: &Packing<'_>,
        workspace: &mut Workspace,
    ) -> Result<FlowField> {
        let watch = workspace.watch();
        let (mut ways, goals) = workspace.trail.begin::<N>(map.len(), &ends.goals);
        let model = Backward(packing, goals);
        let mut search = Search::new(&model, &mut ways);
        ends.goals.iter().for_each(|&goal| search.start(goal, [0; N]));
        for index in map.border().filter(|_| ends.to_edge) {
            search.start(index, packing.add([0; N], |meter| meter.step_out(index)));
        }
        search.run(map, &watch)?;
        Ok(ways.flow_field(map))
    }
    let (map, packing) = (meters[0].map, Packing::new(ranks, meters)?);
    if packing.words <= 2 {
        with::<2>(map, ends, &packing, workspace)
    } else {
        with::<MOST_WORDS>(map, ends, &packing, workspace)
    }
}
