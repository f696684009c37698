//! CSV as spreadsheets and people write it: the separator and the decimal mark are found from the content.

pub(crate) mod grid;
pub(crate) mod points;

use csv::StringRecord;

use crate::fault;
use crate::fault::Result;
use crate::message::excerpt;

pub(crate) fn is_missing(field: &str) -> bool {
    ["", "NA", "N/A", "#N/A", "<NA>", "NaN", "null", "None", "nodata"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(field))
}

pub(crate) struct Table {
    text: String,
    separator: u8,
    /// What `1,234` and `1.234` are taken for; `None` where nothing in the file tells.
    decimal_comma: Option<bool>,
}

impl Table {
    pub fn new(mut text: String) -> Self {
        // Excel's hint, and comments, give way to blank lines so that line numbers hold.
        let is_remark = |line: &str| line.starts_with("# ") || line.trim_matches('"').starts_with("sep=");
        if text.lines().any(is_remark) {
            text = text.lines().flat_map(|line| [if is_remark(line) { "" } else { line }, "\n"]).collect();
        }
        let last: Vec<String> =
            text.lines().rev().filter(|line| !line.trim().is_empty()).take(50).map(unquoted).collect();
        let common = |&mark: &u8| {
            2 * last.iter().filter(|line| line.trim_end().contains(char::from(mark))).count() >= last.len()
        };
        let separator = b"\t;|,".iter().copied().find(common).unwrap_or(b' ');
        let mut table = Self { text, separator, decimal_comma: None };
        if separator != b',' || table.text.contains('"') {
            let evidence = table.records().find_map(|(_, record)| record.iter().find_map(shows_decimal_comma));
            table.decimal_comma = evidence.or((separator == b';' && table.text.contains(',')).then_some(true));
        }
        table
    }

    /// The records that are not blank lines, trimmed, with their line numbers.
    pub fn records(&self) -> impl Iterator<Item = (usize, StringRecord)> + '_ {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator).trim(csv::Trim::All);
        let (mut reader, text) = (builder.from_reader(self.text.as_bytes()), self.text.as_bytes());
        let next = move || {
            // The reader's position is that of the blank lines before a record.
            let (line, start) = (reader.position().line() as usize, reader.position().byte() as usize);
            let (blank, mut record) =
                (text[start..].iter().take_while(|&&byte| byte == b'\n').count(), StringRecord::new());
            reader.read_record(&mut record).ok()?.then_some(())?;
            if self.separator == b' ' {
                record = record.iter().filter(|field| !field.is_empty()).collect();
            }
            Some((line + blank, record))
        };
        std::iter::from_fn(next).filter(|(_, record)| record.len() > 1 || !record.as_slice().is_empty())
    }

    /// NaN for a missing value, and `None` for text.
    pub fn number(&self, field: &str) -> Result<Option<f64>> {
        let grouped_by_dots = self.decimal_comma == Some(true) && is_grouped(field, '.');
        if let (Ok(value), false) = (field.parse(), grouped_by_dots) {
            return Ok(Some(value));
        }
        if is_missing(field) {
            return Ok(Some(f64::NAN));
        }
        let plain = match shows_decimal_comma(field).or(self.decimal_comma) {
            Some(true) => field.replace('.', "").replace(',', "."),
            None if is_grouped(field, ',') => {
                let mend = "save the file with decimal points and no thousands separators";
                return Err(fault!("the comma in {} may mark decimals or thousands; {mend}", excerpt(field)));
            }
            _ => field.replace(',', ""),
        };
        let whole = plain.split('.').next().unwrap_or_default();
        let spaced = is_grouped(whole, ' ') || is_grouped(whole, '\'');
        let digits = shows_decimal_comma(field).is_some() || is_grouped(field, ',') || is_grouped(field, '.') || spaced;
        Ok(if spaced { plain.replace([' ', '\''], "") } else { plain }.parse().ok().filter(|_| digits))
    }
}

fn unquoted(line: &str) -> String {
    line.split('"').step_by(2).collect::<Vec<_>>().join("q")
}

/// Whether a field is a whole number with `mark` between groups of three digits.
fn is_grouped(field: &str, mark: char) -> bool {
    let Some((first, rest)) = field.trim_start_matches(['-', '+']).split_once(mark) else { return false };
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && digits(group))
}

/// Whether a field proves that decimals follow a comma, or proves that they do not.
fn shows_decimal_comma(field: &str) -> Option<bool> {
    let at = field.rfind([',', '.'])?;
    let (mark, other) = if field[at..].starts_with(',') { (',', '.') } else { ('.', ',') };
    if is_grouped(field, mark) {
        return (field.matches(mark).count() > 1).then_some(mark == '.');
    }
    let (whole, fraction) = (&field[..at], &field[at + 1..]);
    let grouped = [other, ' ', '\''].iter().any(|&mark| is_grouped(whole, mark));
    format!("{}.{fraction}", if grouped { "0" } else { whole }).parse::<f64>().ok().map(|_| mark == ',')
}
