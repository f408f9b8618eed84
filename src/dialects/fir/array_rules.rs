//! The rules of FIR's ops on descriptors and on arrays as values.

use super::types::{self, FirType, Kind};
use crate::data::{Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Value};

pub fn embox(op: OpRef) -> Result<(), Diagnostic> {
    let Some(pointee) = op.ty("memref").and_then(FirType::pointee) else { return Ok(()) };
    let (element, lengths) = (types::element(pointee), op.values("typeparams").len());
    match element.fir() {
        _ if lengths == 0 => {}
        Kind::Record => op.require(
            element.parameters().len() == lengths,
            "number of LEN params does not correspond to the !fir.type type",
        )?,
        Kind::Char => op.require(types::has_dynamic_length(element), "CHARACTER already has static LEN")?,
        _ => return Err(op.error("LEN parameters require CHARACTER or derived type")),
    }
    let is_array = pointee.fir() == Kind::Array;
    op.require(is_array || op.value("shape").is_none(), "shape must not be provided for a scalar")?;
    op.require(is_array || op.value("slice").is_none(), "slice must not be provided for a scalar")?;
    let is_class = op.ty("result").is_some_and(|result| result.fir() == Kind::Class);
    op.require(is_class || op.value("sourceBox").is_none(), "source_box must be used with fir.class result type")
}

pub fn rebox(op: OpRef) -> Result<(), Diagnostic> {
    let Some((input, output)) = op.ty("box").zip(op.ty("result")) else { return Ok(()) };
    op.require(!types::is_unknown_size_box(input), "box operand must not have unknown rank or type")?;
    op.require(!types::is_unknown_size_box(output), "result type must not have unknown rank or type")?;
    rebox_ranks(op, types::rank(input), types::rank(output))?;
    let (from, to) = (types::scalar(input), types::scalar(output));
    let has_slice = op.value("slice").is_some();
    let are_characters = from.fir() == Kind::Char && to.fir() == Kind::Char && from.number("kind") == to.number("kind");
    let may_differ = from.fir() == Kind::Record
        || types::is_none(to)
        || types::is_none(from) && to.fir() == Kind::Record
        || has_slice && (from.fir() == Kind::Char || types::is_complex(from) && to.is_float())
        || are_characters && (types::has_dynamic_length(from) || types::has_dynamic_length(to));
    op.require(from == to || may_differ, "op input and output element types must match for intrinsic types")
}

fn rebox_ranks(op: OpRef, input: Option<usize>, output: Option<usize>) -> Result<(), Diagnostic> {
    let shape = op.ty("shape");
    let Some(slice) = op.value("slice") else {
        if let Some(shift) = shape.filter(|shape| shape.fir() == Kind::Shift) {
            let text = "shape operand and input box ranks must match when the shape is a fir.shift";
            op.require(types::shape_rank(shift) == input, text)?;
        }
        return op.require(
            shape.map_or(input, types::shape_rank) == output,
            "result type and shape operand ranks must match",
        );
    };
    op.require(types::shape_rank(op.ir.ty(slice)) == input, "slice operand rank must match box operand rank")?;
    if let Some(shape) = shape {
        op.require(shape.fir() == Kind::Shift, "shape operand must absent or be a fir.shift when there is a slice")?;
        op.require(
            types::shape_rank(shape) == input,
            "shape operand and input box ranks must match when there is a slice",
        )?;
    }
    let Some(slice) = slice_op(op) else { return Ok(()) };
    // A scalar subscript has an undefined upper bound, and drops its dimension.
    let is_range = |triple: &&[Value; 3]| !op.ir.defining_op(triple[1]).is_some_and(|bound| bound.is("fir.undefined"));
    let rank = slice.values("triples").as_chunks().0.iter().filter(is_range).count();
    op.require(Some(rank) == output, "result type rank and rank after applying slice operand must match")
}

fn slice_op(op: OpRef) -> Option<OpRef> {
    op.ir.defining_op(op.value("slice")?).filter(|slice| slice.is("fir.slice"))
}

pub fn rebox_assumed_rank(op: OpRef) -> Result<(), Diagnostic> {
    let Some((from, to)) = op.ty("box").map(types::scalar).zip(op.ty("result").map(types::scalar)) else {
        return Ok(());
    };
    let are_characters = from.fir() == Kind::Char && to.fir() == Kind::Char && from.number("kind") == to.number("kind");
    let is_compatible = from == to
        || types::is_none(to)
        || are_characters
        || to.fir() == Kind::Record && (from.fir() == Kind::Record || types::is_none(from));
    op.require(is_compatible, "input and output element types are incompatible")
}

pub fn pack_array(op: OpRef) -> Result<(), Diagnostic> {
    let Some(scalar) = op.ty("array").map(types::scalar) else { return Ok(()) };
    let lengths = op.values("typeparams").len();
    let expected = if scalar.fir() == Kind::Char { 1 } else { scalar.parameters().len() };
    op.require(lengths == 0 || lengths == expected, "invalid type parameters")
}

pub fn unpack_array(op: OpRef) -> Result<(), Diagnostic> {
    let pack = op.value("temp").and_then(|temp| op.ir.defining_op(temp)).filter(|pack| pack.is("fir.pack_array"));
    let agrees = pack.is_none_or(|pack| pack.has_attr("stack") == op.has_attr("stack"));
    op.require(agrees, "the pack operation uses different memory for the temporary (stack vs heap): ")
}

