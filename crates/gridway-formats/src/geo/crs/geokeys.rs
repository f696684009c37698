//! The keys in which a GeoTIFF holds its CRS.

use std::collections::BTreeMap;

use crate::geo::crs::description::{Datum, Description, Ellipsoid};
use crate::geo::crs::projection::{PROJECTIONS, Parameter, TRANSVERSE_MERCATOR};
use crate::geo::crs::unit::Unit;
use crate::geo::crs::vertical::VerticalUnit;
use crate::geo::crs::wkt;

// The keys.
const MODEL: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const CITATION: u16 = 1026;
const GEOGRAPHIC: u16 = 2048;
const DATUM: u16 = 2050;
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
const UNDEFINED: u16 = 0;
const USER_DEFINED: u16 = 32767;

/// How ArcGIS and GDAL put WKT into a citation.
const WKT_PREFIX: &str = "ESRI PE String = ";
/// The length of a citation must fit into 16 bits.
const MOST_WKT_BYTES: usize = 60_000;

/// The content of the three tags that hold the keys.
#[derive(Debug, Clone, Default)]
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
        match unit {
            Unit::Degrees => Self::new(MODEL_GEOGRAPHIC, Entry::code(GEOGRAPHIC, code)),
            Unit::Metres(_) => Self::new(MODEL_PROJECTED, Entry::code(PROJECTED, code)),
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

    fn is_projected(&self) -> bool {
        self.code(MODEL) == Some(MODEL_PROJECTED) || self.code(PROJECTED).is_some()
    }

    fn is_geographic(&self) -> bool {
        !self.is_projected() && (self.code(MODEL) == Some(MODEL_GEOGRAPHIC) || self.code(GEOGRAPHIC).is_some())
    }

    pub(super) fn epsg_code(&self) -> Option<u16> {
        self.code(if self.is_geographic() { GEOGRAPHIC } else { PROJECTED })
    }

    pub(super) fn cited_wkt(&self) -> Option<&str> {
        self.citation(PROJECTED_CITATION)?.strip_prefix(WKT_PREFIX)
    }

    /// The unit, if the keys state one.
    pub(super) fn unit(&self) -> Option<Unit> {
        if self.is_geographic() {
            return Some(Unit::Degrees);
        }
        match self.code(LINEAR_UNIT) {
            Some(9001) => Some(Unit::METRE),
            Some(9002) => Some(Unit::FOOT),
            Some(9003) => Some(Unit::US_SURVEY_FOOT),
            Some(9036) => Some(Unit::KILOMETRE),
            _ => self.number(LINEAR_UNIT_SIZE).filter(|&metres| metres > 0.0).map(Unit::Metres),
        }
    }

    /// The key for the unit counts before the code of the vertical CRS, since files in feet often name NAVD88 in metres.
    pub(super) fn vertical_unit(&self) -> Option<VerticalUnit> {
        let stated = self.code(VERTICAL_UNIT).map(VerticalUnit::of_unit_code);
        stated.or_else(|| self.code(VERTICAL).map(VerticalUnit::of_crs_code))
    }

    /// The CRS as the keys spell it out, part by part.
    pub(super) fn describe(&self) -> Option<Description> {
        let unit = self.unit().or(self.is_projected().then_some(Unit::METRE))?;
        let (projection, parameters) = match (self.code(CONVERSION), unit) {
            (Some(conversion @ (16001..=16060 | 16101..=16160)), Unit::Metres(metres)) => {
                (Some(&TRANSVERSE_MERCATOR), utm_parameters(conversion, metres))
            }
            _ => (PROJECTIONS.iter().find(|known| Some(known.geotiff_code) == self.code(METHOD)), self.parameters()),
        };
        Some(Description { name: self.name().to_owned(), unit, projection, parameters, datum: self.datum() })
    }

    fn name(&self) -> &str {
        let projected = self.citation(PROJECTED_CITATION).filter(|name| !name.starts_with(WKT_PREFIX));
        let first_part = projected.or(self.citation(CITATION)).and_then(|citation| citation.split('|').next());
        first_part.unwrap_or("an unnamed CRS").trim_start_matches("PCS Name = ")
    }

    fn parameters(&self) -> BTreeMap<Parameter, f64> {
        let value = |parameter: Parameter| parameter.geotiff_keys().iter().find_map(|&key| self.number(key));
        Parameter::ALL.into_iter().filter_map(|parameter| Some((parameter, value(parameter)?))).collect()
    }

    fn datum(&self) -> Option<Datum> {
        // The EPSG code of a datum is 2000 above that of its geographic CRS.
        let geographic = self.code(GEOGRAPHIC).or(self.code(DATUM).map(|datum| datum.wrapping_sub(2000)));
        let shift = self.numbers(SHIFT).map(|shift| shift.iter().map(f64::to_string).collect::<Vec<_>>().join(","));
        if let Some(known) = geographic.and_then(wkt::datum_of_epsg) {
            return Some(Datum { shift: shift.or(known.shift), ..known });
        }
        let ellipsoid = self.ellipsoid()?;
        let from_greenwich = self.number(MERIDIAN).is_none_or(|longitude| longitude == 0.0);
        from_greenwich.then(|| Datum { name: "unknown".to_owned(), ellipsoid, shift })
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

/// The code of a UTM conversion is its zone, plus 16000 in the north and 16100 in the south.
fn utm_parameters(conversion: u16, metres_in_unit: f64) -> BTreeMap<Parameter, f64> {
    let zone = f64::from(conversion % 100);
    let false_northing = if conversion > 16100 { 1e7 } else { 0.0 };
    BTreeMap::from([
        (Parameter::OriginLatitude, 0.0),
        (Parameter::CentralMeridian, zone * 6.0 - 183.0),
        (Parameter::ScaleFactor, 0.9996),
        (Parameter::FalseEasting, 5e5 / metres_in_unit),
        (Parameter::FalseNorthing, false_northing / metres_in_unit),
    ])
}
