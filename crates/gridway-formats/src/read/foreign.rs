//! Formats that are not read, each with its name and with the way to a file that is.

use crate::base::command::quoted;
use crate::base::fault::Fault;
use crate::base::message::Message;
use crate::fault;
use crate::files::source::Source;
use crate::geo::commands::{ShapeCrs, burn_into_map, burn_on_grid, gather_shapes};
use crate::geo::frame::Frame;
use crate::geo::quantity::Quantity;

/// Prints the first grid of whole numbers in the first level, a row to a line.
const LDTK_FILTER: &str = "first(.. | select(.__type? == \"IntGrid\")) | .__cWid as $width | .intGridCsv \
    | range(0; length; $width) as $start | .[$start:$start + $width] | @csv";
/// The same for the first layer of tiles.
const TILED_FILTER: &str = "first(.. | select(.type? == \"tilelayer\")) | .width as $width | .data \
    | range(0; length; $width) as $start | .[$start:$start + $width] | @csv";

#[derive(Clone, Copy)]
pub(super) struct Foreign {
    name: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Raster,
    /// A file that may hold several rasters.
    Variables,
    Vector(Shapes),
    GeoJson,
    /// A game's level, which `jq` turns into a table by this filter.
    JsonLevel(&'static str),
    TiledLevel,
    /// With what to do about it.
    Other(&'static str),
}

/// What the start of a vector file tells of it.
#[derive(Clone, Copy)]
struct Shapes {
    crs: ShapeCrs,
    /// Whether it is sure to hold lines or areas, and no points.
    has_no_points: bool,
    /// The layers of points and of lines, for a format whose other layers repeat them.
    point_layers: &'static str,
    line_layers: &'static str,
}

const ANY_SHAPES: Shapes = Shapes { crs: ShapeCrs::Own, has_no_points: false, point_layers: "", line_layers: "" };
const DRAWING: Kind = Kind::Vector(Shapes { crs: ShapeCrs::OfTheMap, ..ANY_SHAPES });

const SIGNATURES: &[(&[u8], &str, Kind)] = &[
    (b"\x89HDF", "HDF5 or netCDF-4", Kind::Variables),
    (b"CDF\x01", "netCDF", Kind::Variables),
    (b"CDF\x02", "netCDF", Kind::Variables),
    (b"GRIB", "GRIB", Kind::Raster),
    (b"EHFA_HEADER", "Erdas Imagine", Kind::Raster),
    (b"\0\0\0\x0cjP", "JPEG 2000", Kind::Raster),
    (b"<VRTDataset", "a GDAL VRT", Kind::Raster),
    (b"fgb\x03", "FlatGeobuf", Kind::Vector(ANY_SHAPES)),
    (b"AutoCAD Binary DXF", "a binary DXF drawing", Kind::Other("save it as DXF in text")),
    (b"AC10", "a DWG drawing", Kind::Other("save it as DXF")),
    (b"PK\x03\x04", "a zip archive, workbook or .npz", Kind::Other("unpack it, or save it as CSV or .npy")),
    (b"\x1f\x8b", "gzip", Kind::Other("unpack it")),
    (b"%PDF", "PDF", Kind::Other("save the page as PNG")),
];

/// What the start of a file in XML has. The first that it has counts.
const XML_MARKS: &[(&str, &str, Kind)] = &[
    ("<kml", "KML", Kind::Vector(ANY_SHAPES)),
    ("<gpx", "GPX", Kind::Vector(Shapes { point_layers: " waypoints", line_layers: " tracks routes", ..ANY_SHAPES })),
    (
        "<osm",
        "OpenStreetMap data",
        Kind::Vector(Shapes { point_layers: " points", line_layers: " lines", ..ANY_SHAPES }),
    ),
    ("opengis.net/gml", "GML", Kind::Vector(ANY_SHAPES)),
    (" tilewidth=", "a Tiled level", Kind::TiledLevel),
    ("<svg", "an SVG drawing", Kind::Other("save it as PNG")),
];

/// The same for JSON.
const JSON_MARKS: &[(&str, &str, Kind)] = &[
    ("\"FeatureCollection\"", "GeoJSON", Kind::GeoJson),
    ("\"Topology\"", "TopoJSON", DRAWING),
    ("\"coordinates\"", "GeoJSON", Kind::GeoJson),
    ("\"esriGeometry", "ESRI's JSON", Kind::Vector(ANY_SHAPES)),
    ("\"LDtk Project JSON\"", "an LDtk level", Kind::JsonLevel(LDTK_FILTER)),
    ("\"defaultGridSize\"", "an LDtk level", Kind::JsonLevel(LDTK_FILTER)),
    ("\"layerInstances\"", "an LDtk level", Kind::JsonLevel(LDTK_FILTER)),
    ("\"compressionlevel\"", "a Tiled level", Kind::JsonLevel(TILED_FILTER)),
    ("\"tilelayer\"", "a Tiled level", Kind::JsonLevel(TILED_FILTER)),
    ("\"tilewidth\"", "a Tiled level", Kind::JsonLevel(TILED_FILTER)),
];

impl Foreign {
    /// By the first bytes.
    pub fn by_signature(source: &Source<'_>) -> Option<Self> {
        let head = &source.head[..];
        if head.starts_with(b"\0\0\x27\x0a") {
            return Some(Self { name: "a shapefile", kind: Kind::Vector(shapes_of_shapefile(source)) });
        }
        if head.starts_with(b"SQLite format") {
            // A GeoPackage lists its tables near its start, each with the kind of its content.
            let has_shapes = contains(head, "features") || !contains(head, "gpkg_contents");
            let kind = if has_shapes { Kind::Vector(ANY_SHAPES) } else { Kind::Raster };
            return Some(Self { name: "a GeoPackage or SQLite", kind });
        }
        if head.starts_with(b"PK\x03\x04") && source.extension() == "kmz" {
            return Some(Self { name: "KMZ", kind: Kind::Vector(ANY_SHAPES) });
        }
        let &(_, name, kind) = SIGNATURES.iter().find(|(signature, ..)| head.starts_with(signature))?;
        Some(Self { name, kind })
    }

    /// By the first lines of a text.
    pub fn by_text(lines: &[String]) -> Option<Self> {
        let marks = match lines.first()?.bytes().next()? {
            b'<' => XML_MARKS,
            b'{' => JSON_MARKS,
            b'0' | b'9' if is_dxf(lines) => return Some(Self { name: "a DXF drawing", kind: DRAWING }),
            _ => return None,
        };
        let &(_, name, kind) = marks.iter().find(|(mark, ..)| lines.iter().any(|line| line.contains(mark)))?;
        Some(Self { name, kind })
    }

    /// Places are read from GeoJSON, although maps are not.
    pub fn is_geojson(self) -> bool {
        matches!(self.kind, Kind::GeoJson)
    }

    /// For a file that was given as a map or as a raster.
    pub fn refused_as_raster(self) -> Fault {
        let name = self.name;
        let vector = |layers| {
            fault!("this is {name}, a vector format with no cells; to make its shapes the open cells of a map: ")
                .then(burn_into_map(layers))
        };
        let level = || fault!("this is {name}, which is not read; export its tiles as a table, which needs a legend: ");
        match self.kind {
            Kind::Raster => {
                fault!("this is {name}, which is not read; convert it: gdal_translate").files("-converted.tif")
            }
            Kind::Variables => {
                fault!("this is {name}, which is not read; convert it: gdal_translate -sds").files("-converted.tif")
            }
            Kind::Vector(shapes) => vector(shapes.line_layers),
            Kind::GeoJson => vector(""),
            Kind::JsonLevel(filter) => {
                let command = Message::from(format!("jq -r {} ", quoted(filter)));
                level().then(command.input().text(" > ").output("-tiles.csv"))
            }
            Kind::TiledLevel => level().text("tiled --export-map csv").files("-tiles.csv"),
            Kind::Other(mend) => fault!("this is {name}, which is not read; {mend}"),
        }
    }

    /// For a file that was given as places on a map.
    pub fn refused_as_places(self, map: &Frame, quantity: Quantity) -> Fault {
        let Kind::Vector(shapes) = self.kind else { return self.refused_as_raster() };
        let fault = fault!("this is {}, a vector format that is not read; ", self.name);
        if shapes.has_no_points
            && let Some(burn) = burn_on_grid(map, shapes.crs, quantity)
        {
            return fault.text("burn it into a raster: ").then(burn);
        }
        fault.text("convert it to GeoJSON: ").then(gather_shapes(map, shapes.crs, shapes.point_layers))
    }
}

fn shapes_of_shapefile(source: &Source<'_>) -> Shapes {
    // The last digit of the type is 3 for lines and 5 for areas, and its tens tell of heights and measures.
    let has_no_points = source.head.get(32).is_some_and(|shape_type| matches!(shape_type % 10, 3 | 5));
    let has_beside = |extension: &str| {
        source.origin.path.as_ref().is_some_and(|path| source.origin.store.contains(&path.with_extension(extension)))
    };
    let crs = if has_beside("prj") || has_beside("PRJ") { ShapeCrs::Own } else { ShapeCrs::OfTheMap };
    Shapes { crs, has_no_points, ..ANY_SHAPES }
}

/// A DXF file has a code and a value on alternate lines, and starts a section behind any comments.
fn is_dxf(lines: &[String]) -> bool {
    let mut pairs = lines.as_chunks().0.iter();
    pairs.find(|[code, _]| code != "999").is_some_and(|[code, value]| code == "0" && value == "SECTION")
}

fn contains(bytes: &[u8], text: &str) -> bool {
    memchr::memmem::find(bytes, text.as_bytes()).is_some()
}
