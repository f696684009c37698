//! The units of coordinates and of heights, by their sizes, codes and names.

pub(crate) const METRES_IN_FOOT: f64 = 0.3048;
pub(crate) const METRES_IN_US_FOOT: f64 = 1200.0 / 3937.0;

/// The unit of the coordinates of a CRS.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    /// So many degrees.
    Degrees(f64),
    /// So many metres.
    Metres(f64),
    /// A projection comes with no unit, which leaves metres likely but not sure.
    Unstated,
    /// A code that is not known stands for the unit, or for the whole CRS.
    Unknown,
}

impl Unit {
    pub const DEGREE: Self = Self::Degrees(1.0);
    pub const METRE: Self = Self::Metres(1.0);
    pub const US_SURVEY_FOOT: Self = Self::Metres(METRES_IN_US_FOOT);

    /// Files give a degree in radians and with few digits, and mean it exactly.
    pub fn degrees(size: f64) -> Self {
        if (size - 1.0).abs() < 1e-4 { Self::DEGREE } else { Self::Degrees(size) }
    }

    /// The metres or the degrees in it, or 1 if that is not known.
    pub fn size(self) -> f64 {
        match self {
            Self::Degrees(size) | Self::Metres(size) => size,
            Self::Unstated | Self::Unknown => 1.0,
        }
    }

    pub fn is_angular(self) -> bool {
        matches!(self, Self::Degrees(_))
    }

    /// Whether they differ only by the digits that a file leaves out. The two feet differ by more.
    pub fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Degrees(one), Self::Degrees(other)) | (Self::Metres(one), Self::Metres(other)) => {
                (one / other - 1.0).abs() < 2e-7
            }
            _ => false,
        }
    }
}

/// The degrees in a unit of angles, by its EPSG code.
pub(super) fn degrees_in_code(code: u16) -> Option<f64> {
    Some(match code {
        // The degree, and the ways to write it with minutes, seconds or a hemisphere.
        9102 | 9107 | 9108 | 9110 | 9111 | 9115..=9122 => 1.0,
        9103 => 1.0 / 60.0,
        9104 => 1.0 / 3600.0,
        1031 => 0.001 / 3600.0,
        9101 => 1.0_f64.to_degrees(),
        9109 => 1e-6_f64.to_degrees(),
        // The grad or gon, its minute and its second.
        9105 | 9106 => 0.9,
        9112 => 0.009,
        9113 => 0.000_09,
        9114 => 360.0 / 6400.0,
        _ => return None,
    })
}

/// The metres in a unit of length, by its EPSG code.
pub(super) fn metres_in_code(code: u16) -> Option<f64> {
    Some(match code {
        1025 => 0.001,
        1033 => 0.01,
        9001 => 1.0,
        9002 => METRES_IN_FOOT,
        9003 => METRES_IN_US_FOOT,
        9014 => 1.8288,
        9030 => 1852.0,
        9031 => 1.000_013_596_5,
        9036 => 1000.0,
        9093 => 1609.344,
        9096 => 0.9144,
        9097 => 20.1168,
        9098 => 0.201_168,
        // The chain, the link and the mile of the US survey.
        9033 => 66.0 * METRES_IN_US_FOOT,
        9034 => 0.66 * METRES_IN_US_FOOT,
        9035 => 5280.0 * METRES_IN_US_FOOT,
        // Clarke's foot, yard, chain and link.
        9005 => 0.304_797_265_4,
        9037 => 0.914_391_796_2,
        9038 => 20.116_619_516_4,
        9039 => 0.201_166_195_164,
        // The yard, foot, chain and link of Sears, in full and then truncated.
        9040 => 0.914_398_414_616_029,
        9041 => 0.304_799_471_538_676,
        9042 => 20.116_765_121_552_6,
        9043 => 0.201_167_651_215_526,
        9099 => 0.914_398,
        9300 => 0.304_799_333_333_333,
        9301 => 20.116_756,
        9302 => 0.201_167_56,
        // The same of Benoit, in his two measurements.
        9050 => 0.914_399_2,
        9051 => 0.304_799_733_333_333,
        9052 => 20.116_782_4,
        9053 => 0.201_167_824,
        9060 => 0.914_399_204_289_812,
        9061 => 0.304_799_734_763_271,
        9062 => 20.116_782_494_375_9,
        9063 => 0.201_167_824_943_759,
        // The British feet of 1865 and 1936, and that of the Gold Coast.
        9070 => 0.304_800_833_333_333,
        9095 => 0.304_800_749_1,
        9094 => 0.304_799_710_181_509,
        // The four Indian feet, and their yards.
        9080 => 0.304_799_510_248_147,
        9081 => 0.304_798_41,
        9082 => 0.304_799_6,
        9083 => 0.304_799_5,
        9084 => 0.914_398_530_744_441,
        9085 => 0.914_395_23,
        9086 => 0.914_398_8,
        9087 => 0.914_398_5,
        // The widths of the bins of seismic surveys.
        9204 => 330.0 * METRES_IN_US_FOOT,
        9205 => 165.0 * METRES_IN_US_FOOT,
        9206 => 82.5 * METRES_IN_US_FOOT,
        9207 => 37.5,
        9208 => 25.0,
        9209 => 12.5,
        9210 => 6.25,
        9211 => 3.125,
        _ => return None,
    })
}

/// The metres in a unit of length, by its name as CF, GDAL or ESRI spell it, such as `km` or `US survey foot`.
pub fn metres_in(name: &str) -> Option<f64> {
    let letters = name.to_lowercase().replace([' ', '_', '-', '.', '(', ')'], "");
    let singular = letters.replace("feet", "foot").replace("meter", "metre").replace("metres", "metre");
    Some(match singular.as_str() {
        "m" | "metre" | "masl" | "mamsl" | "metreabovesealevel" | "metreabovemeansealevel" => 1.0,
        "km" | "kilometre" => 1000.0,
        "dm" | "decimetre" => 0.1,
        "cm" | "centimetre" => 0.01,
        "mm" | "millimetre" => 0.001,
        "ft" | "foot" | "internationalfoot" | "footinternational" | "intlfoot" | "footintl" => METRES_IN_FOOT,
        "usft" | "ftus" | "usfoot" | "footus" | "surveyfoot" | "ussurveyfoot" | "footussurvey" => METRES_IN_US_FOOT,
        "in" | "inch" | "inches" => 0.0254,
        "yd" | "yard" | "yards" => 0.9144,
        "fathom" | "fathoms" => 1.8288,
        "mi" | "mile" | "miles" => 1609.344,
        _ => return None,
    })
}
