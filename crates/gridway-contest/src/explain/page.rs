//! The layout of an explanation: paragraphs, tables and lists.

use std::ops::Range;

use gridway::Cell;

use crate::case::Case;
use crate::language::Language;
use crate::say;

/// Lists longer than this show their two ends.
const LONGEST_LIST: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tables {
    Shown,
    LeftOut,
}

pub(super) struct Page {
    pub language: Language,
    tables: Tables,
    text: String,
}

impl Page {
    pub fn new(language: Language, tables: Tables) -> Self {
        Self { language, tables, text: String::new() }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn paragraph(&mut self, text: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.line(text);
    }

    /// A table with an entry for each cell of a case.
    pub fn table(&mut self, title: &str, case: &Case, entry: impl Fn(Cell) -> String) {
        if self.tables == Tables::LeftOut {
            return;
        }
        let entries: Vec<String> = case.all_cells().map(entry).collect();
        let width = entries.iter().map(String::len).max().unwrap_or(0);
        self.paragraph(title);
        for row in entries.chunks(case.cols) {
            let aligned: Vec<String> = row.iter().map(|entry| format!("{entry:>width$}")).collect();
            self.indented(&aligned.join(" "));
        }
    }

    /// A list of `count` items. Only those that are shown are asked for.
    pub fn list(&mut self, title: &str, count: usize, item: impl Fn(usize) -> String) {
        self.paragraph(title);
        if count <= LONGEST_LIST {
            self.items(0..count, &item);
        } else {
            let left_out = count - LONGEST_LIST;
            self.items(0..LONGEST_LIST / 2, &item);
            self.indented(&say!(self.language, "({left_out} more)", "({left_out}개 생략)"));
            self.items(count - LONGEST_LIST / 2..count, &item);
        }
    }

    fn items(&mut self, numbers: Range<usize>, item: impl Fn(usize) -> String) {
        for number in numbers {
            self.indented(&item(number));
        }
    }

    fn indented(&mut self, text: &str) {
        self.text.push_str("  ");
        self.line(text);
    }

    fn line(&mut self, text: &str) {
        self.text.push_str(text);
        self.text.push('\n');
    }
}

/// A count, `-` where there is none, or the wall's symbol.
pub(super) fn count_or(value: Option<f64>, wall: u8) -> String {
    match value {
        Some(value) if value.is_finite() => value.to_string(),
        Some(f64::INFINITY) => "-".to_owned(),
        _ => char::from(wall).to_string(),
    }
}
