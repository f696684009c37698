//! Wrong ways to count doors.

use gridway::Rank;

use super::{Mistake, Model, first_visits, orders};
use crate::Case;

type Tables = [Vec<Option<i64>>; 3];

/// The outside and the two prisoners, on a case with its ring.
fn sources(ringed: &Case) -> [usize; 3] {
    let mut people = ringed.indices(b'$');
    [0, people.next().expect("a legal case"), people.next().expect("a legal case")]
}

fn right_tables(ringed: &Case) -> Tables {
    let map = ringed.map();
    sources(ringed).map(|source| {
        let field = map
            .field((source / ringed.cols, source % ringed.cols))
            .minimize(Rank::Doors)
            .solve()
            .expect("an open cell");
        field.costs().values().map(|doors| doors.is_finite().then_some(doors as i64)).collect()
    })
}

/// The least sum, with `unreached` for a missing count and `rebate` off a door.
fn least(ringed: &Case, tables: &Tables, unreached: Option<i64>, rebate: i64) -> String {
    let sum = |index: usize| {
        let doors: Option<i64> = tables.iter().map(|table| table[index].or(unreached)).sum();
        Some(doors? - if ringed.cells[index] == b'#' { rebate } else { 0 })
    };
    (0..ringed.cells.len()).filter(|&index| ringed.cells[index] != b'*').filter_map(sum).min().unwrap_or(0).to_string()
}

pub(super) fn models() -> Vec<Model> {
    let summing = |mistake, unreached, rebate| {
        Model::new(mistake, move |case| {
            let ringed = case.with_ring();
            least(&ringed, &right_tables(&ringed), unreached, rebate)
        })
    };
    let mut models = vec![
        Model::new(Mistake::SeparateRoutes, |case| {
            right_tables(&case.with_ring()).iter().filter_map(|table| table[0]).sum::<i64>().to_string()
        }),
        summing(Mistake::DoorThrice, None, 0),
        summing(Mistake::SealedMeeting, Some(-1), 2),
        summing(Mistake::SealedMeeting, Some(0), 2),
    ];
    models.extend(orders().map(|order| {
        Model::new(Mistake::FirstVisit, move |case| {
            let ringed = case.with_ring();
            let enter = |doors: i64, to: usize| {
                (ringed.cells[to] != b'*').then_some(doors + i64::from(ringed.cells[to] == b'#'))
            };
            least(&ringed, &sources(&ringed).map(|source| first_visits(&ringed, [(source, 0)], order, enter)), None, 2)
        })
    }));
    models
}
