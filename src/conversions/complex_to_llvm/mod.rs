//! `convert-complex-to-llvm`: the arithmetic of complex numbers, which become structs of two floats.

mod division;
mod floats;

use self::floats::{Floats, Parts};
use super::llvm_target::{self, Llvm, ToLlvm};
use crate::data::Attr;
use crate::dialects::complex::ops::{Abs, Add, Create, Div, Im, Mul, Re, Sub};
use crate::dialects::llvm::ops::{self as llvm, FastMath};
use crate::dialects::llvm::{emit, types};
use crate::ir::{Op, OpRef, Value};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::convert::{Conversion, Legality, Lowerings, lowering};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "convert-complex-to-llvm",
        title: "ConvertComplexToLLVMPass",
        summary: "Lower the arithmetic of complex to llvm",
        options: &[PassOption {
            name: "complex-range",
            kind: OptionKind::Choice(&["improved", "basic", "none"]),
            default: "basic",
            summary: "If improved, a division avoids overflow and heeds infinities",
        }],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let is_improved = options.text("complex-range") == "improved";
        let sets = if is_improved { vec![&SCALED_DIVISION, &LOWERINGS] } else { vec![&LOWERINGS] };
        Ok(Box::new(move |rw, root, context| {
            let conversion = Conversion { sets: &sets, legality: &|_, op| legality(op), folds: true };
            Llvm::new(rw.op(root), Some(64)).run(rw, root, context, &conversion)
        }))
    },
};

fn legality(op: OpRef) -> Legality {
    if op.def().dialect == "complex" { Legality::Illegal } else { llvm_target::legality(op) }
}

pub static LOWERINGS: Lowerings<Llvm> = Lowerings {
    patterns: &[
        lowering!(Create, create),
        lowering!(Re, |cx, op| part(cx, op.id, op.complex, 0)),
        lowering!(Im, |cx, op| part(cx, op.id, op.complex, 1)),
        lowering!(Abs, magnitude),
        lowering!(Add, |cx, op| binary(cx, op.id, op.fastmath, |f, [a, b], [c, d]| [f.add(a, c), f.add(b, d)])),
        lowering!(Sub, |cx, op| binary(cx, op.id, op.fastmath, |f, [a, b], [c, d]| [f.sub(a, c), f.sub(b, d)])),
        lowering!(Mul, |cx, op| binary(cx, op.id, op.fastmath, product)),
        lowering!(Div, |cx, op| binary(cx, op.id, op.fastmath, division::algebraic)),
    ],
    entries: Some(("complex", "llvm")),
};

static SCALED_DIVISION: Lowerings<Llvm> =
    Lowerings { patterns: &[lowering!(Div, |cx, op| binary(cx, op.id, op.fastmath, division::scaled))], entries: None };

fn create(cx: &mut ToLlvm, op: Create) -> Option<()> {
    let (ty, parts) = (cx.type_for(op.complex)?, [op.real, op.imaginary].map(|part| cx.operand(part)));
    let empty = emit::poison(cx, ty);
    replace_with_parts(cx, op.id, empty, parts)
}

fn replace_with_parts(cx: &mut ToLlvm, op: Op, empty: Value, parts: Parts) -> Option<()> {
    let whole = (0..).zip(parts).fold(empty, |whole, (index, part)| emit::insert(cx, whole, &[index], part));
    cx.replace(op, &[whole])
}

fn part(cx: &mut ToLlvm, op: Op, complex: Value, index: i64) -> Option<()> {
    let whole = cx.operand(complex);
    let part = emit::extract_at(cx, whole, &[index]);
    cx.replace(op, &[part])
}

/// Both parts of an old value, if LLVM can compute with them.
fn parts(cx: &mut ToLlvm, complex: Value) -> Option<Parts> {
    if !types::is_float(cx.ty(complex).complex_element()?) {
        return cx.refuse("LLVM cannot compute with its types");
    }
    let whole = cx.operand(complex);
    Some([0, 1].map(|index| emit::extract_at(cx, whole, &[index])))
}

fn magnitude(cx: &mut ToLlvm, op: Abs) -> Option<()> {
    let [a, b] = parts(cx, op.complex)?;
    let square = Floats { rw: cx, flags: FastMath::from_arith(op.fastmath) }.sum_of_products([a, a], [b, b]);
    cx.replace_with(op.id, llvm::Sqrt::new().input(square))
}

fn binary(cx: &mut ToLlvm, op: Op, fastmath: Attr, compute: fn(&mut Floats, Parts, Parts) -> Parts) -> Option<()> {
    let &[lhs, rhs] = cx.op(op).operands() else { return None };
    let (ty, lhs, rhs) = (cx.type_for(lhs)?, parts(cx, lhs)?, parts(cx, rhs)?);
    let empty = emit::poison(cx, ty);
    let parts = compute(&mut Floats { rw: cx, flags: FastMath::from_arith(fastmath) }, lhs, rhs);
    replace_with_parts(cx, op, empty, parts)
}

fn product(floats: &mut Floats, [a, b]: Parts, [c, d]: Parts) -> Parts {
    [floats.difference_of_products([c, a], [d, b]), floats.sum_of_products([b, c], [a, d])]
}
