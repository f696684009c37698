//! Each person's fastest safe way.

use super::Scene;
use super::ties::TIE;
use crate::map::Step;
use crate::parallel::map_in_order;
use crate::rank::Meter;
use crate::search::race::Race;
use crate::search::{Key, Limits, Model, Search, Seed, Spread, Trail};
use crate::workspace::Watch;
use crate::{Cell, FlowField, Moves, Result};

/// With more people than this, one field of times to the exits pays for itself by steering all their searches.
const FEW: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Way {
    pub path: Vec<Cell>,
    pub times: Vec<f64>,
    pub time: f64,
}

/// A search whose labels are the bits of travel times.
struct Flight<'m> {
    scene: &'m Scene<'m>,
    limits: Limits<'m>,
    deadlines: &'m [f64],
    exits: &'m [bool],
    /// The time from each cell to an exit if there were no hazard.
    unhindered: Option<&'m [f64]>,
}

impl Flight<'_> {
    #[inline(always)]
    fn advance(&self, time: f64, step: Step) -> Option<f64> {
        let time = time + self.scene.map.step_cost(step) * self.scene.pace;
        let clock = self.scene.query.depart + time;
        // Past its deadline a cell leads nowhere, so the search keeps to cells that still have a way out.
        (clock <= self.deadlines[step.to] && clock < self.limits.cell(step.to).min(self.limits.gap(step)))
            .then_some(time)
    }

    fn is_safe(&self, path: &[usize]) -> bool {
        let map = self.scene.map;
        path.windows(2).try_fold(0.0, |time, pair| self.advance(time, map.step_between(pair[0], pair[1]))).is_some()
    }
}

impl Model<1> for Flight<'_> {
    #[inline(always)]
    fn step(&self, [label]: Key<1>, step: Step) -> Option<Key<1>> {
        self.advance(f64::from_bits(label), step).map(|time| [time.to_bits()])
    }

    #[inline(always)]
    fn priority(&self, [label]: Key<1>, index: usize) -> Key<1> {
        [self.unhindered.map_or(label, |rest| (f64::from_bits(label) + rest[index]).to_bits())]
    }

    #[inline(always)]
    fn finish(&self, [label]: Key<1>, index: usize) -> Option<Key<1>> {
        let Scene { map, pace, to_edge, .. } = *self.scene;
        if self.exits[index] {
            return Some([label]);
        }
        (to_edge && map.on_border(index)).then(|| [(f64::from_bits(label) + map.outside_cost(index) * pace).to_bits()])
    }
}

impl Scene<'_> {
    pub(super) fn ways(&self, starts: &[usize], deadlines: &[f64], watch: &Watch) -> Result<Vec<Option<Way>>> {
        let in_time = |start: usize| self.query.depart < deadlines[start];
        let searches = starts.iter().filter(|&&start| in_time(start)).count();
        if searches == 0 {
            return Ok(vec![None; starts.len()]);
        }
        let mut exits = vec![false; self.map.len()];
        for &exit in &self.exits {
            exits[exit] = true;
        }
        let way = |path: Vec<usize>| self.time(&path, &exits);
        if searches <= FEW && self.is_a_race() {
            let mut race = Race::on(self.map);
            race.set_exits(self.ends().map(|(index, _)| self.map.cell(index)));

            let run = |&start: &usize| {
                in_time(start).then(|| race.path(self.map.cell(start)))?.map(|path| self.indices(path)).map(way)
            };
            return Ok(starts.iter().map(run).collect());
        }

        let guide = if searches > FEW { Some(self.unhindered(watch)?) } else { None };
        let unhindered = guide.as_ref().map(|(times, _)| &times[..]);
        // A shade less slack than the deadlines had, so that rounding does not lose a way which they promise.
        let flight = Flight { scene: self, limits: self.limits(TIE * 0.999), deadlines, exits: &exits, unhindered };
        let find = |trail: &mut Trail, (number, &start): (usize, &usize)| {
            if number % 64 == 63 {
                watch.report(number, starts.len())?;
            }
            if !in_time(start) {
                return Ok(None);
            }
            let direct = guide.as_ref().and_then(|(_, flow)| flow.path(self.map.cell(start)));
            if let Some(path) = direct.map(|cells| self.indices(cells)).filter(|path| flight.is_safe(path)) {
                return Ok(Some(way(path)));
            }
            let (mut ways, _) = trail.begin::<1>(self.map.len(), &[]);
            let mut search = Search::new(&flight, &mut ways);
            search.start(start, [0]);
            Ok(search.run(self.map, watch)?.map(|end| way(ways.path(self.map, end))))
        };
        map_in_order(watch.threads(), starts.iter().enumerate(), Trail::default, find).into_iter().collect()
    }

    /// Whether people and fire both move one cell a tick from the same moment, and all exits take equally long.
    fn is_a_race(&self) -> bool {
        let (query, map) = (self.query, self.map);
        let fire_tick = map.spacing.square().map(|side| side / query.fire_speed);
        map.rules.moves == Moves::Four
            && query.arrival.is_none()
            && query.depart + query.margin == 0.0
            && self.to_edge == self.exits.is_empty()
            && !map.has_radius()
            && map.unit_cost().is_some_and(|cost| Some(cost / query.speed) == fire_tick)
    }

    /// The time to an exit from each cell without the hazard, and the direction to take.
    fn unhindered(&self, watch: &Watch) -> Result<(Vec<f64>, FlowField)> {
        let spread = Spread { pace: self.pace, ..Spread::new(Meter::cost(self.map), true) };
        let seeds: Vec<Seed> = self.ends().map(|(index, value)| Seed { index, value, place: 0 }).collect();
        let times = spread.solve(&seeds, watch)?;
        let flow = spread.flow_field(&seeds, &times);
        Ok((times, flow))
    }

    fn indices(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
        cells.into_iter().map(|cell| cell.row * self.map.cols() + cell.col).collect()
    }

    fn time(&self, path: &[usize], exits: &[bool]) -> Way {
        let (map, last) = (self.map, path[path.len() - 1]);
        // Dividing the sum once gives the round numbers that people expect, such as 0.3 for three steps at speed 10.
        let (mut cost, mut times) = (0.0, vec![0.0]);
        for pair in path.windows(2) {
            cost += map.step_cost(map.step_between(pair[0], pair[1]));
            times.push(cost / self.query.speed);
        }
        if !exits[last] {
            cost += map.outside_cost(last);
        }
        Way { path: path.iter().map(|&index| map.cell(index)).collect(), times, time: cost / self.query.speed }
    }
}
