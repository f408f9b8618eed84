//! `gpu.printf` and `cf.assert`, as calls to the two functions that the driver gives each kernel.

use super::symbol_location;
use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::runtime::Place;
use crate::data::{Attr, FloatKind, LocationKind, Name, Type};
use crate::dialects::cf::ops::Assert;
use crate::dialects::gpu::ops::Printf;
use crate::dialects::llvm::types::{literal_struct, pointer};
use crate::dialects::llvm::{emit, ops as llvm};
use crate::ir::typed::Values;

/// The arguments go through a struct on the stack, with floats as doubles.
pub fn print(cx: &mut ToLlvm, op: Printf) -> Option<()> {
    let (location, double) = (symbol_location(cx), Type::float(FloatKind::F64));
    let function = cx.declare_at(op.id, "vprintf", &[pointer(); 2], Some(Type::int(32)), Place::Top, Some(location))?;
    let format = cx.shared_string(op.id, "printfFormat", op.format.bytes(), location)?;
    let promoted = cx.operands(&op.args).into_iter().map(|value| match cx.ty(value) {
        ty if ty.is_float() && ty.width() < Some(64) => cx.value(llvm::FPExt::new().arg(value).typed(double)),
        _ => value,
    });
    let values: Values = promoted.collect();
    let (ty, one) = (literal_struct(cx.types(&values), false), emit::constant(cx, Attr::index(1), Type::int(64)));
    let buffer = cx.value(llvm::Alloca::new().array_size(one).elem_type(ty).typed(pointer()));
    for (index, value) in (0..).zip(values) {
        let address = emit::element_pointer(cx, buffer, ty, [0, index].into(), &[]);
        emit::store(cx, value, address);
    }
    function.call(cx, &[format, buffer]);
    cx.erase(op.id)
}

pub fn assertion(cx: &mut ToLlvm, op: Assert) -> Option<()> {
    cx.require_branches(op.id)?;
    let (location, condition) = (cx.location(), cx.operand(op.arg));
    let (at, parameters) = (symbol_location(cx), [pointer(), pointer(), Type::int(32), pointer(), Type::int(64)]);
    let fail = cx.declare_at(op.id, "__assertfail", &parameters, None, Place::Top, Some(at))?;
    if let Some(declaration) = cx.symbol(op.id, fail.name).filter(|&symbol| llvm::Func::is(cx.op(symbol))) {
        cx.update(declaration, llvm::Func::new().passthrough(Some([Attr::string("noreturn")].into())));
    }
    let (file, line, function) = origin(cx.location_attr(location));
    let (head, tail) = cx.split_block_before(op.id);
    let failure = cx.at_end(head).located(location).new_block();
    emit::branch_if(cx, condition, tail, failure);
    cx.enter_next(failure);
    let message = cx.shared_string(op.id, "assert_message", op.msg.bytes(), at)?;
    let file = cx.shared_string(op.id, "assert_file", file.map_or(UNKNOWN, Name::bytes), at)?;
    let function = cx.shared_string(op.id, "assert_func", function.map_or(UNKNOWN, Name::bytes), at)?;
    let (line, character_size) = (emit::int(cx, 32, line.into()), emit::long(cx, 1));
    fail.call(cx, &[message, file, line, function, character_size]);
    emit::branch(cx, tail, &[]);
    cx.erase(op.id)
}

const UNKNOWN: &[u8] = b"(unknown)";

/// The file, line and function that a location names.
fn origin(mut location: Attr) -> (Option<Name>, u32, Option<Name>) {
    while let Some(&LocationKind::CallSite { callee, .. }) = location.as_location() {
        location = callee;
    }
    let (function, place) = match location.as_location() {
        Some(&LocationKind::Named { name, child }) => (Some(name), child),
        _ => (None, location),
    };
    match place.as_location() {
        Some(LocationKind::File { start, .. }) => (Some(start.file), start.line, function),
        _ => (None, 0, function),
    }
}
