//! Naming a mistake, only where a model of it prints what the program prints on many inputs, several of them wrong.

use std::slice::from_ref;
use std::time::Instant;

use fastrand::Rng;
use gridway::internal::map_in_order;

use super::process::End;
use super::{Failure, Hunt, Verdict, expected, tidy};
use crate::generate::with_answer;
use crate::mistakes::Model;
use crate::problem::MOST_CASES;
use crate::{Answer, Case, Family, Mistake, Problem, Result, file_of};

/// How many different wrong answers a model must reproduce.
const SEVERAL: usize = 4;
/// Some models take time quadratic in the cells.
const MOST_MODELLED_CELLS: usize = 2500;

/// What is printed, given the least answer that goes wrong and the right answer.
type Overflow = fn(usize, usize) -> String;

impl Hunt<'_> {
    pub(super) fn diagnose(&self, failure: Failure, models: &[Model], end: Instant) -> Result<Failure> {
        let rng = &mut Rng::with_seed(self.seed);
        if failure.cases.len() > 1 {
            let mistake = self.keeps_state(&failure, rng, end)?.then_some(Mistake::KeptState);
            return Ok(Failure { mistake, ..failure });
        }
        if self.swaps_sides(&failure.cases[0], rng)? {
            return Ok(Failure { mistake: Some(Mistake::Swapped), ..failure });
        }
        if failure.verdict != Verdict::WrongAnswer {
            return Ok(failure);
        }
        let Some((model, witnesses)) = self.matching_model(&failure, models, rng, end)? else {
            return Ok(Failure {
                mistake: self.numbers_too_small(&failure, rng, end)?.map(Mistake::SmallNumbers),
                ..failure
            });
        };
        // The model is far quicker to shrink against than the program.
        let smallest = witnesses.into_iter().map(|case| shrink_for(model, case)).min_by_key(extent);
        let smaller = smallest.filter(|case| extent(case) < extent(&failure.cases[0]));
        let again = smaller.map(|case| self.judge(&[case], self.timeout)).transpose()?.flatten();
        let family = failure.family;
        Ok(Failure {
            mistake: Some(model.mistake),
            family,
            ..again.filter(|f| f.verdict == failure.verdict).unwrap_or(failure)
        })
    }

    /// What the program prints for an input, or `None` if it does not end well.
    fn output(&self, input: &str) -> Result<Option<String>> {
        self.execute(input, self.timeout).map(|run| matches!(run.end, End::Done).then(|| tidy(&run.output)))
    }

    /// The program's line for each case, in as few runs as the format allows; `None` if any run goes astray.
    fn lines(&self, cases: &[Case], end: Instant) -> Result<Option<Vec<String>>> {
        let files = cases.chunks(if self.problem.has_count() { MOST_CASES } else { 1 });
        let outputs = map_in_order(
            self.threads,
            files,
            || (),
            |(), cases| {
                let output = if Instant::now() < end { self.output(&file_of(cases))? } else { None };
                Ok(output.filter(|output| output.lines().count() == cases.len()))
            },
        );
        let outputs: Option<Vec<String>> = outputs.into_iter().collect::<Result<_>>()?;
        Ok(outputs.map(|outputs| outputs.concat().lines().map(str::to_owned).collect()))
    }

    fn small_case(&self, rng: &mut Rng) -> Case {
        let family = [Family::Sparse, Family::Random, Family::Dense, Family::Sealed, Family::Border][rng.usize(..5)];
        family.case(self.problem, (rng.usize(3..9), rng.usize(3..9)), rng)
    }

    /// Cases that a model gets wrong.
    fn witnesses(&self, model: &Model, count: usize, rng: &mut Rng) -> Vec<Case> {
        let draw = |attempt: usize| match model.mistake {
            Mistake::SmallWeight => {
                Family::Detour.case(self.problem, (50 - rng.usize(..4 + attempt % 44), 50 - attempt % 7), rng)
            }
            _ => self.small_case(rng),
        };
        let attempts = if model.mistake == Mistake::SmallWeight { 100 } else { 4000 };
        (0..attempts).map(draw).filter(|case| model.errs_on(case)).take(count).collect()
    }

    fn matching_model<'m>(
        &self,
        failure: &Failure,
        models: &'m [Model],
        rng: &mut Rng,
        end: Instant,
    ) -> Result<Option<(&'m Model, Vec<Case>)>> {
        let (case, got) = (&failure.cases[0], tidy(&failure.got));
        let fits = |model: &&Model| case.cells.len() <= MOST_MODELLED_CELLS && (model.output)(case) == got.trim_end();
        let suspects: Vec<&Model> = models.iter().filter(fits).collect();
        if suspects.is_empty() {
            return Ok(None);
        }
        // Ordinary cases and the traps of other mistakes expose a program that only resembles a model.
        let scale = if self.problem.has_count() { 4 } else { 1 };
        let mut probes: Vec<Case> = (0..12 * scale).map(|_| self.small_case(rng)).collect();
        for forms in models.chunk_by(|a, b| a.mistake == b.mistake) {
            let suspect = suspects.iter().find(|suspect| suspect.mistake == forms[0].mistake);
            probes.extend(self.witnesses(
                suspect.unwrap_or(&&forms[0]),
                scale * if suspect.is_some() { 8 } else { 2 },
                rng,
            ));
        }
        let Some(lines) = self.lines(&probes, end)? else { return Ok(None) };
        let wrong: std::collections::HashSet<&Case> = probes
            .iter()
            .zip(&lines)
            .filter(|(case, line)| case.answer().to_string() != **line)
            .map(|(case, _)| case)
            .collect();
        let matches = |model: &&Model| {
            wrong.len() >= SEVERAL && probes.iter().zip(&lines).all(|(case, line)| (model.output)(case) == *line)
        };
        Ok(suspects.into_iter().find(matches).map(|model| {
            let more = if model.mistake == Mistake::SmallWeight { 0 } else { 30 };
            (model, self.witnesses(model, more, rng))
        }))
    }

    /// The model is the program itself, given the two numbers of the header the other way round.
    fn swaps_sides(&self, failing: &Case, rng: &mut Rng) -> Result<bool> {
        let right_when_swapped = |case: &Case| {
            let (text, [rows, cols]) = (file_of(from_ref(case)), [case.rows, case.cols]);
            let [first, second] = if self.problem == Problem::Fire { [cols, rows] } else { [rows, cols] };
            let swapped = text.replacen(&format!("{first} {second}\n"), &format!("{second} {first}\n"), 1);
            self.output(&swapped).map(|output| output == Some(expected(from_ref(case))))
        };
        if failing.rows == failing.cols || !right_when_swapped(failing)? {
            return Ok(false);
        }
        let mut wrong = 0;
        for _ in 0..40 {
            let case = self.small_case(rng);
            if !right_when_swapped(&case)? {
                return Ok(false);
            }
            wrong += usize::from(self.judge(from_ref(&case), self.timeout)?.is_some());
            if wrong > SEVERAL {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The model is the program itself, started afresh for each case. It must be right where the whole run was not.
    fn keeps_state(&self, failure: &Failure, rng: &mut Rng, end: Instant) -> Result<bool> {
        let right_alone = |case: &Case| self.judge(from_ref(case), self.timeout).map(|failure| failure.is_none());
        if failure.verdict == Verdict::WrongAnswer && tidy(&failure.got).lines().count() != failure.cases.len() {
            return Ok(false);
        }
        let mut confirmed = 0;
        while confirmed < SEVERAL && Instant::now() < end {
            let mut cases: Vec<Case> = (0..30).map(|_| self.small_case(rng)).collect();
            cases.extend(failure.cases.iter().take(MOST_CASES - 30).cloned());
            let Some(together) = self.judge(&cases, self.timeout)? else { return Ok(false) };
            // A later line that holds no answer at all is a fault of layout, not of state.
            let is_answer = |line: &str| line == "IMPOSSIBLE" || line.parse::<i64>().is_ok();
            if !(tidy(&together.got).lines().all(is_answer)
                && right_alone(together.culprit())?
                && right_alone(&cases[0])?)
            {
                return Ok(false);
            }
            confirmed += 1;
        }
        Ok(confirmed == SEVERAL)
    }

    /// The least answer that goes wrong, if all goes well below it and goes wrong in one known way from it on.
    fn numbers_too_small(&self, failure: &Failure, rng: &mut Rng, end: Instant) -> Result<Option<usize>> {
        let (Answer::Count(mut wrong) | Answer::Pair(mut wrong, _)) = failure.cases[0].answer() else {
            return Ok(None);
        };
        let (mut right, failing) = (8, wrong);
        while wrong > right + 1 && Instant::now() < end {
            let middle = (right + wrong) / 2;
            let Some(case) = with_answer(self.problem, middle, rng) else { return Ok(None) };
            *if self.judge(&[case], self.timeout)?.is_some() { &mut wrong } else { &mut right } = middle;
        }
        if right == 8 || wrong != right + 1 {
            return Ok(None);
        }
        let answers =
            [right, right, right - 1, wrong, wrong, wrong + 1, wrong + 2, wrong + 7, wrong + wrong / 3, failing];
        let (answers, cases): (Vec<usize>, Vec<Case>) =
            answers.into_iter().filter_map(|n| Some((n, with_answer(self.problem, n, rng)?))).unzip();
        let Some(lines) = cases.chunks(1).map(|case| self.lines(case, end)).collect::<Result<Option<Vec<_>>>>()? else {
            return Ok(None);
        };
        let models: [Overflow; 8] = [
            |_, _| "IMPOSSIBLE".to_owned(),
            |limit, _| (limit - 1).to_string(),
            |_, answer| (answer as u8).to_string(),
            |_, answer| (answer as i8).to_string(),
            |_, answer| (answer as u16).to_string(),
            |_, answer| (answer as i16).to_string(),
            |_, answer| (i32::from((answer - 1) as i16) + 1).to_string(),
            |_, answer| (i32::from((answer - 1) as u8) + 1).to_string(),
        ];
        let explains = |model: &Overflow| {
            let printed = |answer: usize| if answer < wrong { answer.to_string() } else { model(wrong, answer) };
            answers.iter().zip(&lines).all(|(&answer, line)| line[0].split(' ').next() == Some(&printed(answer)))
        };
        Ok((answers.len() >= 3 + SEVERAL && models.iter().any(explains)).then_some(wrong))
    }
}

fn extent(case: &Case) -> (usize, usize) {
    (case.rows.max(case.cols), case.cells.len())
}

fn shrink_for(model: &Model, mut case: Case) -> Case {
    loop {
        let Some(simpler) = case.simpler().find(|case| case.is_legal() && model.errs_on(case)) else { return case };
        case = simpler;
    }
}
