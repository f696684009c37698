//! `hunt` against the programs in `tests/programs`, each compiled to an executable of its own.
#![cfg(unix)]
#![allow(clippy::explicit_write, reason = "the test runner would swallow a notice from `eprintln!`")]

use std::io::Write;
use std::process::Command;

use serde_json::Value;

use crate::Desk;

const FIRE: &str = include_str!("../programs/fire.cpp");
const COSTS: &str = include_str!("../programs/costs.cpp");

fn has(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok();
    assert!(found || std::env::var_os("CI").is_none(), "CI must have {tool}");
    if !found {
        writeln!(std::io::stderr(), "skipped: a hunt that needs {tool}, which is not installed").unwrap();
    }
    found
}

/// A desk with `a.cpp`, a solution to the problem with a switch set.
fn solution(problem: &str, switch: &str) -> Desk {
    let (format, source) = match problem {
        "fire" => ("BUILDING", FIRE),
        "fire-mazes" => ("MAZES", FIRE),
        "fire-maze" => ("MAZE", FIRE),
        "forest" => ("FOREST", COSTS),
        _ => ("PRISON", COSTS),
    };
    Desk::new().with("a.cpp", format!("#define {format}\n#define {switch}\n{source}"))
}

/// Hunts, and checks the input, the verdict and the mistake. Returns the report.
fn catch(problem: &str, switch: &str, verdict: &str, mistake: Option<&str>) -> Value {
    let desk = solution(problem, switch);
    let ran = desk.run(&format!("hunt {problem} --json --save found.in -- a.cpp"));
    let report = ran.json();
    assert_eq!(
        (ran.code, report["verdict"].as_str(), report["mistake"].as_str()),
        (1, Some(verdict), mistake),
        "{switch}: {report}"
    );
    let solved = desk.run(&format!("solve {problem} --strict found.in"));
    assert_eq!((solved.code, Some(solved.out.as_str())), (0, report["expected"].as_str()), "{switch}");
    assert!(report["input"].as_str().unwrap().len() <= 2_000_000);
    report
}

#[test]
fn mistakes_of_logic_are_shrunk_and_named() {
    for (problem, switch, mistake) in [
        ("fire", "TIE", Some("tie-with-fire")),
        ("fire-maze", "ONE_FIRE", Some("one-fire")),
        ("fire-maze", "UNBURNT", Some("unburnt-as-burnt")),
        ("fire-mazes", "BORDER", Some("border-start")),
        ("fire", "SWAPPED", Some("swapped")),
        ("fire-mazes", "STALE", Some("kept-state")),
        ("fire-maze", "IN_PLACE", Some("fire-in-place")),
        ("fire", "PER_CELL", Some("fire-per-cell")),
        ("fire-maze", "DEEP", Some("shared-fire")),
        ("jailbreak", "SEPARATE", Some("separate-routes")),
        ("jailbreak", "REBATE 0", Some("door-thrice")),
        ("jailbreak", "SEALED", Some("sealed-meeting")),
        ("jailbreak", "FIRST_VISIT", Some("first-visit")),
        ("forest", "FIRST_VISIT", Some("first-visit")),
        ("forest", "COUNTED \".g\"", Some("rubbish-near")),
        ("forest", "COUNTED \".F\"", Some("ends-counted")),
        ("fire-maze", "ODD", None),
        ("fire", "GIVES_UP", None),
        ("jailbreak", "REBATE 3", None),
        ("fire", "TIE\n#define BORDER", None),
    ]
    .into_iter()
    .take(if has("g++") { usize::MAX } else { 0 })
    {
        let report = catch(problem, switch, "wrong-answer", mistake);
        let [rows, cols] = [0, 1].map(|side| report["size"][side].as_u64().unwrap());
        assert!(rows.max(cols) <= 6 && rows * cols <= 30, "{switch}: {report}");
        assert_eq!(report["diagnosis"].is_string(), mistake.is_some());
    }
}

