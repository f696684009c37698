//! `hunt`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridway_contest::hunt::{Failure, Hunt, Program, Verdict, expected};
use gridway_contest::{Case, Family, Input, Language, Problem, explain, file_of, say};
use gridway_formats::internal::{Fault, Sink};
use serde::Serialize;

use super::solve::open;
use crate::Outcome;
use crate::args::{Cli, HuntArgs};
use crate::files::Claims;
use crate::output::{print, print_json};
use crate::progress::Stage;
use crate::signals;

/// The most rows and columns of text that are shown.
const LARGEST: usize = 60;
const LARGEST_TABLE: usize = 20;

#[derive(Serialize)]
struct Report {
    found: bool,
    #[serde(flatten)]
    failure: Option<Details>,
    tried: usize,
}

#[derive(Serialize)]
struct Details {
    verdict: &'static str,
    input: String,
    expected: String,
    got: String,
    diagnosis: Option<String>,
    mistake: Option<&'static str>,
    family: Option<String>,
    size: (usize, usize),
}

pub fn run(cli: &Cli, args: &HuntArgs) -> Result<Outcome> {
    let HuntArgs { problem, seed, budget, timeout, .. } = *args;
    if timeout.is_zero() {
        bail!("--timeout: must be above 0");
    }
    signals::clean_up_on_interrupt();
    let inputs: Vec<PathBuf> = args.command.iter().map(PathBuf::from).chain(args.input.clone()).collect();
    let mut claims = Claims::new(&inputs);
    args.save.iter().try_for_each(|path| claims.claim(path))?;
    let given = args.input.as_deref().map(|path| legal_cases(problem, path)).transpose()?;
    let program = Stage::during("compiling", || Program::new(&args.command))?;
    let hunt = Hunt { problem, program: &program, seed, budget, timeout, threads: cli.threads() };
    let report = {
        let stage = Stage::new("hunting");
        hunt.run(given, &stage.gauge())?
    };

    let (language, tried) = (args.language.get(), report.tried);
    let details = report.failure.as_ref().map(|failure| details(failure, language));
    if let (Some(path), Some(details)) = (&args.save, &details) {
        claims.staging.write(path, &mut |out| Ok(out.write_all(details.input.as_bytes())?))?;
        claims.staging.commit()?;
    }
    let found = details.is_some();
    if args.json {
        print_json(&Report { found, failure: details, tried })?;
    } else if let Some((failure, details)) = report.failure.zip(details) {
        let text = tell(&failure, &details, tried, language)?;
        print(|out| out.write_all(text.as_bytes()))?;
    } else {
        let text = say!(
            language,
            "No fault found; cases tried: {tried}. That is no proof.",
            "케이스 {tried}개에서 오류를 찾지 못했습니다. 맞다는 증명은 아닙니다."
        );
        print(|out| writeln!(out, "{text}"))?;
    }
    Ok((!found).into())
}

fn legal_cases(problem: Problem, path: &Path) -> Result<Vec<Case>> {
    let (file, name) = open(path)?;
    let read = || {
        let (mut input, mut cases) = (Input::new(problem, file, true)?, Vec::new());
        while let Some(case) = input.next_case()? {
            case.solve(true).map_err(input.locate())?;
            cases.push(case);
        }
        input.finish().map(|()| cases)
    };
    Ok(read().map_err(|error: Fault| error.in_file(name))?)
}

fn details(failure: &Failure, language: Language) -> Details {
    let size @ (rows, cols) =
        failure.cases.iter().map(Case::size).max_by_key(|(rows, cols)| rows * cols).unwrap_or_default();
    let slow = failure.family.filter(|_| failure.verdict == Verdict::Timeout && !failure.is_small()).map(|family| {
        let cause = match family {
            Family::ManyFires => say!(
                language,
                "Many fires: is each spread by a search of its own?",
                "불이 많은 입력입니다. 불마다 따로 탐색하지 않나요?"
            ),
            Family::Snake | Family::Spiral | Family::Maze | Family::Detour => {
                say!(
                    language,
                    "A long route: is the whole grid scanned again at each tick?",
                    "경로가 긴 입력입니다. 매 시각마다 지도 전체를 다시 훑지 않나요?"
                )
            }
            _ => say!(
                language,
                "A wide search: is the queue slow, or does a cell enter it twice?",
                "탐색이 넓은 입력입니다. 큐가 느리거나 한 칸이 여러 번 들어가지 않나요?"
            ),
        };
        say!(
            language,
            "Time ran out on the family {family} at {rows} x {cols}. {cause}",
            "{family} 유형의 {rows} x {cols} 입력에서 시간이 초과되었습니다. {cause}"
        )
    });
    Details {
        verdict: match failure.verdict {
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
        },
        input: file_of(&failure.cases),
        expected: expected(&failure.cases),
        got: failure.got.clone(),
        diagnosis: failure.mistake.map(|mistake| mistake.words(language)).or(slow),
        mistake: failure.mistake.map(gridway_contest::Mistake::name),
        family: failure.family.map(|family| family.to_string()),
        size,
    }
}

/// Text under a title, cut to a screenful, with control characters made harmless.
fn block(title: &str, text: &str, language: Language) -> String {
    let harmless = |symbol: char| if symbol.is_control() && symbol != '\t' { '\u{fffd}' } else { symbol };
    let mut lines: Vec<String> =
        text.lines().take(LARGEST).map(|line| line.chars().take(2 * LARGEST).map(harmless).collect()).collect();
    if text.lines().enumerate().any(|(number, line)| number == LARGEST || line.chars().count() > 2 * LARGEST) {
        lines.push(say!(
            language,
            "(cut short; --save or --json keeps the whole input)",
            "(일부 생략. 전체 입력은 --save나 --json으로 얻습니다)"
        ));
    }
    format!("\n{title}\n{}\n", if lines.is_empty() { say!(language, "(nothing)", "(없음)") } else { lines.join("\n") })
}

fn tell(failure: &Failure, details: &Details, tried: usize, language: Language) -> Result<String> {
    let verdict = match failure.verdict {
        Verdict::WrongAnswer => say!(language, "Wrong answer", "틀렸습니다"),
        Verdict::Crash => say!(language, "Crash", "런타임 에러"),
        Verdict::Timeout => say!(language, "Timeout", "시간 초과"),
    };
    let family =
        details.family.as_ref().map_or(String::new(), |name| say!(language, "; family: {name}", ", 유형: {name}"));
    let mut text =
        say!(language, "{verdict} (cases tried: {tried}{family}).\n", "{verdict} (시도한 케이스: {tried}{family}).\n");
    text += &block(&say!(language, "Input:", "입력:"), &details.input, language);
    text += &block(&say!(language, "Expected:", "정답:"), &details.expected, language);
    text += &block(&say!(language, "Got:", "출력:"), &details.got, language);
    if failure.verdict == Verdict::Crash {
        text += &block(&say!(language, "How it ended:", "종료 상태:"), &failure.last_words, language);
    }
    if failure.verdict != Verdict::Timeout || failure.is_small() {
        text.extend(["\n", &explain(failure.culprit(), language, LARGEST_TABLE)?]);
    }
    if let Some(diagnosis) = &details.diagnosis {
        text += &say!(language, "\nLikely cause: {diagnosis}\n", "\n예상 원인: {diagnosis}\n");
    }
    Ok(text)
}
