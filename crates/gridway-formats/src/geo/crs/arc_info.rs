//! The `.prj` of Arc/Info, which has a keyword and a value on each line.

use crate::geo::crs::description::Description;
use crate::geo::crs::projection::{Hemisphere, Method, Parameters, TRANSVERSE_MERCATOR, utm_parameters};
use crate::geo::crs::registry;
use crate::geo::crs::unit::Unit;
use crate::geo::crs::vertical::VerticalUnit;

const DATUM_WGS_84: u16 = 6326;
const DATUM_NAD_83: u16 = 6269;

/// The lines of such a file, in capitals.
pub(super) struct ArcInfo<'t>(pub &'t str);

impl ArcInfo<'_> {
    fn field(&self, name: &str) -> Option<&str> {
        self.0.lines().find_map(|line| line.trim().strip_prefix(name)).map(str::trim)
    }

    /// The code of the CRS, for those that are met most often.
    pub fn code(&self) -> Option<u16> {
        let unit = self.unit()?;
        match (self.field("PROJECTION")?, self.datum()?, self.utm_zone()) {
            ("GEOGRAPHIC", DATUM_WGS_84, _) if unit == Unit::DEGREE => Some(4326),
            ("GEOGRAPHIC", DATUM_NAD_83, _) if unit == Unit::DEGREE => Some(4269),
            _ if unit != Unit::METRE => None,
            ("UTM", DATUM_WGS_84, Some((zone, Hemisphere::North))) => Some(32600 + zone),
            ("UTM", DATUM_WGS_84, Some((zone, Hemisphere::South))) => Some(32700 + zone),
            ("UTM", DATUM_NAD_83, Some((zone @ 1..=23, Hemisphere::North))) => Some(26900 + zone),
            _ => None,
        }
    }

    pub fn describe(&self) -> Option<Description> {
        let name = self.field("PROJECTION")?;
        let unit = self.unit()?;
        let mut parameters = Parameters::new();
        let method = match (name, unit, self.utm_zone()) {
            ("GEOGRAPHIC", Unit::Degrees(_), _) => Method::Geographic,
            ("UTM", Unit::Metres(metres), Some((zone, hemisphere))) => {
                parameters = utm_parameters(zone, hemisphere, metres);
                Method::Known(&TRANSVERSE_MERCATOR)
            }
            ("UTM" | "STATEPLANE" | "TRANSVERSE", _, _) => Method::Local,
            _ => Method::Unknown,
        };
        let datum = self.datum().and_then(registry::datum);
        Some(Description { name: name.to_owned(), unit, method, parameters, datum })
    }

    pub fn vertical_unit(&self) -> Option<VerticalUnit> {
        VerticalUnit::named(self.field("ZUNITS")?)
    }

    fn unit(&self) -> Option<Unit> {
        match self.field("UNITS")? {
            "DD" => Some(Unit::DEGREE),
            "DS" => Some(Unit::Degrees(1.0 / 3600.0)),
            "METERS" => Some(Unit::METRE),
            "FEET" => Some(Unit::US_SURVEY_FOOT),
            // A number says how many units make a metre.
            number => number
                .parse()
                .ok()
                .filter(|units: &f64| units.is_normal() && *units > 0.0)
                .map(|units| Unit::Metres(1.0 / units)),
        }
    }

    /// A file that names only an old spheroid is on some datum that is not known.
    fn datum(&self) -> Option<u16> {
        match (self.field("DATUM"), self.field("SPHEROID")) {
            (Some("WGS84"), _) | (None, None | Some("WGS84" | "GRS80" | "GRS1980")) => Some(DATUM_WGS_84),
            (Some("NAD83"), _) => Some(DATUM_NAD_83),
            _ => None,
        }
    }

    /// The south is given by a shift of y. A file with any other shift has a grid of its own.
    fn utm_zone(&self) -> Option<(u16, Hemisphere)> {
        let zone = self.field("ZONE")?.parse().ok().filter(|zone| (1..=60).contains(zone))?;
        let shift = |name: &str| self.field(name).map_or(Some(0.0), |shift| shift.parse::<f64>().ok());
        match (shift("XSHIFT")?, shift("YSHIFT")?) {
            (0.0, 0.0) => Some((zone, Hemisphere::North)),
            (0.0, 1e7) => Some((zone, Hemisphere::South)),
            _ => None,
        }
    }
}
