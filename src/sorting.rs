//! Stable sorting in little code. The standard library's is faster on long lists, but each use adds some 7 kB to the
//! program, which takes time to build and to load.

/// So many items are sorted by insertion, which needs no memory.
const FEW: usize = 8;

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
        if self.len() <= FEW {
            for next in 1..self.len() {
                let mut at = next;
                while at > 0 && key(&self[at]) < key(&self[at - 1]) {
                    self.swap(at, at - 1);
                    at -= 1;
                }
            }
        } else if !self.is_sorted_by_key(&mut key) {
            tiny_sort::stable::sort_by_key(self, key);
        }
    }
}

#[test]
fn equal_keys_keep_their_order() {
    for length in 0..2 * FEW {
        let mut items: Vec<(usize, usize)> = (0..length).map(|position| (position * 5 % 3, position)).collect();
        items.order_by_key(|item| item.0);
        assert!(items.len() == length && items.is_sorted_by(|first, second| first < second), "{items:?}");
    }
}
