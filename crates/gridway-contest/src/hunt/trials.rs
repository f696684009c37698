//! The inputs of a hunt, by number: rounds that each go from the smallest maps to the largest.

use fastrand::Rng;

use crate::mistakes::Model;
use crate::problem::MOST_CASES;
use crate::{Case, Family, Problem};

pub(super) struct Trials<'m> {
    problem: Problem,
    seed: u64,
    /// One form of each mistake.
    models: Vec<&'m Model>,
    /// A family and the longest side, for each trial of a round.
    round: Vec<(Family, usize)>,
}

impl<'m> Trials<'m> {
    pub fn new(problem: Problem, seed: u64, models: &'m [Model]) -> Self {
        let (most, families) =
            (*problem.sides().end(), Family::of(problem).filter(|f| ![Family::Tiny, Family::Limits].contains(f)));
        let families: Vec<Family> = families.collect();
        let small = [Family::Random, Family::Sparse, Family::Dense, Family::Sealed];
        let repeats = if problem.has_count() { 1 } else { 4 };
        let mut round = vec![(Family::Tiny, 3); 2 * repeats];
        round.extend(
            [4, 5, 7].into_iter().flat_map(|side| small.repeat(repeats).into_iter().map(move |family| (family, side))),
        );
        round.extend([10, 30].into_iter().flat_map(|side| families.iter().map(move |&family| (family, side))));
        let hardest = [
            Family::Snake,
            Family::Detour,
            Family::ManyFires,
            Family::Open,
            Family::Maze,
            Family::Thin,
            Family::Oblong,
            Family::Spiral,
        ];
        for side in [120, most].into_iter().filter(|&side| side <= most) {
            round.extend(hardest.into_iter().filter(|family| families.contains(family)).map(|family| (family, side)));
        }
        round.push((Family::Limits, most));
        let models = models.chunk_by(|a, b| a.mistake == b.mistake).map(|forms| &forms[0]).collect();
        Self { problem, seed, models, round }
    }

    pub fn get(&self, number: usize) -> (Family, Vec<Case>) {
        let (problem, rng) = (
            self.problem,
            &mut Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(number as u64).u64(..)),
        );
        let (mut family, mut side) = self.round[number % self.round.len()];
        // Large inputs are slow and much alike, so after the first round most give way to small ones.
        if side > 30 && !(number / self.round.len()).is_multiple_of(8) {
            (family, side) = (Family::Random, rng.usize(4..16));
        }
        // A right program in Python must pass too, so files are no larger than those of the judges.
        let most_cells = if problem.is_fire() { 1_000_000 } else { 150_000 };
        let count = if problem.has_count() {
            (most_cells / (side * side)).clamp(1, if side > 30 { 15 } else { MOST_CASES })
        } else {
            1
        };
        let mut cases: Vec<Case> = (0..count).map(|at| self.case(family, side, number + at, rng)).collect();
        if problem.has_count() && side > 30 {
            cases.push(self.case(Family::Random, 6, number, rng));
        }
        (family, cases)
    }

    /// Every other small case is picked for catching a known mistake, which makes it a good test of others too.
    fn case(&self, family: Family, side: usize, turn: usize, rng: &mut Rng) -> Case {
        let shortest = if side > 30 { side } else { side * 2 / 3 };
        let mut draw = || family.case(self.problem, (rng.usize(shortest..=side), rng.usize(shortest..=side)), rng);
        let model = self.models[turn / 2 % self.models.len()];
        let tries = if side > 10 || turn.is_multiple_of(2) {
            0
        } else if self.problem.has_count() {
            10
        } else {
            200
        };
        let picked = (0..tries).map(|_| draw()).find(|case| model.errs_on(case));
        picked.unwrap_or_else(draw)
    }
}
