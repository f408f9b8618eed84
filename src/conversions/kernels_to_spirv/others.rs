//! Vectors that are held in arrays, a few ops that become simpler ones first, and the reasons for what cannot be
//! lowered.

use super::buffers::give_up;
use crate::conversions::arith_to_spirv::constants::held_in;
use crate::conversions::kernels::build::compare;
use crate::conversions::kernels::scalarize::lane_number;
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::{Attr, Type};
use crate::dialects::arith::ops::{self as arith, CmpIPredicate};
use crate::dialects::cf::ops::{Assert, Br, CondBr, Switch};
use crate::dialects::func::ops as func;
use crate::dialects::spirv::emit::Instruction::Undef;
use crate::dialects::spirv::emit::extract;
use crate::dialects::spirv::ops::{CompositeConstruct, Constant};
use crate::dialects::spirv::types::{is_array, member};
use crate::dialects::vector::ops::{Extract, FromElements};
use crate::ir::typed::Values;
use crate::ir::{Op, Value};
use crate::rewrite::convert::{Lowering, Lowerings, lowering};
use crate::rewrite::expansion;

pub static LOWERINGS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(arith::Constant, array_constant),
        lowering!(FromElements, array_of_elements),
        lowering!(Extract, element_of_array),
        lowering!(untyped arith::RoundingDivision, |cx, op| expansion(cx, op.id).and_then(|it| cx.replace(op.id, &it))),
        lowering!(untyped Switch, switch),
        lowering!(untyped func::Func, drop_function_attrs),
    ],
    entries: None,
};

/// These come last, and only say why.
pub static REFUSALS: Lowerings<Spirv> = Lowerings {
    patterns: &[
        lowering!(untyped Assert, |cx, _| cx.refuse("SPIR-V has no way to stop a kernel")),
        Lowering { is_for: |op| op.def().dialect == "math", converts_operands: true, apply: refuse_function },
    ],
    entries: None,
};

fn refuse_function(cx: &mut ToSpirv, op: Op) -> Option<()> {
    let api = if cx.target.is_kernel() { "OpenCL" } else { "Vulkan" };
    let ty = cx.op(op).operand_types().next()?;
    cx.fail(cx.op(op).illegal(&format!("{api} has no such function for '{ty}'")))
}

/// The type of an old vector's array, and that of its elements.
fn array_type(cx: &mut ToSpirv, old: Value) -> Option<(Type, Type)> {
    let ty = cx.usable_type(old).filter(|&ty| is_array(ty) && cx.ty(old).is_vector())?;
    Some((ty, member(ty, 0)?))
}

fn array_constant(cx: &mut ToSpirv, op: arith::Constant) -> Option<()> {
    let ((ty, element), length) = (array_type(cx, op.result)?, cx.ty(op.result).element_count()?);
    let numbers = op.value.numbers()?.into_iter().map(|number| held_in(number, element)).collect::<Option<Vec<_>>>()?;
    cx.replace_with(
        op.id,
        Constant::new().value(Attr::of_numbers(&numbers, Type::tensor(&[length], element))?).typed(ty),
    )
}

fn array_of_elements(cx: &mut ToSpirv, op: FromElements) -> Option<()> {
    let ((ty, _), elements) = (array_type(cx, op.result)?, cx.operands(&op.elements));
    cx.replace_with(op.id, CompositeConstruct::new().constituents(elements).typed(ty))
}

fn element_of_array(cx: &mut ToSpirv, op: Extract) -> Option<()> {
    let ((_, element), shape) = (array_type(cx, op.source)?, cx.ty(op.source).shape()?);
    if !op.dynamic_position.is_empty() || cx.ty(op.result).is_vector() {
        return give_up(cx, op.id, "its vector is too large; run gpu-scalarize-vectors first");
    }
    let source = cx.operand(op.source);
    let value = match op.static_position.iter().any(|&coordinate| coordinate < 0) {
        true => Undef.to(cx, &[], element),
        false => extract(cx, source, lane_number(shape, op.static_position), element),
    };
    cx.replace(op.id, &[value])
}

/// A test for each case in turn.
fn switch(cx: &mut ToSpirv, op: Switch) -> Option<()> {
    let (region, ty) = (cx.op(op.id).parent_region()?, cx.ty(op.flag));
    let numbers = op.case_values.and_then(Attr::numbers).unwrap_or_default();
    let cases = cx.op(op.id).branches().skip(1).map(|(to, passed)| (to, Values::from(passed.unwrap_or_default())));
    let cases = cases.zip(numbers.chunks(1).map(|number| Attr::of_numbers(number, ty))).collect::<Vec<_>>();
    for ((target, passed), number) in cases {
        let (number, rest) = (arith::constant(cx, number?), cx.add_block(region, &[]));
        let is_meant = compare(cx, CmpIPredicate::Eq, op.flag, number);
        cx.build(CondBr::new().condition(is_meant).true_dest(target).true_dest_operands(passed).false_dest(rest));
        cx.at_end(rest);
    }
    cx.replace_with(op.id, Br::new().dest(op.default_destination).dest_operands(op.default_operands))
}

/// The pattern of `convert-func-to-spirv` keeps all attributes, which a binary has no place for.
fn drop_function_attrs(cx: &mut ToSpirv, op: func::Func) -> Option<()> {
    (cx.op(op.id).attrs().len() > 2).then_some(())?;
    cx.build(func::Func::new().sym_name(op.sym_name).function_type(op.function_type).body(op.body));
    cx.erase(op.id)
}
