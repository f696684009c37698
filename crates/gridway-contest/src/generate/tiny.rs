//! Every map of a few cells, by number.

use fastrand::Rng;

use crate::case::Case;
use crate::problem::Problem;

/// An alphabet has four symbols, so two bits of a map's number give each of its cells.
const BITS_PER_CELL: usize = 2;
/// Random maps are those with a number below this.
const DRAWN_FROM: u64 = 200_000;

/// Legal maps in the order of their numbers, going round from the one that `seed` picks.
pub(super) fn in_order(problem: Problem, seed: u64, count: usize) -> Vec<Case> {
    let legal = (0..).map_while(|number| numbered(problem, number)).filter(Case::is_legal);
    let first = seed % legal.clone().count() as u64;
    legal.cycle().skip(first as usize).take(count).collect()
}

pub(super) fn at_random(problem: Problem, rng: &mut Rng) -> Case {
    loop {
        if let Some(case) = numbered(problem, rng.u64(..DRAWN_FROM))
            && case.is_legal()
        {
            return case;
        }
    }
}

/// The map with this number among all maps of the smallest sizes, legal or not.
fn numbered(problem: Problem, mut number: u64) -> Option<Case> {
    let sizes: &[(usize, usize)] = match problem {
        Problem::Jailbreak => &[(2, 2), (2, 3), (3, 2), (3, 3)],
        Problem::Forest => &[(3, 3)],
        Problem::Fire | Problem::FireMaze | Problem::FireMazes => {
            &[(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3)]
        }
    };
    let alphabet = problem.alphabet();
    for &(rows, cols) in sizes {
        let maps = 1 << (BITS_PER_CELL * rows * cols);
        if number < maps {
            let symbol = |index: usize| alphabet[(number >> (BITS_PER_CELL * index)) as usize % alphabet.len()];
            return Some(Case { problem, rows, cols, cells: (0..rows * cols).map(symbol).collect() });
        }
        number -= maps;
    }
    None
}
