//! The projections and their parameters, by the names and numbers that PROJ, WKT and GeoTIFF give them.

pub(super) struct Projection {
    pub geotiff_code: u16,
    pub proj_name: &'static str,
    /// The standard one first.
    pub wkt_names: &'static [&'static str],
}

const fn projection(geotiff_code: u16, proj_name: &'static str, wkt_names: &'static [&'static str]) -> Projection {
    Projection { geotiff_code, proj_name, wkt_names }
}

pub(super) const TRANSVERSE_MERCATOR: Projection = projection(1, "tmerc", &["Transverse_Mercator", "Gauss_Kruger"]);

pub(super) const PROJECTIONS: &[Projection] = &[
    TRANSVERSE_MERCATOR,
    projection(7, "merc", &["Mercator_1SP", "Mercator_2SP", "Mercator"]),
    projection(8, "lcc", &["Lambert_Conformal_Conic_2SP", "Lambert_Conformal_Conic"]),
    projection(9, "lcc", &["Lambert_Conformal_Conic_1SP"]),
    projection(10, "laea", &["Lambert_Azimuthal_Equal_Area"]),
    projection(11, "aea", &["Albers_Conic_Equal_Area", "Albers"]),
    projection(13, "eqdc", &["Equidistant_Conic"]),
    projection(14, "stere", &["Stereographic"]),
    projection(16, "sterea", &["Oblique_Stereographic", "Double_Stereographic"]),
    projection(18, "cass", &["Cassini_Soldner", "Cassini"]),
    projection(22, "poly", &["Polyconic"]),
    projection(24, "sinu", &["Sinusoidal"]),
    // GeoTIFF has no code for it, and 0 matches no key.
    projection(0, "webmerc", &["Mercator_Auxiliary_Sphere"]),
];

/// A parameter of a projection. Angles are in degrees, and lengths in the unit of the CRS.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Parameter {
    FirstParallel,
    SecondParallel,
    OriginLatitude,
    CentralMeridian,
    ScaleFactor,
    FalseEasting,
    FalseNorthing,
}

impl Parameter {
    pub const ALL: [Self; 7] = [
        Self::FirstParallel,
        Self::SecondParallel,
        Self::OriginLatitude,
        Self::CentralMeridian,
        Self::ScaleFactor,
        Self::FalseEasting,
        Self::FalseNorthing,
    ];

    pub fn proj_name(self) -> &'static str {
        match self {
            Self::FirstParallel => "lat_1",
            Self::SecondParallel => "lat_2",
            Self::OriginLatitude => "lat_0",
            Self::CentralMeridian => "lon_0",
            Self::ScaleFactor => "k_0",
            Self::FalseEasting => "x_0",
            Self::FalseNorthing => "y_0",
        }
    }

    /// The usual name first. Projections that have a centre take the last.
    pub fn wkt_names(self) -> &'static [&'static str] {
        match self {
            Self::FirstParallel => &["standard_parallel_1"],
            Self::SecondParallel => &["standard_parallel_2"],
            Self::OriginLatitude => &["latitude_of_origin", "latitude_of_center"],
            Self::CentralMeridian => &["central_meridian", "longitude_of_center"],
            Self::ScaleFactor => &["scale_factor"],
            Self::FalseEasting => &["false_easting"],
            Self::FalseNorthing => &["false_northing"],
        }
    }

    pub fn geotiff_keys(self) -> &'static [u16] {
        match self {
            Self::FirstParallel => &[3078],
            Self::SecondParallel => &[3079],
            Self::OriginLatitude => &[3081, 3085, 3089],
            Self::CentralMeridian => &[3080, 3084, 3088],
            Self::ScaleFactor => &[3092, 3093],
            Self::FalseEasting => &[3082, 3086, 3090],
            Self::FalseNorthing => &[3083, 3087, 3091],
        }
    }
}
