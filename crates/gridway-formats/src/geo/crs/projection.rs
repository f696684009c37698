//! The projections and their parameters, by the names and numbers that PROJ, WKT and GeoTIFF give them.

use std::collections::BTreeMap;

pub(super) struct Projection {
    pub geotiff_code: Option<u16>,
    /// Its part of a PROJ string, without the parameters.
    pub terms: &'static str,
    /// That of WKT 1 first, and then those of ESRI and EPSG.
    pub names: &'static [&'static str],
}

const fn projection(geotiff_code: u16, terms: &'static str, names: &'static [&'static str]) -> Projection {
    Projection { geotiff_code: Some(geotiff_code), terms, names }
}

const fn without_code(terms: &'static str, names: &'static [&'static str]) -> Projection {
    Projection { geotiff_code: None, terms, names }
}

pub(super) const TRANSVERSE_MERCATOR: Projection = projection(1, "tmerc", &["Transverse_Mercator", "Gauss_Kruger"]);
pub(super) const WEB_MERCATOR: Projection =
    without_code("webmerc", &["Mercator_Auxiliary_Sphere", "Popular Visualisation Pseudo Mercator"]);
pub(super) const POLAR_STEREOGRAPHIC_NAME: &str = "Polar_Stereographic";

const PROJECTIONS: &[Projection] = &[
    TRANSVERSE_MERCATOR,
    WEB_MERCATOR,
    projection(
        3,
        "omerc +no_uoff",
        &[
            "Hotine_Oblique_Mercator",
            "Hotine_Oblique_Mercator_Azimuth_Natural_Origin",
            "Rectified_Skew_Orthomorphic_Natural_Origin",
            "Hotine Oblique Mercator (variant A)",
        ],
    ),
    projection(
        9815,
        "omerc",
        &[
            "Hotine_Oblique_Mercator_Azimuth_Center",
            "Rectified_Skew_Orthomorphic_Center",
            "Hotine Oblique Mercator (variant B)",
        ],
    ),
    projection(
        7,
        "merc",
        &["Mercator_1SP", "Mercator_2SP", "Mercator", "Mercator (variant A)", "Mercator (variant B)"],
    ),
    projection(8, "lcc", &["Lambert_Conformal_Conic_2SP", "Lambert_Conformal_Conic", "Lambert Conic Conformal (2SP)"]),
    projection(9, "lcc", &["Lambert_Conformal_Conic_1SP", "Lambert Conic Conformal (1SP)"]),
    projection(10, "laea", &["Lambert_Azimuthal_Equal_Area"]),
    projection(11, "aea", &["Albers_Conic_Equal_Area", "Albers", "Albers Equal Area"]),
    projection(13, "eqdc", &["Equidistant_Conic"]),
    projection(14, "stere", &["Stereographic"]),
    projection(
        15,
        "stere",
        &[
            POLAR_STEREOGRAPHIC_NAME,
            "Stereographic_North_Pole",
            "Stereographic_South_Pole",
            "Polar Stereographic (variant A)",
            "Polar Stereographic (variant B)",
        ],
    ),
    projection(16, "sterea", &["Oblique_Stereographic", "Double_Stereographic"]),
    projection(17, "eqc", &["Equirectangular", "Equidistant_Cylindrical", "Plate_Carree"]),
    projection(18, "cass", &["Cassini_Soldner", "Cassini"]),
    projection(22, "poly", &["Polyconic", "American Polyconic"]),
    projection(24, "sinu", &["Sinusoidal"]),
    projection(27, "tmerc +axis=wsu", &["Transverse_Mercator_South_Orientated"]),
    projection(28, "cea", &["Cylindrical_Equal_Area", "Lambert Cylindrical Equal Area", "Behrmann"]),
    without_code("moll", &["Mollweide"]),
    without_code("eqearth", &["Equal_Earth"]),
];

/// Words in the names of methods that serve only a country or less, where their scale is true to much less than 2%.
const LOCAL_METHODS: &[&str] = &[
    "krovak",
    "newzealand",
    "laborde",
    "tunisia",
    "guam",
    "colombia",
    "igac",
    "michigan",
    "belgium",
    "local",
    "hyperbolic",
    "orientated",
    "nearconformal",
    "modifiedazimuthal",
    "1spvariantb",
];

/// How coordinates are made from longitude and latitude.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// They are longitude and latitude.
    Geographic,
    Known(&'static Projection),
    /// In a way that cannot be followed, but that keeps lengths true.
    Local,
    Unknown,
}

impl Method {
    pub fn named(name: &str) -> Self {
        let name = plain(name);
        if let Some(known) = PROJECTIONS.iter().find(|known| known.names.iter().any(|own| is_spelled(own, &name))) {
            Self::Known(known)
        } else if LOCAL_METHODS.iter().any(|word| name.contains(word)) {
            Self::Local
        } else {
            Self::Unknown
        }
    }

    pub fn of_geotiff_code(code: u16) -> Self {
        const LABORDE: u16 = 4;
        const NEW_ZEALAND: u16 = 26;
        match PROJECTIONS.iter().find(|known| known.geotiff_code == Some(code)) {
            Some(known) => Self::Known(known),
            None if matches!(code, LABORDE | NEW_ZEALAND) => Self::Local,
            None => Self::Unknown,
        }
    }

    /// For a CRS with a parameter or an axis that is not understood, and would move every point if it were left out.
    pub fn with_unknown_part(self) -> Self {
        match self {
            Self::Local => Self::Local,
            Self::Geographic | Self::Known(_) | Self::Unknown => Self::Unknown,
        }
    }
}

/// A name in small letters and digits, in which the dialects of WKT agree more often.
pub(super) fn plain(name: &str) -> String {
    plain_letters(name).collect()
}

/// Whether the plain form of a name is this one.
pub(super) fn is_spelled(name: &str, plain: &str) -> bool {
    plain_letters(name).eq(plain.chars())
}

fn plain_letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
}

/// Angles are in degrees, and lengths in the unit of the CRS.
pub(super) type Parameters = BTreeMap<Parameter, f64>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Parameter {
    FirstParallel,
    SecondParallel,
    OriginLatitude,
    CentralMeridian,
    Azimuth,
    GridAngle,
    ScaleFactor,
    FalseEasting,
    FalseNorthing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dimension {
    Angle,
    Ratio,
    Length,
}

impl Parameter {
    pub const ALL: [Self; 9] = [
        Self::FirstParallel,
        Self::SecondParallel,
        Self::OriginLatitude,
        Self::CentralMeridian,
        Self::Azimuth,
        Self::GridAngle,
        Self::ScaleFactor,
        Self::FalseEasting,
        Self::FalseNorthing,
    ];

    pub fn named(name: &str) -> Option<Self> {
        let name = plain(name);
        Self::ALL.into_iter().find(|parameter| parameter.names().iter().any(|own| is_spelled(own, &name)))
    }

    pub fn dimension(self) -> Dimension {
        match self {
            Self::FirstParallel
            | Self::SecondParallel
            | Self::OriginLatitude
            | Self::CentralMeridian
            | Self::Azimuth
            | Self::GridAngle => Dimension::Angle,
            Self::ScaleFactor => Dimension::Ratio,
            Self::FalseEasting | Self::FalseNorthing => Dimension::Length,
        }
    }

    pub fn proj_name(self) -> &'static str {
        match self {
            Self::FirstParallel => "lat_1",
            Self::SecondParallel => "lat_2",
            Self::OriginLatitude => "lat_0",
            Self::CentralMeridian => "lon_0",
            Self::Azimuth => "alpha",
            Self::GridAngle => "gamma",
            Self::ScaleFactor => "k_0",
            Self::FalseEasting => "x_0",
            Self::FalseNorthing => "y_0",
        }
    }

    /// The usual name in WKT 1 first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::FirstParallel => {
                &["standard_parallel_1", "Latitude of 1st standard parallel", "Latitude of standard parallel"]
            }
            Self::SecondParallel => &["standard_parallel_2", "Latitude of 2nd standard parallel"],
            Self::OriginLatitude => &[
                "latitude_of_origin",
                "latitude_of_center",
                "Latitude of natural origin",
                "Latitude of false origin",
                "Latitude of projection centre",
            ],
            Self::CentralMeridian => &[
                "central_meridian",
                "longitude_of_center",
                "Longitude of natural origin",
                "Longitude of false origin",
                "Longitude of projection centre",
                "Longitude of origin",
            ],
            Self::Azimuth => &["azimuth", "Azimuth of initial line", "Azimuth at projection centre"],
            Self::GridAngle => &["rectified_grid_angle", "XY_Plane_Rotation", "Angle from Rectified to Skew Grid"],
            Self::ScaleFactor => &[
                "scale_factor",
                "Scale factor at natural origin",
                "Scale factor on initial line",
                "Scale factor at projection centre",
            ],
            Self::FalseEasting => &["false_easting", "Easting at false origin", "Easting at projection centre"],
            Self::FalseNorthing => &["false_northing", "Northing at false origin", "Northing at projection centre"],
        }
    }

    pub fn geotiff_keys(self) -> &'static [u16] {
        match self {
            Self::FirstParallel => &[3078],
            Self::SecondParallel => &[3079],
            Self::OriginLatitude => &[3081, 3085, 3089],
            Self::CentralMeridian => &[3080, 3084, 3088, 3095],
            Self::Azimuth => &[3094],
            Self::GridAngle => &[3096],
            Self::ScaleFactor => &[3092, 3093],
            Self::FalseEasting => &[3082, 3086, 3090],
            Self::FalseNorthing => &[3083, 3087, 3091],
        }
    }
}

/// The parameters of a zone of UTM, in a unit of so many metres.
pub(super) fn utm_parameters(zone: u16, hemisphere: Hemisphere, metres_in_unit: f64) -> Parameters {
    let false_northing = match hemisphere {
        Hemisphere::North => 0.0,
        Hemisphere::South => 1e7,
    };
    Parameters::from([
        (Parameter::OriginLatitude, 0.0),
        (Parameter::CentralMeridian, f64::from(zone) * 6.0 - 183.0),
        (Parameter::ScaleFactor, 0.9996),
        (Parameter::FalseEasting, 5e5 / metres_in_unit),
        (Parameter::FalseNorthing, false_northing / metres_in_unit),
    ])
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hemisphere {
    North,
    South,
}
