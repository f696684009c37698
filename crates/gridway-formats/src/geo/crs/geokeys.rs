//! The keys in which a GeoTIFF holds its CRS.

use crate::geo::crs::datum::{Datum, Ellipsoid};
use crate::geo::crs::description::Description;
use crate::geo::crs::projection::{Hemisphere, Method, Parameter, Parameters, TRANSVERSE_MERCATOR, utm_parameters};
use crate::geo::crs::unit::{Unit, degrees_in_code, metres_in, metres_in_code};
use crate::geo::crs::vertical::VerticalUnit;
use crate::geo::crs::{epsg, registry};

// The keys.
const MODEL: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const CITATION: u16 = 1026;
const GEOGRAPHIC: u16 = 2048;
const GEOGRAPHIC_CITATION: u16 = 2049;
const DATUM: u16 = 2050;
const MERIDIAN_CODE: u16 = 2051;
const ANGULAR_UNIT: u16 = 2054;
const ANGULAR_UNIT_SIZE: u16 = 2055;
const ELLIPSOID: u16 = 2056;
const RADIUS: u16 = 2057;
const POLAR_RADIUS: u16 = 2058;
const INVERSE_FLATTENING: u16 = 2059;
const MERIDIAN: u16 = 2061;
const SHIFT: u16 = 2062;
const PROJECTED: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const CONVERSION: u16 = 3074;
const METHOD: u16 = 3075;
const LINEAR_UNIT: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
const VERTICAL: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;

// Where the value of a key is.
const IN_ENTRY: u16 = 0;
const IN_DOUBLES: u16 = 34736;
const IN_TEXT: u16 = 34737;

// Values of keys.
const MODEL_PROJECTED: u16 = 1;
const MODEL_GEOGRAPHIC: u16 = 2;
const PIXEL_IS_AREA: u16 = 1;
const PIXEL_IS_POINT: u16 = 2;
const GREENWICH: u16 = 8901;
const UNDEFINED: u16 = 0;
const USER_DEFINED: u16 = 32767;

/// How ArcGIS and GDAL put WKT into a citation.
const WKT_PREFIX: &str = "ESRI PE String = ";
/// The length of a citation must fit into 16 bits.
const MOST_WKT_BYTES: usize = 60_000;

/// The content of the three tags that hold the keys.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct GeoKeys {
    /// A header and then the entries, of four numbers each.
    pub directory: Vec<u16>,
    pub doubles: Vec<f64>,
    pub text: String,
}

#[derive(Clone, Copy)]
struct Entry {
    key: u16,
    location: u16,
    count: u16,
    /// The value itself, or where it starts in its location.
    value: u16,
}

impl Entry {
    fn code(key: u16, value: u16) -> Self {
        Self { key, location: IN_ENTRY, count: 1, value }
    }

    fn from_numbers([key, location, count, value]: [u16; 4]) -> Self {
        Self { key, location, count, value }
    }

    fn to_numbers(self) -> [u16; 4] {
        [self.key, self.location, self.count, self.value]
    }

    fn start(self) -> usize {
        self.value.into()
    }

    fn end(self) -> usize {
        self.start() + usize::from(self.count)
    }
}

impl GeoKeys {
    pub(super) fn from_epsg(code: u16, unit: Unit) -> Self {
        if unit.is_angular() {
            Self::new(MODEL_GEOGRAPHIC, Entry::code(GEOGRAPHIC, code))
        } else {
            Self::new(MODEL_PROJECTED, Entry::code(PROJECTED, code))
        }
    }

    pub(super) fn from_wkt(wkt: &str) -> Self {
        if wkt.len() >= MOST_WKT_BYTES {
            return Self::default();
        }
        let printable = wkt.replace(|symbol: char| !symbol.is_ascii() || symbol < ' ', " ");
        let text = format!("{WKT_PREFIX}{printable}|");
        let citation = Entry { key: PROJECTED_CITATION, location: IN_TEXT, count: text.len() as u16, value: 0 };
        Self { text, ..Self::new(USER_DEFINED, citation) }
    }

    fn new(model: u16, crs: Entry) -> Self {
        let entries = [Entry::code(MODEL, model), Entry::code(RASTER_TYPE, PIXEL_IS_AREA), crs];
        // The header is the directory's version, the keys' revision 1.0, and their number.
        let mut directory = vec![1, 1, 0, entries.len() as u16];
        directory.extend(entries.into_iter().flat_map(Entry::to_numbers));
        Self { directory, ..Self::default() }
    }

    /// Adds the key for the unit of heights to new keys, among which it sorts last.
    pub(super) fn with_vertical_unit(mut self, unit: Option<&VerticalUnit>) -> Self {
        if let Some(code) = unit.and_then(VerticalUnit::unit_code)
            && let Some(count) = self.directory.get_mut(3)
        {
            *count += 1;
            self.directory.extend(Entry::code(VERTICAL_UNIT, code).to_numbers());
        }
        self
    }

