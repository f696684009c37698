//! Taking memory for a whole map, with a message where there is not enough.

use gridway::internal::{in_large_pages, is_available};

use crate::base::fault::{Fault, Result};

/// Checks that the system would give so many bytes, since running out later ends the process without a message.
///
/// # Errors
/// If it would not.
pub fn ensure_memory(count: usize, bytes_each: usize) -> Result<()> {
    let bytes = count.saturating_mul(bytes_each);
    if is_available(bytes) {
        Ok(())
    } else {
        let megabytes = bytes >> 20;
        Err(Fault::out_of_memory(format!("it needs {megabytes} MB, more memory than there is; use a smaller map")))
    }
}

/// A value for each cell of a map, in pages that the system gives only once they are written.
pub(crate) fn zeroed<T: Copy + Default>(cells: usize) -> Result<Vec<T>> {
    ensure_memory(cells, size_of::<T>() + 2)?;
    Ok(in_large_pages(vec![T::default(); cells]))
}
