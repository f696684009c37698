//! Walking times on slopes.

/// How long a step over sloping ground takes, for [`Map::from_heights`](crate::Map::from_heights).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Walk {
    /// The rule of GRASS `r.walk`: 0.72 s a metre, plus 6 s a metre of climb; a descent saves 1.9998 s a metre of
    /// drop, or costs as much where the slope is below -0.2125.
    Naismith,
    /// Tobler's hiking function: `6 exp(-3.5 |slope + 0.05|)` km/h.
    Tobler,
}

impl Walk {
    /// The seconds for a step of `length` metres that climbs `rise` metres.
    #[inline(always)]
    pub(crate) fn seconds(self, length: f64, rise: f64) -> f64 {
        match self {
            Self::Naismith => {
                let downhill = if rise < -0.2125 * length { -1.9998 } else { 1.9998 };
                0.72 * length + if rise >= 0.0 { 6.0 } else { downhill } * rise
            }
            // The cap keeps a cliff finite.
            Self::Tobler => 0.6 * length * exp((3.5 * (rise / length + 0.05).abs()).min(300.0)),
        }
    }
}

/// e to a power from 0 to 700, within a few units in the last place. That of the platform differs between machines
/// and does not vectorise.
#[inline(always)]
fn exp(power: f64) -> f64 {
    // Adding this rounds to a whole number, and leaves it with the exponent's bias in the lowest bits.
    const ROUNDER: f64 = 4_503_599_627_370_496.0 + 1023.0;
    const LN_2_HIGH: f64 = f64::from_bits(std::f64::consts::LN_2.to_bits() & !0x1f_ffff);
    const LN_2_LOW: f64 = std::f64::consts::LN_2 - LN_2_HIGH + 2.319_046_813_846_3e-17;
    let rounded = power * std::f64::consts::LOG2_E + ROUNDER;
    let doublings = rounded - ROUNDER;
    let rest = power - doublings * LN_2_HIGH - doublings * LN_2_LOW;
    let mut series = 0.0;
    for factorial in [479_001_600, 39_916_800, 3_628_800, 362_880, 40_320, 5040, 720, 120, 24, 6, 2, 1, 1] {
        series = series * rest + 1.0 / f64::from(factorial);
    }
    series * f64::from_bits(rounded.to_bits() << 52)
}

#[test]
fn exp_is_close_to_the_platforms() {
    for power in (0..30_000).map(|step| f64::from(step) * 0.01) {
        assert!((exp(power) / power.exp() - 1.0).abs() < 1e-15, "{power}");
    }
}
