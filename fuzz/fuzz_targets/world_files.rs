//! The world file beside a raster.
#![no_main]

mod beside;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    beside::read_rasters(bytes, |_| "m.wld".to_owned());
});
