//! The PROJ string of a projection. It is in metres and shifts no datum, since units and shifts are applied apart.

use crate::geo::crs::datum::Ellipsoid;
use crate::geo::crs::description::Description;
use crate::geo::crs::projection::{Dimension, Method, POLAR_STEREOGRAPHIC_NAME, Parameter, Parameters, Projection};

/// How the coordinates of a CRS lie on its own ellipsoid.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Plane {
    /// They are longitude and latitude.
    Geographic,
    /// By this PROJ string.
    Projected(String),
    /// In a way that cannot be followed, but that keeps lengths true.
    Local,
    Unknown,
}

impl Plane {
    pub fn described(crs: &Description) -> Self {
        match crs.method {
            Method::Geographic => Self::Geographic,
            Method::Local => Self::Local,
            Method::Unknown => Self::Unknown,
            Method::Known(projection) => {
                // Any ellipsoid tells the scale, and points are not converted without a datum.
                let ellipsoid = crs.datum.as_ref().map_or(Ellipsoid::WGS_84, |datum| datum.ellipsoid);
                let terms = projection_terms(projection, crs.parameters.clone(), crs.unit.size());
                Self::Projected(format!("{terms} {}", ellipsoid.terms()))
            }
        }
    }

    /// From the PROJ string of a whole projected CRS, which is on this ellipsoid unless it names another.
    pub fn from_proj_string(definition: &str, ellipsoid: Ellipsoid) -> Self {
        const LEFT_OUT: &[&str] = &["+towgs84", "+nadgrids", "+geoidgrids", "+pm", "+units", "+to_meter", "+vunits"];
        let mut terms = Vec::new();
        for term in definition.split_whitespace() {
            let (key, _) = term.split_once('=').unwrap_or_default();
            if key == "+datum" {
                terms.push(ellipsoid.terms());
            } else if !LEFT_OUT.contains(&key) {
                terms.push(term.to_owned());
            }
        }
        Self::Projected(terms.join(" "))
    }
}

fn projection_terms(projection: &Projection, mut parameters: Parameters, metres_in_unit: f64) -> String {
    use Parameter::{Azimuth, CentralMeridian, FirstParallel, GridAngle, OriginLatitude, ScaleFactor};

    let mut method = projection.terms;
    let is_polar = projection.names[0] == POLAR_STEREOGRAPHIC_NAME;
    let is_right_angle = |angle: Option<&f64>| angle.is_some_and(|angle| (angle - 90.0).abs() < 1e-9);
    if is_polar {
        // WKT 1 gives the parallel of true scale in place of the origin, which can only be the nearer pole.
        let parallel = parameters.remove(&FirstParallel).or(parameters.remove(&OriginLatitude)).unwrap_or(90.0);
        parameters.insert(OriginLatitude, 90.0_f64.copysign(parallel));
        parameters.insert(FirstParallel, parallel);
    } else if method == "lcc"
        && let Some(&latitude) = parameters.get(&OriginLatitude)
    {
        // A cone with one standard parallel has it at its origin.
        parameters.entry(FirstParallel).or_insert(latitude);
    } else if method == "omerc"
        && is_right_angle(parameters.get(&Azimuth))
        && is_right_angle(parameters.get(&GridAngle).or(Some(&90.0)))
    {
        // The Swiss and Hungarian grids are given so.
        method = "somerc";
    } else if method == "tmerc"
        && let Some(scale) = parameters.get_mut(&ScaleFactor).filter(|scale| **scale < 0.0)
    {
        // ESRI turns a grid to the south by the sign of its scale.
        *scale = -*scale;
        method = "tmerc +axis=wsu";
    }

    let mut terms = vec![format!("+proj={method}")];
    for (parameter, value) in parameters {
        let name = match parameter {
            FirstParallel if is_polar || matches!(method, "merc" | "eqc" | "cea") => "lat_ts",
            CentralMeridian if method.starts_with("omerc") => "lonc",
            _ => parameter.proj_name(),
        };
        let value = if parameter.dimension() == Dimension::Length { value * metres_in_unit } else { value };
        terms.push(format!("+{name}={value}"));
    }
    terms.join(" ")
}
