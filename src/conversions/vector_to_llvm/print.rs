//! `vector.print` of a number or a string, as calls of MLIR's runtime library.

use crate::conversions::llvm_target::ToLlvm;
use crate::data::{FloatKind, Type, TypeKind};
use crate::dialects::arith::ops::{ExtSI, ExtUI};
use crate::dialects::llvm::{emit, ops as llvm};
use crate::dialects::vector::ops::{Print, Punctuation};
use crate::ir::{Op, Value};

pub fn lower(cx: &mut ToLlvm, op: Print) -> Option<()> {
    if let Some(text) = op.string_literal {
        let address = cx.c_string(op.id, "vector_print_str", text.bytes())?;
        call(cx, op.id, "printString", &[address])?;
        return cx.erase(op.id);
    }
    if let Some(source) = op.source {
        let (function, arguments) = printer(cx, source)?;
        call(cx, op.id, function, &arguments)?;
    }
    match op.punctuation {
        Punctuation::NoPunctuation => {}
        Punctuation::Newline => call(cx, op.id, "printNewline", &[])?,
        Punctuation::Comma => call(cx, op.id, "printComma", &[])?,
        Punctuation::Open => call(cx, op.id, "printOpen", &[])?,
        Punctuation::Close => call(cx, op.id, "printClose", &[])?,
    }
    cx.erase(op.id)
}

fn call(cx: &mut ToLlvm, op: Op, name: &str, arguments: &[Value]) -> Option<()> {
    let parameters: Vec<Type> = cx.types(arguments).collect();
    let Some(function) = cx.declare(op, name, &parameters, None) else {
        return cx.fail(cx.op(op).error(format!("cannot be lowered without a module that can declare '{name}'")));
    };
    function.call(cx, arguments);
    Some(())
}

/// The function that prints a number, and its arguments.
fn printer(cx: &mut ToLlvm, source: Value) -> Option<(&'static str, Vec<Value>)> {
    let (old, value, long) = (cx.ty(source), cx.operand(source), Type::int(64));
    let bits = |cx: &mut ToLlvm| vec![cx.value(llvm::Bitcast::new().arg(value).typed(Type::int(16)))];
    Some(match *old.kind() {
        TypeKind::Float(FloatKind::F32) => ("printF32", vec![value]),
        TypeKind::Float(FloatKind::F64) => ("printF64", vec![value]),
        TypeKind::Float(FloatKind::F16) => ("printF16", bits(cx)),
        TypeKind::Float(FloatKind::BF16) => ("printBF16", bits(cx)),
        TypeKind::Float(kind) => {
            let format = emit::int(cx, 32, format_number(kind)?);
            ("printApFloat", vec![format, emit::cast_integers(cx, value, long, false)])
        }
        TypeKind::Index => ("printU64", vec![emit::cast_integers(cx, value, long, false)]),
        TypeKind::Integer { width: width @ 1..=64, .. } => {
            let wide = match width {
                64 => value,
                _ if width == 1 || old.is_unsigned() => cx.value(ExtUI::new().input(value).typed(long)),
                _ => cx.value(ExtSI::new().input(value).typed(long)),
            };
            (if old.is_unsigned() { "printU64" } else { "printI64" }, vec![wide])
        }
        _ => {
            return cx
                .refuse("the runtime prints only numbers of up to 64 bits; convert-vector-to-scf takes vectors apart");
        }
    })
}

/// By which the runtime knows a small float.
fn format_number(kind: FloatKind) -> Option<i64> {
    Some(match kind {
        FloatKind::F8E5M2 => 7,
        FloatKind::F8E5M2FNUZ => 8,
        FloatKind::F8E4M3 => 9,
        FloatKind::F8E4M3FN => 10,
        FloatKind::F8E4M3FNUZ => 11,
        FloatKind::F8E4M3B11FNUZ => 12,
        FloatKind::F8E3M4 => 13,
        FloatKind::F8E8M0FNU => 15,
        FloatKind::F6E2M3FN => 17,
        FloatKind::F6E3M2FN => 16,
        FloatKind::F4E2M1FN => 18,
        _ => return None,
    })
}
