//! The rules of copies, tensor maps and matrix multiplications that the table cannot say.

use crate::data::{Attr, AttrKind, FloatKind, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::dialects::nvvm::is_group_width;
use crate::ir::OpRef;
use crate::schema::make_attr;

const WARP_SIZE: i64 = 32;
/// The rows that one instruction of a warp group multiplies.
const GROUP_ROWS: i64 = 64;

pub fn is_in_shared_memory(memref: Type) -> bool {
    let TypeKind::MemRef { space: Some(space), .. } = *memref.kind() else { return false };
    space.as_int() == Some(3) || space == make_attr("gpu.address_space", &[("value", Attr::string("workgroup"))])
}

pub fn has_unit_stride(memref: Type) -> bool {
    let TypeKind::MemRef { layout: Some(layout), .. } = memref.kind() else { return true };
    !matches!(layout.kind(), AttrKind::Strided { strides, .. } if strides.last().is_some_and(|&last| last != 1))
}

pub fn check_copy_size(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(destination), Some(count)) = (op.ty("dst"), op.int("dstElements")) else { return Ok(()) };
    let width = bits(destination);
    let bytes = width.saturating_mul(count) / 8;
    if !matches!(bytes, 4 | 8 | 16) {
        let counts = [32, 64, 128].map(|bits| bits / width).into_iter().filter(|&count| count > 0);
        let counts = counts.map(|count| count.to_string()).collect::<Vec<_>>().join(", ");
        return Err(op.plain_error(format!(
            "Requested copy elements is {count} with width {width}. But copy elements could be one of {counts}."
        )));
    }
    if op.has_attr("bypassL1") && bytes != 16 {
        return Err(op.error(format!(
            "bypassL1 does not satify alignment for '{destination}' with destination element {count}. Unset \
             bypassL1, or set destination element to {}",
            128 / width
        )));
    }
    Ok(())
}

pub fn check_tensor_map(op: OpRef) -> Result<(), Diagnostic> {
    let Some(tile) = inner_type(op, "tensorMap", "tensor") else { return Ok(()) };
    let is_set = |name| op.ty("tensorMap").and_then(|map| map.field(name)?.as_int()) != Some(0);
    let (shape, row) = (tile.shape().unwrap_or_default(), row_bytes(tile));
    let complaint = if is_set("interleave") {
        "Interleave options are not supported yet.".into()
    } else if !is_in_shared_memory(tile) {
        "the tensor map descriptor has incorrect address space, it must be shared memory address space.".into()
    } else if tile.element_count().is_none() {
        "the tensor map descriptor must be static shaped".into()
    } else if let Some(size) = shape.iter().find(|size| !(1..=256).contains(*size)) {
        format!("the tensor map descriptor must have dimensions between 1 and 256 but it is {size}")
    } else if shape.len() > 1 && is_set("swizzle") && row != swizzle_bytes(op) {
        format!(
            "the tensormap descriptor must have last dimension of {} bytes but it is {row} bytes",
            swizzle_bytes(op)
        )
    } else {
        return Ok(());
    };
    Err(op.plain_error(complaint))
}

fn swizzle_bytes(op: OpRef) -> i64 {
    16 << op.ty("tensorMap").and_then(|map| map.field("swizzle")?.as_int()).unwrap_or(0).clamp(0, 3)
}

pub fn check_mapped_buffer(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(tile), Some(buffer)) = (inner_type(op, "tensorMap", "tensor"), op.ty("buffer")) else { return Ok(()) };
    let complaint = if tile.scalar() != buffer.scalar() {
        "the element type of tensor map descriptor and memref must be same".into()
    } else if !is_in_shared_memory(buffer) {
        "the destination memref has incorrect address space, it must be shared memory address space.".into()
    } else if buffer.element_count().is_none() {
        "the destination memref must be static shaped".into()
    } else if tile.rank() != buffer.rank() {
        "the shape of tensor map descriptor and memref must have same rank".into()
    } else if tile.shape() != buffer.shape() {
        format!("memref and tensor map shapes mismatch '{tile}' != '{buffer}'")
    } else if row_bytes(tile) % 16 != 0 {
        "the bytes in the last dimension of the tensor map must be a multiple of 16".into()
    } else {
        return Ok(());
    };
    Err(op.plain_error(complaint))
}

