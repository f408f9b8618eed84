//! The rules of FIR's ops that allocate, declare, convert and address memory.

use super::Coordinate;
use super::types::{self, FirType, Kind};
use crate::data::{AttrKind, DYNAMIC, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::ir::OpRef;

pub fn allocation(op: OpRef) -> Result<(), Diagnostic> {
    let Some(allocated) = op.attr("in_type").and_then(|attr| attr.as_type()) else { return Ok(()) };
    let open_extents = allocated.extents().iter().filter(|&&extent| extent == DYNAMIC).count();
    let is_sized =
        allocated.fir() != Kind::Array || types::rank(allocated).is_some() && open_extents <= op.values("shape").len();
    op.require(is_sized, "invalid type for allocation")?;
    let lengths = op.values("typeparams").len();
    let element = types::element(allocated);
    let lengths_fit = match element.fir() {
        Kind::Record => lengths == 0 || lengths == element.parameters().len(),
        _ => lengths == usize::from(types::has_dynamic_length(element)),
    };
    op.require(lengths_fit, "LEN params do not correspond to type")
}

pub fn declare(op: OpRef) -> Result<(), Diagnostic> {
    let Some(base) = op.ty("memref") else { return Ok(()) };
    declared_lengths(op, base)?;
    declared_shape(op, base)?;
    declared_storage(op)
}

fn declared_lengths(op: OpRef, base: Type) -> Result<(), Diagnostic> {
    let (scalar, given) = (types::scalar(base), op.values("typeparams").len());
    let in_box = types::dereferenced(base).is_descriptor();
    match scalar.fir() {
        Kind::Char => {
            op.require(given <= 1, "of character entity must have at most one length parameter")?;
            let text = "must be provided exactly one type parameter when its base is a character that is not a box";
            op.require(given == 1 || in_box, text)
        }
        Kind::Record => {
            let text = "must be provided all the derived type length parameters when the base is not a box";
            op.require(given >= scalar.parameters().len() || in_box, text)?;
            op.require(given <= scalar.parameters().len(), "has too many length parameters")
        }
        _ => op.require(given == 0, "of numeric, logical, or assumed type entity must not have length parameters"),
    }
}

fn declared_shape(op: OpRef, base: Type) -> Result<(), Diagnostic> {
    const NEEDS_EXTENTS: &str =
        "of array entity with a raw address base must have a shape operand that is a shape or shapeshift";
    let rank = types::rank(base);
    if rank == Some(0) {
        return Ok(());
    }
    let Some(shape) = op.ty("shape") else {
        return op.require(types::dereferenced(base).is_descriptor(), NEEDS_EXTENTS);
    };
    op.require(!base.is_box_address(), "for box address must not have a shape operand")?;
    op.require(shape.fir() != Kind::Shift || base.is_descriptor(), NEEDS_EXTENTS)?;
    op.require(rank == types::shape_rank(shape), "has conflicting shape and base operand ranks")
}

fn declared_storage(op: OpRef) -> Result<(), Diagnostic> {
    let offset = op.int("storage_offset").unwrap_or(0);
    let Some(storage) = op.ty("storage").map(types::dereferenced) else {
        return op.require(offset == 0, "storage offset specified without the storage reference");
    };
    let [size] = storage.extents()[..] else { return Err(op.error("storage must be a vector")) };
    op.require(size != DYNAMIC, "storage must have known extent")?;
    op.require(types::element(storage).is_int(8), "storage must be an array of i8 elements")?;
    op.require(offset as u64 <= size as u64, "storage offset exceeds the storage size")
}

pub fn convert(op: OpRef) -> Result<(), Diagnostic> {
    match op.ty("value").zip(op.ty("res")) {
        Some((from, to)) if !is_convertible(from, to) => {
            Err(op.error(format!("invalid type conversion'{from}' / '{to}'")))
        }
        _ => Ok(()),
    }
}

fn is_convertible(from: Type, to: Type) -> bool {
    let both = |test: fn(Type) -> bool| test(from) && test(to);
    let either_way = |a: fn(Type) -> bool, b: fn(Type) -> bool| a(from) && b(to) || b(from) && a(to);
    let is_integer = |ty: Type| ty.is_integer() || ty.is_index() || ty.fir() == Kind::Int;
    let is_boxed_record = from.fir() == Kind::Box && types::scalar(from).fir() == Kind::Record;
    from == to
        || both(|ty| ty.is_integer() || ty.is_index() || matches!(ty.fir(), Kind::Int | Kind::Logical))
        || both(is_address)
        || both(Type::is_float)
        || either_way(is_integer, Type::is_float)
        || either_way(is_integer, is_address)
        || both(types::is_complex)
        || both(|ty| ty.fir() == Kind::Box)
        || both(|ty| ty.fir() == Kind::BoxProc)
        || (is_boxed_record || types::is_polymorphic(from)) && types::is_polymorphic(to)
        || types::is_polymorphic(from) && to.fir() == Kind::Box
        || is_same_vector(from, to)
        || is_same_vector(to, from)
        || both(|ty| ty.fir() == Kind::Record) && have_same_components(from, to)
}

fn is_address(ty: Type) -> bool {
    ty.is_reference()
        || ty.fir() == Kind::TypeDesc
        || ty.is("llvm.ptr")
        || matches!(ty.kind(), TypeKind::Function { .. } | TypeKind::MemRef { shape: Some(_), .. })
}

/// Signedness aside, whether a `!fir.vector` and a builtin one hold the same.
fn is_same_vector(ours: Type, builtin: Type) -> bool {
    let Some((length, element)) = ours.number("len").zip(ours.held()) else { return false };
    let signless = element.width().filter(|_| element.is_unsigned()).map_or(element, Type::int);
    ours.fir() == Kind::Vector && builtin == Type::vector(&[length.max(1)], signless)
}

fn have_same_components(a: Type, b: Type) -> bool {
    let list = |ty: Type| ty.components().iter().map(|member| (member.name, member.ty));
    list(a).eq(list(b))
}

pub fn volatile_cast(op: OpRef) -> Result<(), Diagnostic> {
    let Some((from, to)) = op.ty("value").zip(op.ty("res")) else { return Ok(()) };
    if types::are_equal_but_for_volatility(from, to) {
        return Ok(());
    }
    Err(op.error(format!("types must be identical except for volatility '{from}' / '{to}'")))
}

pub fn save_result(op: OpRef) -> Result<(), Diagnostic> {
    let Some(saved) = op.ty("value") else { return Ok(()) };
    let (shape, lengths) = (op.ty("shape"), op.values("typeparams").len());
    if saved.is_descriptor() {
        let text = "must not have shape or length operands if the value is a fir.box";
        return op.require(shape.is_none() && lengths == 0, text);
    }
    if saved.fir() == Kind::Array {
        let text = "shape operand must be provided and have the value rank when the value is a fir.array";
        op.require(shape.and_then(types::shape_rank).unwrap_or(0) == saved.extents().len(), text)?;
    } else {
        op.require(shape.is_none(), "shape operand should only be provided if the value is a fir.array")?;
    }
    let element = types::element(saved);
    match element.fir() {
        Kind::Record => op.require(
            element.parameters().len() == lengths,
            "length parameters number must match with the value type length parameters",
        ),
        Kind::Char => {
            op.require(lengths <= 1, "no more than one length parameter must be provided for character value")
        }
        _ => op.require(lengths == 0, "length parameters must not be provided for this value type"),
    }
}

pub fn coordinate_of(op: OpRef) -> Result<(), Diagnostic> {
    let Some(base) = op.ty("ref") else { return Ok(()) };
    if let Some(pointee) = base.pointee() {
        if pointee.fir() == Kind::Array {
            let extents = pointee.extents();
            let Some((_, leading)) = extents.split_last() else {
                return Err(op.error("cannot find coordinate in unknown shape"));
            };
            op.require(!leading.contains(&DYNAMIC), "cannot find coordinate with unknown extents")?;
        }
        let is_indexable = matches!(pointee.fir(), Kind::Array | Kind::Record | Kind::Vector)
            || matches!(pointee.kind(), TypeKind::Tuple(_))
            || types::is_complex(pointee)
            || pointee.fir() == Kind::Char && pointee.number("len") != Some(1);
        op.require(is_indexable, "cannot apply to this element type")?;
    }
    base.contents().map_or(Ok(()), |contents| coordinate_path(op, base, contents))
}

/// Follows the coordinates for as long as the type that they reach is known.
fn coordinate_path(op: OpRef, base: Type, mut reached: Type) -> Result<(), Diagnostic> {
    let path = super::coordinates(op);
    let count = path.len();
    let mut dimensions_left = 0;
    for (position, step) in path.into_iter().enumerate() {
        if dimensions_left == 0 && reached.fir() == Kind::Array {
            dimensions_left = reached.extents().len();
            op.require(dimensions_left > 0, "cannot apply to array of unknown rank")?;
        }
        let source = if let Coordinate::Value(value) = step { op.ir.defining_op(value) } else { None };
        let named_type = |source: OpRef| source.attr("on_type")?.as_type();
        if let Some(source) = source.filter(|source| source.is("fir.len_param_index")) {
            op.require(position + 1 == count, "len_param_index must be last argument")?;
            op.require(op.operands().len() == 2, "too many operands for len_param_index case")?;
            let text = "len_param_index type not compatible with reference type";
            return op.require(named_type(source) == Some(reached), text);
        }
        if let Some(source) = source.filter(|source| source.is("fir.field_index")) {
            op.require(named_type(source) == Some(reached), "field_index type not compatible with reference type")?;
            op.require(reached.fir() == Kind::Record, "field_index not applied to !fir.type")?;
            let Some(next) = source.string("field_id").and_then(|name| reached.components().type_of(&name)) else {
                return Ok(());
            };
            reached = next;
        } else if dimensions_left > 0 {
            dimensions_left -= 1;
            reached = if dimensions_left == 0 { types::element(reached) } else { reached };
        } else if reached.fir() == Kind::Record || matches!(reached.kind(), TypeKind::Tuple(_)) {
            let Coordinate::Field(index) = step else { return Ok(()) };
            let Some(next) = reached.components().get(index) else { return Ok(()) };
            reached = next.ty;
        } else if let Some(part) = reached.complex_element() {
            reached = part;
        } else if reached.fir() == Kind::Char {
            op.require(reached.number("len") != Some(1), "cannot apply to character singleton")?;
            reached = types::character(reached.number("kind").unwrap_or(1), 1);
            op.require(op.ty("result").map(types::dereferenced) == Some(reached), "character type mismatch")?;
        } else {
            return op
                .require(base.contents().is_some_and(|ty| ty.fir() == Kind::Vector), "invalid parameters (too many)");
        }
    }
    Ok(())
}

pub fn string_lit(op: OpRef) -> Result<(), Diagnostic> {
    let size = op.attr("size").and_then(|size| size.as_int());
    op.require(size.is_some_and(|size| size >= 0), "size must be non-negative")?;
    let Some(list) = op.attr("xlist") else { return Ok(()) };
    match list.kind() {
        AttrKind::Array(codes) => {
            op.require(codes.iter().all(|code| code.is_integer()), "values in initializer must be integers")
        }
        AttrKind::Dense { .. } => Ok(()),
        _ => Err(op.error("has unexpected attribute")),
    }
}

pub fn insert_on_range(op: OpRef) -> Result<(), Diagnostic> {
    op.require(!op.ty("seq").is_some_and(types::has_dynamic_size), "must have constant shape and size")?;
    let bounds = op.attr("coor").and_then(|bounds| bounds.as_ints()).unwrap_or_default();
    let (ranges, odd) = bounds.as_chunks::<2>();
    op.require(!ranges.is_empty() && odd.is_empty(), "has uneven number of values in ranges")?;
    // The range runs in column-major order, so the last dimension that differs decides its direction.
    let mut is_known_nonempty = false;
    for &[first, last] in ranges.iter().rev() {
        op.require(first >= 0 && last >= 0, "negative range bound")?;
        op.require(is_known_nonempty || first <= last, "empty range")?;
        is_known_nonempty |= first < last;
    }
    Ok(())
}
