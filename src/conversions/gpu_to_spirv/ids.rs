//! The ids and sizes of a launch, which are variables that are built in.

use crate::conversions::spirv_target::ToSpirv;
use crate::conversions::spirv_target::narrow_integers::convert;
use crate::data::Type;
use crate::dialects::gpu::ops::{BlockDim, Dimension};
use crate::dialects::spirv::emit::Instruction::UConvert;
use crate::dialects::spirv::emit::{constant, lane};
use crate::dialects::spirv::ops::{BuiltIn, Capability, ENTRY_POINT_ABI};
use crate::ir::{Op, Value};
use crate::schema::Traits;

/// One of three, which are `i32` in a shader.
pub fn along(cx: &mut ToSpirv, op: Op, built_in: BuiltIn, dimension: Dimension) -> Option<()> {
    let index = cx.usable_type(cx.op(op).results()[0])?;
    let element = if cx.target.environment.has(Capability::Shader) { Type::int(32) } else { index };
    let all = cx.built_in(op, built_in, Type::vector(&[3], element))?;
    let value = lane(cx, all, dimension as i64);
    replace_with_index(cx, op, value)
}

pub fn single(cx: &mut ToSpirv, op: Op, built_in: BuiltIn) -> Option<()> {
    cx.usable_type(cx.op(op).results()[0])?;
    let value = cx.built_in(op, built_in, Type::int(32))?;
    replace_with_index(cx, op, value)
}

/// A constant, if the kernel's ABI gives it.
pub fn block_size(cx: &mut ToSpirv, op: BlockDim) -> Option<()> {
    let function = cx.op(op.id).ancestors().find(|op| op.has_trait(Traits::FUNCTION));
    let sizes = function.and_then(|function| ENTRY_POINT_ABI.of(function)?.workgroup_size);
    let Some(size) = sizes.and_then(|sizes| sizes.get(op.dimension as usize).copied()) else {
        return along(cx, op.id, BuiltIn::WorkgroupSize, op.dimension);
    };
    let index = cx.usable_type(cx.op(op.id).results()[0])?;
    let value = constant(cx, size, index);
    cx.replace(op.id, &[value])
}

fn replace_with_index(cx: &mut ToSpirv, op: Op, value: Value) -> Option<()> {
    let index = cx.target.index();
    let value = convert(cx, UConvert, value, index);
    cx.replace(op, &[value])
}
