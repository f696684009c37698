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

/// Reads a time such as `90`, `90s` or `1.5min`. The error says what to type instead.
impl FromStr for Time {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let with_unit = ArrivalUnit::VALUES.iter().find_map(|&(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)));
        let (number, unit) = with_unit.unwrap_or((text, ArrivalUnit::Seconds));
        match number.trim().parse::<f64>().map(|number| number * unit.seconds()) {
            Ok(value) if value.is_finite() => Ok(Self { value, has_unit: with_unit.is_some() }),
            _ => Err("give a number, alone or with s, min or h, such as 90 or 1.5min"),
        }
    }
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
        for text in ["", "min", "5 minutes", "inf", "NaNs", "1e308h"] {
            assert!(text.parse::<Time>().is_err(), "{text}");
        }
    }
}
