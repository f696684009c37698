//! Rasters that GDAL's commands write are read as GDAL reads them, or refused by name.
#![allow(clippy::explicit_write, reason = "the test runner would swallow the counts from `eprintln!`")]

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;
use std::process::Command;

use gridway_formats::{Raster, Reader};

use crate::gdal::has_gdal;

const ROWS: usize = 19;
const COLS: usize = 21;

const WORLD_FILE: &str = "30\n0\n0\n-30\n400015\n3000015\n";
const ELSEWHERE: &str = "<SRS>EPSG:32614</SRS><GeoTransform>7e5, 2, 0, 9e5, 0, -2</GeoTransform>";
const TILES: &str = "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16";
const NO_GEOREFERENCE: &str = "-co PROFILE=BASELINE --config GDAL_PAM_ENABLED NO";
const OUTER_MASK: &str = "-mask 2 --config GDAL_TIFF_INTERNAL_MASK NO";
const INNER_MASK: &str = "-mask 2 --config GDAL_TIFF_INTERNAL_MASK YES";

// The bands of the source.
const VALUES: &str = "-b 1";
const WITH_ALPHA: &str = "-b 1 -b 2 -colorinterp gray,alpha";
const COLOURS: &str = "-b 1 -b 3 -b 1 -colorinterp red,green,blue";
const COLOURS_WITH_ALPHA: &str = "-b 1 -b 3 -b 1 -b 2 -colorinterp red,green,blue,alpha";
const SMALL_VALUES: &str = "-b 3";
const NEAR_NODATA: &str = "-b 4";

/// A file that `gdal_translate` makes of the source, with more files put beside it.
#[derive(Debug, Default)]
struct Case {
    name: &'static str,
    options: String,
    sidecars: Vec<(String, String)>,
    /// From 1, where the file has several.
    band: Option<usize>,
    /// A word of the error, if the file is to be refused.
    refusal: Option<&'static str>,
}

impl Case {
    fn new(name: &'static str, bands: &str, options: &str) -> Self {
        Self { name, options: format!("{bands} {options}"), ..Self::default() }
    }

    fn beside(mut self, name: &str, text: &str) -> Self {
        self.sidecars.push((name.to_owned(), text.to_owned()));
        self
    }

    fn aux(self, elements: &str) -> Self {
        let name = format!("{}.aux.xml", self.name);
        self.beside(&name, &format!("<PAMDataset>{elements}</PAMDataset>"))
    }

    fn band(self, band: usize) -> Self {
        Self { band: Some(band), ..self }
    }

    fn refused(self, word: &'static str) -> Self {
        Self { refusal: Some(word), ..self }
    }
}

fn tiff(options: &str) -> Case {
    Case::new("m.tif", VALUES, options)
}

fn first_band(elements: &str) -> String {
    format!("<PAMRasterBand band=\"1\">{elements}</PAMRasterBand>")
}

fn nodata(value: &str) -> String {
    first_band(&format!("<NoDataValue>{value}</NoDataValue>"))
}