/// `fir.array_coor` and `fir.array_load`.
pub fn array_view(op: OpRef) -> Result<(), Diagnostic> {
    let Some(memref) = op.ty("memref") else { return Ok(()) };
    let Some(array) = memref.contents().filter(|array| array.fir() == Kind::Array) else {
        return Err(op.error("must be a reference to an array"));
    };
    let rank = types::rank(array);
    if let Some(shape) = op.ty("shape") {
        op.require(
            shape.fir() != Kind::Shift || memref.is_descriptor(),
            "shift can only be provided with fir.box memref",
        )?;
        op.require(rank.is_none() || rank == types::shape_rank(shape), "rank of dimension mismatched")?;
        let has_all_indices = types::shape_rank(shape) == Some(op.values("indices").len());
        op.require(has_all_indices || op.is("fir.array_load"), "number of indices do not match dim rank")?;
    }
    no_substring(op)?;
    if let Some(slice) = op.ty("slice") {
        op.require(rank.is_none() || rank == types::shape_rank(slice), "rank of dimension in slice mismatched")?;
    }
    type_parameters(op, memref)
}

fn no_substring(op: OpRef) -> Result<(), Diagnostic> {
    match slice_op(op).and_then(|slice| slice.value("substr")) {
        Some(_) => Err(op.error(format!("{} cannot take a slice with substring", op.def().mnemonic()))),
        None => Ok(()),
    }
}

/// The op gives the lengths that neither the type nor a descriptor holds, and no others.
fn type_parameters(op: OpRef, base: Type) -> Result<(), Diagnostic> {
    let scalar = types::scalar(base);
    let needed = match types::dereferenced(base).is_descriptor() {
        true => 0,
        false => scalar.parameters().len() + usize::from(types::has_dynamic_length(scalar)),
    };
    op.require(op.values("typeparams").len() == needed, "invalid type parameters")
}

/// `fir.array_fetch` and `fir.array_access`.
pub fn array_element(op: OpRef) -> Result<(), Diagnostic> {
    let Some((array, result)) = op.ty("sequence").zip(op.ty("element")) else { return Ok(()) };
    let is_fetch = op.is("fir.array_fetch");
    let element = if is_fetch { by_value(result) } else { types::dereferenced(result) };
    subscripts(op, array, element, "return type does not match array", "return type and/or indices do not type check")?;
    let is_loaded =
        op.value("sequence").and_then(|array| op.ir.defining_op(array)).is_some_and(|load| load.is("fir.array_load"));
    op.require(is_loaded || !is_fetch, "argument #0 must be result of fir.array_load")?;
    type_parameters(op, array)
}

pub fn array_update(op: OpRef) -> Result<(), Diagnostic> {
    let Some((array, merged)) = op.ty("sequence").zip(op.ty("merge")) else { return Ok(()) };
    subscripts(
        op,
        array,
        merged,
        "merged value does not have element type",
        "merged value and/or indices do not type check",
    )?;
    type_parameters(op, array)
}

/// Elements that are characters, records or arrays are handled by reference.
fn by_value(ty: Type) -> Type {
    let is_large = |held: &Type| matches!(held.fir(), Kind::Char | Kind::Record | Kind::Array);
    ty.held().filter(|held| ty.fir() == Kind::Ref && is_large(held)).unwrap_or(ty)
}

fn subscripts(op: OpRef, array: Type, element: Type, wrong_element: &str, wrong_path: &str) -> Result<(), Diagnostic> {
    let (indices, rank) = (op.values("indices"), array.extents().len());
    op.require(indices.len() >= rank, "number of indices != dimension of array")?;
    op.require(indices.len() > rank || element == types::element(array), wrong_element)?;
    op.require(follow(op, array, indices) == Some(element), wrong_path)
}

/// The type that a path of subscripts and fields selects.
fn follow(op: OpRef, mut reached: Type, mut path: &[Value]) -> Option<Type> {
    while let Some(&step) = path.first() {
        let taken = if reached.fir() == Kind::Array { reached.extents().len().max(1) } else { 1 };
        let are_integers = op.ir.types(path.split_off(..taken)?).all(types::is_integer);
        let constant = || usize::try_from(op.ir.constant(step)?.as_int()?).ok();
        reached = match (reached.fir(), reached.kind()) {
            (Kind::Array, _) if are_integers => types::element(reached),
            (Kind::Record, _) => match op.ir.defining_op(step)?.string("field_id") {
                Some(name) => reached.components().type_of(&name)?,
                None => reached.components().get(constant()?)?.ty,
            },
            (_, TypeKind::Tuple(members)) => *members.get(constant()?)?,
            (_, &TypeKind::Complex(part)) if are_integers => part,
            _ => return None,
        };
    }
    Some(reached)
}

pub fn array_merge_store(op: OpRef) -> Result<(), Diagnostic> {
    let load = op.value("original").and_then(|original| op.ir.defining_op(original));
    op.require(load.is_some_and(|load| load.is("fir.array_load")), "operand #0 must be result of a fir.array_load op")?;
    let Some(memref) = op.ty("memref") else { return Ok(()) };
    let (original, merged, target) = (op.ty("original"), op.ty("sequence"), memref.contents());
    if op.value("slice").is_none() {
        op.require(original == target, "type of origin does not match memref element type")?;
        op.require(merged == target, "type of sequence does not match memref element type")?;
        return type_parameters(op, memref);
    }
    no_substring(op)?;
    let Some(path) = slice_op(op).map(|slice| slice.values("fields")).filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let Some(array) = target.filter(|target| target.fir() == Kind::Array) else {
        return Err(op.error("referenced type is not an array"));
    };
    let selected = follow(op, types::element(array), path);
    op.require(original.map(types::element) == selected, "type of origin does not match sliced memref type")?;
    op.require(merged.map(types::element) == selected, "type of sequence does not match sliced memref type")
}
