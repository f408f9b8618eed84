//! Patterns of `scf` ops. Those on the values that an op carries are `builtin`'s, which follow its `flow` lines.

mod conditional;
mod for_loop;
mod forall;
mod if_pairs;
mod parallel;
mod trips;
mod while_loop;

pub use conditional::{EXECUTE_REGION, IF, INDEX_SWITCH, SWAP_NEGATED};
pub use for_loop::{FOR, ends_surely};
pub use forall::FORALL;
pub use parallel::PARALLEL;
pub use trips::Range;
pub use while_loop::WHILE;

use super::ops::Yield;
use crate::data::Type;
use crate::dialects::tensor::casts;
use crate::dialects::tensor::ops::Cast;
use crate::ir::typed::Values;
use crate::ir::{Ir, Op, Region, Use, Value};
use crate::rewrite::Rewriter;

/// The end of a region of one block.
pub fn yield_of(ir: &Ir, region: Region) -> Option<Yield> {
    Yield::of(ir.last_op(ir.only_block(region)?)?)
}

/// Whether a region holds no more than a terminator.
fn does_nothing(ir: &Ir, region: Region) -> bool {
    ir.entry(region).is_none_or(|block| ir.block_length(block) == 1)
}

/// Whether a value is defined directly in a region.
fn is_from(ir: &Ir, value: Value, region: Region) -> bool {
    ir.defining_block(value).and_then(|block| ir.block_region(block)) == Some(region)
}

/// Replaces an op with one run of a region of it.
fn replace_with_body(rw: &mut Rewriter, op: Op, region: Region, arguments: &[Value]) -> Option<()> {
    let (body, exit) = (rw.entry(region)?, yield_of(rw, region)?.id);
    rw.before(op).inline_block(body, arguments);
    let values = Values::from(rw.op(exit).operands());
    rw.replace(op, &values);
    rw.erase(exit);
    Some(())
}

/// The source of the `tensor.cast` that gives a value, if that forgets sizes and adds none.
fn more_static_source(ir: &Ir, value: Value) -> Option<Value> {
    casts::more_static_source(ir, value).filter(|&source| ir.ty(source) != ir.ty(value))
}

/// Gives a tensor another type, and its users a cast to the old one, at the cursor.
fn retype_tensor(rw: &mut Rewriter, tensor: Value, ty: Type) -> Value {
    let (old, uses) = (rw.ty(tensor), rw.uses(tensor).collect::<Vec<_>>());
    rw.set_type(tensor, ty);
    let cast = rw.value(Cast::new().source(tensor).typed(old));
    uses.into_iter().for_each(|Use { op, index }| rw.set_operand(op, index, cast));
    cast
}