fn encodings() -> Vec<Case> {
    let types = ["Byte", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Float32", "Float64"];
    let codecs = ["NONE", "DEFLATE -co PREDICTOR=2", "LZW", "ZSTD -co PREDICTOR=2", "PACKBITS"];
    let layouts = ["", TILES, "-co ENDIANNESS=BIG -co BLOCKYSIZE=4", "-co BIGTIFF=YES"];
    let mut cases = Vec::new();
    for turn in 0..2 * types.len() {
        let kind = types[turn % types.len()];
        let codec = codecs[turn % codecs.len()];
        let layout = layouts[turn % layouts.len()];
        cases.push(tiff(&format!("-ot {kind} -a_nodata 8 -co COMPRESS={codec} {layout}")));
    }
    cases.extend([
        tiff("-ot Float32 -co COMPRESS=LZW -co PREDICTOR=3"),
        tiff("-ot Float32 -co NBITS=16 -a_nodata 8"),
        tiff("-ot UInt16 -co NBITS=11 -a_nodata 8"),
        tiff("-ot Int16 -a_scale 0.25 -a_offset 3 -a_nodata 8"),
        tiff("-ot Float32 -of COG -a_nodata nan"),
        tiff("-ot Byte -mo AREA_OR_POINT=Point -co PHOTOMETRIC=MINISWHITE"),
        Case::new("m.tif", "-b 2", &format!("-ot Byte -co SPARSE_OK=YES -a_offset 2 {TILES}")),
        Case::new("m.tif", "-b 2", &format!("-ot Float32 -co SPARSE_OK=YES -a_nodata 0 {TILES}")),
        Case::new("m.tif", COLOURS, "-ot Int16 -co INTERLEAVE=BAND").band(2),
        tiff("-ot Byte -co COMPRESS=JPEG").refused("JPEG"),
        tiff("-ot Byte -co COMPRESS=LZMA").refused("LZMA"),
        tiff("-ot CFloat32").refused("complex"),
        tiff("-ot Byte -gcp 0 0 1 1 -gcp 9 0 5 1 -gcp 0 9 1 5").refused("control points"),
        Case::new("m.img", VALUES, "-ot Byte -of HFA").refused("Erdas"),
    ]);
    cases
}

fn nodata_and_masks() -> Vec<Case> {
    let mut cases = Vec::new();
    for kind in ["Float32", "Float64"] {
        for value in ["-9999", "-3.4e38", "-3.4028234663852886e38", "-1e38"] {
            cases.push(Case::new("m.tif", NEAR_NODATA, &format!("-ot {kind}")).aux(&nodata(value)));
        }
    }
    let exact = "<NoDataValue le_hex_equiv=\"0000000000002040\">9</NoDataValue>";
    cases.extend([
        Case::new("m.tif", NEAR_NODATA, "-ot Float32 -a_nodata -3.4e38"),
        tiff("-ot Byte -a_nodata 8").aux(&nodata("15")),
        tiff("-ot Byte").aux(&nodata("-248")),
        tiff("-ot Float32").aux(&first_band(exact)),
        tiff("-ot Int16 -a_nodata 8 -a_scale 2 -a_offset 1 -co PROFILE=BASELINE"),
        tiff(&format!("-ot Float32 {OUTER_MASK}")),
        tiff(&format!("-ot Int16 {INNER_MASK} {TILES}")),
        tiff("-ot Byte").beside("m.tif.msk", "no mask"),
        Case::new("m.tif", COLOURS, &format!("-ot Byte {OUTER_MASK}")).band(2),
        Case::new("m.tif", "-b 1 -b 3", "-ot Byte")
            .aux("<Metadata><MDI key=\"NODATA_VALUES\">8 1</MDI></Metadata>")
            .band(1),
        Case::new("m.tif", WITH_ALPHA, "-ot Byte"),
        Case::new("m.tif", WITH_ALPHA, "-ot UInt16 -co INTERLEAVE=BAND"),
        Case::new("m.tif", WITH_ALPHA, "-ot Float32"),
        Case::new("m.tif", WITH_ALPHA, "-ot Byte -a_nodata 8"),
        Case::new("m.tif", COLOURS_WITH_ALPHA, "-ot Byte").band(2),
    ]);
    cases
}

fn georeferences() -> Vec<Case> {
    let bare = || tiff(&format!("-ot Byte {NO_GEOREFERENCE}"));
    vec![
        tiff("-ot Byte").aux(ELSEWHERE),
        tiff("-ot Byte").beside("m.tfw", WORLD_FILE),
        bare().beside("m.tfw", WORLD_FILE).aux(ELSEWHERE),
        bare().beside("m.tifw", WORLD_FILE).beside("m.wld", "1\n0\n0\n-1\n5\n5\n"),
        bare().beside("m.Tfw", WORLD_FILE),
        Case { name: "m.tiff", ..bare() }.beside("m.tiffw", WORLD_FILE),
        tiff("-ot Byte").aux("<GeoTransform>1, 8, 6, 2, 6, -8</GeoTransform>"),
        tiff("-ot Byte").aux("<GeoTransform>1, 8"),
    ]
}

fn other_formats() -> Vec<Case> {
    let rescaled = first_band("<NoDataValue>15</NoDataValue><Scale>2</Scale>");
    vec![
        Case::new("m.asc", VALUES, "-ot Int16 -a_nodata 8 -a_scale 0.5"),
        Case::new("m.asc", NEAR_NODATA, "-ot Float32 -a_nodata -9999"),
        Case::new("m.asc", VALUES, &format!("-ot Byte {OUTER_MASK}")),
        Case::new("m.asc", VALUES, "-ot Byte -a_nodata 8").aux(&format!("{ELSEWHERE}{rescaled}")),
        Case::new("m.png", VALUES, "-ot UInt16 -scale 0 100 0 60000"),
        Case::new("m.png", WITH_ALPHA, "-ot UInt16"),
        Case::new("m.png", SMALL_VALUES, "-ot Byte -co NBITS=2 -a_nodata 1"),
        Case::new("m.png", "-b 5", "-ot Byte -co NBITS=4 -a_nodata 1"),
        Case::new("m.png", COLOURS_WITH_ALPHA, "-ot Byte").band(2),
        Case::new("m.png", VALUES, &format!("-ot Byte {OUTER_MASK}")),
        Case::new("m.png", VALUES, "-ot Byte").aux(&rescaled).beside("m.pngw", WORLD_FILE),
        Case::new("m.png", VALUES, "-ot Byte -a_nodata 8")
            .aux(&format!("{ELSEWHERE}{rescaled}"))
            .beside("m.pgw", WORLD_FILE),
        Case::new("m.pgm", VALUES, "-ot UInt16 -scale 0 100 0 1000 -co MAXVAL=1000 -a_nodata 80"),
        Case::new("m.pgm", VALUES, "-ot Byte -co MAXVAL=200").beside("m.wld", WORLD_FILE),
        Case::new("m.jpg", VALUES, "-ot Byte -mask 2").beside("m.jgw", WORLD_FILE),
        Case::new("m.jpeg", VALUES, "-ot Byte --config GDAL_PAM_ENABLED NO").beside("m.jpegw", WORLD_FILE),
        Case::new("m.bmp", VALUES, "-ot Byte -a_nodata 8").beside("m.bpw", WORLD_FILE),
        Case::new("m.bmp", "-b 5", "-ot Byte").refused("palette"),
    ]
}

/// Writes `source.vrt`, whose bands are those that the constants above name. The fifth has a palette.
fn write_source(folder: &Path) {
    let near_nodata = [-9999.0, -9999.002, -9999.02, -3.4e38, f64::from(f32::MIN), -3e38, -1.1e38, -1e30, 5.5];
    let bands: [&dyn Fn(usize, usize) -> f64; 5] = [
        &|row, col| ((7 * row + 3 * col) % 100 + 1) as f64,
        &|row, col| if row < 16 && col < 16 { 0.0 } else { (1 + 12 * col) as f64 },
        &|row, col| ((row + col) % 4) as f64,
        &|row, col| near_nodata[(row + col) % near_nodata.len()],
        &|row, col| ((row + col) % 3) as f64,
    ];
    let mut source = format!("<VRTDataset rasterXSize=\"{COLS}\" rasterYSize=\"{ROWS}\"><SRS>EPSG:32613</SRS>");
    source += "<GeoTransform>500000, 10, 0, 4000000, 0, -10</GeoTransform>";
    for (number, value) in (1..).zip(bands) {
        let bytes: Vec<u8> = (0..ROWS * COLS).flat_map(|cell| value(cell / COLS, cell % COLS).to_le_bytes()).collect();
        fs::write(folder.join(format!("{number}.raw")), bytes).unwrap();
        write!(source, "<VRTRasterBand dataType=\"Float64\" band=\"{number}\" subClass=\"VRTRawRasterBand\">").unwrap();
        if number == 5 {
            let entries =
                [200, 0, 90].map(|red| format!("<Entry c1=\"{red}\" c2=\"9\" c3=\"70\" c4=\"255\"/>")).concat();
            write!(source, "<ColorInterp>Palette</ColorInterp><ColorTable>{entries}</ColorTable>").unwrap();
        }
        write!(source, "<SourceFilename relativeToVRT=\"1\">{number}.raw</SourceFilename>").unwrap();
        source += "<ByteOrder>LSB</ByteOrder></VRTRasterBand>";
    }
    fs::write(folder.join("source.vrt"), source + "</VRTDataset>").unwrap();
}

fn run(folder: &Path, command: &str) -> Vec<u8> {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().unwrap()).args(words).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// How a raster differs from what GDAL reads, if it does.
fn difference(raster: &Raster, case: &Case, folder: &Path) -> Option<String> {
    let name = case.name;
    let band = case.band.unwrap_or(1);
    let as_raw_doubles = "-of ENVI -co INTERLEAVE=BSQ -ot Float64 -unscale";
    run(folder, &format!("gdal_translate -q {as_raw_doubles} -b {band} -b mask,{band} {name} read.raw"));
    let bytes = fs::read(folder.join("read.raw")).unwrap();
    let numbers: Vec<f64> = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect();
    let (values, mask) = numbers.split_at(ROWS * COLS);
    for (cell, got) in raster.grid().values().enumerate() {
        let want = if mask[cell] == 0.0 { f64::NAN } else { values[cell] };
        // Decoders of JPEG round in their own ways, and GDAL reads an ESRI ASCII grid as float32.
        let allowed = match name {
            "m.jpg" | "m.jpeg" => 1.0,
            "m.asc" => 1e-7 * want.abs(),
            _ => 0.0,
        };
        if !((got - want).abs() <= allowed || (got.is_nan() && want.is_nan())) {
            return Some(format!("cell {cell} is {got:e}, not {want:e}"));
        }
    }

    let info: serde_json::Value = serde_json::from_slice(&run(folder, &format!("gdalinfo -json {name}"))).unwrap();
    let transform: Option<[f64; 6]> = serde_json::from_value(info["geoTransform"].clone()).unwrap();
    if raster.frame().transform() != transform {
        return Some(format!("the transform is {:?}, not {transform:?}", raster.frame().transform()));
    }
    let zone = |crs: &str| {
        ["13", "14"]
            .into_iter()
            .find(|zone| [format!("326{zone}"), format!("{zone}N")].iter().any(|name| crs.contains(name)))
    };
    let got = raster.frame().crs().and_then(|crs| zone(&crs));
    let want = info["coordinateSystem"]["wkt"].as_str().and_then(zone);
    (got != want).then(|| format!("the UTM zone is {got:?}, not {want:?}"))
}

#[test]
fn rasters_are_read_as_gdal_reads_them_or_refused_by_name() {
    if !has_gdal("comparing rasters") {
        return;
    }
    let root = tempfile::tempdir().unwrap();
    write_source(root.path());
    let cases: Vec<Case> =
        [encodings(), nodata_and_masks(), georeferences(), other_formats()].into_iter().flatten().collect();
    let mut failures = Vec::new();
    for (number, case) in cases.iter().enumerate() {
        let folder = root.path().join(number.to_string());
        fs::create_dir(&folder).unwrap();
        run(&folder, &format!("gdal_translate -q {} ../source.vrt {}", case.options, case.name));
        for (name, text) in &case.sidecars {
            fs::write(folder.join(name), text).unwrap();
        }
        let name = match case.band {
            Some(band) => format!("{}#{band}", case.name),
            None => case.name.to_owned(),
        };
        let failure = match (Reader::new().raster(folder.join(name)), case.refusal) {
            (Ok(raster), None) => difference(&raster, case, &folder),
            (Ok(_), Some(_)) => Some("it was read".to_owned()),
            (Err(error), Some(word)) if error.to_string().contains(word) && error.to_string().contains("gdal") => None,
            (Err(error), _) => Some(error.to_string()),
        };
        failures.extend(failure.map(|failure| format!("{case:?}: {failure}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let files = cases.len();
    let refused = cases.iter().filter(|case| case.refusal.is_some()).count();
    writeln!(std::io::stderr(), "{files} rasters: {} read as GDAL reads them, {refused} refused", files - refused)
        .unwrap();
}
