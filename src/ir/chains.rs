//! For each value or block, the slots of a pool that name it, as a doubly linked list.
//!
//! Invariant: the slot that was linked last comes first, as in MLIR. Worklists take that order, so it shows in output.

use std::iter::successors;

use super::handles::Op;
use super::paged::PagedMap;

const NONE: u32 = u32::MAX;

/// The lists grow by at least this much, since new ops come one after another.
const SPARE: usize = 64;

#[derive(Default)]
pub(super) struct Chains {
    /// By the index of the value or block.
    first: Vec<u32>,
    /// By slot.
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    previous: u32,
    next: u32,
    /// The op that the slot belongs to; `NONE` while the slot is on no list.
    user: u32,
}

const UNLINKED: Link = Link { previous: NONE, next: NONE, user: NONE };

/// The slots that those of another arena were copied to. Each is stored as one more, so `NONE` needs no test of its own.
pub(super) struct SlotCopies(PagedMap);

impl SlotCopies {
    pub fn new() -> Self {
        let mut copies = Self(PagedMap::default());
        copies.set(NONE as usize, NONE as usize);
        copies
    }

    #[inline]
    pub fn set(&mut self, original: usize, copy: usize) {
        *self.0.entry((original as u32).wrapping_add(1) as usize) = (copy as u32).wrapping_add(1);
    }

    #[inline]
    fn get(&self, original: u32) -> u32 {
        self.0.get(original.wrapping_add(1) as usize).wrapping_sub(1)
    }
}

impl Chains {
    pub fn clear(&mut self) {
        self.first.clear();
        self.links.clear();
    }

    /// Makes room for this many slots in all, and as many targets. Untouched room costs no memory, while growing costs copies.
    pub fn reserve(&mut self, slots: usize) {
        self.first.reserve(slots.saturating_sub(self.first.len()));
        self.links.reserve(slots.saturating_sub(self.links.len()));
    }

    /// Puts a slot first on the list of `target`, unless it is on that list already.
    #[inline]
    pub fn link(&mut self, target: usize, slot: usize, user: Op) {
        if self.first.len() <= target || self.links.len() <= slot {
            self.resize(self.first.len().max(target + SPARE), self.links.len().max(slot + SPARE));
        }
        if self.links[slot].user != NONE {
            return;
        }
        let next = std::mem::replace(&mut self.first[target], slot as u32);
        self.links[slot] = Link { previous: NONE, next, user: user.as_u32() };
        if next != NONE {
            self.links[next as usize].previous = slot as u32;
        }
    }

    /// Takes a slot off the list of `target`, if it is on it.
    #[inline]
    pub fn unlink(&mut self, target: usize, slot: usize) {
        let Some(link) = self.links.get_mut(slot).filter(|link| link.user != NONE) else { return };
        let Link { previous, next, .. } = std::mem::replace(link, UNLINKED);
        match previous {
            NONE => self.first[target] = next,
            _ => self.links[previous as usize].next = next,
        }
        if next != NONE {
            self.links[next as usize].previous = previous;
        }
    }

    #[inline]
    pub fn is_empty(&self, target: usize) -> bool {
        self.first.get(target).is_none_or(|&first| first == NONE)
    }

    /// The slots that name `target`, each with its op.
    #[inline]
    pub fn slots(&self, target: usize) -> impl Iterator<Item = (usize, Op)> + Clone + '_ {
        let present = |slot: u32| (slot != NONE).then_some(slot as usize);
        let first = self.first.get(target).copied().and_then(present);
        successors(first, move |&slot| present(self.links[slot].next))
            .map(|slot| (slot, Op::from_u32(self.links[slot].user)))
    }

    pub fn reverse(&mut self, target: usize) {
        let mut slot = self.first.get(target).copied().unwrap_or(NONE);
        while slot != NONE {
            self.first[target] = slot;
            let link = &mut self.links[slot as usize];
            (link.previous, link.next) = (link.next, link.previous);
            slot = link.previous;
        }
    }

    /// Gives a slot of a copied op the links of the original, which `renumber` must follow.
    #[inline]
    pub fn copy_link(&mut self, slot: usize, user: Op, original: &Self, original_slot: usize) {
        if let Some(&link) = original.links.get(original_slot).filter(|link| link.user != NONE) {
            self.links[slot] = Link { user: user.as_u32(), ..link };
        }
    }

    /// Makes the links from `first_slot` on name the copies of slots, and starts the lists of the last targets, whose
    /// originals are given. Slots without a copy are left out.
    pub fn renumber(
        &mut self,
        original: &Self,
        copies: &SlotCopies,
        first_slot: usize,
        targets: impl ExactSizeIterator<Item = usize>,
    ) {
        let nearest_copy = |mut slot: u32, step: fn(&Link) -> u32| {
            while (slot != NONE) & (copies.get(slot) == NONE) {
                slot = step(&original.links[slot as usize]);
            }
            copies.get(slot)
        };
        for link in &mut self.links[first_slot..] {
            link.previous = nearest_copy(link.previous, |link| link.previous);
            link.next = nearest_copy(link.next, |link| link.next);
        }
        let first_target = self.first.len() - targets.len();
        for (first, target) in self.first[first_target..].iter_mut().zip(targets) {
            *first = nearest_copy(original.first.get(target).copied().unwrap_or(NONE), |link| link.next);
        }
    }

    /// Makes it have this many targets and slots, which are at least those in use.
    #[inline(never)]
    pub fn resize(&mut self, targets: usize, slots: usize) {
        self.first.resize(targets, NONE);
        self.links.resize(slots, UNLINKED);
    }
}
