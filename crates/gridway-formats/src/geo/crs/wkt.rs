//! What Gridway needs of well-known text, in versions 1 and 2 and in ESRI's dialect.

use crate::geo::crs::datum::{Datum, Ellipsoid};
use crate::geo::crs::description::Description;
use crate::geo::crs::projection::{Dimension, Method, Parameter, Parameters, WEB_MERCATOR, plain};
use crate::geo::crs::unit::Unit;
use crate::geo::crs::vertical::VerticalUnit;
use crate::geo::crs::wkt_tree::Node;

const PROJECTED: &[&str] = &["PROJCS", "PROJCRS", "PROJECTEDCRS"];
const LOCAL: &[&str] = &["LOCAL_CS", "ENGCRS", "ENGINEERINGCRS"];
const GEOGRAPHIC: &[&str] = &["GEOGCS", "GEOGCRS", "GEODCRS", "GEOGRAPHICCRS", "GEODETICCRS"];
const BASE: &[&str] = &["GEOGCS", "BASEGEOGCRS", "BASEGEODCRS"];
const VERTICAL: &[&str] = &["VERT_CS", "VERTCS", "VERTCRS", "VERTICALCRS"];
const COMPOUND: &[&str] = &["COMPD_CS", "COMPOUNDCRS"];
const LINEAR_UNIT: &[&str] = &["UNIT", "LENGTHUNIT"];
const ANGULAR_UNIT: &[&str] = &["UNIT", "ANGLEUNIT"];

pub(super) struct Wkt<'t> {
    tree: Node<'t>,
}

