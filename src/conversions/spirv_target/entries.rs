//! Lowering an op by a `lower` entry of its table.

use super::ToSpirv;
use super::narrow_integers::Reading;
use crate::data::{Attr, NamedAttr};
use crate::dialects::arith::ops::{CmpI, CmpIPredicate, FastMath, Fusible, Overflow, Wrapping};
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{NO_CONTRACTION, NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
use crate::ir::typed::{Values, views};
use crate::ir::{Op, OpRef};
use crate::schema::LowerEntry;

views! {
    ReadsSigned = "arith.divsi" | "arith.maxsi" | "arith.minsi" | "arith.shrsi" | "arith.sitofp" | "math.absi" {}
    ReadsUnsigned = "arith.divui" | "arith.remui" | "arith.maxui" | "arith.minui" | "arith.shrui" | "arith.uitofp" {}
    Shift = "arith.shli" | "arith.shrsi" | "arith.shrui" {}
    UnsignedDivision = "arith.divui" | "arith.remui" {}
    /// Its result fits in any float type that its operands fit in.
    Exact = "arith.negf" | "arith.remf" | "math.absf" | "math.ceil" | "math.floor" | "math.round" | "math.roundeven" {}
}

pub fn lower(cx: &mut ToSpirv, op: Op, entry: &'static LowerEntry) -> Option<()> {
    let (operands, &[result]) = (Values::from(cx.op(op).operands()), cx.op(op).results()) else { return None };
    let values = operands.iter().zip(&entry.target.operands).chain([&result].into_iter().zip(&entry.target.results));
    for (&value, group) in values {
        let ty = cx.usable_type(value)?;
        if !group.constraint.allows_type(ty) || ty.scalar().is_float() != cx.ty(value).scalar().is_float() {
            return cx.refuse("SPIR-V has no such op for its types");
        }
    }
    cx.require(Feature::Op(entry.target.name))?;
    let is_narrow = operands.first().is_some_and(|&first| cx.narrow_width(first).is_some());
    if is_narrow && !cx.target.lowers_all && is_refused_if_narrow(cx.op(op)) {
        let cause = cx.op(op).plain_error("bitwidth emulation is not implemented yet on unsigned op pattern version");
        return cx.fail(cause.then(cx.op(op).illegal("the target lacks its integer type")));
    }

    let read = |(position, &value)| cx.read(value, reading(cx.op(op), position));
    let operands: Values = operands.iter().enumerate().map(read).collect();
    let ty = cx.type_for(result)?;
    // The bits above a narrow integer may overflow where it does not.
    let wraps = if is_narrow { Vec::new() } else { wrap_decorations(cx, op) };
    let new = cx.entry_op(op, entry, &operands, &[ty]).with_attrs(wraps).with_attrs(no_contraction(cx, op));
    let value = cx.value(new);
    let value = if Exact::is(cx.op(op)) { value } else { cx.rounded_for(value, result) };
    cx.replace(op, &[value])
}

fn reading(op: OpRef, position: usize) -> Reading {
    match op {
        _ if position == 1 && Shift::is(op) || ReadsUnsigned::is(op) || is_unsigned_comparison(op) => Reading::Unsigned,
        _ if ReadsSigned::is(op) || CmpI::is(op) => Reading::Signed,
        _ => Reading::LowBits,
    }
}

fn is_unsigned_comparison(op: OpRef) -> bool {
    use CmpIPredicate::{Uge, Ugt, Ule, Ult};
    CmpI::of(op).is_some_and(|op| matches!(op.predicate, Ult | Ule | Ugt | Uge))
}

/// LLVM reports these, and users' tests expect that.
fn is_refused_if_narrow(op: OpRef) -> bool {
    UnsignedDivision::is(op) || is_unsigned_comparison(op)
}

/// Without it, the compiler of a shader may fuse and reorder floats.
fn no_contraction(cx: &ToSpirv, op: Op) -> Option<NamedAttr> {
    (cx.target.is_exact && !cx.target.is_kernel()).then_some(())?;
    let may_fuse = Fusible::of(cx.op(op))?.fastmath.contains(FastMath::CONTRACT);
    (!may_fuse).then(|| NamedAttr::new(NO_CONTRACTION.name(), Attr::unit()))
}

fn wrap_decorations(cx: &ToSpirv, op: Op) -> Vec<NamedAttr> {
    let flags = Wrapping::of(cx.op(op)).map_or(Overflow::empty(), |op| op.overflow_flags);
    if flags.is_empty() || !cx.target.environment.has_extension("SPV_KHR_no_integer_wrap_decoration") {
        return Vec::new();
    }
    let keys = [(Overflow::NSW, NO_SIGNED_WRAP), (Overflow::NUW, NO_UNSIGNED_WRAP)];
    let given = keys.into_iter().filter(|&(flag, _)| flags.contains(flag));
    given.map(|(_, key)| NamedAttr::new(key.name(), Attr::unit())).collect()
}
