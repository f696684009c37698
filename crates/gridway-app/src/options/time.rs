//! Times and their units.

use std::str::FromStr;
use std::time::Duration;

use super::choice::Choice;

/// Some thirty years, which stands for any longer limit.
const LONGEST_LIMIT: f64 = 1e9;

/// A unit in which arrival times are given. Any other time may end in the name of one too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArrivalUnit {
    /// `s`.
    Seconds,
    /// `min`.
    Minutes,
    /// `h`.
    Hours,
}

impl Choice for ArrivalUnit {
    const OPTION: &'static str = "arrival_unit";
    const VALUES: &'static [(&'static str, Self)] = &[("s", Self::Seconds), ("min", Self::Minutes), ("h", Self::Hours)];
}

impl ArrivalUnit {
    pub(crate) fn name(self) -> &'static str {
        Self::VALUES.iter().find(|&&(_, unit)| unit == self).map_or("", |&(name, _)| name)
    }

    /// The seconds in one of this unit.
    pub fn seconds(self) -> f64 {
        match self {
            Self::Seconds => 1.0,
            Self::Minutes => 60.0,
            Self::Hours => 3600.0,
        }
    }
}

/// A time as it was given.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Time {
    /// In seconds if it has a unit, and else in the unit of the map's costs.
    pub value: f64,
    /// Whether it was given with a unit.
    pub has_unit: bool,
}

impl Time {
    /// A number with no unit.
    pub fn bare(value: f64) -> Self {
        Self { value, has_unit: false }
    }
}

/// Reads a time such as `90`, `1.5min` or `1 h 20 min`. The error says what to type instead.
impl FromStr for Time {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let time = match text.parse() {
            Ok(value) => Some(Self::bare(value)),
            Err(_) => seconds_of_parts(text).map(|value| Self { value, has_unit: true }),
        };
        time.filter(|time| time.value.is_finite())
            .ok_or("give a number, alone or with s, min or h, such as 90, 1.5min or 1h20min")
    }
}

/// The sum of numbers that each have a unit, from the largest unit down. A sign stands before them all.
fn seconds_of_parts(text: &str) -> Option<f64> {
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    let mut seconds = None;
    for &(name, unit) in ArrivalUnit::VALUES.iter().rev() {
        let Some((number, behind)) = rest.split_once(name) else { continue };
        let number: f64 = number.trim().parse().ok().filter(|number: &f64| number.is_sign_positive())?;
        *seconds.get_or_insert(0.0) += sign * number * unit.seconds();
        rest = behind;
    }
    seconds.filter(|_| rest.is_empty())
}

/// A limit of so many seconds, which may be infinite.
///
/// # Errors
/// The cause, if it is negative or NaN.
pub fn time_limit(seconds: f64) -> Result<Duration, String> {
    if seconds >= 0.0 {
        Ok(Duration::from_secs_f64(seconds.min(LONGEST_LIMIT)))
    } else {
        Err(format!("must be from 0 up, not {}", gridway_render::number(seconds)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_units_and_spaces() {
        for (text, want) in [("90", 90.0), ("90s", 90.0), (" 1.5 min ", 90.0), ("-2h", -7200.0), ("1e2s", 100.0)] {
            assert_eq!(text.parse::<Time>().map(|time| time.value), Ok(want), "{text}");
        }
        for (text, want) in [("1h20min", 4800.0), ("1 h 20 min", 4800.0), ("-1 min 30 s", -90.0), ("1h 5s", 3605.0)] {
            assert_eq!(text.parse::<Time>(), Ok(Time { value: want, has_unit: true }), "{text}");
        }
        for text in ["", "min", "1h20", "20min1h", "1h-5min", "1h1h", "--5s", "5 minutes", "inf", "NaNs", "1e308h"] {
            assert!(text.parse::<Time>().is_err(), "{text}");
        }
    }
}
