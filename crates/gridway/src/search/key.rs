//! Labels as whole words, so that one queue serves floats, counts and ranks of both.

/// Words compared from the first to the last.
pub(crate) type Key<const N: usize> = [u64; N];

/// A word that sorts as the float does.
#[inline(always)]
pub(crate) fn to_key(value: f64) -> u64 {
    let bits = value.to_bits();
    bits ^ ((bits as i64 >> 63) as u64 | 1 << 63)
}

/// The float that [`to_key`] made a word of.
#[inline(always)]
pub(crate) fn from_key(key: u64) -> f64 {
    f64::from_bits(key ^ ((!key as i64 >> 63) as u64 | 1 << 63))
}

/// `a < b`. The comparison of arrays in the standard library goes through slices and does not inline as well.
#[inline(always)]
pub(crate) fn less<const N: usize>(a: Key<N>, b: Key<N>) -> bool {
    (0..N).rev().fold(false, |later, word| (a[word] < b[word]) | ((a[word] == b[word]) & later))
}
