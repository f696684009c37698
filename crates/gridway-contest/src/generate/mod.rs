//! Legal inputs, by family, size and seed.
//!
//! A seed stands for its maps, so the order of the random draws in these modules is part of their behaviour.

mod canvas;
mod family;
mod finish;
mod shapes;
mod tiny;
mod with_answer;

use fastrand::Rng;

pub use family::Family;
pub(crate) use with_answer::with_answer;

use crate::case::{Case, Size};
use crate::problem::Problem;
use canvas::Canvas;
use shapes::BestPlan;

/// The shares of cells that are obstacles in random maps.
const FEW_OBSTACLES: f64 = 0.12;
const SOME_OBSTACLES: f64 = 0.3;
const MANY_OBSTACLES: f64 = 0.5;
/// Fixed shapes need room; maps of those families with a shorter side than this are random.
const SMALLEST_SHAPE: usize = 5;

impl Family {
    /// Legal cases. A size beyond the problem's limits is brought within them.
    pub fn cases(self, problem: Problem, (rows, cols): (usize, usize), seed: u64, count: usize) -> Vec<Case> {
        if self == Self::Tiny {
            return tiny::in_order(problem, seed, count);
        }
        let mut rng = Rng::with_seed(seed);
        (0..count).map(|_| self.case(problem, Size { rows, cols }, &mut rng)).collect()
    }

    pub(crate) fn case(self, problem: Problem, asked: Size, rng: &mut Rng) -> Case {
        if self == Self::Tiny {
            return tiny::at_random(problem, rng);
        }
        let size = self.size(problem, asked, rng);
        let mut canvas = Canvas::new(problem, size, rng);
        match self {
            Self::Sparse | Self::NoFire => canvas.scatter(FEW_OBSTACLES),
            Self::Dense => canvas.scatter(MANY_OBSTACLES),
            Self::Tiny | Self::Random | Self::Border | Self::Sealed | Self::Thin | Self::Oblong | Self::Limits => {
                canvas.scatter(SOME_OBSTACLES);
            }
            _ if size.rows.min(size.cols) < SMALLEST_SHAPE => canvas.scatter(SOME_OBSTACLES),
            Self::Open => canvas.hall(),
            Self::ManyFires => canvas.half_on_fire(),
            Self::Maze => canvas.maze(),
            Self::Spiral => canvas.spiral(),
            Self::Snake => canvas.snake(),
            Self::Detour => canvas.detour(),
            Self::SharedDoors => canvas.prison(BestPlan::ShareDoors),
            Self::SeparateDoors => canvas.prison(BestPlan::Part),
        }
        canvas.finish(self)
    }

    /// The size that this family makes of the one asked for, within the problem's limits.
    fn size(self, problem: Problem, asked: Size, rng: &mut Rng) -> Size {
        let (least, most) = problem.sides().into_inner();
        let upright = matches!(self, Self::Thin | Self::Oblong) && rng.bool();
        let size = match self {
            Self::Limits => Size { rows: most, cols: most },
            Self::Thin => Size { rows: least + rng.usize(..3), cols: asked.rows.max(asked.cols) },
            Self::Oblong => Size { rows: asked.rows / 2, cols: asked.cols },
            _ => asked,
        };
        let rows = size.rows.clamp(least, most);
        let cols = size.cols.clamp(least, most);
        if upright { Size { rows: cols, cols: rows } } else { Size { rows, cols } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::{Answer, file_of};
    use crate::explain::explain;
    use crate::input::Input;
    use crate::language::Language;
    use crate::solve::solve;

    #[test]
    fn every_family_is_legal_at_every_size_and_can_be_explained() {
        for (problem, family) in Problem::ALL.into_iter().flat_map(|p| Family::of(p).map(move |family| (p, family))) {
            let rng = &mut Rng::with_seed(1);
            let sizes = (1..14).flat_map(|rows| (1..14).map(move |cols| (rows, cols))).chain([(50, 49), (2000, 2000)]);
            for (rows, cols) in sizes.take(if family == Family::Limits { 1 } else { usize::MAX }) {
                let case = family.case(problem, Size { rows, cols }, rng);
                let text = file_of(std::slice::from_ref(&case));
                let (answers, outcome) = solve(&mut Input::new(problem, text.as_bytes(), true).unwrap(), 1);
                assert!(outcome.is_ok(), "{problem} {family}: {outcome:?}\n{text}");
                if case.rows < 100 {
                    assert!(explain(&case, Language::Korean, 9).unwrap().ends_with(&format!("정답: {}\n", answers[0])));
                }
            }
        }
    }

    #[test]
    fn tiny_maps_are_all_there() {
        // S on one of 8 border cells, F in the middle, and rubbish or not on the other 7.
        let cases = Family::Tiny.cases(Problem::Forest, (3, 3), 0, 1025);
        assert_eq!(cases.iter().collect::<std::collections::HashSet<_>>().len(), 8 << 7);
    }

    #[test]
    fn a_corridor_has_the_answer_asked_for() {
        for (problem, answer) in Problem::ALL.into_iter().flat_map(|p| [9, 20, 47, 90].map(|answer| (p, answer))) {
            let case = with_answer(problem, answer, &mut Rng::with_seed(answer as u64)).unwrap();
            assert!(
                case.is_legal() && matches!(case.answer(), Answer::Count(n) | Answer::Pair(n, _) if n == answer),
                "{case}"
            );
        }
    }
}
