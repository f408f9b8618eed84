//! Arithmetic, conversions and composites.

use ::spirv::MemoryModel;
use rustc_hash::FxHashSet;

use super::memory::is_physical;
use super::{enclosing_module, has_extension};
use crate::data::Type;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::spirv::types::{self, Struct};
use crate::ir::OpRef;
use crate::schema::Datum;

/// Whether these types, and those in these lists, differ at most in the sign of their integers.
pub fn have_one_width(arguments: &[Datum]) -> Datum {
    let items = arguments.iter().flat_map(|each| each.as_list().unwrap_or(std::slice::from_ref(each)));
    let mut types = items.filter_map(Datum::as_type);
    let first = types.next().unwrap_or_else(Type::none);
    let width = |ty: Type| Some(ty.scalar()).filter(|scalar| scalar.is_integer())?.width();
    types
        .all(|ty| ty == first || width(ty).is_some() && width(ty) == width(first) && ty.shape() == first.shape())
        .into()
}

fn result_members(op: OpRef) -> Vec<Type> {
    Struct::of(op.type_of("result")).unwrap_or_default().members
}

pub fn check_extended(op: OpRef) -> Verdict {
    let members = result_members(op);
    ensure!(op, members.len() == 2, "expected result struct type containing two members");
    let all_same = op.operand_types().chain(members.iter().copied()).all(|ty| ty == members[0]);
    ensure!(op, all_same, "expected all operand types and struct member types are the same");
    Ok(())
}

pub fn check_frexp(op: OpRef) -> Verdict {
    let [significand, exponent] = result_members(op)[..] else {
        return Err(op.plain_error("result type must be a struct type with two memebers"));
    };
    let operand = op.type_of("operand");
    let is_wide_enough = |width| width == 32 || width == 16 && has_extension(op, "SPV_AMD_gpu_shader_int16");
    let complaint = match exponent.scalar() {
        _ if significand != operand => "member zero of the resulting struct type must be the same type as the operand",
        scalar if !scalar.is_integer() || !scalar.width().is_some_and(is_wide_enough) => {
            "member one of the resulting struct type must be a scalar or vector of 32 bit integer type"
        }
        _ if operand.shape() != exponent.shape() => {
            "member one of the resulting struct type must have the same number of components as the operand type"
        }
        _ => return Ok(()),
    };
    Err(op.plain_error(complaint))
}

pub fn check_integer_dot(op: OpRef) -> Verdict {
    let factor = op.type_of("vector1");
    if factor.is_vector() {
        ensure!(op, !op.has_attr("format"), "with invalid format attribute for vector operands of type '{factor}'");
    } else {
        ensure!(op, op.has_attr("format"), "requires Packed Vector Format attribute for integer vector operands");
        ensure!(
            op,
            factor.width() == Some(32),
            "with specified Packed Vector Format (PackedVectorFormat4x8Bit) requires integer vector operands to be \
             32-bits wide"
        );
    }
    let (needed, given) = (types::total_width(factor), types::total_width(op.type_of("result")));
    ensure!(
        op,
        given >= needed,
        "result type has insufficient bit-width ({given} bits) for the specified vector operand type ({needed} bits)"
    );
    Ok(())
}

pub fn check_conversion(op: OpRef) -> Verdict {
    let (from, to) = (op.type_of("operand"), op.type_of("result"));
    let shape = |ty: Type| ty.as_tensor().unwrap_or(ty).shape();
    ensure!(op, shape(from) == shape(to), "requires the same shape for all operands and results");
    ensure!(op, from.entry() == to.entry(), "incompatible operand and result types");
    Ok(())
}

pub fn check_bitcast(op: OpRef) -> Verdict {
    let (from, to) = (op.type_of("operand"), op.type_of("result"));
    let model = enclosing_module(op).and_then(|module| module.int("memory_model"));
    // OpenCL compilers cast a type to itself, and a pointer to an integer of its size.
    let is_kernel = model == Some(MemoryModel::OpenCL as i64);
    ensure!(plain op, from != to || is_kernel, "result type must be different from operand type");
    match (from.is("spirv.ptr"), to.is("spirv.ptr")) {
        (true, _) | (_, true) if is_kernel || is_physical(from) || is_physical(to) => Ok(()),
        (true, false) => Err(op.plain_error("unhandled bit cast conversion from pointer type to non-pointer type")),
        (false, true) => Err(op.plain_error("unhandled bit cast conversion from non-pointer type to pointer type")),
        _ => {
            let (from, to) = (types::total_width(from), types::total_width(to));
            ensure!(op, from == to, "mismatch in result type bitwidth {to} and operand type bitwidth {from}");
            Ok(())
        }
    }
}

