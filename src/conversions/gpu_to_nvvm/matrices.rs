//! The matrices that a warp holds together, as `wmma` instructions. Each thread has a struct of registers.

use crate::conversions::llvm_target::ToLlvm;
use crate::conversions::llvm_target::descriptor::element_address;
use crate::data::constant::Number;
use crate::data::{Attr, FloatKind, Type};
use crate::dialects::gpu::ops::{Elementwise, MmaCompute, MmaConstant, MmaElementwise, MmaLoad, MmaMatrix, MmaStore};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, FloatPredicate, NoWrap};
use crate::dialects::llvm::types::{literal_struct, members};
use crate::dialects::nvvm::fragment_registers;
use crate::dialects::nvvm::ops::{Element, Fragment, Layout, WmmaLoad, WmmaMultiply, WmmaStore};
use crate::ir::Value;
use crate::ir::typed::Values;

/// The m, n and k of the products that there are instructions for.
const TILES: [[i64; 3]; 5] = [[16, 16, 16], [32, 8, 16], [8, 32, 16], [16, 16, 8], [8, 8, 4]];

/// A `!gpu.mma_matrix` in the terms of those instructions.
struct Matrix {
    element: Element,
    fragment: Fragment,
    tile: [i64; 3],
}

impl Matrix {
    fn of(ty: Type) -> Option<Self> {
        let matrix = MmaMatrix::of(ty)?;
        let (fragment, axes) = match matrix.operand.as_str() {
            "AOp" => (Fragment::A, [0, 2]),
            "BOp" => (Fragment::B, [2, 1]),
            _ => (Fragment::C, [0, 1]),
        };
        let element = match matrix.element.float_kind() {
            Some(FloatKind::F16) => Element::F16,
            Some(FloatKind::F32) if fragment == Fragment::C => Element::F32,
            Some(FloatKind::F32) => Element::Tf32,
            Some(_) => Element::F64,
            None if matrix.element.width() == Some(32) => Element::S32,
            None if matrix.element.is_unsigned() => Element::U8,
            None => Element::S8,
        };
        let fits = |&tile: &[i64; 3]| {
            matrix.shape[..] == axes.map(|axis| tile[axis]) && fragment_registers(element, fragment, tile).is_some()
        };
        Some(Self { element, fragment, tile: TILES.into_iter().find(fits)? })
    }
}

pub fn fragment_type(ty: Type) -> Option<Type> {
    let matrix = Matrix::of(ty)?;
    let (count, register) = fragment_registers(matrix.element, matrix.fragment, matrix.tile)?;
    Some(if count == 1 && register.is_float() { register } else { literal_struct(vec![register; count], false) })
}

fn layout(is_transposed: bool) -> Layout {
    if is_transposed { Layout::Col } else { Layout::Row }
}

pub fn load(cx: &mut ToLlvm, op: MmaLoad) -> Option<()> {
    let (ty, matrix) = (cx.type_for(op.result)?, Matrix::of(cx.ty(op.result))?);
    let address = element_address(cx, op.memref, &op.indices, NoWrap::empty())?;
    let (stride, [m, n, k]) = (emit::constant(cx, Attr::index(op.lead_dimension), Type::int(32)), matrix.tile);
    let new = WmmaLoad::new().ptr(address).stride(stride).m(m).n(n).k(k).layout(layout(op.transpose));
    cx.replace_with(op.id, new.eltype(matrix.element).frag(matrix.fragment).typed(ty))
}

pub fn store(cx: &mut ToLlvm, op: MmaStore) -> Option<()> {
    let (matrix, values) = (Matrix::of(cx.ty(op.matrix))?, registers(cx, op.matrix));
    let address = element_address(cx, op.memref, &op.indices, NoWrap::empty())?;
    let (stride, [m, n, k]) = (emit::constant(cx, Attr::index(op.lead_dimension), Type::int(32)), matrix.tile);
    let new = WmmaStore::new().ptr(address).args(values).stride(stride).m(m).n(n).k(k).layout(layout(op.transpose));
    cx.replace_with(op.id, new.eltype(matrix.element))
}

pub fn multiply(cx: &mut ToLlvm, op: MmaCompute) -> Option<()> {
    let (a, b, c) = (Matrix::of(cx.ty(op.op_a))?, Matrix::of(cx.ty(op.op_b))?, Matrix::of(cx.ty(op.op_c))?);
    let adds_alike = match a.element {
        Element::F16 => matches!(c.element, Element::F16 | Element::F32),
        Element::Tf32 => c.element == Element::F32,
        Element::S8 | Element::U8 => c.element == Element::S32,
        other => c.element == other,
    };
    if a.element != b.element || !adds_alike {
        return cx.refuse("no instruction multiplies and adds these element types");
    }
    let values: Values = [op.op_a, op.op_b, op.op_c].into_iter().flat_map(|matrix| registers(cx, matrix)).collect();
    let (ty, [m, n, k]) = (cx.type_for(op.op_c)?, a.tile);
    let new = WmmaMultiply::new().args(values).m(m).n(n).k(k).eltype_a(a.element).eltype_b(c.element);
    cx.replace_with(op.id, new.layout_a(layout(op.a_transpose)).layout_b(layout(op.b_transpose)).typed(ty))
}