impl<'t> Wkt<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        Some(Self { tree: Node::parse(text)? })
    }

    fn horizontal(&self) -> Option<&Node<'t>> {
        self.tree.find(&[PROJECTED, LOCAL, GEOGRAPHIC].concat())
    }

    /// The code of the whole CRS, not of one of its parts.
    pub fn code(&self) -> Option<u16> {
        self.tree.child(&[COMPOUND, PROJECTED, GEOGRAPHIC].concat())?.epsg_code()
    }

    pub fn horizontal_code(&self) -> Option<u16> {
        self.horizontal()?.epsg_code()
    }

    pub fn vertical_unit(&self) -> Option<VerticalUnit> {
        let Some(vertical) = self.tree.find(VERTICAL) else {
            // A CRS of three dimensions has its own axis for heights.
            let horizontal = self.horizontal()?;
            let upward = horizontal.children(&["AXIS"]).find(|axis| direction(axis) == "up");
            return size_of_unit(upward.or(horizontal.child(&["LINUNIT"]))?, &["LENGTHUNIT", "LINUNIT"])
                .map(VerticalUnit::Metres);
        };
        match size_of_unit(vertical, LINEAR_UNIT) {
            Some(metres) => Some(VerticalUnit::Metres(metres)),
            None => vertical.epsg_code().map(VerticalUnit::of_crs_code),
        }
    }

    /// Whether x and y grow to the east and the north, in either order. Round a pole, both axes point one way.
    pub fn has_usual_axes(&self) -> bool {
        let Some(horizontal) = self.horizontal() else { return true };
        let mut directions = horizontal.children(&["AXIS"]).map(direction);
        let (Some(first), Some(second)) = (directions.next(), directions.next()) else { return true };
        first == second || matches!([first.as_str(), second.as_str()], ["east", "north"] | ["north", "east"])
    }

    pub fn describe(&self) -> Option<Description> {
        let crs = self.horizontal()?;
        let name = self.tree.find(COMPOUND).unwrap_or(crs).name()?.to_owned();
        let mut parameters = Parameters::new();
        if crs.is(GEOGRAPHIC) {
            let degrees_in_unit = degrees_in_unit(crs);
            // Such a CRS has its pole elsewhere.
            let is_derived = crs.child(&["DERIVINGCONVERSION"]).is_some();
            let method = if is_derived || !self.has_usual_axes() { Method::Unknown } else { Method::Geographic };
            let datum = self.datum(crs);
            return Some(Description { name, unit: Unit::degrees(degrees_in_unit), method, parameters, datum });
        }
        let metres_in_unit = unit_of_axes(crs, LINEAR_UNIT)?;
        let unit = Unit::Metres(metres_in_unit);
        if crs.is(LOCAL) {
            return Some(Description { name, unit, method: Method::Local, parameters, datum: None });
        }

        let base = crs.child(BASE);
        let conversion = crs.child(&["CONVERSION"]).unwrap_or(crs);
        let mut method = self.method(conversion);
        let degrees_in_unit = base.map_or(1.0, degrees_in_unit);
        for node in conversion.children(&["PARAMETER"]) {
            match (node.name().and_then(Parameter::named), node.value()) {
                (Some(parameter), Some(value)) => {
                    let factor = match parameter.dimension() {
                        Dimension::Angle => size_of_unit(node, ANGULAR_UNIT).map_or(degrees_in_unit, degrees_in),
                        Dimension::Length => size_of_unit(node, LINEAR_UNIT).map_or(1.0, |own| own / metres_in_unit),
                        Dimension::Ratio => 1.0,
                    };
                    parameters.entry(parameter).or_insert(value * factor);
                }
                // ESRI adds some, such as the kind of auxiliary sphere, that change nothing at 0.
                (None, Some(0.0)) => {}
                _ => method = method.with_unknown_part(),
            }
        }
        Some(Description { name, unit, method, parameters, datum: base.and_then(|base| self.datum(base)) })
    }

    fn method(&self, conversion: &Node<'_>) -> Method {
        // WKT 1 has no name for Web Mercator, so GDAL adds a PROJ string that keeps its sphere from being shifted.
        let extension = conversion.child(&["EXTENSION"]).and_then(|extension| extension.arguments.get(1));
        if extension.is_some_and(|terms| terms.contains("+proj=merc") && terms.contains("@null")) {
            return Method::Known(&WEB_MERCATOR);
        }
        let method = conversion.child(&["PROJECTION", "METHOD"]).and_then(Node::name);
        match method.map_or(Method::Unknown, Method::named) {
            Method::Known(projection) if !self.has_usual_axes() && !projection.terms.contains("+axis") => {
                Method::Unknown
            }
            method => method,
        }
    }

    fn datum(&self, geographic: &Node<'_>) -> Option<Datum> {
        let datum = geographic.find(&["DATUM", "ENSEMBLE", "GEODETICDATUM", "TRF"])?;
        let figure = datum.child(&["SPHEROID", "ELLIPSOID"])?;
        let radius = figure.number(1)? * size_of_unit(figure, LINEAR_UNIT).unwrap_or(1.0);
        // In WKT 1, GDAL and ESRI give the prime meridian in degrees whatever the unit is.
        let usual_unit = if geographic.is(&["GEOGCS"]) { 1.0 } else { degrees_in_unit(geographic) };
        let prime_meridian = match geographic.find(&["PRIMEM", "PRIMEMERIDIAN"]) {
            Some(meridian) => meridian.value()? * size_of_unit(meridian, ANGULAR_UNIT).map_or(usual_unit, degrees_in),
            None => 0.0,
        };
        Some(Datum {
            name: datum.name()?.to_owned(),
            epsg: datum.epsg_code(),
            ellipsoid: Ellipsoid { radius, inverse_flattening: figure.number(2)? },
            prime_meridian,
            shift: datum.child(&["TOWGS84"]).map(|shift| shift.arguments.join(",")).or_else(|| self.bound_shift()),
        })
    }

    /// What WKT 2 has in place of `TOWGS84`.
    fn bound_shift(&self) -> Option<String> {
        let transformation = self.tree.find(&["ABRIDGEDTRANSFORMATION"])?;
        let target = self.tree.find(&["TARGETCRS"])?.child(GEOGRAPHIC)?;
        if !plain(target.name()?).starts_with("wgs84") {
            return None;
        }
        let method = plain(transformation.child(&["METHOD"])?.name()?);
        let sense = if method.starts_with("coordinateframe") { -1.0 } else { 1.0 };
        let values: Vec<f64> = transformation.children(&["PARAMETER"]).map(Node::value).collect::<Option<_>>()?;
        match values[..] {
            [x, y, z] => Some(format!("{x},{y},{z}")),
            [x, y, z, about_x, about_y, about_z, scale] => {
                let [about_x, about_y, about_z] = [about_x, about_y, about_z].map(|seconds| sense * seconds);
                let parts_per_million = (scale - 1.0) * 1e6;
                Some(format!("{x},{y},{z},{about_x},{about_y},{about_z},{parts_per_million}"))
            }
            _ => None,
        }
    }
}

fn direction(axis: &Node<'_>) -> String {
    plain(axis.arguments.get(1).copied().unwrap_or_default())
}

/// The metres or radians in the first unit within a node.
fn size_of_unit(node: &Node<'_>, keywords: &[&str]) -> Option<f64> {
    node.find(keywords)?.value().filter(|&size| size > 0.0)
}

/// WKT 2 may give a unit with each axis, and has others deeper within that are not those of coordinates.
fn unit_of_axes(crs: &Node<'_>, keywords: &[&str]) -> Option<f64> {
    size_of_unit(crs.child(keywords).or_else(|| crs.child(&["AXIS"]))?, keywords)
}

fn degrees_in_unit(geographic: &Node<'_>) -> f64 {
    unit_of_axes(geographic, ANGULAR_UNIT).map_or(1.0, degrees_in)
}

fn degrees_in(radians: f64) -> f64 {
    Unit::degrees(radians.to_degrees()).size()
}
