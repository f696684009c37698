//! Arrays and times in the forms in which a page stores them.

use gridway::{Cell, Map};

use crate::encode::{base64, zlib};
use crate::floors::index_of;

/// The sizes of the times that are cut to six digits. The script knows the upper end.
const DECIMAL_TIMES: std::ops::Range<f64> = 1e-30..1e6;

pub(super) fn bytes(bytes: &[u8]) -> String {
    base64(&zlib(bytes))
}

/// Values of four bytes. The first bytes of all values come first, and so on, which packs better.
pub(super) fn words<T: Copy>(values: &[T], to_bytes: impl Fn(T) -> [u8; 4]) -> String {
    let mut by_place = Vec::with_capacity(4 * values.len());
    for place in 0..4 {
        by_place.extend(values.iter().map(|&value| to_bytes(value)[place]));
    }
    bytes(&by_place)
}

pub(super) fn integers(values: &[u32]) -> String {
    words(values, u32::to_le_bytes)
}

pub(super) fn floats(values: &[f32]) -> String {
    words(values, f32::to_le_bytes)
}

/// The number of a cell in reading order, from the lowest floor up.
pub(super) fn cell_number(map: &Map<'_>, cell: Cell) -> u32 {
    index_of(map, cell) as u32
}

/// A float from which the script reads a time that is never later than this one.
///
/// A float holds six digits faithfully, so the time is cut to six and the script rounds to six. That way 0.3 stays
/// 0.3, which it would not if the float itself were rounded down.
pub(super) fn time_no_later(time: f64) -> f32 {
    if DECIMAL_TIMES.contains(&time.abs()) {
        let scale = libm::exp10(5.0 - libm::log10(time.abs()).floor());
        let nearest = (time * scale).round();
        let digits = if nearest / scale > time { nearest - 1.0 } else { nearest };
        return (digits / scale) as f32;
    }
    if !time.is_finite() {
        return time as f32;
    }
    // Infinities have meanings of their own, so a finite time must not become one.
    let nearest = time as f32;
    (if f64::from(nearest) > time { nearest.next_down() } else { nearest }).max(f32::MIN)
}
