//! The formats of maps, and telling them apart.

use std::fmt;
use std::str::FromStr;

use gridway::{Charge, Moves, Rules};

use crate::error::Error;
use crate::fault;
use crate::fault::Result;
use crate::legend::Legend;
use crate::message::Mention;
use crate::message::excerpt;
use crate::source::Source;
use crate::table::is_missing;

/// A format that maps are read from. It prints as, and parses from, its short name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `text`: a map drawn in characters.
    Text,
    /// `geotiff`, with or without a georeference.
    GeoTiff,
    /// `asc`: an ESRI ASCII grid.
    EsriAscii,
    /// `npy`: a NumPy array.
    Npy,
    /// `csv`: a table of numbers.
    Csv,
    /// `image`: PNG, PGM or JPEG.
    Image,
    /// `ros`: the YAML file of a ROS map.
    Ros,
    /// `movingai`: a `.map` of the MovingAI benchmarks.
    MovingAi,
}

const NAMES: [(Format, &[&str]); 8] = [
    (Format::Text, &["text", "txt"]),
    (Format::GeoTiff, &["geotiff", "tif", "tiff"]),
    (Format::EsriAscii, &["asc", "ascii", "esri"]),
    (Format::Npy, &["npy"]),
    (Format::Csv, &["csv", "tsv"]),
    (Format::Image, &["image", "png", "pgm", "jpeg", "jpg", "pbm", "ppm"]),
    (Format::Ros, &["ros", "yaml", "yml"]),
    (Format::MovingAi, &["movingai", "map"]),
];

const CONVERT: &str = "convert it: gdal_translate -of GTiff IN OUT.tif";

/// Formats that are known by their first bytes and are not read.
const FOREIGN: [(&[u8], &str, &str); 12] = [
    (b"\x89HDF", "HDF5 or netCDF-4", CONVERT),
    (b"CDF\x01", "netCDF", CONVERT),
    (b"CDF\x02", "netCDF", CONVERT),
    (b"GRIB", "GRIB", CONVERT),
    (b"EHFA_HEADER", "Erdas Imagine", CONVERT),
    (b"SQLite format", "GeoPackage or SQLite", CONVERT),
    (b"\0\0\0\x0cjP", "JPEG 2000", CONVERT),
    (b"<VRTDataset", "a GDAL VRT", CONVERT),
    (b"\0\0\x27\x0a", "a shapefile", "burn it into a raster with gdal_rasterize, or give points as GeoJSON"),
    (b"PK\x03\x04", "a zip archive, workbook or .npz", "unpack it, or save it as CSV or .npy"),
    (b"\x1f\x8b", "gzip", "unpack it"),
    (b"%PDF", "PDF", "save the page as PNG"),
];

impl Format {
    /// How one moves on a map of this format unless told otherwise.
    pub fn rules(self) -> Rules {
        match self {
            Self::Text => Rules::new(),
            Self::Image | Self::Ros | Self::MovingAi => Rules::new().moves(Moves::Eight),
            _ => Rules::new().moves(Moves::Eight).charge(Charge::Mean),
        }
    }

    /// The format of a file. Its content decides; the extension only breaks ties and exposes damage.
    pub(crate) fn detect(source: &Source<'_>, legend: &Legend) -> Result<Self> {
        let (lines, extension) = (source.first_lines(), source.extension());
        if let Some(format) = Self::by_signature(&source.head)?.or_else(|| Self::by_header(&lines)) {
            return Ok(format);
        }
        match extension.parse() {
            _ if source.head.is_empty() => Err(fault!("the file is empty")),
            Ok(format @ (Self::GeoTiff | Self::Npy | Self::Image)) => {
                Err(fault!("the name says {format}, but the content is not that; if it is sound, name its ")
                    .mention(Mention::of("format")))
            }
            Ok(format @ (Self::EsriAscii | Self::Ros)) => Ok(format),
            _ if lines.is_empty() && source.head.contains(&0) => {
                Err(fault!("this is neither text nor a format that Gridway reads; if it is a raster, {CONVERT}"))
            }
            named if is_numeric(&lines, matches!(named, Ok(Self::Csv)), legend) => Ok(Self::Csv),
            _ => Ok(Self::Text),
        }
    }

    pub(crate) fn by_signature(head: &[u8]) -> Result<Option<Self>> {
        Ok(Some(match head {
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::GeoTiff,
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Self::Npy,
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => Self::Image,
            [b'P', b'1'..=b'6', space, ..] if space.is_ascii_whitespace() => Self::Image,
            _ => {
                let foreign = FOREIGN.iter().find(|(start, ..)| head.starts_with(start));
                return foreign
                    .map_or(Ok(None), |(_, name, mend)| Err(fault!("this is {name}, which is not read; {mend}")));
            }
        }))
    }

    pub(crate) fn by_header(lines: &[String]) -> Option<Self> {
        let has = |word: &str, within: usize| {
            let first_word =
                |line: &String| line.split([' ', '\t', ':']).next().is_some_and(|w| w.eq_ignore_ascii_case(word));
            lines.iter().take(within).any(first_word)
        };
        if has("ncols", 8) && has("nrows", 8) {
            Some(Self::EsriAscii)
        } else if has("height", 3) && has("width", 3) && has("map", 4) {
            Some(Self::MovingAi)
        } else {
            (has("image", 40) && has("resolution", 40)).then_some(Self::Ros)
        }
    }
}

/// Whether lines are a table of numbers, and not a map drawn in characters.
fn is_numeric(lines: &[String], named_csv: bool, legend: &Legend) -> bool {
    fn words(line: &str) -> impl Iterator<Item = &str> {
        line.split([',', ';', '\t', ' ', '|']).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
    }
    let all: Vec<&str> = lines.iter().flat_map(|line| words(line)).collect();
    if all.iter().all(|word| word.chars().count() == 1) {
        let mut symbols = all.iter().filter_map(|word| word.chars().next());
        return if named_csv {
            symbols.all(|symbol| symbol.is_ascii_digit() || legend.symbol(symbol).is_none())
                && all.iter().any(|word| word.parse::<u8>().is_ok())
        } else {
            all.contains(&"0") && legend.symbol('0').is_none() && symbols.all(|symbol| symbol.is_ascii_digit())
        };
    }
    let numbers = all.iter().filter(|word| word.parse::<f64>().is_ok() || is_missing(word)).count();
    let last_is_numbers = lines.last().is_some_and(|line| words(line).all(|word| word.parse::<f64>().is_ok()));
    let separated = lines.last().is_some_and(|line| words(line).count() > 1);
    if named_csv {
        numbers > 0
    } else {
        separated && (numbers * 4 > all.len() * 3 || last_is_numbers && lines.len() > 1)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES.iter().find(|(format, _)| format == self).expect("every format has a name").1[0])
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = NAMES.iter().find(|(_, names)| names.contains(&name.to_lowercase().as_str()));
        let all = || NAMES.map(|(_, names)| names[0]).join(", ");
        known
            .map(|&(format, _)| format)
            .ok_or_else(|| fault!("{} is not one of the formats {}", excerpt(name), all()).into())
    }
}
