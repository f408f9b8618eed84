//! A set that hands out one address for each distinct value, from any thread.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::{Mutex, OnceLock, PoisonError};

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 32;
const FRONT: usize = 512;

/// Aligned so that two threads on different shards do not share a cache line.
#[repr(align(64))]
struct Shard<T: 'static>(Mutex<HashTable<(u64, &'static T)>>);

pub struct Interner<T: 'static> {
    shards: [Shard<T>; SHARDS],
    /// The first value for each slot, which threads find without a lock. The commonest values come early.
    front: [OnceLock<(u64, &'static T)>; FRONT],
}

impl<T> Interner<T> {
    pub const fn new() -> Self {
        Self {
            shards: [const { Shard(Mutex::new(HashTable::new())) }; SHARDS],
            front: [const { OnceLock::new() }; FRONT],
        }
    }

    pub fn intern(&self, value: T) -> Interned<T>
    where
        T: Hash + Eq,
    {
        self.intern_by(value, |stored, value| stored == value, |value| value)
    }

    /// Finds the value that `key` stands for, and builds it only if it is new.
    pub fn intern_by<K: Hash>(
        &self,
        key: K,
        matches: impl Fn(&T, &K) -> bool,
        build: impl FnOnce(K) -> T,
    ) -> Interned<T> {
        let hash = FxBuildHasher.hash_one(&key);
        let slot = &self.front[(hash >> 40) as usize % FRONT];
        if let Some(&(_, found)) = slot.get().filter(|&&(other, stored)| other == hash && matches(stored, &key)) {
            return Interned(found);
        }
        // The table uses the top and bottom bits, so the shard comes from the middle.
        let shard = &self.shards[(hash >> 32) as usize % SHARDS];
        let mut table = shard.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, found)) = table.find(hash, |&(other, stored)| other == hash && matches(stored, &key)) {
            return Interned(found);
        }
        let stored: &'static T = store().alloc(build(key));
        table.insert_unique(hash, (hash, stored), |entry| entry.0);
        slot.get_or_init(|| (hash, stored));
        Interned(stored)
    }
}

/// This thread's memory for what is never freed. Values lie there in the order of the text, which suits the cache.
pub fn store() -> &'static Bump {
    thread_local!(static STORE: &'static Bump = Box::leak(Box::default()));
    STORE.with(|&store| store)
}

/// A value from an [`Interner`], compared and hashed by address.
pub struct Interned<T: 'static>(&'static T);

impl<T> Interned<T> {
    #[inline]
    pub fn get(self) -> &'static T {
        self.0
    }
}

impl<T> Clone for Interned<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Interned<T> {}

impl<T> PartialEq for Interned<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl<T> Deref for Interned<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: fmt::Debug> fmt::Debug for Interned<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
