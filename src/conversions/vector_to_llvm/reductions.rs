//! `vector.reduction`, alone or inside a `vector.mask`.

use crate::conversions::llvm_target::ToLlvm;
use crate::data::{Attr, Type};
use crate::dialects::arith::ops as arith;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, FastMath, IntPredicate};
use crate::dialects::vector::emit as vector;
use crate::dialects::vector::ops::{Kind, Mask, Reduction};
use crate::dialects::vector::rewrite::layout::{is_scalable, sizes};
use crate::dialects::vector::rewrite::masks::masking;
use crate::dialects::vector::rewrite::reduce::neutral;
use crate::ir::typed::Property;
use crate::ir::{Build, Value};

/// A reduction with its new operands.
struct Reduce {
    kind: Kind,
    source: Value,
    acc: Option<Value>,
    ty: Type,
    flags: FastMath,
}

pub fn unmasked(cx: &mut ToLlvm, op: Reduction) -> Option<()> {
    masking(cx, op.id).is_none().then_some(())?;
    let mut reduce = Reduce::of(cx, &op)?;
    if cx.target.vectors.reassociates {
        reduce.flags |= FastMath::REASSOC;
    }
    let result = if reduce.ty.is_float() { reduce.floats(cx)? } else { reduce.integers(cx)? };
    cx.replace(op.id, &[result])
}

pub fn masked(cx: &mut ToLlvm, outer: Mask) -> Option<()> {
    let op = Reduction::of(cx.op(outer.id).children().next()?)?;
    let (mut reduce, mask, location) = (Reduce::of(cx, &op)?, cx.operand(outer.mask), cx.op(op.id).location());
    cx.located(location);
    let result = if matches!(op.kind, Kind::MinimumF | Kind::MaximumF) {
        // LLVM has no predicated intrinsic for these, so the other lanes become infinities.
        reduce.flags.remove(FastMath::NINF);
        let ty = cx.ty(reduce.source);
        let neutral = Attr::of_numbers(&[neutral(reduce.kind, reduce.ty)?], ty)?;
        let neutral = emit::constant(cx, neutral, ty);
        reduce.source = emit::select(cx, mask, reduce.source, neutral);
        reduce.floats(cx)?
    } else {
        reduce.predicated(cx, mask)?
    };
    cx.replace(outer.id, &[result])
}

impl Reduce {
    fn of(cx: &mut ToLlvm, op: &Reduction) -> Option<Self> {
        let (old, ty) = (cx.ty(op.result), cx.type_for(op.result)?);
        if old.is_float() != ty.is_float() || !ty.is_float() && ty.width().is_none_or(|width| width == 0) {
            return cx.refuse("LLVM cannot compute with its types");
        }
        let names = arith::FastMath::from_attr(Some(op.fastmath)).unwrap_or_default().iter_names();
        let flags = names.filter_map(|(name, _)| FastMath::from_name(name)).collect();
        let (source, acc) = (cx.operand(op.source), op.acc.map(|acc| cx.operand(acc)));
        Some(Self { kind: op.kind, source, acc, ty, flags })
    }

    fn integers(&self, cx: &mut ToLlvm) -> Option<Value> {
        macro_rules! intrinsic {
            ($view:ident) => {
                cx.value(llvm::$view::new().input(self.source).typed(self.ty))
            };
        }
        let total = match self.kind {
            Kind::Add => intrinsic!(ReduceAdd),
            Kind::Mul => intrinsic!(ReduceMul),
            Kind::And => intrinsic!(ReduceAnd),
            Kind::Or => intrinsic!(ReduceOr),
            Kind::Xor => intrinsic!(ReduceXor),
            Kind::MinUI => intrinsic!(ReduceUMin),
            Kind::MinSI => intrinsic!(ReduceSMin),
            Kind::MaxUI => intrinsic!(ReduceUMax),
            Kind::MaxSI => intrinsic!(ReduceSMax),
            _ => return None,
        };
        let Some(acc) = self.acc else { return Some(total) };
        let predicate = match self.kind {
            Kind::Add => return Some(emit::add(cx, acc, total)),
            Kind::Mul => return Some(emit::mul(cx, acc, total)),
            Kind::And => return Some(emit::and(cx, acc, total)),
            Kind::Or => return Some(emit::or(cx, acc, total)),
            Kind::Xor => return Some(cx.value(llvm::Xor::new().lhs(acc).rhs(total))),
            Kind::MinUI => IntPredicate::Ule,
            Kind::MinSI => IntPredicate::Sle,
            Kind::MaxUI => IntPredicate::Uge,
            _ => IntPredicate::Sge,
        };
        let keeps_acc = emit::compare(cx, predicate, acc, total);
        Some(emit::select(cx, keeps_acc, acc, total))
    }

