//! Sparse linear algebra, through the runtime's wrappers of cuSPARSE, and of cuSPARSELt for matrices with 2:4 sparsity.
//!
//! A wrapper takes the op's operands, with a pointer for each memref, then numbers for their types, and last the stream.

use super::memory::address;
use super::streams::stream_of;
use super::{call, call_for};
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::Field;
use crate::data::{Attr, FloatKind, Type};
use crate::dialects::gpu::ops::{
    Create2To4, CreateDense, MatrixProduct, Phase, Sparse, SpgemmStep, Spmm, VectorProduct,
};
use crate::dialects::llvm::types::pointer;
use crate::dialects::llvm::{emit, ops as llvm};
use crate::ir::typed::{Ints, Values};
use crate::ir::{Op, Value};

/// The bytes of the runtime's handles for cuSPARSELt, which the caller provides.
const SPARSE_HANDLE: i64 = 44104;
const DENSE_HANDLE: i64 = 11032;

/// The ops that make, change, ask about or destroy a handle.
pub fn manage(cx: &mut ToLlvm, op: Sparse) -> Option<()> {
    let (id, stream, mut operands) = (op.id, stream_of(cx, op.id)?, own_operands(cx, op.id));
    let (name, mut codes) = (cx.op(id).name(), Ints::default());
    let dense = CreateDense::of(cx.op(id)).or_else(|| CreateDense::defining(cx, *operands.first()?));
    let rank = dense.as_ref().map(|dense| dense.dims.len());
    let is_lt = dense.is_some_and(|dense| rank == Some(2) && meets_2_to_4(cx, dense.dn_tensor));
    let function = match (name, rank) {
        ("gpu.create_dn_tensor", Some(1)) => "mgpuCreateDnVec",
        ("gpu.create_dn_tensor", Some(2)) if is_lt => "mgpuCreateCuSparseLtDnMat",
        ("gpu.create_dn_tensor", Some(2)) => "mgpuCreateDnMat",
        ("gpu.destroy_dn_tensor", Some(1)) => "mgpuDestroyDnVec",
        ("gpu.destroy_dn_tensor", Some(2)) if is_lt => "mgpuDestroyCuSparseLtDnMat",
        ("gpu.destroy_dn_tensor", Some(2)) => "mgpuDestroyDnMat",
        ("gpu.create_coo", _) => "mgpuCreateCoo",
        ("gpu.create_coo_aos", _) => "mgpuCreateCooAoS",
        ("gpu.create_csr", _) => "mgpuCreateCsr",
        ("gpu.create_csc", _) => "mgpuCreateCsc",
        ("gpu.create_bsr", _) => "mgpuCreateBsr",
        ("gpu.create_2to4_spmat", _) => "mgpuCusparseLtCreate2To4SpMat",
        ("gpu.destroy_sp_mat", _) if is_2_to_4(cx, operands[0]) => "mgpuDestroyCuSparseLtSpMat",
        ("gpu.destroy_sp_mat", _) => "mgpuDestroySpMat",
        ("gpu.set_csr_pointers", _) => "mgpuSetCsrPointers",
        ("gpu.spgemm_create_descr", _) => "mgpuSpGEMMCreateDescr",
        ("gpu.spgemm_destroy_descr", _) => "mgpuSpGEMMDestroyDescr",
        ("gpu.spmat_get_size", _) => return sizes(cx, id, operands[0], stream),
        _ => return None,
    };
    if CreateDense::is(cx.op(id)) {
        operands.rotate_left(1);
    }
    let elements: Vec<Type> = cx.types(&operands).filter(|ty| ty.is_memref()).map(Type::scalar).collect();
    if let Some((&data, indices)) = elements.split_last().filter(|_| cx.op(id).results().len() > 1) {
        // The rows and columns of a list of coordinates have one type.
        let indices = indices.iter().skip(usize::from(name == "gpu.create_coo")).map(|&ty| index_code(ty));
        codes = indices.chain([data_code(data)?]).collect();
    }
    let mut arguments = passed(cx, &operands);
    arguments.extend(codes.into_iter().map(|code| emit::int(cx, 32, code)));
    let handle_size = if Create2To4::is(cx.op(id)) { Some(SPARSE_HANDLE) } else { is_lt.then_some(DENSE_HANDLE) };
    let Some(size) = handle_size.filter(|_| cx.op(id).results().len() > 1) else {
        return finish(cx, id, function, arguments, stream);
    };
    let room = stack(cx, size, Type::int(8));
    let handle = cx.value(llvm::Bitcast::new().arg(room).typed(pointer()));
    call(cx, id, function, &[&[handle], &arguments[..], &[stream]].concat())?;
    cx.replace(id, &[handle, stream])
}

