//! Solving a file of cases on all cores.

use std::io::Read;
use std::sync::Mutex;

use gridway::internal::{Race, on_threads};

use crate::{Answer, Input, Result};

struct Shared<'i, R> {
    input: &'i mut Input<R>,
    results: Vec<Option<Result<Answer>>>,
    failed: bool,
}

/// The answers up to the first bad case, and the fault of that case.
///
/// Threads take turns to read a case each, so memory holds one case for each thread however long the file is.
pub fn solve<R: Read + Send>(input: &mut Input<R>, threads: usize) -> (Vec<Answer>, Result<()>) {
    let (problem, strict, threads) = (input.problem, input.strict, threads.min(input.count()));
    let shared = Mutex::new(Shared { input, results: Vec::new(), failed: false });
    let lock = || shared.lock().expect("no thread panics");
    on_threads(threads, || {
        let (mut race, mut turn) = (Race::default(), lock());
        while !turn.failed && !turn.input.is_done() {
            let number = turn.results.len();
            turn.results.push(None);
            let result = if problem.is_fire() {
                let start = turn.input.next_race(&mut race);
                turn.failed |= start.is_err();
                drop(turn);
                start.map(|start| race.time_to_edge(start).map_or(Answer::Impossible, Answer::Count))
            } else {
                let (case, locate) = (turn.input.next_case(), turn.input.locate());
                turn.failed |= case.is_err();
                drop(turn);
                case.and_then(|case| case.expect("a case is left").solve(strict).map_err(locate))
            };
            turn = lock();
            turn.failed |= result.is_err();
            turn.results[number] = Some(result);
        }
    });
    let mut answers = Vec::new();
    let results = std::mem::take(&mut lock().results);
    let outcome = results.into_iter().flatten().try_for_each(|result| result.map(|answer| answers.push(answer)));
    (answers, outcome)
}
