//! The working behind an answer. Every figure comes from the engine.

mod fire;
mod forest;
mod jailbreak;

use gridway::Cell;

use crate::{Case, Language, Result, Working, say};

/// Lists longer than this show their two ends.
const LONGEST_LIST: usize = 60;

/// Explains a case. Tables are left out if the map has more than `largest` rows or columns.
///
/// # Errors
/// If the case has no answer, as in [`Case::work`].
pub fn explain(case: &Case, language: Language, largest: usize) -> Result<String> {
    let map = case.map();
    let working = case.work(&map)?;
    let mut page = Page { text: String::new(), language, tables: case.rows.max(case.cols) <= largest };
    let (rows, cols) = (case.rows, case.cols);
    page.paragraph(&say!(
        language,
        "The map has {rows} rows and {cols} columns. A cell is [row, column], counted from 0.",
        "지도는 {rows}행 {cols}열입니다. 칸은 [행, 열]로 적고 0부터 셉니다.",
    ));
    if !page.tables {
        page.paragraph(&say!(language, "It is too large to show its tables.", "지도가 너무 커서 표는 생략합니다."));
    }
    match &working {
        Working::Connect(network) => jailbreak::explain(&mut page, case, network.as_ref())?,
        Working::Route(route) => forest::explain(&mut page, case, route)?,
        Working::Escape(escape) => fire::explain(&mut page, case, &map, escape)?,
    }
    let answer = working.answer();
    page.paragraph(&say!(language, "Answer: {answer}", "정답: {answer}"));
    Ok(page.text)
}

struct Page {
    text: String,
    language: Language,
    tables: bool,
}

impl Page {
    fn paragraph(&mut self, text: &str) {
        self.text.extend([if self.text.is_empty() { "" } else { "\n" }, text, "\n"]);
    }

    fn table(&mut self, title: &str, (rows, cols): (usize, usize), entry: impl Fn(Cell) -> String) {
        if self.tables {
            let entries: Vec<String> =
                (0..rows * cols).map(|index| entry(Cell::new(index / cols, index % cols))).collect();
            let width = entries.iter().map(String::len).max().unwrap_or(0) + 1;
            let line = |row: &[String]| row.iter().map(|entry| format!("{entry:>width$}")).collect::<Vec<_>>().concat();
            self.paragraph(&format!("{title}\n {}", entries.chunks(cols).map(line).collect::<Vec<_>>().join("\n ")));
        }
    }

    fn list(&mut self, title: &str, count: usize, line: impl Fn(usize) -> String) {
        let (half, left_out) = (LONGEST_LIST / 2, count.saturating_sub(LONGEST_LIST));
        let mut lines: Vec<String> = (0..count).filter(|&at| at < half || at >= half + left_out).map(line).collect();
        if left_out > 0 {
            lines.insert(half, say!(self.language, "({left_out} more)", "({left_out}개 생략)"));
        }
        self.paragraph(&format!("{title}\n  {}", lines.join("\n  ")));
    }
}

/// A count, `-` where there is none, or the wall's symbol.
fn count_or(value: Option<f64>, wall: char) -> String {
    match value {
        Some(value) if value.is_finite() => value.to_string(),
        Some(f64::INFINITY) => "-".to_owned(),
        _ => wall.to_string(),
    }
}