fn sizes(cx: &mut ToLlvm, op: Op, matrix: Value, stream: Value) -> Option<()> {
    let (matrix, room) = (cx.operand(matrix), stack(cx, 3, Type::int(64)));
    let slots = [0, 1, 2].map(|index| slot(cx, room, index));
    call(cx, op, "mgpuSpMatGetSize", &[matrix, slots[0], slots[1], slots[2], stream])?;
    let [rows, columns, entries] = slots.map(|slot| emit::load(cx, slot, Type::int(64)));
    cx.replace(op, &[rows, columns, entries, stream])
}

pub fn times_vector(cx: &mut ToLlvm, op: VectorProduct) -> Option<()> {
    let (stream, operands, code) = (stream_of(cx, op.id)?, own_operands(cx, op.id), data_code(op.compute_type)?);
    let (mode, code) = (enum_code(cx, op.mode_a), emit::int(cx, 32, code));
    let mut arguments = passed(cx, &operands);
    arguments.insert(3, code);
    arguments.insert(0, mode);
    finish(cx, op.id, if operands.len() == 3 { "mgpuSpMVBufferSize" } else { "mgpuSpMV" }, arguments, stream)
}

pub fn times_matrix(cx: &mut ToLlvm, op: MatrixProduct) -> Option<()> {
    let (stream, operands, name) = (stream_of(cx, op.id)?, own_operands(cx, op.id), cx.op(op.id).name());
    let (is_lt, results) = (is_2_to_4(cx, op.a), cx.op(op.id).results().len());
    // With how many operands come before the matrices, and whether LLVM 22 prints the type's number first.
    let (function, leading, type_first) = match name {
        "gpu.spmm_buffer_size" if is_lt && results == 4 => return lt_buffer_sizes(cx, &op, &operands, stream),
        "gpu.spmm_buffer_size" if !is_lt && results == 2 => ("mgpuSpMMBufferSize", 0, false),
        "gpu.spmm" if is_lt && operands.len() == 6 => ("mgpuCuSparseLtSpMM", 0, false),
        "gpu.spmm" if !is_lt && operands.len() == 4 => ("mgpuSpMM", 0, false),
        "gpu.sddmm_buffer_size" => ("mgpuSDDMMBufferSize", 0, false),
        "gpu.sddmm" => ("mgpuSDDMM", 0, true),
        "gpu.spgemm_copy" => ("mgpuSpGEMMCopy", 1, true),
        _ if SpgemmStep::of(cx.op(op.id))?.kind == Phase::Compute => ("mgpuSpGEMMCompute", 1, true),
        _ => ("mgpuSpGEMMWorkEstimation", 1, true),
    };
    let code = data_code(op.compute_type)?;
    let early = type_first.then(|| emit::int(cx, 32, code));
    let modes = [op.mode_a, op.mode_b].map(|mode| enum_code(cx, mode));
    let (code, mut arguments) = (early.unwrap_or_else(|| emit::int(cx, 32, code)), passed(cx, &operands));
    if !(is_lt && Spmm::is(cx.op(op.id))) {
        arguments.insert(leading + 3, code);
        arguments.insert_from_slice(leading, &modes);
    }
    finish(cx, op.id, function, arguments, stream)
}

