//! Wrong ways to race a fire.

use std::collections::VecDeque;

use super::{Mistake, Model, Order, first_visits, orders, sides_in};
use crate::Case;

const ANY: Order = [0, 1, 2, 3];

fn printed(ticks: Option<usize>) -> String {
    ticks.map_or("IMPOSSIBLE".to_owned(), |ticks| ticks.to_string())
}

fn start(case: &Case) -> usize {
    case.indices(case.problem.person()).next().expect("a legal case")
}

fn is_exit(case: &Case, index: usize) -> bool {
    case.on_border((index / case.cols, index % case.cols).into())
}

fn is_open(case: &Case, index: usize) -> bool {
    case.cells[index] != b'#'
}

fn fire_times(case: &Case) -> Vec<Option<usize>> {
    let fires = case.indices(case.problem.special()).map(|fire| (fire, 0));
    first_visits(case, fires, ANY, |time, to| is_open(case, to).then_some(time + 1))
}

/// The ticks to each exit that the person reaches, given when a cell may be entered.
fn exits(case: &Case, may_enter: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = usize> {
    let times = first_visits(case, [(start(case), 0)], ANY, |time, to| {
        (is_open(case, to) && may_enter(time + 1, to)).then_some(time + 1)
    });
    times.into_iter().enumerate().filter_map(|(index, time)| Some(time.filter(|_| is_exit(case, index))? + 1))
}

fn race(case: &Case, safe: impl Fn(usize, Option<usize>) -> bool) -> impl Iterator<Item = usize> {
    let fire = fire_times(case);
    exits(case, move |time, cell| safe(time, fire[cell]))
}

fn in_time(time: usize, fire: Option<usize>) -> bool {
    fire.is_none_or(|fire| time < fire)
}

/// `others` is what the fires that do not spread become; `block` keeps the person out of them all the same.
fn one_fire(case: &Case, last: bool, others: u8, block: bool) -> String {
    let (mut changed, mut fires) = (case.clone(), case.indices(case.problem.special()).collect::<Vec<_>>());
    if !fires.is_empty() {
        fires.remove(if last { fires.len() - 1 } else { 0 });
    }
    fires.iter().for_each(|&fire| changed.cells[fire] = others);
    let fire = fire_times(&changed);
    printed(exits(&changed, |time, cell| in_time(time, fire[cell]) && !(block && fires.contains(&cell))).min())
}

/// A map that is changed as the search goes.
struct Board<'c> {
    case: &'c Case,
    burning: Vec<bool>,
    seen: Vec<bool>,
    /// Whether the person's marks stop the fire, as they do where both are written into the map.
    marks_stop_fire: bool,
}

impl<'c> Board<'c> {
    fn new(case: &'c Case, marks_stop_fire: bool) -> Self {
        let having = |symbol: u8| case.cells.iter().map(|&cell| cell == symbol).collect();
        Self { case, burning: having(case.problem.special()), seen: having(case.problem.person()), marks_stop_fire }
    }

    fn can_burn(&self, index: usize) -> bool {
        is_open(self.case, index) && !(self.marks_stop_fire && self.seen[index])
    }

    fn spread_from(&mut self, index: usize) {
        for side in self.case.sides(index) {
            self.burning[side] |= self.can_burn(side);
        }
    }

    fn spread(&mut self) {
        let fires: Vec<usize> = (0..self.burning.len()).filter(|&index| self.burning[index]).collect();
        fires.into_iter().for_each(|fire| self.spread_from(fire));
    }

    fn enter(&mut self, index: usize) -> bool {
        is_open(self.case, index) && !self.burning[index] && !std::mem::replace(&mut self.seen[index], true)
    }

    fn in_place(mut self, catching: bool) -> Option<usize> {
        let (case, mut front) = (self.case, vec![start(self.case)]);
        for ticks in 1.. {
            if front.is_empty() || front.iter().any(|&cell| is_exit(case, cell)) {
                return (!front.is_empty()).then_some(ticks);
            }
            for index in 0..case.cells.len() {
                if catching {
                    self.burning[index] |= self.can_burn(index) && case.sides(index).any(|side| self.burning[side]);
                } else if self.burning[index] {
                    self.spread_from(index);
                }
            }
            front = front.iter().flat_map(|&cell| case.sides(cell)).filter(|&cell| self.enter(cell)).collect();
        }
        None
    }

    fn per_cell(mut self, order: Order) -> Option<usize> {
        let (case, mut queue) = (self.case, VecDeque::from([(start(self.case), 1)]));
        while let Some((cell, ticks)) = queue.pop_front() {
            if is_exit(case, cell) {
                return Some(ticks);
            }
            self.spread();
            queue.extend(sides_in(case, cell, order).filter(|&side| self.enter(side)).map(|side| (side, ticks + 1)));
        }
        None
    }

    /// `calls` bounds a search that takes its marks back, which can be exponential.
    fn depth_first(&mut self, cell: usize, style: (Order, Depth), calls: &mut usize) -> Option<usize> {
        if is_exit(self.case, cell) {
            return Some(1);
        }
        *calls = calls.checked_sub(1)?;
        self.spread();
        let mut best = None;
        for side in sides_in(self.case, cell, style.0) {
            if (best.is_none() || style.1 != Depth::FirstExit) && self.enter(side) {
                best = best.into_iter().chain(self.depth_first(side, style, calls).map(|ticks| ticks + 1)).min();
                self.seen[side] = style.1 != Depth::Backtracking;
            }
        }
        best
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    BestExit,
    FirstExit,
    Backtracking,
}

pub(super) fn models() -> Vec<Model> {
    let mut models = vec![
        Model::new(Mistake::TieWithFire, |case| {
            printed(race(case, |time, fire| fire.is_none_or(|fire| time <= fire)).min())
        }),
        Model::new(Mistake::UnburntAsBurnt, |case| printed(race(case, |time, fire| Some(time) < fire).min())),
        Model::new(Mistake::BorderStart, |case| printed(race(case, in_time).filter(|&ticks| ticks > 1).min())),
    ];
    for instead in [None, Some(0)] {
        let output =
            move |case: &Case| printed(race(case, in_time).min().and_then(|n| if n == 1 { instead } else { Some(n) }));
        models.push(Model::new(Mistake::BorderStart, output));
    }
    for (others, block) in [(b'.', false), (b'.', true), (b'#', true)] {
        models.extend(
            [true, false].map(|last| Model::new(Mistake::OneFire, move |case| one_fire(case, last, others, block))),
        );
    }
    for (catching, stop) in [(false, false), (false, true), (true, false), (true, true)] {
        models.push(Model::new(Mistake::FireInPlace, move |case| printed(Board::new(case, stop).in_place(catching))));
    }
    let styles = orders().flat_map(|order| [(order, false), (order, true)]);
    for (order, stop) in styles.clone() {
        models.push(Model::new(Mistake::FirePerCell, move |case| printed(Board::new(case, stop).per_cell(order))));
    }
    for (order, stop) in styles {
        models.extend([Depth::BestExit, Depth::FirstExit, Depth::Backtracking].map(|depth| {
            let output =
                move |case: &Case| printed(Board::new(case, stop).depth_first(start(case), (order, depth), &mut 2000));
            Model::new(Mistake::SharedFire, output)
        }));
    }
    models
}
