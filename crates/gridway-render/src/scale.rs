//! From values to colours, with round numbers to label them.

use crate::number;

pub(crate) type Colour = [u8; 3];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ramp {
    /// Viridis without its darkest end, which would pass for a wall. It is even to the eye, colour-blind or not.
    Values,
    /// Sand, from light to dark, on a logarithmic scale: what lies under a route.
    Costs,
    /// Pale green to cream.
    Heights,
}

#[derive(Clone)]
pub(crate) struct Scale {
    pub ramp: Ramp,
    pub label: String,
    low: f64,
    high: f64,
    /// What values are divided by for the labels.
    unit: f64,
}

pub(crate) fn mix(a: Colour, b: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|at| (f64::from(a[at]) + (f64::from(b[at]) - f64::from(a[at])) * share.clamp(0.0, 1.0) + 0.5) as u8)
}

/// The largest of 1, 2 and 5 times a power of ten that is at most `value`.
pub(crate) fn round_down(value: f64) -> f64 {
    let power = libm::exp10(libm::log10(value).floor());
    [5.0, 2.0, 1.0].into_iter().map(|digit| digit * power).find(|&round| round <= value).unwrap_or(power)
}

impl Scale {
    /// Over the finite values; `None` if there are none.
    pub fn over(values: impl Iterator<Item = f64>, ramp: Ramp, label: &str, seconds: bool) -> Option<Self> {
        let (low, high) =
            values.filter(|value| value.is_finite()).map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let (unit, name) = match high.abs().max(low.abs()) {
            _ if !seconds => (1.0, ""),
            18_000.0.. => (3600.0, " (hours)"),
            300.0.. => (60.0, " (minutes)"),
            _ => (1.0, " (seconds)"),
        };
        Some(Self { ramp, label: format!("{label}{name}"), low, high, unit })
    }

    pub fn is_flat(&self) -> bool {
        self.low == self.high
    }

    fn share(&self, value: f64) -> f64 {
        let bend = |value: f64| if self.ramp == Ramp::Costs { libm::log(value.max(self.high * 1e-3)) } else { value };
        if self.is_flat() { 0.0 } else { (bend(value) - bend(self.low)) / (bend(self.high) - bend(self.low)) }
    }

    pub fn at(&self, share: f64) -> Colour {
        match self.ramp {
            Ramp::Values => colorous::VIRIDIS.eval_continuous(0.18 + 0.82 * share.clamp(0.0, 1.0)).into_array(),
            Ramp::Costs => mix([250, 248, 242], [150, 128, 96], share),
            Ramp::Heights => mix([196, 214, 180], [250, 243, 228], share),
        }
    }

    pub fn colour(&self, value: f64) -> Colour {
        self.at(self.share(value))
    }

    /// Labels with their places from 0 to 1.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let (low, high) = (self.low / self.unit, self.high / self.unit);
        let step = round_down((high - low) / 3.0);
        if self.ramp == Ramp::Costs || step < high.abs().max(low.abs()) * 1e-5 || !step.is_normal() {
            return vec![(0.0, number(low)), (1.0, number(high))];
        }
        let values = (0..9).map(|count| ((low / step).ceil() + f64::from(count)) * step).filter(|&value| value <= high);
        values.map(|value| (self.share(value * self.unit), number(value))).collect()
    }
}
