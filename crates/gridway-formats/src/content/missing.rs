//! The words for a missing value.

const MISSING: [&str; 9] = ["", "NA", "N/A", "#N/A", "<NA>", "NaN", "null", "None", "nodata"];

/// Whether a field is how spreadsheets, R or pandas write that there is no value.
pub(crate) fn is_missing(field: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(field))
}
