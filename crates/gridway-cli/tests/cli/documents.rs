//! The commands in the README, in docs/ and in `--help` run, and print what is shown.

use crate::{Desk, root};

/// `...` on a line of its own stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        ([a, shown @ ..], [b, printed @ ..]) => a.trim_end() == b.trim_end() && matches(shown, printed),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn console_blocks_show_what_is_printed() {
    let pages = [root(), root().join("docs")].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut commands = 0;
    for page in pages.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|e| e == "md")) {
        let (text, desk) = (std::fs::read_to_string(&page).unwrap().replace(" \\\n", " "), Desk::new());
        let blocks = text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let line = command.strip_prefix("gridway ").or(command.strip_prefix("cargo run --release -q -- ")).unwrap();
            let ran = desk.run(line);
            let printed = ran.err + &ran.out;
            let (shown, lines): (Vec<_>, Vec<_>) =
                (shown.trim_end().lines().collect(), printed.trim_end().lines().collect());
            assert!(matches(&shown, &lines), "{}: {command} printed\n{printed}", page.display());
            commands += 1;
        }
    }
    assert!(commands > 5);
}

#[test]
fn every_command_has_an_example_that_runs() {
    let desk = Desk::new();
    let help = desk.run("--help").out;
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names =
        listed.lines().filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let page = desk.run("man").out;
    for name in names.filter(|&name| name != "help") {
        let help = desk.run(&format!("{name} --help")).out;
        let example = help.split("Example:\n  gridway ").nth(1).unwrap_or_else(|| panic!("{name} has no example"));
        let ran = desk.run(example.lines().next().unwrap());
        assert!(ran.code < 2 && !ran.out.is_empty(), "{example}: {}", ran.err);
        assert!(page.contains(&format!(".SH \"GRIDWAY {}\"", name.to_uppercase())));
    }
}
