//! Searches that share guides, against a plain search for each person.

use fastrand::Rng;

use super::exits::Exits;
use super::journeys::{self, Journey};
use super::packed_way::PackedWay;
use super::problem::Start;
use super::safe_travel::{SafeTravel, Searched, Setting};
use super::{deadlines, fastest, outlook_of, slowest};
use crate::base::memory::Allowance;
use crate::kernels::context::Context;
use crate::search::goal::UNLIMITED;
use crate::search::tree::TreeBuffers;
use crate::testing::{self, close, pick};
use crate::{Cell, EscapeQuery, Map, Places, Workspace};

/// A town behind a few fires that spread about as fast as people walk, or far more slowly.
fn town<'m>(rng: &mut Rng, map: &'m Map<'static>) -> EscapeQuery<'m> {
    let mut places = |count: usize, costs: &[f64]| {
        let mut places = Places::new();
        for cell in testing::open_cells(rng, map, count) {
            places.push_with_cost(cell, pick(rng, costs));
        }
        places
    };
    let people = places(60, &[0.0, 0.0, 0.0, 7.0, -2.5]);
    let mut exits = places(2, &[0.0, 0.0, 11.0, -3.0]);
    if rng.u8(..8) == 0 {
        exits.append(Places::edge());
    }
    let fires = testing::open_cells(rng, map, 3);
    let pace = pick(rng, &[4.0, 10.0, 60.0]);
    let horizon = pick(rng, &[8.0, 20.0, 1e9]) * pace;
    let arrival = |index: usize| {
        let cell = map.ground().cell(index);
        let distance = |fire: &Cell| cell.row.abs_diff(fire.row).saturating_sub(10) + cell.col.abs_diff(fire.col);
        let time = fires.iter().map(distance).min().unwrap() as f64 * pace;
        if time < horizon { time } else { f64::INFINITY }
    };
    let arrival: Vec<f64> = (0..map.ground().len()).map(arrival).collect();
    let query = map.escape(people, exits).arrival(map.ground().grid(arrival));
    query.depart(pick(rng, &[0.0, 0.0, -40.0, 9.0])).margin(pick(rng, &[0.0, 2.0])).speed(pick(rng, &[1.0, 3.0]))
}

#[test]
fn shared_guides_give_the_times_of_plain_searches() {
    let context = &Context::default();
    let mut buffers = TreeBuffers::default();
    let mut narrowed = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let map = testing::landscape(rng, 40..80);
        let map = if seed % 4 == 0 { testing::with_passages(rng, map) } else { map };
        let query = town(rng, &map);
        let situation = query.situation(context).unwrap();
        let problem = &situation.on(query.ground);
        let deadlines = deadlines::with_ties_broken(problem, context).unwrap().given;
        let setting =
            Setting { problem, limits: fastest::limits(problem), deadlines: &deadlines, exits: &Exits::new(problem) };
        let mut starts =
            query.ground.open_places(&query.people, "person", |index, delay| Start { index, delay }).unwrap();
        starts.retain(|start| problem.timing.depart + 1e-3 < start.deadline(&deadlines));
        let journeys: Vec<Journey> =
            starts.iter().map(|&start| Journey { start, sets_off: problem.timing.depart + start.delay }).collect();

        let mut plain = |journey: &Journey| {
            let travel = SafeTravel::new(setting, None, journey.start.index, journey.sets_off);
            let Searched::Found(trip) = travel.search(UNLIMITED, &mut 0, &mut buffers, &context.progress).unwrap()
            else {
                panic!("seed {seed}: someone who is in time has no way");
            };
            PackedWay::along(problem, journey.start, &trip, &Allowance::default()).unwrap().time
        };
        let wanted: Vec<f64> = journeys.iter().map(&mut plain).collect();
        for (way, &time) in journeys::ways(setting, &journeys, context).unwrap().iter().zip(&wanted) {
            assert!(close(way.as_ref().unwrap().time, time), "seed {seed}: {way:?} for {time}");
        }

        let candidates = slowest::candidates(problem, &starts, 5, context).unwrap();
        let mut descending = wanted.clone();
        descending.sort_by(|a, b| b.total_cmp(a));
        for (position, &time) in wanted.iter().enumerate() {
            assert!(candidates.contains(&position) || time < descending[4], "seed {seed}: person {position}");
        }
        narrowed += usize::from(candidates.len() < starts.len() / 2);
    }
    assert!(narrowed > 50, "{narrowed} towns were narrowed down");
}

#[test]
fn a_person_fares_alike_alone_among_others_and_on_any_threads() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let map = testing::landscape(rng, 40..80);
        let query = town(rng, &map);
        let on_threads = |threads| query.solve_with(&mut Workspace::new().threads(threads)).unwrap();
        let escape = on_threads(1);
        assert_eq!(escape.people(), on_threads(3).people(), "seed {seed}");

        let workspace = &mut Workspace::new();
        let outlook = outlook_of(&query, workspace).unwrap();
        for (number, person) in escape.people().iter().enumerate().step_by(4) {
            let alone = outlook.fates(&map, &[number], workspace).unwrap().remove(0);
            assert_eq!([alone.deadline, outlook.deadline(number)], [person.deadline(); 2], "seed {seed}");
            assert_eq!(alone.fastest.is_some(), person.found(), "seed {seed}");
            if let (Some(alone), Some(together)) = (alone.fastest, person.fastest()) {
                assert!(close(alone.time, together.time()), "seed {seed}");
            }
            if let (Some(alone), Some(together)) = (alone.latest, person.latest()) {
                assert!(close(alone.time, together.time()), "seed {seed}");
            }
        }
    }
}