    /// Whether the georeference is that of the centres of cells, not of their corners.
    pub fn is_pixel_point(&self) -> bool {
        self.code(RASTER_TYPE) == Some(PIXEL_IS_POINT)
    }

    /// The same keys, for a georeference of the corners of cells.
    pub(super) fn for_corners(mut self) -> Self {
        for numbers in self.directory.as_chunks_mut().0.iter_mut().skip(1) {
            let entry = Entry::from_numbers(*numbers);
            if entry.key == RASTER_TYPE {
                *numbers = Entry { value: PIXEL_IS_AREA, ..entry }.to_numbers();
            }
        }
        self
    }

    fn entry(&self, key: u16, location: u16) -> Option<Entry> {
        let mut entries = self.directory.as_chunks().0.iter().skip(1).copied().map(Entry::from_numbers);
        entries.find(|entry| entry.key == key && entry.location == location)
    }

    fn code(&self, key: u16) -> Option<u16> {
        let code = self.entry(key, IN_ENTRY)?.value;
        (code != UNDEFINED && code != USER_DEFINED).then_some(code)
    }

    fn numbers(&self, key: u16) -> Option<&[f64]> {
        let entry = self.entry(key, IN_DOUBLES)?;
        self.doubles.get(entry.start()..entry.end())
    }

    fn number(&self, key: u16) -> Option<f64> {
        self.numbers(key)?.first().copied()
    }

    fn citation(&self, key: u16) -> Option<&str> {
        let entry = self.entry(key, IN_TEXT)?;
        Some(self.text.get(entry.start()..entry.end().min(self.text.len()))?.trim_end_matches('|'))
    }

    /// The part of a citation that GDAL and ERDAS write as `NAME = VALUE`.
    fn cited(&self, name: &str) -> Option<&str> {
        let citations =
            [CITATION, PROJECTED_CITATION, GEOGRAPHIC_CITATION].into_iter().filter_map(|key| self.citation(key));
        let mut parts = citations.flat_map(|citation| citation.split(['|', '\n']));
        parts.find_map(|part| part.strip_prefix(name)?.strip_prefix(" = "))
    }

    /// With ESRI's keys the model is user-defined, and the geographic CRS is only the base of a cited one.
    fn is_projected(&self) -> bool {
        let cites_projection = self.cited_wkt().is_some_and(|wkt| wkt.contains("PROJC"));
        self.code(MODEL) == Some(MODEL_PROJECTED)
            || self.code(PROJECTED).is_some()
            || (self.code(MODEL).is_none() && (cites_projection || self.code(METHOD).is_some()))
    }

    fn is_geographic(&self) -> bool {
        !self.is_projected() && (self.code(MODEL) == Some(MODEL_GEOGRAPHIC) || self.code(GEOGRAPHIC).is_some())
    }

    pub(super) fn epsg_code(&self) -> Option<u16> {
        self.code(if self.is_geographic() { GEOGRAPHIC } else { PROJECTED })
    }

    pub(super) fn cited_wkt(&self) -> Option<&str> {
        let mut citations = [PROJECTED_CITATION, GEOGRAPHIC_CITATION].into_iter().filter_map(|key| self.citation(key));
        citations.find_map(|citation| citation.strip_prefix(WKT_PREFIX))
    }

    /// The unit of the coordinates, if the keys state one.
    pub(super) fn stated_unit(&self) -> Option<Unit> {
        if self.is_geographic() {
            return self.angular_unit();
        }
        let size = || self.number(LINEAR_UNIT_SIZE).filter(|metres| metres.is_normal() && *metres > 0.0);
        match self.code(LINEAR_UNIT) {
            Some(code) => Some(metres_in_code(code).or_else(size).map_or(Unit::Unknown, Unit::Metres)),
            None => size().map(Unit::Metres),
        }
    }

    fn angular_unit(&self) -> Option<Unit> {
        let radians = self.number(ANGULAR_UNIT_SIZE).filter(|radians| radians.is_normal() && *radians > 0.0);
        let size = radians.map(f64::to_degrees);
        match self.code(ANGULAR_UNIT) {
            Some(code) => Some(degrees_in_code(code).or(size).map_or(Unit::Unknown, Unit::degrees)),
            None => size.map(Unit::degrees),
        }
    }

    /// For keys that state no unit.
    fn implied_unit(&self) -> Unit {
        let cited = self.cited("LUnits").or_else(|| self.cited("Units"));
        let is_user_defined = self.entry(LINEAR_UNIT, IN_ENTRY).is_some_and(|entry| entry.value == USER_DEFINED);
        match cited.and_then(metres_in) {
            Some(metres) => Unit::Metres(metres),
            None if cited.is_some() || is_user_defined || self.code(PROJECTED).is_some() => Unit::Unknown,
            None => Unit::Unstated,
        }
    }

