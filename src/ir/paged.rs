//! A map from indices to numbers that costs only the pages that are written.
//!
//! It serves work on a small part of a large arena, whose handles lie close together.

const PAGE: usize = 512;

/// Every index holds 0 until it is set.
#[derive(Default)]
pub struct PagedMap(Vec<Option<Box<[u32; PAGE]>>>);

impl PagedMap {
    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        self.0.get(index / PAGE).and_then(Option::as_ref).map_or(0, |page| page[index % PAGE])
    }

    #[inline]
    pub fn entry(&mut self, index: usize) -> &mut u32 {
        if self.0.get(index / PAGE).is_none_or(Option::is_none) {
            self.add_page(index / PAGE);
        }
        &mut self.0[index / PAGE].as_mut().expect("the page is there")[index % PAGE]
    }

    #[cold]
    fn add_page(&mut self, page: usize) {
        self.0.resize(self.0.len().max(page + 1), None);
        self.0[page] = Some(Box::new([0; PAGE]));
    }
}