/// Checks `mma.sync` and `mma.sp.sync`, whose matrices are made of tiles of 8 rows by 128 bits.
pub fn check_multiply(op: OpRef) -> Result<(), Diagnostic> {
    let sizes = op.attr("mmaShape").and_then(Attr::as_ints).unwrap_or_default();
    let &[m, n, k] = sizes.as_slice() else { return Err(op.error("expected 3 sizes in 'mmaShape'")) };
    let [m, n, k] = [m, n, k].map(|size| size.clamp(0, i32::MAX.into()));
    let Some(element) = op.ty("matrixA").map(Type::scalar) else { return Ok(()) };
    let (tile_k, per_tile) = match (element.float_kind(), bits(element)) {
        (Some(FloatKind::F64), _) => (4, 1),
        (Some(FloatKind::F32 | FloatKind::F16 | FloatKind::BF16), width) | (None, width @ (4 | 8)) => {
            (128 / width, 32 / width)
        }
        _ => {
            let expected = "expected input data type (i4,i8,f16,bf16,tf32,f64) supported by";
            return Err(op.plain_error(format!("{expected} {}", op.name())));
        }
    };
    let sparsity = if op.def().member("sparseMetadata").is_some() { 2 } else { 1 };
    let mut matrices = [
        ("A", m * k / sparsity, m * k, [m / 8 * (k / tile_k) / sparsity, per_tile], [0; 2]),
        ("B", k * n, k * n, [k / tile_k * (n / 8), per_tile], [0; 2]),
        ("C", m * n, m * n, [m / 8 * (n / 8), 2], [0; 2]),
    ];
    for (name, .., given) in &mut matrices {
        let shape = op.ty(&format!("matrix{name}")).and_then(|ty| ty.shape()?.try_into().ok());
        *given = shape.ok_or_else(|| op.plain_error(format!("matrix{name} must be 2 dimensional vector")))?;
    }
    for (name, stored, whole, _, [rows, columns]) in matrices {
        if rows.saturating_mul(columns).saturating_mul(WARP_SIZE) != stored {
            return Err(op.error(format!("expected {whole} warp-wide matrix {name} elements")));
        }
    }
    if op.has_attr("tf32Enabled") && element.float_kind() != Some(FloatKind::F32) {
        return Err(op.error("expected tf32 tensor cores only for F32 operands"));
    }
    match matrices.into_iter().find(|(.., wanted, given)| wanted != given) {
        Some((name, stored, whole, [rows, columns], _)) => {
            let rows = if stored == whole { rows } else { rows * sparsity };
            Err(op.error(format!("expected matrix {name} to be shaped ({rows} x {columns})")))
        }
        None => Ok(()),
    }
}

pub fn check_accumulator(op: OpRef) -> Result<(), Diagnostic> {
    let Some(ty) = inner_type(op, "matrixC", "fragmented") else { return Ok(()) };
    if !matches!(ty.shape(), Some(&[rows, columns, ..]) if rows % GROUP_ROWS == 0 && has_width(ty.scalar(), columns)) {
        return Err(op.error(format!(
            "has type '{ty}'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not \
             supported yet)"
        )));
    }
    Ok(())
}

pub fn check_group_multiply(op: OpRef) -> Result<(), Diagnostic> {
    let (a, b) = (inner_type(op, "descriptorA", "tensor"), inner_type(op, "descriptorB", "tensor"));
    let (Some(a), Some(b), Some(c)) = (a, b, inner_type(op, "matrixC", "fragmented")) else { return Ok(()) };
    let (Some(&[a_rows, a_columns]), Some(&[b_rows, b_columns]), Some(&[c_rows, c_columns])) =
        (a.shape(), b.shape(), c.shape())
    else {
        return Err(op.error("has matrices A, B, C and D, they must be 2 dimensional"));
    };
    let (a, b, c) = (a.scalar(), b.scalar(), c.scalar());
    let complaint = if a_columns != b_rows {
        format!("2nd dim matrix-A ({a_columns})!= 1st dim matrix-B ({b_rows} )")
    } else if a_rows != c_rows {
        format!("1st dim matrix-A ( {a_rows} )!= 1st dim matrix-C ( {c_rows} )")
    } else if b_columns != c_columns {
        format!("2nd dim matrix-B ( {b_columns} ) != 2nd dim matrix-C ( {c_columns} )")
    } else if !accumulates(c, a, b) {
        format!("'{c}' += '{a}' * '{b}', it is not supported.")
    } else if !has_width(a, b_columns) {
        format!("has input type '{b}' n is set to {b_columns}, it is not supported")
    } else if c.float_kind() != Some(FloatKind::F32) && !(a.is_float() && bits(a) == 16) {
        format!("hit a limitation: '{c}' += '{a}' * '{b}', it is not supported yet")
    } else {
        return Ok(());
    };
    Err(op.error(complaint))
}

/// Whether a warp group can add products of `a` and `b` to `c`.
fn accumulates(c: Type, a: Type, b: Type) -> bool {
    use FloatKind::{BF16, F16, F32, TF32};
    match (a.float_kind(), c.float_kind()) {
        (Some(F16), Some(F16 | F32)) | (Some(BF16 | TF32), Some(F32)) => a == b,
        (Some(_), Some(F16 | F32)) => is_byte_float(a) && is_byte_float(b),
        (None, None) => a == b && matches!(a.width(), Some(1 | 16)) && c.width() == Some(32),
        _ => false,
    }
}

fn has_width(element: Type, columns: i64) -> bool {
    use FloatKind::{BF16, F16, F32, TF32};
    let is_float = matches!(element.float_kind(), Some(BF16 | F16 | F32 | TF32)) || is_byte_float(element);
    let is_integer = element.is_integer() && matches!(element.width(), Some(1 | 8));
    (is_float || is_integer) && is_group_width(columns, is_integer)
}

fn is_byte_float(ty: Type) -> bool {
    matches!(ty.float_kind(), Some(FloatKind::F8E5M2 | FloatKind::F8E4M3FN))
}

/// The type that a field of an operand's or result's type holds.
fn inner_type(op: OpRef, group: &str, field: &str) -> Option<Type> {
    op.ty(group)?.field(field)?.as_type()
}

/// The bits of an element; never 0.
fn bits(ty: Type) -> i64 {
    ty.scalar().width().unwrap_or(64).max(1).into()
}

fn row_bytes(tile: Type) -> i64 {
    tile.shape().and_then(<[i64]>::last).map_or(0, |size| size.saturating_mul(bits(tile)) / 8)
}