fn registers(cx: &mut ToLlvm, matrix: Value) -> Values {
    let whole = cx.operand(matrix);
    let Some(members) = members(cx.ty(whole)) else { return [whole].into() };
    (0..members.len() as i64).map(|index| emit::extract_at(cx, whole, &[index])).collect()
}

pub fn splat(cx: &mut ToLlvm, op: MmaConstant) -> Option<()> {
    let (ty, value) = (cx.type_for(op.result)?, cx.operand(op.value));
    let Some(members) = members(ty) else { return cx.replace(op.id, &[value]) };
    let register = members.get(0)?;
    let value = if let Some(length) = register.element_count() {
        (0..length).fold(emit::poison(cx, register), |whole, lane| {
            let lane = emit::int(cx, 32, lane);
            emit::insert_element(cx, whole, lane, value)
        })
    } else if cx.ty(value).is_int(8) {
        let byte = emit::cast_integers(cx, value, register, false);
        emit::mul(cx, byte, 0x0101_0101)
    } else {
        emit::bitcast(cx, value, register)
    };
    let empty = emit::poison(cx, ty);
    let whole = (0..members.len() as i64).fold(empty, |whole, index| emit::insert(cx, whole, &[index], value));
    cx.replace(op.id, &[whole])
}

pub fn elementwise(cx: &mut ToLlvm, op: MmaElementwise) -> Option<()> {
    let (ty, operands) = (cx.type_for(op.result)?, cx.operands(&op.args));
    let arity = if op.op_type == Elementwise::NegateF { 1 } else { 2 };
    let is_alike = operands.len() == arity && cx.types(&operands).all(|other| other == ty);
    let Some((members, register)) = members(ty).and_then(|all| Some((all, all.get(0)?))).filter(|_| is_alike) else {
        return cx.refuse("its matrices must have one type, and several registers");
    };
    let is_for_floats = op.op_type as u8 <= Elementwise::DivF as u8 || op.op_type == Elementwise::NegateF;
    if !is_for_floats || !register.scalar().is_float() {
        return cx.refuse("only arithmetic on floats is lowered");
    }
    let whole = (0..members.len() as i64).fold(emit::poison(cx, ty), |whole, index| {
        let parts: Values = operands.iter().map(|&operand| emit::extract_at(cx, operand, &[index])).collect();
        let value = apply(cx, op.op_type, parts[0], parts[arity - 1]);
        emit::insert(cx, whole, &[index], value)
    });
    cx.replace(op.id, &[whole])
}

fn apply(cx: &mut ToLlvm, kind: Elementwise, lhs: Value, rhs: Value) -> Value {
    match kind {
        Elementwise::AddF => cx.value(llvm::FAdd::new().lhs(lhs).rhs(rhs)),
        Elementwise::SubF => cx.value(llvm::FSub::new().lhs(lhs).rhs(rhs)),
        Elementwise::MulF => cx.value(llvm::FMul::new().lhs(lhs).rhs(rhs)),
        Elementwise::DivF => cx.value(llvm::FDiv::new().lhs(lhs).rhs(rhs)),
        Elementwise::MaxF => extreme(cx, FloatPredicate::Ogt, lhs, rhs),
        Elementwise::MinF => extreme(cx, FloatPredicate::Olt, lhs, rhs),
        _ => cx.value(llvm::FNeg::new().operand(lhs)),
    }
}

/// It is NaN if either operand is.
fn extreme(cx: &mut ToLlvm, predicate: FloatPredicate, lhs: Value, rhs: Value) -> Value {
    let ty = cx.ty(lhs);
    let is_first = cx.value(llvm::FCmp::new().predicate(predicate).lhs(lhs).rhs(rhs));
    let chosen = emit::select(cx, is_first, lhs, rhs);
    let is_unordered = cx.value(llvm::FCmp::new().predicate(FloatPredicate::Uno).lhs(lhs).rhs(rhs));
    let nan = Number::float(f64::NAN, ty.scalar()).and_then(|nan| Attr::of_numbers(&[nan], ty.scalar()));
    let nan = emit::constant(cx, nan.expect("the floats of a matrix have a NaN"), ty);
    emit::select(cx, is_unordered, nan, chosen)
}
