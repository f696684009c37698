//! The `.msk` beside a raster. The files in `crates/gridway-formats/tests/sidecars` are good seeds.
#![no_main]

mod beside;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    beside::read_rasters(bytes, |name| format!("{name}.msk"));
});
