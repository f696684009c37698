//! Numbers for people to read.

/// In seconds.
pub(crate) const MINUTE: u64 = 60;
pub(crate) const HOUR: u64 = 60 * MINUTE;

/// A number with about six significant digits and no trailing zeros; whole digits are never dropped.
pub fn number(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        // Adding zero takes the sign off a negative zero.
        return (value + 0.0).to_string();
    }
    let magnitude = value.abs().log10().floor() as i32;
    if !(-6..15).contains(&magnitude) {
        return format!("{value:.3e}");
    }
    let decimals = (5 - magnitude).max(0) as usize;
    let text = format!("{value:.decimals$}");
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').to_owned() } else { text }
}

/// Seconds in the two largest units that they fill, such as `4 h 17 min`. It rounds towards zero.
pub fn duration(seconds: f64) -> String {
    let sign = if seconds < 0.0 { "-" } else { "" };
    let whole = seconds.abs() as u64;
    match (whole / HOUR, whole % HOUR / MINUTE, whole % MINUTE) {
        (0, 0, _) => format!("{} s", number((seconds * 100.0).trunc() / 100.0)),
        (0, minutes, 0) => format!("{sign}{minutes} min"),
        (0, minutes, seconds) => format!("{sign}{minutes} min {seconds} s"),
        (hours, 0, _) => format!("{sign}{hours} h"),
        (hours, minutes, _) => format!("{sign}{hours} h {minutes} min"),
    }
}
