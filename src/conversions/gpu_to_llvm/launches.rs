//! A launch gets its stream, and the arguments that its kernel takes.

use super::streams::new_stream;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::calls::arguments;
use crate::data::Type;
use crate::dialects::gpu::ops::LaunchFunc;
use crate::ir::Value;
use crate::ir::typed::Values;

pub fn launch(cx: &mut ToLlvm, op: LaunchFunc) -> Option<()> {
    let (is_async, bare) = (!cx.op(op.id).results().is_empty(), cx.target.gpu.bare_kernels);
    if op.async_dependencies.len() > usize::from(is_async) {
        return cx.refuse("it may depend only on one token, and only if it is async; join them with a gpu.wait");
    }
    if bare && cx.types(&op.kernel_operands).any(|ty| ty.is_memref() && ty.rank().is_none()) {
        return cx.refuse("an unranked memref cannot be passed as a bare pointer");
    }
    let sizes = if cx.target.gpu.passes_sizes { Some(sizes(cx, &op.kernel_operands)?) } else { None };
    let stream = match op.async_dependencies.first().copied().or(op.async_object) {
        Some(token) => Some(cx.operand(token)),
        None if is_async => Some(new_stream(cx, op.id)?),
        None => None,
    };
    let mut values = arguments(cx, &op.kernel_operands, bare);
    if let Some(sizes) = sizes {
        values = values.into_iter().zip(sizes).flat_map(|(value, size)| [value, cx.index_constant(size)]).collect();
    }
    let [x, y, z] = [op.cluster_size_x, op.cluster_size_y, op.cluster_size_z].map(|size| Some(cx.operand(size?)));
    let new = (LaunchFunc::new().kernel(op.kernel).cooperative(op.cooperative))
        .grid_size_x(cx.operand(op.grid_size_x))
        .grid_size_y(cx.operand(op.grid_size_y))
        .grid_size_z(cx.operand(op.grid_size_z))
        .block_size_x(cx.operand(op.block_size_x))
        .block_size_y(cx.operand(op.block_size_y))
        .block_size_z(cx.operand(op.block_size_z))
        .cluster_size_x(x)
        .cluster_size_y(y)
        .cluster_size_z(z)
        .dynamic_shared_memory_size(op.dynamic_shared_memory_size.map(|bytes| cx.operand(bytes)))
        .kernel_operands(values)
        .async_object(stream);
    cx.build(new);
    cx.replace(op.id, stream.filter(|_| is_async).as_slice())
}

/// The bytes of each argument.
fn sizes(cx: &mut ToLlvm, operands: &Values) -> Option<Vec<i64>> {
    let bytes = |ty: Type| {
        let width = ty.scalar().width().filter(|width| ty.is_memref() && width % 8 == 0)?;
        ty.element_count()?.checked_mul(i64::from(width / 8))
    };
    let sizes = operands.iter().map(|&value: &Value| bytes(cx.ty(value))).collect::<Option<Vec<_>>>();
    sizes.filter(|_| cx.target.gpu.bare_kernels).or_else(|| {
        cx.refuse("sizes can follow only the bare pointers of memrefs with a static shape and elements of whole bytes")
    })
}