#[test]
fn faults_of_size_are_found() {
    if has("g++") {
        let report = catch("fire-maze", "NEVER 2000", "wrong-answer", Some("small-numbers"));
        assert!(report["diagnosis"].as_str().unwrap().contains("from 2000 on"), "{report}");
        catch("fire", "TICKS unsigned short", "wrong-answer", Some("small-numbers"));
        catch("jailbreak", "FAR 1000", "wrong-answer", Some("small-numbers"));
        catch("forest", "WEIGHT 1000", "wrong-answer", Some("small-weight"));
        catch("fire-mazes", "SIDE 1000", "crash", None);
        assert!(catch("fire-maze", "RESCAN", "timeout", None)["diagnosis"].as_str().unwrap().contains("snake"));
    }
}

#[test]
fn right_programs_are_not_accused() {
    let passes = |desk: Desk, problem: &str, file: &str| {
        let ran = desk.run(&format!("hunt {problem} --budget 3 --timeout 60 --json -- {file}"));
        assert!(ran.code == 0 && ran.json()["tried"].as_u64() > Some(0), "{problem} {file}: {}", ran.out);
    };
    for problem in ["jailbreak", "forest", "fire", "fire-maze", "fire-mazes"].into_iter().filter(|_| has("g++")) {
        passes(solution(problem, "RIGHT"), problem, "a.cpp");
    }
    if has("python3") {
        let mended = include_str!("../../../../examples/wrong.py")
            .replace("tick <= limits.get((y, x), tick)", "tick < limits.get((y, x), 1e9)");
        passes(Desk::new().with("a.py", mended), "fire-maze", "a.py");
    }
    if has("javac") {
        let source = include_str!("../programs/Forest.java");
        passes(Desk::new().with("a.java", source), "forest", "a.java");
        passes(Desk::new().with("풀이.java", encoding_rs::EUC_KR.encode(source).0), "forest", "풀이.java");
    }
}

#[test]
fn a_seed_finds_the_same_input_on_any_number_of_threads_and_a_given_input_shrinks() {
    if has("g++") {
        let desk = solution("fire", "ODD")
            .with("big.in", "1\n9 7\n#########\n#*#.....#\n###..@...\n#.......#\n#.......#\n#...#...#\n#########\n");
        let found = |options: &str| desk.run(&format!("hunt fire --json {options} -- a.cpp")).json();
        assert_eq!(found("--seed 5 --threads 1"), found("--seed 5 --threads 4"));
        let shrunk = found("--input big.in");
        assert!(shrunk["expected"] == "4\n" && shrunk["size"][0].as_u64() < Some(7), "{shrunk}");
    }
}

#[test]
fn unruly_programs_are_stopped_with_their_children() {
    let desk = Desk::new().with("bad.rs", "fn main() { oops }").with("quiet.rs", "fn main() {}");
    let verdict = |command: &str| {
        desk.run(&format!("hunt fire-maze --timeout 0.5 --json -- {command}")).json()["verdict"].clone()
    };
    assert_eq!(verdict("yes"), "wrong-answer");
    assert_eq!(verdict("quiet.rs"), "wrong-answer");
    assert_eq!(verdict("sh -c 'kill -SEGV $$'"), "crash");
    assert_eq!(verdict("sh -c 'yes >&2'"), "timeout");
    assert_eq!(verdict("sh -c '(sleep 1; touch late) & echo 0'"), "wrong-answer");
    assert_eq!(verdict("sh -c '(sleep 1; touch late) & sleep 9'"), "timeout");
    std::thread::sleep(std::time::Duration::from_millis(1200));
    assert!(!desk.path("late").exists());
    desk.run("hunt fire -- ./missing").refused(&["cannot start", "missing"]);
    desk.run("hunt fire -- sh -c ./missing").refused(&["cannot start"]);
    desk.run("hunt fire -- bad.rs").refused(&["does not compile", "oops"]);
    desk.run("hunt fire --save bad.rs -- bad.rs").refused(&["is an input"]);
}
