//! Hints to the processor and the system. On a map of 10⁸ cells a front is far larger than the caches, and without
//! them a search spends two thirds of its time waiting for memory.
#![allow(unsafe_code)]

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::error::{Error, Result};

const CACHE_LINE: usize = 64;
/// The system is not asked before fewer bytes than this are taken.
const SMALL: usize = 4 << 20;
/// What must be left over, for all that is taken without asking.
const HEADROOM: usize = 4 * SMALL;

/// Starts to load an item into the cache. Any index is allowed.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    prefetch_address(items.as_ptr().wrapping_add(index));
}

#[inline(always)]
fn prefetch_address<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing that the program can see and never faults; all of x86-64 has the instruction.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Starts to load a cell's item and those above and below it.
#[inline(always)]
pub(crate) fn prefetch_around<T>(items: &[T], index: usize, cols: usize) {
    prefetch(items, index.wrapping_sub(cols));
    prefetch(items, index);
    prefetch(items, index + cols);
}

/// Starts to load the items at some indices from `start`. Any address is allowed.
#[inline(always)]
pub(crate) fn prefetch_run<T>(start: *const T, indices: RangeInclusive<usize>) {
    indices.step_by(CACHE_LINE / size_of::<T>()).for_each(|index| prefetch_address(start.wrapping_add(index)));
}

/// Asks for large pages behind a buffer that has not been written yet.
pub fn in_large_pages<T>(mut buffer: Vec<T>) -> Vec<T> {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = buffer.as_mut_ptr().cast::<u8>();
        let bytes = buffer.capacity() * size_of::<T>();
        let skip = start.align_offset(PAGE);
        if bytes >= 2 * PAGE {
            // SAFETY: the range lies inside the buffer, and this advice changes how it is backed, not what it holds.
            unsafe {
                libc::madvise(start.wrapping_add(skip).cast(), (bytes - skip) / PAGE * PAGE, libc::MADV_HUGEPAGE)
            };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = &mut buffer;
    buffer
}

/// Collects an item for each cell, in large pages.
pub(crate) fn per_cell<T>(items: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut buffer = in_large_pages(Vec::with_capacity(items.len()));
    buffer.extend(items);
    buffer
}

/// Whether the system would give so many more bytes. Running out ends the process, so large steps ask first.
pub fn is_available(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let granted = probe.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(&probe);
    granted
}

/// Fails if so many more bytes cannot be had.
pub(crate) fn check_available(bytes: usize) -> Result<()> {
    if bytes < SMALL { Ok(()) } else { Allowance::default().take(bytes) }
}

/// Counts the memory of many small things, such as paths, and asks the system whenever they have grown by much.
#[derive(Default)]
pub(crate) struct Allowance {
    taken: AtomicUsize,
}

impl Allowance {
    /// Fails if so many more bytes cannot be had.
    pub fn take(&self, bytes: usize) -> Result<()> {
        let before = self.taken.fetch_add(bytes, Ordering::Relaxed);
        let after = before.saturating_add(bytes);
        if before / SMALL == after / SMALL || is_available(bytes.saturating_add(HEADROOM)) {
            Ok(())
        } else {
            Err(Error::OutOfMemory { bytes: after })
        }
    }
}
