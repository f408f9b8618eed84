//! Stable sorting in little code. The standard library's is faster on long lists, but each use adds some 7 kB to the
//! program, which takes time to build and to load.

pub trait Sorting<T> {
    fn order(&mut self)
    where
        T: Ord;

    fn order_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);
}

impl<T> Sorting<T> for [T] {
    fn order(&mut self)
    where
        T: Ord,
    {
        tiny_sort::stable::sort(self);
    }

    fn order_by_key<Key: Ord>(&mut self, mut key: impl FnMut(&T) -> Key) {
        if !self.is_sorted_by_key(&mut key) {
            tiny_sort::stable::sort_by_key(self, key);
        }
    }
}
