//! Wrong ways through the forest.

use gridway::{Grid, Map};

use super::{Mistake, Model, first_visits, orders};
use crate::Case;

const WEIGHTS: [usize; 17] = [100, 1000, 10, 1, 2, 3, 4, 5, 20, 25, 50, 51, 101, 200, 250, 256, 500];
const ENOUGH: usize = 1 << 20;

fn beside_rubbish(case: &Case, index: usize) -> bool {
    case.sides(index).any(|side| case.cells[side] == b'g')
}

/// The rubbish and near cells on the lightest way, given which cells are near.
fn lightest(case: &Case, weight: usize, is_near: impl Fn(usize) -> bool) -> (usize, usize) {
    let pair = |index: usize| (usize::from(case.cells[index] == b'g'), usize::from(is_near(index)));
    let costs: Vec<f64> =
        (0..case.cells.len()).map(pair).map(|(rubbish, near)| (rubbish * weight + near) as f64).collect();
    let map = Grid::new(case.rows, case.cols, costs).and_then(Map::from_costs).expect("a legal case");
    let route = map.route(case.people(), case.goals()).solve().ok().flatten().expect("a forest has no walls");
    route
        .path()
        .iter()
        .map(|cell| pair(cell.row * case.cols + cell.col))
        .fold((0, 0), |sum, more| (sum.0 + more.0, sum.1 + more.1))
}

fn printed((rubbish, near): (usize, usize)) -> String {
    format!("{rubbish} {near}")
}

fn near_among(case: &Case, kinds: &[u8], index: usize) -> bool {
    kinds.contains(&case.cells[index]) && beside_rubbish(case, index)
}

pub(super) fn models() -> Vec<Model> {
    let counting = |mistake, kinds: &'static [u8]| {
        Model::new(mistake, move |case| printed(lightest(case, ENOUGH, |index| near_among(case, kinds, index))))
    };
    let mut models = vec![counting(Mistake::RubbishNear, b".g")];
    models.extend([&b".F"[..], b".S", b".SF"].map(|kinds| counting(Mistake::EndsCounted, kinds)));
    models.push(Model::new(Mistake::DiagonalNear, |case| {
        let corner = |index| {
            (0..2)
                .filter_map(|side| case.side(index, side))
                .flat_map(|at| (2..4).filter_map(move |side| case.side(at, side)))
                .any(|at| case.cells[at] == b'g')
        };
        printed(lightest(case, ENOUGH, |index| {
            case.cells[index] == b'.' && (beside_rubbish(case, index) || corner(index))
        }))
    }));
    for (weight, divided) in WEIGHTS.into_iter().flat_map(|weight| [(weight, true), (weight, false)]) {
        models.push(Model::new(Mistake::SmallWeight, move |case| {
            let (rubbish, near) = lightest(case, weight, |index| near_among(case, b".", index));
            printed(if divided { (rubbish + near / weight, near % weight) } else { (rubbish, near) })
        }));
    }
    models.extend(orders().map(|order| {
        Model::new(Mistake::FirstVisit, move |case| {
            let enter = |(rubbish, near), to| {
                Some((rubbish + usize::from(case.cells[to] == b'g'), near + usize::from(near_among(case, b".", to))))
            };
            let pairs = first_visits(case, case.indices(b'S').map(|start| (start, (0, 0))), order, enter);
            printed(case.indices(b'F').find_map(|goal| pairs[goal]).expect("a legal case"))
        })
    }));
    models
}
