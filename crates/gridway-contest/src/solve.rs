//! Solving a file of cases on all cores.

use std::io::Read;
use std::sync::Mutex;

use gridway::internal::{Race, on_threads};

use crate::case::Answer;
use crate::input::Input;
use crate::result::Result;

/// What the threads take turns with.
struct Shared<'i, R> {
    input: &'i mut Input<R>,
    /// A place for each case that has been taken, which is empty while the case is being solved.
    results: Vec<Option<Result<Answer>>>,
    failed: bool,
}

/// The answers up to the first bad case, and the fault of that case.
///
/// Threads take turns to read a case each, so memory holds one case for each thread however long the file is.
pub fn solve<R: Read + Send>(input: &mut Input<R>, threads: usize) -> (Vec<Answer>, Result<()>) {
    let threads = threads.min(input.count());
    let shared = Mutex::new(Shared { input, results: Vec::new(), failed: false });
    on_threads(threads, || take_turns(&shared));

    let mut answers = Vec::new();
    for result in shared.into_inner().expect("no thread panics").results {
        match result.expect("every case that was taken has ended") {
            Ok(answer) => answers.push(answer),
            Err(fault) => return (answers, Err(fault)),
        }
    }
    (answers, Ok(()))
}

/// Reads a case under the lock and solves it outside, until the file ends or a case is bad.
fn take_turns<R: Read>(shared: &Mutex<Shared<'_, R>>) {
    let lock = || shared.lock().expect("no thread panics");
    let mut race = Race::default();
    let mut turn = lock();
    while !turn.failed && !turn.input.is_done() {
        let number = turn.results.len();
        turn.results.push(None);
        let result = if turn.input.problem.is_fire() {
            let start = turn.input.next_race(race.map_mut());
            turn.failed |= start.is_err();
            drop(turn);
            start.map(|start| race.time_to_edge(start).map_or(Answer::Impossible, Answer::Count))
        } else {
            let case = turn.input.next_case();
            let locate = turn.input.locate();
            let strict = turn.input.strict;
            turn.failed |= case.is_err();
            drop(turn);
            case.and_then(|case| case.expect("a case is left").solve(strict).map_err(locate))
        };
        turn = lock();
        turn.failed |= result.is_err();
        turn.results[number] = Some(result);
    }
}
