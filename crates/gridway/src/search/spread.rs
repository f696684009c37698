//! A value for every cell, spread from seeds: the problem behind fields, fire and deadlines, and the choice of kernel.

use super::general::{Model, SOURCE, Search};
use super::memory::{in_large_pages, prefetch_around};
use super::radix::{Key, from_key, to_key};
use super::{sweep, unit};
use crate::map::{Step, mark};
use crate::parallel::map_in_order;
use crate::rank::Meter;
use crate::workspace::Watch;
use crate::{FlowField, Map, Result};

/// A cell at which values start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Seed {
    pub index: usize,
    pub value: f64,
    /// The number of the place that it stands for.
    pub place: u32,
}

/// The time before which each cell must be reached.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'m> {
    /// When the hazard comes; infinite for never.
    pub arrival: &'m [f64],
    pub marks: &'m [u8],
    pub margin: f64,
    /// The share of a time by which it comes sooner, so that a tie is too late; and the least time to take it of.
    pub slack: (f64, f64),
    pub flanks: bool,
}

impl Limits<'_> {
    #[inline(always)]
    pub fn cell(&self, index: usize) -> f64 {
        self.before(self.arrival[index])
    }

    #[inline(always)]
    pub fn before(&self, arrival: f64) -> f64 {
        let time = arrival - self.margin;
        time - self.slack.0 * time.abs().max(self.slack.1).min(f64::MAX)
    }

    /// The time before which a step must end so as not to slip through a diagonal line of hazard.
    #[inline(always)]
    pub fn gap(&self, step: Step) -> f64 {
        if !(self.flanks && step.is_diagonal()) {
            return f64::INFINITY;
        }
        let side =
            |index: usize| if self.marks[index] & mark::CLOSED == 0 { self.cell(index) } else { f64::NEG_INFINITY };
        let [left, right] = step.flanks();
        side(left).max(side(right))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Spread<'m> {
    pub meter: Meter<'m>,
    /// Whether values are those of going to the seeds, not of coming from them.
    pub backward: bool,
    /// What a step's cost is multiplied by.
    pub pace: f64,
    /// Cells beyond this value stay unreached.
    pub most: f64,
    /// With limits, values are deadlines with their sign turned, so that the latest is the least.
    pub limits: Option<Limits<'m>>,
}

impl<'m> Spread<'m> {
    pub fn new(meter: Meter<'m>, backward: bool) -> Self {
        Self { meter, backward, pace: 1.0, most: f64::INFINITY, limits: None }
    }

    pub fn map(&self) -> &'m Map<'m> {
        self.meter.map
    }

    /// The value that `step.to` gets from `step.from`.
    #[inline(always)]
    pub fn advance(&self, value: f64, step: Step) -> f64 {
        let cost = self.meter.step(if self.backward { step.reversed() } else { step }, false) * self.pace;
        match &self.limits {
            None => value + cost,
            Some(limits) => (value.max(-limits.gap(step)) + cost).max(-limits.cell(step.to)),
        }
    }

    /// The least value of each cell: infinite where unreached, NaN on walls. No seed may be above `most`.
    pub fn solve(&self, seeds: &[Seed], watch: &Watch) -> Result<Vec<f64>> {
        let mut values = self.blank(watch.threads());
        if watch.general_only() {
            self.fill_in_general(seeds, &mut values, watch)?;
        } else if !unit::fill(self, seeds, &mut values, watch)? {
            let rest = sweep::applies(self).then(|| sweep::fill(self, seeds, &mut values, false, watch)).transpose()?;
            self.fill_in_general(rest.as_deref().unwrap_or(seeds), &mut values, watch)?;
        }
        Ok(values)
    }

    pub(super) fn blank(&self, threads: usize) -> Vec<f64> {
        const CHUNK: usize = 1 << 20;
        let marks = self.map().marks();
        let mut values = in_large_pages(vec![0.0; marks.len()]);
        map_in_order(
            threads,
            values.chunks_mut(CHUNK).zip(marks.chunks(CHUNK)),
            || (),
            |(), (values, marks)| {
                for (value, marks) in values.iter_mut().zip(marks) {
                    *value = if marks & mark::CLOSED == 0 { f64::INFINITY } else { f64::NAN };
                }
            },
        );
        values
    }

    /// `values` may hold the work of another kernel, if the seeds are the cells from which that would go on.
    pub(super) fn fill_in_general(&self, seeds: &[Seed], values: &mut [f64], watch: &Watch) -> Result<()> {
        if seeds.is_empty() {
            return Ok(());
        }
        for seed in seeds {
            values[seed.index] = values[seed.index].min(seed.value);
        }
        let mut search = Search::new(self, values);
        for seed in seeds {
            search.resume(seed.index, [to_key(seed.value)]);
        }
        search.run(self.map(), watch).map(drop)
    }

    /// Visits each reached cell once, after the cell that gives it its value, with the direction between them and the
    /// first seed that serves it. Going by the values alone makes the result the same for every kernel.
    fn follow(&self, seeds: &[Seed], values: &[f64], mut visit: impl FnMut(usize, usize, &Seed) -> bool) {
        let mut queue = std::collections::VecDeque::new();
        for place in seeds.chunk_by(|a, b| a.place == b.place) {
            for seed in place {
                if seed.value == values[seed.index] && visit(seed.index, SOURCE, seed) {
                    queue.push_back(seed.index);
                }
            }
            while let Some(from) = queue.pop_front() {
                for step in self.map().steps(from) {
                    let gives = values[step.to] >= values[from]
                        && values[step.to] < f64::INFINITY
                        && self.advance(values[from], step) == values[step.to];
                    if gives && visit(step.to, step.dir, &place[0]) {
                        queue.push_back(step.to);
                    }
                }
            }
        }
    }

    /// The lowest number of a place that serves each cell, or -1.
    pub fn nearest(&self, seeds: &[Seed], values: &[f64]) -> Vec<i32> {
        let mut nearest = vec![-1; values.len()];
        self.follow(seeds, values, |index, _, seed| claim(&mut nearest[index], -1, seed.place as i32));
        nearest
    }

    /// For each cell, the direction of the next cell towards its seed; 8 at a seed and 255 where there is none.
    pub fn flow_field(&self, seeds: &[Seed], values: &[f64]) -> FlowField {
        let mut directions = vec![u8::MAX; values.len()];
        let back = |dir: usize| if dir == SOURCE { dir as u8 } else { dir as u8 ^ 1 };
        self.follow(seeds, values, |index, dir, _| claim(&mut directions[index], u8::MAX, back(dir)));
        FlowField::new(self.map().cols(), directions)
    }
}

fn claim<T: PartialEq + Copy>(slot: &mut T, vacant: T, value: T) -> bool {
    let free = *slot == vacant;
    if free {
        *slot = value;
    }
    free
}

impl Model<1> for Spread<'_> {
    #[inline(always)]
    fn step(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        let value = self.advance(from_key(label), step);
        (value <= self.most).then(|| [to_key(value)])
    }

    #[inline(always)]
    fn prefetch(&self, index: usize) {
        if let Some(limits) = &self.limits {
            prefetch_around(limits.arrival, index, self.map().cols());
        }
    }
}
