//! From the `subgroup_mma` ops to cooperative matrices.

use crate::conversions::spirv_target::ToSpirv;
use crate::conversions::spirv_target::memory::Buffer;
use crate::data::{Signedness, Type};
use crate::dialects::arith::ops::int_of;
use crate::dialects::gpu::ops::{self as gpu, Elementwise};
use crate::dialects::spirv::emit::Instruction::*;
use crate::dialects::spirv::emit::{self, constant, words};
use crate::dialects::spirv::ops::{CompositeConstruct, CompositeInsert};
use crate::dialects::spirv::types::component;
use crate::ir::Value;

/// The pointer to a matrix's first element, and the stride from one row or column to the next.
fn start(cx: &mut ToSpirv, memref: Value, indices: &[Value], lead_dimension: i64) -> Option<[Value; 2]> {
    let buffer = Buffer::of(cx, memref)?;
    let place = buffer.place(cx, indices);
    Some([buffer.address(cx, place), constant(cx, lead_dimension, Type::int(32))])
}

/// The case for rows is 0, and that for columns 1.
fn layout(is_transposed: bool) -> [u32; 1] {
    [is_transposed.into()]
}

pub fn load(cx: &mut ToSpirv, op: gpu::MmaLoad) -> Option<()> {
    let ty = cx.usable_type(op.result)?;
    let operands = start(cx, op.memref, &op.indices, op.lead_dimension)?;
    cx.replace_with(op.id, MatrixLoad.with(&layout(op.transpose), &operands).result(ty))
}

pub fn store(cx: &mut ToSpirv, op: gpu::MmaStore) -> Option<()> {
    cx.usable_type(op.matrix)?;
    let ([pointer, stride], matrix) = (start(cx, op.memref, &op.indices, op.lead_dimension)?, cx.operand(op.matrix));
    cx.replace_with(op.id, MatrixStore.with(&layout(op.transpose), &[pointer, matrix, stride]))
}

pub fn multiply_add(cx: &mut ToSpirv, op: gpu::MmaCompute) -> Option<()> {
    let (ty, operands) = (cx.usable_type(op.op_c)?, cx.operands_of(op.id));
    // The op takes integers as unsigned, unless the flag at a factor's position is set.
    let flag = |position: usize| {
        u32::from(component(cx.ty(operands[position])).signedness() == Some(Signedness::Signed)) << position
    };
    let flags = Some(flag(0) | flag(1)).filter(|&flags| flags != 0 && component(ty).is_integer());
    cx.replace_with(op.id, MatrixMulAdd.with(flags.as_slice(), &operands).result(ty))
}

pub fn fill(cx: &mut ToSpirv, op: gpu::MmaConstant) -> Option<()> {
    let (ty, value) = (cx.usable_type(op.result)?, cx.operand(op.value));
    cx.replace_with(op.id, CompositeConstruct::new().constituents([value]).typed(ty))
}

pub fn elementwise(cx: &mut ToSpirv, op: gpu::MmaElementwise) -> Option<()> {
    let (ty, operands) = (cx.usable_type(op.result)?, cx.operands(&op.args));
    let filling = |matrix| CompositeConstruct::defining(cx, matrix).and_then(|fill| fill.constituents.first().copied());
    if let (Elementwise::MulF, &[lhs, rhs]) = (op.op_type, &operands[..])
        && let Some(scaled) = filling(lhs).map(|scalar| [rhs, scalar]).or(filling(rhs).map(|scalar| [lhs, scalar]))
    {
        return cx.replace_with(op.id, MatrixTimesScalar.with(&[], &scaled).result(ty));
    }
    let instruction = match op.op_type {
        Elementwise::AddF => FAdd,
        Elementwise::SubF => FSub,
        Elementwise::MulF => FMul,
        Elementwise::DivF => FDiv,
        Elementwise::NegateF => FNegate,
        Elementwise::AddI => IAdd,
        Elementwise::SubI => ISub,
        Elementwise::MulI => IMul,
        Elementwise::DivS => SDiv,
        Elementwise::DivU => UDiv,
        Elementwise::NegateS => SNegate,
        Elementwise::ExtF => FConvert,
        Elementwise::MaxF | Elementwise::MinF => return cx.refuse("SPIR-V has no such op on cooperative matrices"),
    };
    if operands.len() != instruction.def().operands.len() {
        return cx.refuse("it has the wrong number of operands for its kind");
    }
    cx.replace_with(op.id, instruction.with(&[], &operands).result(ty))
}

fn position(cx: &mut ToSpirv, indices: &[Value]) -> Option<i64> {
    let position = if let [only] = indices { int_of(cx, *only) } else { None };
    position.or_else(|| cx.refuse("it has not one index that is a constant"))
}

pub fn extract(cx: &mut ToSpirv, op: gpu::MmaExtract) -> Option<()> {
    let (position, ty, matrix) = (position(cx, &op.indices)?, cx.usable_type(op.result)?, cx.operand(op.matrix));
    let value = emit::extract(cx, matrix, position, ty);
    cx.replace(op.id, &[value])
}

pub fn insert(cx: &mut ToSpirv, op: gpu::MmaInsert) -> Option<()> {
    let (position, ty) = (position(cx, &op.indices)?, cx.usable_type(op.matrix)?);
    let new = CompositeInsert::new().object(cx.operand(op.value)).composite(cx.operand(op.matrix));
    cx.replace_with(op.id, new.indices(words([position])).typed(ty))
}
