//! What ops do to memory, as their tables say, and so which may be erased or merged.

use super::hooks::{self, Speculate};
use crate::ir::OpRef;
use crate::ir::typed::tags;
use crate::schema::Traits;

tags! {
    /// What it allocates is not its result.
    KEPT = "kept";
}

const MEMORY: Traits = Traits::READS.union(Traits::WRITES).union(Traits::ALLOCATES).union(Traits::FREES);

/// Some of reading, writing, allocating and freeing. An op with unknown effects has them all.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Effects(Traits);

impl Effects {
    /// The effects of `op`, where those of the ops directly in it add up to `inner`.
    #[inline]
    pub fn of(op: OpRef, inner: Self) -> Self {
        let def = op.def();
        let stated = match def.effects.as_ref().and_then(|hook| hook.get::<hooks::Effects>()) {
            Some(hook) => hook.0(op),
            None => def.has(MEMORY | Traits::PURE | Traits::CONSTANT | Traits::RECURSIVE).then_some(def.traits),
        };
        let mut own = Self(stated.map_or(MEMORY, |traits| traits & MEMORY));
        if own.0.contains(Traits::ALLOCATES) && KEPT.marks(op) {
            // Like freeing, that is no write, but must stay.
            own.0 |= Traits::FREES;
        }
        if def.has(Traits::RECURSIVE) { own.and(inner) } else { own }
    }

    /// The effects of `op`, without those of the ops in it.
    #[inline]
    pub fn own(op: OpRef) -> Self {
        Self::of(op, Self::default())
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn are_none(self) -> bool {
        self.0.is_empty()
    }

    pub fn are_unknown(self) -> bool {
        self.0 == MEMORY
    }

    pub fn may_read(self) -> bool {
        self.0.contains(Traits::READS)
    }

    #[inline]
    pub fn only_read(self) -> bool {
        self.0 == Traits::READS
    }

    #[inline]
    pub fn may_write(self) -> bool {
        self.0.contains(Traits::WRITES)
    }

    /// Whether they count even if nothing uses the op's results.
    #[inline]
    pub fn last(self) -> bool {
        self.0.intersects(Traits::WRITES | Traits::FREES)
    }

    /// An op inside `op` whose effects last, and count as those of `op`.
    pub fn witness(op: OpRef) -> Option<OpRef> {
        Self::witness_within(op, usize::MAX)
    }

    /// As `witness`, among the first so many ops.
    pub fn witness_within(op: OpRef, most: usize) -> Option<OpRef> {
        let mut walk = op.descendants();
        for _ in 0..most {
            let inner = walk.next()?;
            if Self::own(inner).last() {
                return Some(inner);
            }
            if !inner.has_trait(Traits::RECURSIVE) {
                walk.skip_regions();
            }
        }
        None
    }

    /// Whether `op`, which has these effects, may go if nothing uses its results.
    #[inline]
    pub fn allow_erasing(self, op: OpRef) -> bool {
        !self.last() && !op.has_trait(Traits::TERMINATOR | Traits::SYMBOL | Traits::FUNCTION)
    }
}

/// Whether `op` itself, whatever it holds, may run where the program would not have run it.
pub fn may_speculate(op: OpRef) -> bool {
    let is_safe = || op.def().speculate.as_ref().and_then(|hook| hook.get::<Speculate>()).map(|hook| hook.0(op));
    Effects::own(op).are_none() && is_safe().unwrap_or(!op.has_trait(Traits::MAY_TRAP))
}
