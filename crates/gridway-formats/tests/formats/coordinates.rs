//! Units, scales and datums, with values that were worked out or taken from PROJ.

use std::path::Path;

use gridway::{Cell, Grid};
use gridway_formats::internal::{
    Feature, FeatureCells, FeatureFormat, Geometry, Memory, Notes, Store, check_same_grid, frame_from_json,
    frame_to_json, frame_warning, heights_in_metres, metres_in, with_band_unit,
};
use gridway_formats::{Frame, HeightUnit, Reader};

use crate::{fixture, fixtures};

const US_FOOT: f64 = 1200.0 / 3937.0;
const ESRI_BASE: &str = r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],
    PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]"#;

/// One cell of this size round a point.
fn cell_in(crs: &str, (x, y): (f64, f64), size: f64) -> Frame {
    let transform = [x - size / 2.0, size, 0.0, y + size / 2.0, 0.0, -size];
    Frame::new(1, 1).with_transform(transform).unwrap().with_crs(crs).unwrap()
}

/// The longitude and latitude that GeoJSON gets for the first cell, or the refusal.
pub(crate) fn written_position(frame: &Frame) -> Result<(f64, f64), String> {
    let name = Path::new("point.geojson");
    let point = Feature {
        properties: serde_json::Map::new(),
        cells: FeatureCells::Listed(&[Cell::new(0, 0)]),
        geometry: Geometry::Points,
    };
    let mut memory = Memory::default();
    let format = FeatureFormat::of(name, frame).map_err(|fault| fault.to_string())?;
    format.write(&mut memory, name, &[point], frame).map_err(|fault| fault.to_string())?;
    let file: serde_json::Value = serde_json::from_reader(memory.open(name).unwrap()).unwrap();
    Ok(serde_json::from_value(file["features"][0]["geometry"]["coordinates"].clone()).unwrap())
}

/// For points near one another, by the usual series for the length of a degree.
pub(crate) fn metres_apart((longitude, latitude): (f64, f64), other: (f64, f64)) -> f64 {
    let cosine = |times: f64| libm::cos(times * latitude.to_radians());
    let east = 111_412.84 * cosine(1.0) - 93.5 * cosine(3.0);
    let north = 111_132.954 - 559.822 * cosine(2.0) + 1.175 * cosine(4.0);
    libm::hypot((longitude - other.0) * east, (latitude - other.1) * north)
}

/// A height of 1 in metres, and the warnings.
fn unit_of_heights(frame: &Frame, given: Option<HeightUnit>) -> (f64, String) {
    let mut notes = Notes::default();
    let heights = heights_in_metres(Grid::new(1, 1, vec![1.0]).unwrap(), frame, given, &mut notes).unwrap();
    (heights.get((0, 0)).unwrap(), notes.warnings.iter().map(ToString::to_string).collect())
}

