//! A short list that is stored as a stretch of a long one, so that making it allocates nothing.

use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    /// For lists that are mostly too short for a call of `memcpy` to pay.
    #[inline]
    pub fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Self {
        let start = pool.len() as u32;
        items.iter().for_each(|&item| pool.push(item));
        Self { start, len: items.len() as u32 }
    }

    pub fn extend<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = pool.len();
        pool.extend(items);
        Self { start: start as u32, len: (pool.len() - start) as u32 }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}