    /// The key for the unit counts before the code of the vertical CRS, since files in feet often name NAVD88 in metres.
    pub(super) fn vertical_unit(&self) -> Option<VerticalUnit> {
        let stated = self.code(VERTICAL_UNIT).map(VerticalUnit::of_unit_code);
        stated.or_else(|| self.code(VERTICAL).map(VerticalUnit::of_crs_code))
    }

    /// The CRS as the keys spell it out, part by part.
    pub(super) fn describe(&self) -> Option<Description> {
        let name = self.name();
        let datum = self.datum();
        if self.is_geographic() {
            let unit = self.stated_unit().unwrap_or(Unit::DEGREE);
            return Some(Description { name, unit, method: Method::Geographic, parameters: Parameters::new(), datum });
        }
        let unit = self.stated_unit().or_else(|| self.is_projected().then(|| self.implied_unit()))?;
        // The code of a UTM conversion is its zone, plus 16000 in the north and 16100 in the south.
        let utm =
            |zone, hemisphere| (Method::Known(&TRANSVERSE_MERCATOR), utm_parameters(zone, hemisphere, unit.size()));
        let (method, parameters) = match self.code(CONVERSION) {
            Some(conversion @ 16001..=16060) => utm(conversion - 16000, Hemisphere::North),
            Some(conversion @ 16101..=16160) => utm(conversion - 16100, Hemisphere::South),
            _ => (self.method(), self.parameters()),
        };
        Some(Description { name, unit, method, parameters, datum })
    }

    fn name(&self) -> String {
        let projected = self.citation(PROJECTED_CITATION).filter(|name| !name.starts_with(WKT_PREFIX));
        let citation = projected.or(self.citation(CITATION)).and_then(|citation| citation.split(['|', '\n']).next());
        match (citation, self.epsg_code()) {
            (Some(name), _) => name.trim_start_matches("PCS Name = ").to_owned(),
            (None, Some(code)) => format!("EPSG:{code}"),
            (None, None) => "an unnamed CRS".to_owned(),
        }
    }

    fn method(&self) -> Method {
        match self.code(METHOD) {
            // Programs disagree on whether the angles of a projection are then in degrees.
            Some(_) if self.angular_unit().is_some_and(|unit| unit != Unit::DEGREE) => Method::Local,
            Some(code) => Method::of_geotiff_code(code),
            // A conversion that only has a code is a national grid or a zone of one.
            None if self.code(CONVERSION).is_some() || !self.is_projected() => Method::Local,
            None => Method::Unknown,
        }
    }

    fn parameters(&self) -> Parameters {
        let value = |parameter: Parameter| parameter.geotiff_keys().iter().find_map(|&key| self.number(key));
        Parameter::ALL.into_iter().filter_map(|parameter| Some((parameter, value(parameter)?))).collect()
    }

    /// The shift in the keys counts only for a datum that has no code, as in GDAL.
    fn datum(&self) -> Option<Datum> {
        if let Some(datum) = self.code(GEOGRAPHIC).and_then(epsg::datum_of) {
            return Some(datum);
        }
        let is_in_degrees = self.angular_unit().is_none_or(|unit| unit == Unit::DEGREE);
        let meridian = self.number(MERIDIAN);
        if let Some(datum) = self.code(DATUM).and_then(registry::datum) {
            let prime_meridian = meridian.filter(|_| is_in_degrees).unwrap_or(datum.prime_meridian);
            return Some(Datum { prime_meridian, ..datum });
        }
        let prime_meridian = match meridian {
            Some(longitude) if is_in_degrees || longitude == 0.0 => longitude,
            None if self.code(MERIDIAN_CODE).is_none_or(|code| code == GREENWICH) => 0.0,
            _ => return None,
        };
        Some(Datum {
            name: self.cited("Datum").unwrap_or("unknown").to_owned(),
            epsg: None,
            ellipsoid: self.ellipsoid()?,
            prime_meridian,
            shift: self.numbers(SHIFT).map(|shift| shift.iter().map(f64::to_string).collect::<Vec<_>>().join(",")),
        })
    }

    fn ellipsoid(&self) -> Option<Ellipsoid> {
        match self.code(ELLIPSOID) {
            Some(7019) => return Some(Ellipsoid::GRS_80),
            Some(7030) => return Some(Ellipsoid::WGS_84),
            _ => {}
        }
        let radius = self.number(RADIUS)?;
        if let Some(inverse_flattening) = self.number(INVERSE_FLATTENING) {
            return Some(Ellipsoid { radius, inverse_flattening });
        }
        let inverse = radius / (radius - self.number(POLAR_RADIUS)?);
        Some(Ellipsoid { radius, inverse_flattening: if inverse.is_finite() { inverse } else { 0.0 } })
    }
}
