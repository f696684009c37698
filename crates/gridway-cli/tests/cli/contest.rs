//! `solve`.

use crate::Desk;

#[test]
fn each_format_gets_the_judges_answer() {
    let desk = Desk::new();
    for (problem, input, answer) in [
        ("9376", "2\n3 5\n**#**\n*$#$*\n*****\n3 4\n***$\n*$*.\n***.\n", "2\nIMPOSSIBLE\n"),
        ("forest", "3 3\nS.g\nggg\ng.F\n", "1 2\n"),
        ("fire", "2\n4 1\n*..@\n3 3\n#*#\n#@#\n#.#\n", "1\n2\n"),
        ("fire-maze", "3 4\n####\n#J..\n##F#\n", "IMPOSSIBLE\n"),
        ("fire-mazes", "1 1 1\nJ", "1\n"),
        ("fire-maze", "\u{feff}```\r\n3\u{a0}3 \r\n\r\n# # #\r\n# J .\r\n# # #\r\n```", "2\n"),
    ] {
        for threads in [1, 3] {
            let ran = desk.pipe(&format!("solve {problem} --threads {threads}"), input);
            assert_eq!((ran.code, ran.out.as_str()), (0, answer), "{input}{}", ran.err);
        }
    }
}

#[test]
fn a_bad_case_is_named_after_the_answers_before_it() {
    let desk = Desk::new();
    let ran = desk.pipe("solve fire", "3\n1 1\n@\n2 2\n.@\n.x\n1 1\n@\n");
    ran.refused(&["case 2, line 6, column 2", "'x'"]);
    assert_eq!(ran.out, "1\n");
    desk.pipe("solve fire", "1\n2 3\n.@.\n...\n").refused(&["swapped", "width first"]);
    desk.pipe("solve fire", "2\n1 1\n@\n").refused(&["case 2", "promises 2 cases"]);
    desk.pipe("solve fire", "1\n1 1\n@\n1 1\n@\n").refused(&["line 4", "follows the last case"]);
    desk.pipe("solve fire", "1\n30000 30000\n@\n").refused(&["30000"]);
    desk.pipe("solve fire", "3 3\n...\n.@.\n...\n").refused(&["number of cases"]);
    desk.pipe("solve jailbreak --strict", "1\n2 2\n$.\n..\n").refused(&["case 1, line 2", "two"]);
    desk.pipe("solve forest --strict", "2 3\nS..\n.F.\n").refused(&["3 to 50"]);
}
