//! Which values may serve as the dimensions and symbols of an affine map.
//!
//! A symbol is fixed throughout the nearest affine scope. A dimension may also vary with affine loops.
//! What an op without a table defines or encloses is given the benefit of the doubt.

use std::iter::{once, successors};

use rustc_hash::FxHashSet;

use crate::data::DYNAMIC;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::memref::dynamic_count;
use crate::ir::{Ir, OpRef, Region, Value, ValueDef};
use crate::rewrite::may_speculate;
use crate::schema::{Traits, is_upstream_dialect};

/// Longer chains of definitions are accepted unseen, which keeps verification linear.
const MOST_DEFINITIONS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Dimension,
    Symbol,
}

/// The first `dims` of the operands are valid dimensions, and the others valid symbols.
pub fn dims_and_symbols(op: OpRef, operands: &[Value], dims: u32) -> Verdict {
    for (at, &operand) in operands.iter().enumerate() {
        let (role, name) =
            if at < dims as usize { (Role::Dimension, "dimension id") } else { (Role::Symbol, "symbol") };
        ensure!(op, can_serve(op, operand, role), "operand cannot be used as a {name}");
    }
    Ok(())
}

/// Whether `user` may use `value` in this role.
pub fn can_serve(user: OpRef, value: Value, role: Role) -> bool {
    serves(user, value, role, true)
}

/// As `can_serve`, without the benefit of any doubt.
pub fn surely_serves(user: OpRef, value: Value, role: Role) -> bool {
    serves(user, value, role, false)
}

fn serves(user: OpRef, value: Value, role: Role, in_doubt: bool) -> bool {
    let (mut next, mut pending, mut seen) = (Some((value, role)), Vec::new(), FxHashSet::default());
    while let Some((value, role)) = next {
        if seen.len() >= MOST_DEFINITIONS {
            return in_doubt;
        }
        let Some((needs, role)) = requirements(user, value, role, in_doubt) else { return false };
        pending.extend(needs.iter().map(|&need| (need, role)).filter(|&need| seen.insert(need)));
        next = pending.pop();
    }
    true
}

/// The values that must be valid, and in which role, for `value` to be; `None` if it cannot be.
fn requirements(user: OpRef<'_>, value: Value, role: Role, in_doubt: bool) -> Option<(&[Value], Role)> {
    let (ir, met) = (user.ir, Some((&[][..], role)));
    if !ir.ty(value).is_index() {
        return met.filter(|_| in_doubt && ir.ty(value).is_unknown());
    }
    let op = match ir.def(value) {
        ValueDef::Argument(block, at) if role == Role::Dimension && is_induction(ir.block_owner(block)?, at) => {
            return met;
        }
        ValueDef::Result(op, _) => Some(ir.op(op)),
        _ => None,
    };
    if is_top_level(ir, value, in_doubt) || is_above_scope(user, home(ir, value)?, in_doubt) {
        return met;
    }
    let op = op?;
    match op.name() {
        "affine.apply" | "affine.delinearize_index" | "affine.linearize_index" => Some((op.operands(), role)),
        "memref.dim" | "tensor.dim" if is_top_level(ir, op.value("source")?, in_doubt) => met,
        "memref.dim" => Some((size_operand(op)?, Role::Symbol)),
        // LLVM counts these as pure, though they may trap.
        "affine.min" | "affine.max" | "arith.remsi" | "arith.remui" => Some((op.operands(), Role::Symbol)),
        _ if !in_doubt => (may_speculate(op) && !op.has_regions()).then(|| (op.operands(), Role::Symbol)),
        _ if is_opaque(op) => met,
        _ => op.has_trait(Traits::PURE | Traits::CONSTANT | Traits::RECURSIVE).then(|| (op.operands(), Role::Symbol)),
    }
}

fn is_induction(owner: OpRef, argument: usize) -> bool {
    owner.is("affine.parallel") || (owner.is("affine.for") && argument == 0)
}

fn home(ir: &Ir, value: Value) -> Option<Region> {
    ir.block_region(ir.defining_block(value)?)
}

fn is_top_level(ir: &Ir, value: Value, in_doubt: bool) -> bool {
    home(ir, value).and_then(|region| ir.region_owner(region)).is_some_and(|op| is_scope(op, in_doubt))
}

/// Whether `region` encloses the nearest scope round `user`.
fn is_above_scope(user: OpRef, region: Region, in_doubt: bool) -> bool {
    let mut inside = once(user).chain(user.ancestors()).take_while(|op| op.parent_region() != Some(region));
    inside.any(|op| op.parent().is_some_and(|op| is_scope(op, in_doubt)))
}

pub fn is_scope(op: OpRef, in_doubt: bool) -> bool {
    op.has_trait(Traits::FUNCTION) && op.def().tag("no_affine_scope").is_none()
        || op.is("builtin.module")
        || op.def().tag("affine_scope").is_some()
        || (in_doubt && is_opaque(op))
}

/// Whether some tool knows more of this op than we do.
fn is_opaque(op: OpRef) -> bool {
    op.is_passed_through() || (!op.def().registered && is_upstream_dialect(op.def().dialect))
}

/// The operand that gave the size which a `memref.dim` reads, or none if the size is static.
fn size_operand(dim: OpRef<'_>) -> Option<&[Value]> {
    let at = usize::try_from(dim.ir.constant(dim.value("index")?)?.as_int()?).ok()?;
    let source = |op: &OpRef| dim.ir.defining_op(op.value("source")?);
    let maker = successors(source(&dim), source).take(MOST_DEFINITIONS).find(|op| !op.is("memref.cast"))?;
    let (shape, sizes) = match maker.name() {
        "memref.alloc" => (maker.shape_of("memref"), maker.values("dynamicSizes")),
        "memref.view" | "memref.subview" => (maker.shape_of("result"), maker.values("sizes")),
        _ => return None,
    };
    let before = dynamic_count(shape.get(..at)?);
    sizes.get(before..before + usize::from(*shape.get(at)? == DYNAMIC))
}
