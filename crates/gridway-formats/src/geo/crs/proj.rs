//! PROJ strings, and the conversion of points that they define.

use proj4rs::Proj;

use crate::base::fault::Result;
use crate::fault;
use crate::geo::crs::description::{Datum, Description};
use crate::geo::crs::projection::Parameter;
use crate::geo::crs::unit::Unit;
use crate::geo::crs::wkt;

/// The way between a CRS and the longitude and latitude of WGS 84.
pub(crate) struct Reprojection {
    own: Proj,
    wgs_84: Proj,
}

impl Reprojection {
    /// `None` if points cannot be converted both ways.
    pub(super) fn new(definition: &str) -> Option<Self> {
        // These datums need grids of shifts, which are not built in.
        if definition.contains("NAD27") || definition.contains(".gsb") {
            return None;
        }
        let own = Proj::from_proj_string(definition).ok().filter(Proj::has_inverse)?;
        let wgs_84 = Proj::from_proj_string("+proj=longlat +datum=WGS84").expect("a valid definition");
        Some(Self { own, wgs_84 })
    }

    pub fn to_degrees(&self, point: (f64, f64)) -> Result<(f64, f64)> {
        convert(&self.own, &self.wgs_84, point)
    }

    pub fn to_own(&self, point: (f64, f64)) -> Result<(f64, f64)> {
        convert(&self.wgs_84, &self.own, point)
    }
}

fn convert(from: &Proj, to: &Proj, (x, y): (f64, f64)) -> Result<(f64, f64)> {
    let given = if from.is_latlong() { (x.to_radians(), y.to_radians()) } else { (x, y) };
    let (east, north) = proj4rs::adaptors::transform_vertex_2d(from, to, given)
        .map_err(|error| fault!("the point ({x}, {y}) cannot be reprojected: {error}"))?;
    Ok(if to.is_latlong() { (east.to_degrees(), north.to_degrees()) } else { (east, north) })
}

/// The PROJ string of a CRS, if its projection and the shift of its datum are known.
pub(super) fn definition(crs: &Description) -> Option<String> {
    let datum = datum_terms(crs.datum.as_ref()?)?;
    let Unit::Metres(metres) = crs.unit else { return Some(format!("+proj=longlat {datum}")) };
    let method = crs.projection?.proj_name;
    let mut parameters = crs.parameters.clone();
    // A cone with one standard parallel has it at its origin.
    if method == "lcc"
        && let Some(&latitude) = parameters.get(&Parameter::OriginLatitude)
    {
        parameters.entry(Parameter::FirstParallel).or_insert(latitude);
    }
    let mut terms = vec![format!("+proj={method} {datum} +to_meter={metres}")];
    for (parameter, value) in parameters {
        let name = parameter.proj_name();
        terms.push(match parameter {
            Parameter::FirstParallel if method == "merc" => format!("+lat_ts={value}"),
            Parameter::FalseEasting | Parameter::FalseNorthing => format!("+{name}={}", value * metres),
            _ => format!("+{name}={value}"),
        });
    }
    Some(terms.join(" "))
}

/// The datum's part of a PROJ string, if its shift to WGS 84 is known or can only be small.
fn datum_terms(datum: &Datum) -> Option<String> {
    let ellipsoid = datum.ellipsoid;
    let shape = if ellipsoid.is_sphere() {
        format!("+R={}", ellipsoid.radius)
    } else {
        format!("+a={} +rf={}", ellipsoid.radius, ellipsoid.inverse_flattening)
    };
    match datum.shift.clone().or_else(|| listed_shift(&datum.name)) {
        Some(shift) => Some(format!("{shape} +towgs84={shift}")),
        None => (ellipsoid.is_modern() || ellipsoid.is_sphere()).then_some(shape),
    }
}

/// ESRI's files leave the shift out, so it is looked up by the datum's name among EPSG's geographic systems.
fn listed_shift(datum_name: &str) -> Option<String> {
    let plain = |name: &str| name.trim_start_matches("D_").replace(['_', ' '], "").to_lowercase();
    let wanted = plain(datum_name);
    (4120..5000).filter_map(wkt::datum_of_epsg).find(|datum| plain(&datum.name) == wanted)?.shift
}
