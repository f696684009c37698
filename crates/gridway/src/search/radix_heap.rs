//! A radix heap: a priority queue for keys that never fall below the last one taken.

use super::key::{Key, less};

/// An entry waits in the bucket of the highest bit in which it differs from the last key taken.
pub(crate) struct RadixHeap<const N: usize> {
    last: Key<N>,
    /// The entries whose key is `last`.
    due: Vec<u32>,
    buckets: [[Vec<(Key<N>, u32)>; 64]; N],
    filled: [u64; N],
}

impl<const N: usize> RadixHeap<N> {
    pub fn new() -> Self {
        Self { last: [0; N], due: Vec::new(), buckets: [const { [const { Vec::new() }; 64] }; N], filled: [0; N] }
    }

    /// Adds an entry. A key below the last one taken, which rounding in an estimate can cause, counts as that one.
    #[inline(always)]
    pub fn push(&mut self, key: Key<N>, item: u32) {
        for word in 0..N {
            if key[word] > self.last[word] {
                let bit = (key[word] ^ self.last[word]).ilog2();
                self.filled[word] |= 1 << bit;
                return self.buckets[word][bit as usize].push((key, item));
            } else if key[word] < self.last[word] {
                break;
            }
        }
        self.due.push(item);
    }

    /// Takes an entry with the least key; of equals, the latest.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Key<N>, u32)> {
        if self.due.is_empty() {
            self.refill();
        }
        self.due.pop().map(|item| (self.last, item))
    }

    /// An entry that is due a little later, if there is one.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<u32> {
        self.due.get(self.due.len().wrapping_sub(8)).copied()
    }

    fn refill(&mut self) {
        let Some(word) = (0..N).rfind(|&word| self.filled[word] != 0) else { return };
        let bit = self.filled[word].trailing_zeros() as usize;
        self.filled[word] &= !(1 << bit);
        let mut entries = std::mem::take(&mut self.buckets[word][bit]);
        self.last = entries.iter().fold([u64::MAX; N], |least, &(key, _)| if less(key, least) { key } else { least });
        for (key, item) in entries.drain(..) {
            self.push(key, item);
        }
        self.buckets[word][bit] = entries;
    }
}
