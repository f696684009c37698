//! Every reader of maps, by detection and by name.
#![no_main]

use gridway_formats::internal::{Memory, Notes, read_raster};
use gridway_formats::{Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new().band(1).max_cells(1 << 16).threads(1);
    let _ = reader.map_from_bytes("map", bytes);
    for format in [Format::Text, Format::Csv, Format::EsriAscii, Format::MovingAi] {
        let _ = reader.clone().format(format).map_from_bytes("map", bytes);
    }

    // An image gives up its stored numbers only as a raster, or to a legend of values.
    let mut store = Memory::default();
    store.insert("raster", bytes.to_vec());
    let _ = read_raster(&reader, &store, "raster".as_ref(), None, &mut Notes::default());
    let _ = reader.legend("1=2,255=wall".parse().unwrap()).map_from_bytes("map", bytes);
});