    fn floats(&self, cx: &mut ToLlvm) -> Option<Value> {
        macro_rules! ordered {
            ($view:ident) => {{
                let new = llvm::$view::new().start_value(self.start(cx)?).input(self.source);
                cx.value(new.fastmath_flags(self.flags).typed(self.ty))
            }};
        }
        macro_rules! extreme {
            ($view:ident, $of_two:ident) => {{
                let total = cx.value(llvm::$view::new().input(self.source).fastmath_flags(self.flags).typed(self.ty));
                self.acc.map_or(total, |acc| cx.value(llvm::$of_two::new().a(total).b(acc).typed(self.ty)))
            }};
        }
        Some(match self.kind {
            Kind::Add => ordered!(ReduceFAdd),
            Kind::Mul => ordered!(ReduceFMul),
            Kind::MinNumF => extreme!(ReduceFMin, MinNum),
            Kind::MaxNumF => extreme!(ReduceFMax, MaxNum),
            Kind::MinimumF => extreme!(ReduceFMinimum, Minimum),
            Kind::MaximumF => extreme!(ReduceFMaximum, Maximum),
            _ => return None,
        })
    }

    fn predicated(&self, cx: &mut ToLlvm, mask: Value) -> Option<Value> {
        let (start, length) = (self.start(cx)?, lane_count(cx, self.source));
        macro_rules! intrinsic {
            ($view:ident) => {
                llvm::$view::new().start_value(start).val(self.source).mask(mask).evl(length).typed(self.ty).into()
            };
        }
        let new: Build = match self.kind {
            Kind::Add if self.ty.is_float() => intrinsic!(VpReduceFAdd),
            Kind::Mul if self.ty.is_float() => intrinsic!(VpReduceFMul),
            Kind::Add => intrinsic!(VpReduceAdd),
            Kind::Mul => intrinsic!(VpReduceMul),
            Kind::And => intrinsic!(VpReduceAnd),
            Kind::Or => intrinsic!(VpReduceOr),
            Kind::Xor => intrinsic!(VpReduceXor),
            Kind::MinUI => intrinsic!(VpReduceUMin),
            Kind::MinSI => intrinsic!(VpReduceSMin),
            Kind::MaxUI => intrinsic!(VpReduceUMax),
            Kind::MaxSI => intrinsic!(VpReduceSMax),
            Kind::MinNumF | Kind::MinimumF => intrinsic!(VpReduceFMin),
            Kind::MaxNumF | Kind::MaximumF => intrinsic!(VpReduceFMax),
        };
        Some(cx.value(new))
    }

    fn start(&self, cx: &mut ToLlvm) -> Option<Value> {
        self.acc
            .or_else(|| Some(emit::constant(cx, Attr::of_numbers(&[neutral(self.kind, self.ty)?], self.ty)?, self.ty)))
    }
}

fn lane_count(cx: &mut ToLlvm, row: Value) -> Value {
    let ty = cx.ty(row);
    let least = emit::int(cx, 32, sizes(ty)[0]);
    if !is_scalable(ty) {
        return least;
    }
    let scale = vector::vscale(cx);
    let scale = cx.value(arith::IndexCast::new().input(scale).typed(Type::int(32)));
    cx.value(arith::MulI::new().lhs(least).rhs(scale))
}