pub fn check_construct(op: OpRef) -> Verdict {
    let (ty, given) = (op.type_of("result"), op.operands().len() as i64);
    let count = if ty.is("spirv.coopmatrix") { 1 } else { types::member_count(ty).unwrap_or(given) };
    if given == count {
        for (index, found) in op.operand_types().enumerate() {
            let wanted = types::member(ty, index).unwrap_or(found);
            ensure!(
                op,
                found == wanted,
                "operand type mismatch: expected operand type '{wanted}', but provided '{found}'"
            );
        }
        return Ok(());
    }
    ensure!(op, !ty.is("spirv.coopmatrix"), "has incorrect number of operands: expected 1, but provided {given}");
    ensure!(
        op,
        ty.is_vector(),
        "expected to return a vector or cooperative matrix when the number of constituents is less than what the result \
         needs"
    );
    let wanted = ty.scalar();
    for part in op.operand_types() {
        let (found, is_plain) = (part.scalar(), part.scalar().width().is_some());
        ensure!(
            op,
            is_plain,
            "operand type mismatch: expected operand to have a scalar or vector type, but provided '{part}'"
        );
        ensure!(
            op,
            found == wanted,
            "operand element type mismatch: expected to be '{wanted}', but provided '{found}'"
        );
    }
    let total: i64 = op.operand_types().map(|part| part.element_count().unwrap_or(1)).sum();
    ensure!(op, total == count, "has incorrect number of operands: expected {count}, but provided {total}");
    Ok(())
}

/// The two types must be the same but for the names and decorations of their arrays and structs.
pub fn check_copy_logical(op: OpRef) -> Verdict {
    let (mut pending, mut seen) = (vec![(op.type_of("operand"), op.type_of("result"))], FxHashSet::default());
    while let Some((from, to)) = pending.pop() {
        if from == to || !seen.insert((from, to)) {
            continue;
        }
        match (Struct::of(from), Struct::of(to)) {
            (Some(from), Some(to)) if from.members.len() == to.members.len() => {
                pending.extend(from.members.into_iter().zip(to.members));
            }
            _ if from.is("spirv.array") && to.is("spirv.array") && from.field("length") == to.field("length") => {
                pending.extend(types::member(from, 0).zip(types::member(to, 0)));
            }
            _ => return Err(op.error(format!("cannot copy '{from}' to '{to}', which differs in more than layout"))),
        }
    }
    Ok(())
}

pub fn check_extract(op: OpRef) -> Verdict {
    let wanted =
        types::nested_member(op.type_of("composite"), &op.ints_of("indices")).map_err(|fault| op.plain_error(fault))?;
    let found = op.type_of("component");
    ensure!(op, found == wanted, "invalid result type: expected '{wanted}' but provided '{found}'");
    Ok(())
}

pub fn check_insert(op: OpRef) -> Verdict {
    let (composite, found, result) = (op.type_of("composite"), op.type_of("object"), op.type_of("result"));
    let wanted = types::nested_member(composite, &op.ints_of("indices")).map_err(|fault| op.plain_error(fault))?;
    ensure!(op, found == wanted, "object operand type should be '{wanted}', but found '{found}'");
    let agrees = composite == result;
    ensure!(op, agrees, "result type should be the same as the composite type, but found '{composite}' vs '{result}'");
    Ok(())
}

pub fn check_shuffle(op: OpRef) -> Verdict {
    let total: i64 = op.operand_types().filter_map(Type::element_count).sum();
    for index in op.ints_of("components").into_iter().map(|index| index as u32) {
        let holds = i64::from(index) < total || index == u32::MAX;
        ensure!(op, holds, "component selector {index} out of range: expected to be in [0, {total}) or 0xffffffff");
    }
    Ok(())
}
