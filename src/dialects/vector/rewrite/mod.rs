//! The folds and patterns of `vector` ops.
//!
//! Invariant: a scalable dimension is never taken for its least size.

pub mod assemble;
pub mod constants;
pub mod extract;
pub mod insert;
pub mod layout;
pub mod masked;
pub mod masks;
pub mod position;
pub mod reduce;
pub mod reshape;
pub mod slices;
pub mod transfers;

use crate::data::Type;
use crate::ir::{Build, Op, Value};
use crate::rewrite::Rewriter;

/// How many ops a fold looks back through. Each of many users would otherwise walk a whole chain.
const LONGEST_CHAIN: usize = 1024;

/// Ends a pattern by putting a new op in the place of `op`.
pub fn replace_with(rw: &mut Rewriter, op: Op, build: impl Into<Build>) -> Option<()> {
    rw.replace_with(op, build);
    Some(())
}

/// Ends a pattern by putting values in the place of the results of `op`.
pub fn replace(rw: &mut Rewriter, op: Op, values: &[Value]) -> Option<()> {
    rw.replace(op, values);
    Some(())
}

/// Whether `arith` ops take this type: they take no integers that are declared signed or unsigned.
pub fn is_for_arith(ty: Type) -> bool {
    let element = ty.scalar();
    element.is_signless() || element.is_index() || element.is_float()
}
