//! The four questions on text maps.

use std::process::Stdio;

use serde_json::json;

use crate::Desk;

#[test]
fn answers_have_the_promised_fields() {
    let desk = Desk::new();
    let route = desk.pipe("route - --json", "@~E\n...\n").out;
    assert_eq!(
        route,
        "{\"found\":true,\"totals\":{\"hazard\":0,\"near\":1,\"cost\":4},\"path\":[[0,0],[1,0],[1,1],[1,2],[0,2]]}\n"
    );
    let escape = desk.pipe("escape - --json", "@#@E.*@\n");
    let people = json!([
        {"start": [0, 0], "found": false, "reason": "no-route", "deadline": null},
        {"start": [0, 2], "found": true, "time": 1, "deadline": 1, "path": [[0, 2], [0, 3]],
         "path_deadline": 1, "choke": {"cell": [0, 3], "arrival": 2}},
        {"start": [0, 6], "found": false, "reason": "too-late", "deadline": -1,
         "latest": {"time": 3, "path": [[0, 6], [0, 5], [0, 4], [0, 3]]}, "choke": {"cell": [0, 5], "arrival": 0}},
    ]);
    assert_eq!((escape.code, escape.json()), (1, json!({"found": false, "people": people})));
    let network = json!({"found": true, "cost": 5, "optimal": true, "lower_bound": 5, "opened": [[0, 1]], "paths": [[[0, 0], [0, 1], [0, 2]]]});
    assert_eq!(desk.pipe("connect - --legend D=door:5 --json", "@DE\n").json(), network);
    assert_eq!(desk.pipe("field -", "@5#.\n").out, "  0   5   # inf\n");
    let none = desk.pipe("route - --json", "@#E\n");
    assert_eq!((none.code, none.json()), (1, json!({"found": false})));
}

#[test]
fn a_failed_escape_says_how_much_earlier_to_leave() {
    let ran = Desk::new().pipe("escape - --depart 2", "@..*E\n");
    assert_eq!(
        ran.out,
        "The person at [0, 0] is too late: they had to leave more than 5 ticks earlier, before tick -3, to pass [0, 3] \
         before the hazard comes at tick 0.\n"
    );
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let desk = Desk::new();
    let printed = |variables: &[&str]| {
        let mut command = desk.command("escape examples/office.txt --draw always");
        String::from_utf8(command.envs(variables.iter().map(|name| (name, "1"))).output().unwrap().stdout).unwrap()
    };
    assert!(printed(&["CLICOLOR_FORCE"]).contains('\x1b'));
    assert!(!printed(&["CLICOLOR_FORCE", "NO_COLOR"]).contains('\x1b'));
    assert!(printed(&[]).starts_with("####"));
    assert!(!desk.run("escape examples/office.txt").out.contains('#'));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new().with("wide.txt", format!("@{}\n", ".".repeat(200_000)));
    let mut child = desk.command("field wide.txt").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_input_names_the_place_and_the_mend() {
    let desk = Desk::new().with("short.txt", "@..\n.#\n..E\n").with("odd.txt", "\n@.\n.?\n").with("ok.txt", "@#\n.E\n");
    desk.run("route short.txt").refused(&["short.txt: line 2", "2 cells", "has 3"]);
    desk.run("route odd.txt").refused(&["odd.txt: line 3, column 2", "'?'", "--legend"]);
    desk.run("route missing.txt").refused(&["missing.txt"]);
    desk.run("route ok.txt --from 0,1").refused(&["ok.txt", "[0, 1]", "wall"]);
    desk.run("route ok.txt --to 2,0").refused(&["[2, 0]", "off the map"]);
    desk.run("route ok.txt --max-cells 3").refused(&["--max-cells"]);
    desk.run("route ok.txt --legend X=wal").refused(&["X=wal", "role"]);
    desk.run("route ok.txt --minimize cost,cost").refused(&["--minimize", "twice"]);
    desk.run("route ok.txt --diagonal 3").refused(&["--diagonal", "1 to 2"]);
    desk.run("escape ok.txt --fire-speed -1").refused(&["--fire-speed", "-1"]);
    desk.run("connect ok.txt --moves 8").refused(&["--moves 8"]);
    desk.pipe("escape -", "..E\n").refused(&["no person", "--from"]);
    desk.run("route examples/fire.in").refused(&["gridway solve"]);
}
