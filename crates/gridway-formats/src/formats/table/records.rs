//! A text as records of fields.

use csv::StringRecord;

use crate::base::fault::Result;
use crate::formats::table::decimals::{self, DecimalMark};

/// A header is looked for in so many records, since titles may stand above it.
pub(super) const MOST_RECORDS_TO_HEADER: usize = 30;
/// So many lines at the end, far from any title, tell the separator.
const TELLING_LINES: usize = 50;

pub(crate) struct Table {
    pub(super) text: String,
    pub(super) separator: u8,
    /// `None` where nothing in the file tells.
    decimal_mark: Option<DecimalMark>,
}

impl Table {
    pub fn new(text: String) -> Self {
        let text = without_remarks(text);
        let separator = find_separator(&text);
        let mut table = Self { text, separator, decimal_mark: None };
        table.decimal_mark = table.find_decimal_mark();
        table
    }

    fn find_decimal_mark(&self) -> Option<DecimalMark> {
        // Between commas, only a field in quotes can hold one.
        if self.separator == b',' && !self.text.contains('"') {
            return None;
        }
        let shown = self.records().find_map(|(_, record)| record.iter().find_map(DecimalMark::shown_by));
        // A spreadsheet separates by semicolons where the comma is taken.
        shown.or((self.separator == b';' && self.text.contains(',')).then_some(DecimalMark::Comma))
    }

    /// The records that are not blank lines, trimmed, each behind its line number.
    pub(super) fn records(&self) -> impl Iterator<Item = (usize, StringRecord)> + '_ {
        let text = self.text.as_bytes();
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .trim(csv::Trim::All)
            .from_reader(text);
        let next = move || {
            // The reader's position is that of the blank lines before a record.
            let start = reader.position().byte() as usize;
            let blank_lines = text[start..].iter().take_while(|&&byte| byte == b'\n').count();
            let line = reader.position().line() as usize + blank_lines;
            let mut record = StringRecord::new();
            if !reader.read_record(&mut record).ok()? {
                return None;
            }
            if self.separator == b' ' {
                record = record.iter().filter(|field| !field.is_empty()).collect();
            }
            Some((line, record))
        };
        std::iter::from_fn(next).filter(|(_, record)| record.len() > 1 || !is_blank(record))
    }

    /// NaN for a missing value, and `None` for text.
    pub(super) fn number(&self, field: &str) -> Result<Option<f64>> {
        decimals::parse(field, self.decimal_mark)
    }
}

/// Whether all fields are empty.
pub(super) fn is_blank(record: &StringRecord) -> bool {
    record.as_slice().is_empty()
}

/// Excel's hint, and comments, give way to blank lines so that line numbers hold.
fn without_remarks(text: String) -> String {
    let is_remark = |line: &str| line.starts_with("# ") || line.trim_matches('"').starts_with("sep=");
    if !text.lines().any(is_remark) {
        return text;
    }
    text.lines().flat_map(|line| [if is_remark(line) { "" } else { line }, "\n"]).collect()
}

/// The first of the usual separators that half of the lines have, or else the space.
fn find_separator(text: &str) -> u8 {
    let filled = text.lines().rev().filter(|line| !line.trim().is_empty());
    let lines: Vec<String> = filled.take(TELLING_LINES).map(hide_quoted).collect();
    let is_common =
        |&mark: &u8| 2 * lines.iter().filter(|line| line.trim_end().contains(char::from(mark))).count() >= lines.len();
    b"\t;|,".iter().copied().find(is_common).unwrap_or(b' ')
}

/// Puts a letter in place of whatever is in quotes.
fn hide_quoted(line: &str) -> String {
    line.split('"').step_by(2).collect::<Vec<_>>().join("q")
}
