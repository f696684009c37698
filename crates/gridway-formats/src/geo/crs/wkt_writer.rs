//! WKT 1 for a CRS that came in another form.

use crate::geo::crs::datum::{Datum, Ellipsoid};
use crate::geo::crs::description::Description;
use crate::geo::crs::projection::{Method, POLAR_STEREOGRAPHIC_NAME, Parameter, Projection};
use crate::geo::crs::unit::Unit;

/// `None` if the datum, the projection or the unit is not known.
pub(super) fn write(crs: &Description, code: Option<u16>) -> Option<String> {
    let datum = crs.datum.as_ref()?;
    let (keyword, mut parts) = match (crs.method, crs.unit) {
        (Method::Geographic, Unit::Degrees(degrees)) => ("GEOGCS", geographic_parts(datum, degrees)),
        (Method::Known(projection), Unit::Metres(_) | Unit::Unstated) => {
            ("PROJCS", projected_parts(crs, projection, datum))
        }
        _ => return None,
    };
    if let Some(code) = code {
        parts.push(format!(r#"AUTHORITY["EPSG","{code}"]"#));
    }
    Some(format!("{keyword}[{}]", parts.join(",")))
}

fn quoted(name: &str) -> String {
    format!(r#""{}""#, name.replace('"', "'"))
}

fn geographic_parts(datum: &Datum, degrees_in_unit: f64) -> Vec<String> {
    let Datum { name, epsg, ellipsoid: Ellipsoid { radius, inverse_flattening }, prime_meridian, shift } = datum;
    let name = quoted(name);
    let shift = shift.as_ref().map_or(String::new(), |shift| format!(",TOWGS84[{shift}]"));
    let code = epsg.map_or(String::new(), |code| format!(r#",AUTHORITY["EPSG","{code}"]"#));
    let datum = format!(r#"DATUM[{name},SPHEROID["unnamed",{radius},{inverse_flattening}]{shift}{code}]"#);
    let meridian_name = if *prime_meridian == 0.0 { "Greenwich" } else { "unnamed" };
    let unit = if degrees_in_unit == 1.0 {
        r#"UNIT["degree",0.0174532925199433]"#.to_owned()
    } else {
        format!(r#"UNIT["unknown",{}]"#, degrees_in_unit.to_radians())
    };
    vec![name, datum, format!(r#"PRIMEM["{meridian_name}",{prime_meridian}]"#), unit]
}

fn projected_parts(crs: &Description, projection: &Projection, datum: &Datum) -> Vec<String> {
    let is_secant_mercator = projection.terms == "merc" && crs.parameters.contains_key(&Parameter::FirstParallel);
    let method = if is_secant_mercator { "Mercator_2SP" } else { projection.names[0] };
    let has_centre = matches!(projection.terms, "aea" | "laea" | "eqdc" | "sinu") || method.starts_with("Hotine");

    let geographic = format!("GEOGCS[{}]", geographic_parts(datum, 1.0).join(","));
    let mut parts = vec![quoted(&crs.name), geographic, format!(r#"PROJECTION["{method}"]"#)];
    for (parameter, value) in &crs.parameters {
        let name = match parameter {
            Parameter::OriginLatitude if has_centre => "latitude_of_center",
            Parameter::CentralMeridian if has_centre => "longitude_of_center",
            Parameter::FirstParallel if method == POLAR_STEREOGRAPHIC_NAME => "latitude_of_origin",
            _ => parameter.names()[0],
        };
        parts.push(format!(r#"PARAMETER["{name}",{value}]"#));
    }
    let metres = crs.unit.size();
    parts.push(format!(r#"UNIT["{}",{metres}]"#, if metres == 1.0 { "metre" } else { "unknown" }));
    parts
}
