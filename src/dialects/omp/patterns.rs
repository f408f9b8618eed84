//! What `canonicalize` does to `omp` ops.

use super::ops::{AtomicCapture, AtomicUpdate, AtomicWrite};
use crate::dialects::common::atomics::{TrivialUpdate, trivial_update};
use crate::rewrite::Rewriter;
use crate::rewrite::hooks::{Patterns, pattern};

pub const ATOMIC_UPDATE: Patterns = Patterns(&[pattern!("TrivialAtomicUpdate", simplify_update)]);

fn simplify_update(rw: &mut Rewriter, op: AtomicUpdate) -> Option<()> {
    if let TrivialUpdate::Writes(value) = trivial_update(rw.op(op.id), AtomicCapture::is)? {
        rw.build(AtomicWrite::new().x(op.x).expr(value).hint(op.hint).memory_order(op.memory_order));
    }
    rw.erase(op.id);
    Some(())
}
