//! Legal inputs, by family, size and seed.

mod shapes;

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

pub(crate) use shapes::with_answer;

use crate::{Answer, Case, Problem};
use shapes::Canvas;

/// A kind of input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Family::about` describes each")]
pub enum Family {
    Tiny,
    Sparse,
    Random,
    Dense,
    Open,
    Border,
    NoFire,
    ManyFires,
    Sealed,
    Thin,
    Oblong,
    Maze,
    Spiral,
    Snake,
    Detour,
    SharedDoors,
    SeparateDoors,
    Limits,
}

const FAMILIES: [(Family, &str, &str); 18] = [
    (Family::Tiny, "tiny", "every legal map of a few cells, in order; the seed says where to start"),
    (Family::Sparse, "sparse", "random, with few obstacles"),
    (Family::Random, "random", "random, with some obstacles"),
    (Family::Dense, "dense", "random, with many obstacles"),
    (Family::Open, "open", "a bare hall, crossed from corner to corner"),
    (Family::Border, "border", "a start on the border"),
    (Family::NoFire, "no-fire", "no fire at all"),
    (Family::ManyFires, "many-fires", "half the map on fire, and a long way through the rest"),
    (Family::Sealed, "sealed", "cells walled in on all sides"),
    (Family::Thin, "thin", "as narrow as the problem allows"),
    (Family::Oblong, "oblong", "twice as long as wide"),
    (Family::Maze, "maze", "a maze"),
    (Family::Spiral, "spiral", "one corridor that winds inwards"),
    (Family::Snake, "snake", "one corridor that winds to and fro: the longest answers"),
    (Family::Detour, "detour", "one piece of rubbish against a very long way round"),
    (Family::SharedDoors, "shared-doors", "prisoners who do best to share doors"),
    (Family::SeparateDoors, "separate-doors", "prisoners who do best to part"),
    (Family::Limits, "limits", "random, at the largest size"),
];

impl Family {
    /// The families that a problem has.
    pub fn of(problem: Problem) -> impl Iterator<Item = Self> {
        FAMILIES.into_iter().map(|entry| entry.0).filter(move |family| match family {
            Self::NoFire | Self::ManyFires => problem.is_fire(),
            Self::Detour => problem == Problem::Forest,
            Self::SharedDoors | Self::SeparateDoors => problem == Problem::Jailbreak,
            Self::Border => problem != Problem::Forest,
            _ => true,
        })
    }

    /// What its maps are like.
    pub fn about(self) -> &'static str {
        FAMILIES[self as usize].2
    }

    /// Legal cases. A size beyond the problem's limits is brought within them.
    pub fn cases(self, problem: Problem, size: (usize, usize), seed: u64, count: usize) -> Vec<Case> {
        if self == Self::Tiny {
            let all = || (0..).map_while(|number| tiny(problem, number)).filter(Case::is_legal);
            return all().cycle().skip((seed % all().count() as u64) as usize).take(count).collect();
        }
        let mut rng = Rng::with_seed(seed);
        (0..count).map(|_| self.case(problem, size, &mut rng)).collect()
    }

    pub(crate) fn case(self, problem: Problem, (rows, cols): (usize, usize), rng: &mut Rng) -> Case {
        let (least, most) = problem.sides().into_inner();
        let turned = matches!(self, Self::Thin | Self::Oblong) && rng.bool();
        let (rows, cols) = match self {
            Self::Tiny => {
                return std::iter::repeat_with(|| tiny(problem, rng.u64(..200_000)))
                    .flatten()
                    .find(Case::is_legal)
                    .expect("endless");
            }
            Self::Limits => (most, most),
            Self::Thin => (least + rng.usize(..3), rows.max(cols)),
            Self::Oblong => (rows / 2, cols),
            _ => (rows, cols),
        };
        let (rows, cols) = if turned { (cols, rows) } else { (rows, cols) };
        let mut canvas = Canvas::new(problem, rows.clamp(least, most), cols.clamp(least, most), rng);
        // Fixed shapes need room; smaller maps of those families are random.
        match self {
            Self::Sparse | Self::NoFire => canvas.strew(0.12),
            Self::Dense => canvas.strew(0.5),
            _ if canvas.case.rows.min(canvas.case.cols) < 5 => canvas.strew(0.3),
            Self::Open => canvas.hall(),
            Self::ManyFires => canvas.half_ablaze(),
            Self::Maze => canvas.maze(),
            Self::Spiral => canvas.spiral(),
            Self::Snake => canvas.snake(),
            Self::Detour => canvas.detour(),
            Self::SharedDoors | Self::SeparateDoors => canvas.cells_of_a_prison(self == Self::SharedDoors),
            _ => canvas.strew(0.3),
        }
        canvas.finish(self)
    }
}

/// The map with this number among all maps of the smallest sizes, legal or not.
fn tiny(problem: Problem, mut number: u64) -> Option<Case> {
    let sizes: &[(usize, usize)] = match problem {
        Problem::Jailbreak => &[(2, 2), (2, 3), (3, 2), (3, 3)],
        Problem::Forest => &[(3, 3)],
        _ => &[(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3)],
    };
    for &(rows, cols) in sizes {
        let maps = 1 << (2 * rows * cols);
        if number < maps {
            let cells = (0..rows * cols).map(|at| problem.alphabet()[(number >> (2 * at) & 3) as usize]).collect();
            return Some(Case { problem, rows, cols, cells });
        }
        number -= maps;
    }
    None
}

impl Case {
    /// Whether `solve --strict` accepts it.
    pub(crate) fn is_legal(&self) -> bool {
        let (sides, people) = (self.problem.sides(), self.people().len());
        sides.contains(&self.rows)
            && sides.contains(&self.cols)
            && people == if self.problem == Problem::Jailbreak { 2 } else { 1 }
            && self.broken_promise(Answer::Count(0)).is_none()
            && (self.problem != Problem::Jailbreak || self.solve(true).is_ok())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(FAMILIES[*self as usize].1)
    }
}

impl FromStr for Family {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        FAMILIES.iter().find(|entry| entry.1 == name).map(|entry| entry.0).ok_or("--list shows the families")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Input, Language, file_of};

    #[test]
    fn every_family_is_legal_at_every_size_and_can_be_explained() {
        for (problem, family) in Problem::ALL.into_iter().flat_map(|p| Family::of(p).map(move |family| (p, family))) {
            let rng = &mut Rng::with_seed(1);
            let sizes = (1..14).flat_map(|rows| (1..14).map(move |cols| (rows, cols))).chain([(50, 49), (2000, 2000)]);
            for size in sizes.take(if family == Family::Limits { 1 } else { usize::MAX }) {
                let case = family.case(problem, size, rng);
                let text = file_of(std::slice::from_ref(&case));
                let (answers, outcome) = crate::solve(&mut Input::new(problem, text.as_bytes(), true).unwrap(), 1);
                assert!(outcome.is_ok(), "{problem} {family}: {outcome:?}\n{text}");
                if case.rows < 100 {
                    assert!(
                        crate::explain(&case, Language::Korean, 9)
                            .unwrap()
                            .ends_with(&format!("정답: {}\n", answers[0]))
                    );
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
