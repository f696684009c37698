//! Times and their units.

use std::time::Duration;

use super::choice::Choice;

/// Some thirty years, which stands for any longer limit.
const LONGEST_LIMIT: f64 = 1e9;

/// A unit in which times are given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeUnit {
    /// `s`.
    Seconds,
    /// `min`.
    Minutes,
    /// `h`.
    Hours,
}

impl Choice for TimeUnit {
    const OPTION: &'static str = "arrival_unit";
    const VALUES: &'static [(&'static str, Self)] = &[("s", Self::Seconds), ("min", Self::Minutes), ("h", Self::Hours)];
}

impl TimeUnit {
    /// The seconds in one of this unit.
    pub fn seconds(self) -> f64 {
        match self {
            Self::Seconds => 1.0,
            Self::Minutes => 60.0,
            Self::Hours => 3600.0,
        }
    }
}

/// The seconds in a time such as `90`, `90s` or `1.5min`.
///
/// # Errors
/// What to type instead, if it is no such time.
pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let text = text.trim();
    let with_unit = TimeUnit::VALUES.iter().find_map(|&(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)));
    let (number, unit) = with_unit.unwrap_or((text, TimeUnit::Seconds));
    match number.trim().parse::<f64>().map(|number| number * unit.seconds()) {
        Ok(seconds) if seconds.is_finite() => Ok(seconds),
        _ => Err("give a number, alone or with s, min or h, such as 90 or 1.5min"),
    }
}

/// A limit of so many seconds, which may be infinite.
///
/// # Errors
/// The cause, if it is negative or NaN.
pub fn duration(seconds: f64) -> Result<Duration, String> {
    if seconds >= 0.0 {
        Ok(Duration::from_secs_f64(seconds.min(LONGEST_LIMIT)))
    } else {
        Err(format!("must be from 0 up, not {seconds}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_units_and_spaces() {
        for (text, want) in [("90", 90.0), ("90s", 90.0), (" 1.5 min ", 90.0), ("-2h", -7200.0), ("1e2s", 100.0)] {
            assert_eq!(seconds(text), Ok(want), "{text}");
        }
        for text in ["", "min", "5 minutes", "inf", "NaNs", "1e308h"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
