//! Numbers for people to read.

use std::ops::Range;

/// In seconds.
pub(crate) const MINUTE: u64 = 60;
pub(crate) const HOUR: u64 = 60 * MINUTE;

/// The powers of ten of the numbers that are written out. Others get an exponent.
const PLAIN_MAGNITUDES: Range<i32> = -6..15;
/// The digits that follow the first, in a number that is written out and in one with an exponent.
const PLAIN_DIGITS: i32 = 5;
const EXPONENT_DIGITS: i32 = 3;
/// From so many seconds on, a time is not split into hours and minutes.
const LONGEST_SPLIT_TIME: f64 = 1e15;

/// How the numbers of one size are written.
#[derive(Clone, Copy)]
enum Notation {
    Plain { decimals: i32 },
    Exponent { magnitude: i32 },
}

impl Notation {
    /// For a finite value other than zero.
    fn of(value: f64) -> Self {
        let magnitude = value.abs().log10().floor() as i32;
        if PLAIN_MAGNITUDES.contains(&magnitude) {
            Self::Plain { decimals: (PLAIN_DIGITS - magnitude).max(0) }
        } else {
            Self::Exponent { magnitude }
        }
    }

    /// What one is worth in the last digit.
    fn last_place(self) -> f64 {
        libm::exp10(f64::from(match self {
            Self::Plain { decimals } => -decimals,
            Self::Exponent { magnitude } => magnitude - EXPONENT_DIGITS,
        }))
    }

    /// The nearest number that it can write.
    fn write(self, value: f64) -> String {
        match self {
            Self::Plain { decimals: 0 } => format!("{value:.0}"),
            Self::Plain { decimals } => {
                let text = format!("{value:.*}", decimals as usize);
                text.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
            Self::Exponent { .. } => format!("{value:.*e}", EXPONENT_DIGITS as usize),
        }
    }
}

/// A number with about six significant digits and no trailing zeros. Whole digits are kept up to fifteen of them;
/// beyond that it gets an exponent.
pub fn number(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        // Adding zero takes the sign off a negative zero.
        return (value + 0.0).to_string();
    }
    Notation::of(value).write(value)
}

/// Like [`number`], but rounded down, so that whoever leaves before the time that is written is in time.
pub fn deadline_number(value: f64) -> String {
    let nearest = number(value);
    if !nearest.parse().is_ok_and(|written: f64| written > value) {
        return nearest;
    }
    // The value was rounded up, so it lies between a half and a whole place above the number that is wanted.
    let notation = Notation::of(value);
    notation.write(value - 0.75 * notation.last_place())
}

/// Seconds in the two largest units that they fill, such as `4 h 17 min`. It rounds towards zero.
pub fn duration(seconds: f64) -> String {
    if !is_split(seconds) {
        return format!("{} s", number(seconds));
    }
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

/// Like [`duration`], but rounded down even below zero, so that it is never later than the deadline.
pub fn deadline_duration(seconds: f64) -> String {
    if !is_split(seconds) {
        return format!("{} s", deadline_number(seconds));
    }
    if seconds.abs() < MINUTE as f64 {
        let nearest = (seconds * 100.0).round();
        let hundredths = if nearest / 100.0 > seconds { nearest - 1.0 } else { nearest };
        return format!("{} s", number(hundredths / 100.0));
    }
    let whole = seconds.floor();
    let dropped = if whole.abs() < HOUR as f64 { 0.0 } else { whole.rem_euclid(MINUTE as f64) };
    duration(whole - dropped)
}

fn is_split(seconds: f64) -> bool {
    seconds.abs() < LONGEST_SPLIT_TIME
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_values_stay_short() {
        assert_eq!(number(1e300), "1.000e300");
        assert_eq!(duration(1e300), "1.000e300 s");
        assert_eq!(deadline_duration(-1.0001e20), "-1.001e20 s");
        assert_eq!(deadline_number(f64::MAX), "1.797e308");
    }

    #[test]
    fn a_deadline_is_rounded_down() {
        let numbers = [(0.3, "0.3"), (9.999_999, "9.99999"), (1_234_567.9, "1234567"), (-1.000_001, "-1.00001")];
        for (value, written) in numbers {
            assert_eq!(deadline_number(value), written);
        }
        let durations = [
            (0.29, "0.29 s"),
            (59.999, "59.99 s"),
            (-0.001, "-0.01 s"),
            (119.9, "1 min 59 s"),
            (-60.5, "-1 min 1 s"),
            (-3599.5, "-1 h"),
            (3719.0, "1 h 1 min"),
            (-3601.0, "-1 h 1 min"),
        ];
        for (seconds, written) in durations {
            assert_eq!(deadline_duration(seconds), written);
        }
    }

    #[test]
    fn a_deadline_of_any_size_is_written_no_later_and_hardly_earlier() {
        for magnitude in -300..300 {
            for digits in [1.0, 1.000_005, 1.000_5, 1.234_567_89, 9.999_5, 9.999_999_999] {
                let size = digits * libm::exp10(f64::from(magnitude));
                for value in [size, -size] {
                    let written: f64 = deadline_number(value).parse().unwrap();
                    assert!(written <= value && value - written < 2e-3 * size, "{value} is written as {written}");
                }
            }
        }
    }
}
