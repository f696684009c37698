//! A way from each site to an exit, breadth first over the cells that a solver proposed.

use std::collections::HashMap;

use super::problem::Problem;
use crate::base::cell::Cell;
use crate::base::error::Result;
use crate::base::memory::Allowance;
use crate::base::progress::{Pacer, Progress};
use crate::ground::Ground;

/// A cell that the trace has reached.
#[derive(Clone, Copy)]
struct Reached {
    index: u32,
    /// The position in the list of the cell that it was reached from; an exit has none.
    before: Option<u32>,
}

pub(super) struct Trace {
    reached: Vec<Reached>,
    /// For each site, the position in the list of its first cell to be reached.
    entrances: Vec<u32>,
}

impl Trace {
    pub fn new(problem: &Problem<'_>, mut usable: Vec<bool>, progress: &Progress) -> Result<Self> {
        let mut sites_at: HashMap<usize, Vec<usize>> = HashMap::new();
        for (site, cells) in problem.sites.iter().enumerate() {
            for &index in cells {
                usable[index] = true;
                sites_at.entry(index).or_default().push(site);
            }
        }
        let mut reached: Vec<Reached> = Vec::new();
        let mut reach = |reached: &mut Vec<Reached>, index: usize, before: Option<u32>| {
            if std::mem::take(&mut usable[index]) {
                reached.push(Reached { index: index as u32, before });
            }
        };
        for &exit in problem.exits() {
            reach(&mut reached, exit, None);
        }

        let mut entrances = vec![None; problem.sites.len()];
        let mut head = 0;
        let mut pacer = Pacer::new(progress);
        while let Some(&Reached { index, .. }) = reached.get(head as usize) {
            let index = index as usize;
            for side in problem.ground.sides(index) {
                reach(&mut reached, side, Some(head));
            }
            let sites_here = if problem.in_site[index] { &sites_at[&index][..] } else { &[] };
            for &site in sites_here {
                if entrances[site].is_none() {
                    entrances[site] = Some(head);
                    for &cell in &problem.sites[site] {
                        reach(&mut reached, cell, Some(head));
                    }
                }
            }
            head += 1;
            pacer.advance(1, head as usize, problem.ground.len())?;
        }
        let entrances = entrances.into_iter().collect::<Option<_>>().expect("a solver's network links everyone");
        Ok(Self { reached, entrances })
    }

    /// The cells that any of the ways passes, each once.
    pub fn cells_on_ways(&self) -> Vec<usize> {
        let mut is_listed = vec![false; self.reached.len()];
        let mut cells = Vec::new();
        for &entrance in &self.entrances {
            let fresh =
                self.way_from(entrance).take_while(|&position| !std::mem::replace(&mut is_listed[position], true));
            cells.extend(fresh.map(|position| self.reached[position].index as usize));
        }
        cells
    }

    /// The way of each site.
    pub fn ways(&self, ground: &Ground<'_>, progress: &Progress) -> Result<Vec<Vec<Cell>>> {
        let allowance = Allowance::default();
        let mut pacer = Pacer::new(progress);
        let mut ways = Vec::with_capacity(self.entrances.len());
        let mut indices = Vec::new();
        for &entrance in &self.entrances {
            indices.clear();
            indices.extend(self.way_from(entrance).map(|position| self.reached[position].index as usize));
            allowance.take(indices.len() * size_of::<Cell>())?;
            ways.push(ground.cells(&indices));
            pacer.advance(indices.len(), ways.len(), self.entrances.len())?;
        }
        Ok(ways)
    }

    /// The positions in the list from an entrance to an exit.
    fn way_from(&self, entrance: u32) -> impl Iterator<Item = usize> {
        let before = |&position: &u32| self.reached[position as usize].before;
        std::iter::successors(Some(entrance), before).map(|position| position as usize)
    }
}
