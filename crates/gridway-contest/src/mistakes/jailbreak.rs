//! Wrong ways to count doors.

use gridway::Rank;

use super::mistake::Mistake;
use super::model::Model;
use super::search::{Order, first_visits, orders};
use crate::case::Case;
use crate::symbols::{DOOR, PRISON_WALL, PRISONER};

/// A cell of the ring that stands for the outside.
const OUTSIDE: usize = 0;

/// For each of the three [`sources`], the doors on the way to each cell that it reaches.
type Tables = [Vec<Option<i64>>; 3];

/// How the three tables are added up at a cell.
#[derive(Clone, Copy)]
struct Summing {
    /// What a table that does not reach the cell adds. Without a value, the cell is left out.
    unreached: Option<i64>,
    /// What is taken off at a door, which all three tables count.
    off_a_door: i64,
}

const RIGHT_SUMMING: Summing = Summing { unreached: None, off_a_door: 2 };

pub(super) fn models() -> Vec<Model> {
    let mut models = vec![
        Model::new(Mistake::SeparateRoutes, |case| {
            let tables = right_tables(&case.with_ring());
            tables.iter().filter_map(|table| table[OUTSIDE]).sum::<i64>().to_string()
        }),
        wrong_sum(Mistake::DoorThrice, Summing { off_a_door: 0, ..RIGHT_SUMMING }),
        wrong_sum(Mistake::SealedMeeting, Summing { unreached: Some(-1), ..RIGHT_SUMMING }),
        wrong_sum(Mistake::SealedMeeting, Summing { unreached: Some(0), ..RIGHT_SUMMING }),
    ];
    for order in orders() {
        models.push(Model::new(Mistake::FirstVisit, move |case| {
            let ringed = case.with_ring();
            least_sum(&ringed, &first_visit_tables(&ringed, order), RIGHT_SUMMING).to_string()
        }));
    }
    models
}

fn wrong_sum(mistake: Mistake, summing: Summing) -> Model {
    Model::new(mistake, move |case| {
        let ringed = case.with_ring();
        least_sum(&ringed, &right_tables(&ringed), summing).to_string()
    })
}

/// The outside and the two prisoners, on a case with its ring.
fn sources(ringed: &Case) -> [usize; 3] {
    let mut prisoners = ringed.indices(PRISONER);
    [OUTSIDE, prisoners.next().expect("a legal case"), prisoners.next().expect("a legal case")]
}

fn right_tables(ringed: &Case) -> Tables {
    let map = ringed.map();
    sources(ringed).map(|source| {
        let field = map.field(ringed.cell_at(source)).minimize(Rank::Doors).solve().expect("an open cell");
        field.costs().values().map(|doors| doors.is_finite().then_some(doors as i64)).collect()
    })
}

fn first_visit_tables(ringed: &Case, order: Order) -> Tables {
    let enter = |doors: i64, to: usize| match ringed.cells[to] {
        PRISON_WALL => None,
        DOOR => Some(doors + 1),
        _ => Some(doors),
    };
    sources(ringed).map(|source| first_visits(ringed, [source], order, enter))
}

fn least_sum(ringed: &Case, tables: &Tables, summing: Summing) -> i64 {
    let sum_at = |index: usize| {
        let doors = tables.iter().map(|table| table[index].or(summing.unreached)).sum::<Option<i64>>()?;
        match ringed.cells[index] {
            PRISON_WALL => None,
            DOOR => Some(doors - summing.off_a_door),
            _ => Some(doors),
        }
    };
    (0..ringed.cells.len()).filter_map(sum_at).min().unwrap_or(0)
}
