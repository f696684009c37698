//! Predictors, which store each sample as its difference from the one to its left so that it compresses well.

use crate::content::sample_type::{Kind, SampleType};

/// The predictor for integers, which takes the differences of whole samples.
pub(super) fn undo_differences(row: &mut [u8], sample: SampleType, bands: usize) {
    macro_rules! sum {
        ($type:ty) => {{
            let samples = row.as_chunks_mut::<{ size_of::<$type>() }>().0;
            let native =
                |value: $type| if sample.big_endian { <$type>::from_be(value) } else { <$type>::from_le(value) };
            for band in 0..bands {
                let mut sum: $type = 0;
                for bytes in samples[band..].iter_mut().step_by(bands) {
                    sum = sum.wrapping_add(native(<$type>::from_ne_bytes(*bytes)));
                    *bytes = native(sum).to_ne_bytes();
                }
            }
        }};
    }
    match sample.bytes {
        1 => sum!(u8),
        2 => sum!(u16),
        4 => sum!(u32),
        _ => sum!(u64),
    }
}

/// The predictor for floats puts the highest bytes of all samples first, then the next. Gives little-endian samples.
pub(super) fn undo_float_differences(row: &mut [u8], size: usize, bands: usize, out: &mut Vec<u8>) {
    undo_differences(row, SampleType { kind: Kind::Unsigned, bytes: 1, big_endian: false }, bands);
    out.resize(row.len(), 0);
    for (place, plane) in row.chunks(row.len() / size).rev().enumerate() {
        out.chunks_exact_mut(size).zip(plane).for_each(|(sample, &byte)| sample[place] = byte);
    }
}

/// What [`undo_float_differences`] undoes.
pub(super) fn append_float_differences(row: &[f64], out: &mut Vec<u8>) {
    let mut before = 0_u8;
    for shift in (0..8).rev().map(|place| place * 8) {
        let byte = |value: f64| (value.to_bits() >> shift) as u8;
        out.push(byte(row[0]).wrapping_sub(before));
        out.extend(row[1..].iter().zip(row).map(|(&value, &left)| byte(value).wrapping_sub(byte(left))));
        before = byte(row[row.len() - 1]);
    }
}
