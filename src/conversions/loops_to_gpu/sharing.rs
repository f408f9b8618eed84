//! Whether the ops of a nest would touch memory in a way that differs from what the loops do.
//!
//! An op outside one of the mapped loops runs on every block or thread of that loop, and none of them waits for another.
//! That is harmless only if the op may be repeated, and shares no buffer with ops at other levels.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::{Obstacle, Processors};
use crate::ir::{Ir, Op, OpRef, Value};
use crate::rewrite::Effects;
use crate::schema::Traits;

/// How many views of views are followed.
const MOST_VIEWS: usize = 64;

#[derive(Default)]
pub struct Sharing {
    accesses: Vec<Access>,
    /// The buffers that the nest allocates, of which each thread has its own.
    private: FxHashSet<Value>,
}

pub struct Access {
    pub op: Op,
    /// Those of the loops round it.
    level: Processors,
    /// `None` if it is not known.
    buffer: Option<Value>,
    pub writes: bool,
}

impl Access {
    /// Whether the buffer may be one that also goes by another name.
    pub fn may_alias(&self, ir: &Ir) -> bool {
        self.buffer.is_some_and(|buffer| !ir.defining_op(buffer).is_some_and(|op| op.has_trait(Traits::ALLOCATES)))
    }
}

impl Sharing {
    /// Notes what one op does itself, and gives that.
    pub fn add(&mut self, op: OpRef, level: Processors) -> &[Access] {
        let (effects, known) = (Effects::own(op), self.accesses.len());
        if op.has_trait(Traits::ALLOCATES) {
            self.private.extend(op.results());
        }
        let kinds = [(Traits::READS, effects.may_read()), (Traits::WRITES | Traits::FREES, effects.last())];
        for (kind, _) in kinds.into_iter().filter(|&(_, applies)| applies) {
            let access = |buffer| Access { op: op.id(), level, buffer, writes: kind != Traits::READS };
            let first = self.accesses.len();
            self.accesses.extend(op.affected(kind).map(|view| access(Some(buffer_of(op.ir, view)))));
            if self.accesses.len() == first {
                self.accesses.push(access(None));
            }
        }
        &self.accesses[known..]
    }

    /// For a launch with these processors.
    pub fn check(&self, all: Processors) -> Result<(), Obstacle> {
        let mut written = FxHashMap::default();
        for access in self.accesses.iter().filter(|access| access.writes) {
            match access.buffer {
                Some(buffer) => _ = written.entry(buffer).or_insert(access.level),
                None if access.level != all => {
                    return Err(Obstacle::at(
                        access.op,
                        "each thread of an inner loop would repeat an op with effects",
                    ));
                }
                None => {}
            }
        }
        for access in &self.accesses {
            let Some((buffer, &level)) = access.buffer.and_then(|buffer| written.get_key_value(&buffer)) else {
                continue;
            };
            if level != access.level {
                return Err(Obstacle::at(
                    access.op,
                    "a buffer that is written is used both inside and outside an inner loop",
                ));
            }
            if level != all && !access.writes && !self.private.contains(buffer) {
                return Err(Obstacle::at(
                    access.op,
                    "each thread of an inner loop would repeat the update of a buffer",
                ));
            }
        }
        Ok(())
    }
}

/// The buffer that a value is a view of.
fn buffer_of(ir: &Ir, view: Value) -> Value {
    let source = |&view: &Value| {
        let op = ir.defining_op(view).filter(|&op| Effects::own(op).are_none() && !op.has_regions())?;
        op.operands().first().copied().filter(|&source| ir.ty(source).is_memref())
    };
    successors(Some(view), source).take(MOST_VIEWS).last().unwrap_or(view)
}