#[test]
fn heights_have_the_unit_that_the_crs_gives() {
    let esri = format!(r#"{ESRI_BASE},VERTCS["NAVD_1988",VDATUM["NAVD_1988"],UNIT["Foot",0.3048]]"#);
    let arc_info = "Projection UTM\nZone 13\nZunits FEET\nUnits METERS\n";
    for (crs, metres) in [
        ("EPSG:2227+6360", US_FOOT),
        ("EPSG:2227+5703", 1.0),
        ("EPSG:8716", US_FOOT),
        ("urn:ogc:def:crs,crs:EPSG::26913,crs:EPSG::8228", 0.3048),
        ("EPSG:26913", 1.0),
        (&esri, 0.3048),
        (arc_info, 0.3048),
    ] {
        let (found, warnings) = unit_of_heights(&cell_in(crs, (0.0, 0.0), 1.0), None);
        assert!((found - metres).abs() < 1e-12 && warnings.is_empty(), "{crs}: {found} {warnings}");
    }
}

#[test]
fn a_doubtful_unit_of_heights_gets_a_warning() {
    let in_feet = cell_in("EPSG:2227", (6e6, 2e6), 1.0);
    let named = |name: &str| with_band_unit(in_feet.clone(), name);
    for frame in [in_feet.clone(), named(""), named("cubits"), cell_in("EPSG:26913+31000", (0.0, 0.0), 1.0)] {
        let (metres, warnings) = unit_of_heights(&frame, None);
        assert!(metres == 1.0 && warnings.contains("--height-unit"), "{warnings}");
        assert_eq!(unit_of_heights(&frame, Some(HeightUnit::UsFeet)), (US_FOOT, String::new()));
    }
    assert_eq!(unit_of_heights(&named("ft"), None), (0.3048, String::new()));
    let at_odds = with_band_unit(cell_in("EPSG:2227+6360", (6e6, 2e6), 1.0), "m");
    assert!(unit_of_heights(&at_odds, None).1.contains("different units"));
    assert_eq!(["Meters", "km", "US survey foot", "s"].map(metres_in), [Some(1.0), Some(1e3), Some(US_FOOT), None]);
}

#[test]
fn lengths_have_the_unit_of_the_horizontal_axes() {
    let compound = r#"COMPOUNDCRS["both",PROJCRS["plane",CS[Cartesian,2],AXIS["x",east,LENGTHUNIT["metre",1]]],
        VERTCRS["height",CS[vertical,1],AXIS["h",up,LENGTHUNIT["foot",0.3048]]]]"#;
    assert_eq!(cell_in(compound, (0.0, 0.0), 100.0).cell_size(0), (100.0, 100.0));
    // 50 grads are 45 degrees, where a degree north is 111,132 m.
    assert!((cell_in("EPSG:4807", (0.0, 50.0), 0.001).cell_size(0).1 - 0.9 * 111.132).abs() < 0.01);
    assert!(Frame::new(1, 1).with_crs(r#"PROJCS["no unit"]"#).is_err());
}

#[test]
fn an_unknown_unit_is_not_taken_for_metres() {
    let with_keys = |keys: &[u16]| {
        let directory = [&[1, 1, 0, keys.len() as u16 / 4], keys].concat();
        let crs = serde_json::json!({"keys": {"directory": directory, "doubles": [], "text": ""}});
        let frame =
            serde_json::json!({"version": 1, "rows": 1, "cols": 1, "transform": [0, 1, 0, 0, 0, -1], "crs": crs});
        frame_from_json(&frame.to_string()).unwrap()
    };
    let map = || gridway::Map::from_costs(Grid::new(1, 1, vec![1.0]).unwrap()).unwrap();
    let projected = [1024, 0, 1, 1];
    for unknown in [[3076, 0, 1, 9999], [3072, 0, 1, 32000 + 500]] {
        let error = with_keys(&[projected, unknown].concat()).measure(map()).unwrap_err();
        assert!(error.to_string().contains("unit"), "{error}");
    }
    assert!(frame_warning(&with_keys(&projected)).unwrap().to_string().contains("no unit"));
    assert_eq!(with_keys(&[projected, [3076, 0, 1, 9097]].concat()).cell_size(0).0, 20.1168);
}

#[test]
fn a_scale_that_is_off_gets_a_warning() {
    let warning = |crs: &str, point| frame_warning(&cell_in(crs, point, 30.0)).map(|warning| warning.to_string());
    let at_60_north = warning("EPSG:3395", (1_113_195.0, 8_362_699.0)).unwrap();
    assert!(at_60_north.contains("World Mercator") && at_60_north.contains("100%"), "{at_60_north}");
    assert!(at_60_north.contains("-t_srs EPSG:32632"), "{at_60_north}");
    assert_eq!(warning("EPSG:3395", (0.0, 1e6)), None);
    assert_eq!(warning("EPSG:32613", (2e5, 4e6)), None);
    assert!(warning("EPSG:32613", (2e6, 4e6)).is_some());
    // The sinusoidal projection keeps areas and the lengths of parallels, but shears.
    let projected = |method: &str| format!(r#"PROJCS["own",{ESRI_BASE},PROJECTION["{method}"],UNIT["Meter",1.0]]"#);
    assert!(warning(&projected("Sinusoidal"), (1e6, 5e6)).is_some());
    assert!(warning(&projected("Fuller"), (0.0, 0.0)).unwrap().contains("not known"));
}

#[test]
fn a_datum_is_shifted_or_refused() {
    let seoul = written_position(&cell_in("EPSG:5174", (198_015.0, 451_015.0), 30.0)).unwrap();
    assert!(metres_apart(seoul, (126.97832, 37.56141)) < 2.0, "{seoul:?}");
    // One has no shift at all, and the other none in the Pacific.
    for frame in [cell_in("EPSG:4007", (10.0, 10.0), 0.1), cell_in("EPSG:4277", (-150.0, 0.0), 0.1)] {
        assert!(written_position(&frame).unwrap_err().contains("datum"));
    }
    let [old, new] = ["EPSG:26713", "EPSG:26913"].map(|crs| cell_in(crs, (5e5, 4e6), 30.0));
    assert!(check_same_grid(&old, &new).is_err() && check_same_grid(&old, &old).is_ok());
}

#[test]
fn longitudes_are_written_in_one_range_and_read_in_both() {
    let east = cell_in("EPSG:4326", (184.5, -16.5), 1.0);
    assert_eq!(written_position(&east), Ok((-175.5, -16.5)));
    for frame in [east, cell_in("EPSG:4326", (-175.5, -16.5), 1.0)] {
        assert!(frame.cell_at(184.5, -16.5).is_some() && frame.cell_at(-175.5, -16.5).is_some());
    }
    assert_eq!(cell_in("EPSG:32613", (184.5, 0.0), 1.0).cell_at(-175.5, 0.0), None);
}

#[test]
fn a_frame_comes_back_from_json_as_it_was() {
    let names = fixtures().into_iter().filter(|name| name.starts_with("crs_"));
    let mut frames: Vec<Frame> =
        names.map(|name| Reader::new().raster(fixture(&name)).unwrap().frame().clone()).collect();
    frames.extend([Frame::new(2, 3), with_band_unit(cell_in("EPSG:2227+6360", (0.1, 0.2), 1.0 / 3.0), "ft")]);
    for frame in frames {
        assert_eq!(format!("{:?}", frame_from_json(&frame_to_json(&frame)).unwrap()), format!("{frame:?}"));
    }
    assert!(frame_from_json(r#"{"version":2}"#).unwrap_err().to_string().contains("version 2"));
}
