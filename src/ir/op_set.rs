//! A set of ops that needs no hashing, and costs nothing to make or to clear however large the arena is.
//!
//! It has a stamp for each op of the arena. A thread keeps the stamps of dropped sets for its next ones.

use std::cell::RefCell;

use cranelift_entity::EntityRef;

use super::handles::Op;

pub struct OpSet(Stamps);

#[derive(Default)]
struct Stamps {
    by_op: Vec<u32>,
    /// What the members have. It is never 0.
    current: u32,
}

thread_local! {
    static SPARE: RefCell<Vec<Stamps>> = const { RefCell::new(Vec::new()) };
}

impl Default for OpSet {
    fn default() -> Self {
        let mut set = Self(SPARE.with_borrow_mut(Vec::pop).unwrap_or_default());
        set.clear();
        set
    }
}

impl Drop for OpSet {
    fn drop(&mut self) {
        SPARE.with_borrow_mut(|spare| spare.push(std::mem::take(&mut self.0)));
    }
}

impl OpSet {
    #[inline]
    pub fn contains(&self, op: Op) -> bool {
        self.0.by_op.get(op.index()) == Some(&self.0.current)
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, op: Op) -> bool {
        if self.0.by_op.len() <= op.index() {
            self.0.by_op.resize((op.index() + 1).next_multiple_of(1024), 0);
        }
        std::mem::replace(&mut self.0.by_op[op.index()], self.0.current) != self.0.current
    }

    /// Returns whether it was there.
    #[inline]
    pub fn remove(&mut self, op: Op) -> bool {
        self.0.by_op.get_mut(op.index()).is_some_and(|stamp| std::mem::take(stamp) == self.0.current)
    }

    #[inline]
    pub fn clear(&mut self) {
        if self.0.current == u32::MAX {
            self.0 = Stamps::default();
        }
        self.0.current += 1;
    }
}

#[test]
fn a_set_has_no_member_of_an_earlier_one() {
    let op = Op::new(5000);
    for current in [1, u32::MAX] {
        let mut first = OpSet::default();
        first.0.current = current;
        assert!(first.insert(op) && !first.insert(op) && first.contains(op));
        drop(first);
        let mut second = OpSet::default();
        assert!(!second.contains(op) && !second.remove(op));
        assert!(second.insert(op) && second.remove(op) && !second.contains(op));
    }
}
