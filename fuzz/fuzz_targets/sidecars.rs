//! What is read beside a map: places, scenarios, ROS YAML, a CRS and a legend.
#![no_main]

use std::sync::LazyLock;

use gridway_formats::internal::{FeatureFormat, read_places, read_scenario};
use gridway_formats::{Format, Frame, Legend, MapFile, Reader};

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("depot.pgm"), "P2 2 1 255 0 254").unwrap();
    folder
});
static MAP: LazyLock<MapFile> =
    LazyLock::new(|| Reader::new().map_from_bytes("map", include_bytes!("../../examples/valley.tif")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (path, reader) = (FOLDER.path().join("file"), Reader::new().max_cells(1 << 16).threads(1));
    std::fs::write(&path, bytes).unwrap();
    let _ = read_places(&reader, path.to_str().unwrap(), MAP.map(), MAP.frame());
    let _ = read_scenario(&path);
    let _ = reader.format(Format::Ros).map(&path);
    let text = String::from_utf8_lossy(bytes);
    let _ = text.parse::<Legend>();
    if let Ok(frame) = Frame::new(1, 1).with_transform([0.0, 1.0, 0.0, 1.0, 0.0, -1.0]).unwrap().with_crs(&text) {
        let _ = FeatureFormat::of("out.geojson".as_ref(), &frame);
    }
});