fn lt_buffer_sizes(cx: &mut ToLlvm, op: &MatrixProduct, operands: &[Value], stream: Value) -> Option<()> {
    let code = match op.compute_type {
        ty if ty.float_kind() == Some(FloatKind::F16) => 0,
        ty if ty.is_int(32) => 1,
        _ => return None,
    };
    let pruning = Create2To4::defining(cx, op.a)?.prune_flag;
    let [mode_a, mode_b, pruning] = [op.mode_a, op.mode_b, pruning].map(|case| enum_code(cx, case));
    let (code, room) = (emit::int(cx, 32, code), stack(cx, 3, pointer()));
    let arguments = [&[room, mode_a, mode_b], &passed(cx, operands)[..], &[code, pruning, stream]].concat();
    call(cx, op.id, "mgpuCuSparseLtSpMMBufferSize", &arguments)?;
    let slots = [room, slot(cx, room, 1), slot(cx, room, 2)];
    let [first, second, third] = slots.map(|slot| emit::load(cx, slot, Type::int(64)));
    cx.replace(op.id, &[first, second, third, stream])
}

/// Calls a function that gives the op's result, if that has one beside its token.
fn finish(cx: &mut ToLlvm, op: Op, function: &str, mut arguments: Values, stream: Value) -> Option<()> {
    let result = if let &[result, _] = cx.op(op).results() { cx.type_for(result) } else { None };
    arguments.push(stream);
    let results: Values = call_for(cx, op, function, &arguments, result)?.into_iter().chain([stream]).collect();
    cx.replace(op, &results)
}

/// Those after its one token.
fn own_operands(cx: &ToLlvm, op: Op) -> Values {
    cx.op(op).operands()[1..].into()
}

fn passed(cx: &mut ToLlvm, operands: &[Value]) -> Values {
    let pass = |&old: &Value| if cx.ty(old).is_memref() { address(cx, old, Field::Allocated) } else { cx.operand(old) };
    operands.iter().map(pass).collect()
}

fn stack(cx: &mut ToLlvm, count: i64, element: Type) -> Value {
    let count = cx.index_constant(count);
    cx.value(llvm::Alloca::new().array_size(count).elem_type(element).alignment(16).typed(pointer()))
}

fn slot(cx: &mut ToLlvm, room: Value, index: i64) -> Value {
    let index = cx.index_constant(index);
    emit::index(cx, room, pointer(), &[index])
}

fn is_2_to_4(cx: &ToLlvm, matrix: Value) -> bool {
    cx.defining_op(matrix).is_some_and(Create2To4::is)
}

/// Whether a dense matrix is multiplied with one of those.
fn meets_2_to_4(cx: &ToLlvm, dense: Value) -> bool {
    cx.uses(dense).filter_map(|each| Spmm::of(cx.op(each.op))).any(|product| is_2_to_4(cx, product.a))
}

fn enum_code(cx: &mut ToLlvm, case: Attr) -> Value {
    emit::int(cx, 32, case.unwrapped().as_int().unwrap_or(0))
}

/// A `cusparseIndexType_t`.
fn index_code(ty: Type) -> i64 {
    match ty.width() {
        Some(16) => 1,
        Some(32) => 2,
        _ => 3,
    }
}

/// A `cudaDataType_t`.
fn data_code(ty: Type) -> Option<i64> {
    let part = ty.complex_element().unwrap_or(ty);
    let (real, complex) = match (part.float_kind(), part.width()?) {
        (Some(FloatKind::F32), _) => (0, 4),
        (Some(FloatKind::F64), _) => (1, 5),
        (Some(FloatKind::F16), _) => (2, 6),
        (Some(FloatKind::BF16), _) => (14, 15),
        (None, 8) => (3, 7),
        (None, 16) => (20, 21),
        (None, 32) => (10, 11),
        _ => return None,
    };
    Some(if part == ty { real } else { complex })
}
