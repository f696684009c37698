//! Sound rasters of each format that has sidecars, for the targets that put their bytes beside one.

use gridway_formats::Reader;
use gridway_formats::internal::{Memory, Notes, read_map, read_raster};

/// Each has one row of three cells, and only the grid has a georeference.
const RASTERS: [(&str, &[u8]); 3] = [
    ("m.tif", include_bytes!("../../../crates/gridway-formats/tests/sidecars/bare.tif")),
    ("m.asc", b"ncols 3\nnrows 1\ncellsize 5\n1 2 3\n"),
    ("m.pgm", b"P2 3 1 1000 1 2 900"),
];

/// Reads each raster as a map and as numbers, with the bytes under the name that `sidecar_of` gives for its own.
pub fn read_rasters(bytes: &[u8], sidecar_of: impl Fn(&str) -> String) {
    let reader = Reader::new().max_cells(1 << 16).threads(1);
    for (name, raster) in RASTERS {
        let mut store = Memory::default();
        store.insert(name, raster.to_vec());
        store.insert(sidecar_of(name), bytes.to_vec());
        let _ = read_map(&reader, &store, name.as_ref(), &mut Notes::default());
        let _ = read_raster(&reader, &store, name.as_ref(), None, &mut Notes::default());
    }
}
