//! How values are passed to functions and back.
//!
//! A memref goes in as the fields of its descriptor, and comes back as that struct. With `bare`, it is one pointer both
//! ways. Several results come back as one struct.

use smallvec::{SmallVec, smallvec};

use super::ToLlvm;
use super::descriptor::{Descriptor, Field, is_static};
use super::unranked::Unranked;
use crate::data::{Attr, NamedAttr, Type};
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{BY_REFERENCE, BY_VALUE, IN_ALLOCA, STRUCT_RETURN};
use crate::dialects::llvm::types::{is_pointer, literal_struct, pointer};
use crate::ir::Value;
use crate::ir::typed::{List, Values};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::Target;

pub type Types = SmallVec<[Type; 4]>;

/// The parameters that stand for one of an old type.
pub fn parameter_types(cx: &mut ToLlvm, ty: Type, bare: bool) -> Option<Types> {
    let whole = whole_type(cx, ty, bare)?;
    if bare || !ty.is_memref() {
        return Some(smallvec![whole]);
    }
    let Some(rank) = ty.rank() else { return Some(smallvec![cx.target.index, pointer()]) };
    let numbers = std::iter::repeat_n(cx.target.index, 1 + 2 * rank);
    Some([cx.target.pointer_into(ty)?; 2].into_iter().chain(numbers).collect())
}

/// What a function gives in place of results of these old types, which is nothing if there are none.
pub fn result_type(cx: &mut ToLlvm, results: &[Type], bare: bool) -> Option<Option<Type>> {
    let types: Types = results.iter().map(|&ty| whole_type(cx, ty, bare)).collect::<Option<_>>()?;
    Some(if types.len() > 1 { Some(literal_struct(types, false)) } else { types.first().copied() })
}

fn whole_type(cx: &mut ToLlvm, ty: Type, bare: bool) -> Option<Type> {
    let new = cx.convert(ty)?;
    match bare && ty.is_memref() {
        true if is_static(ty) => cx.target.pointer_into(ty),
        true => cx.refuse("a memref can be passed as a bare pointer only if its shape, strides and offset are static"),
        false => Some(new),
    }
}

/// The arguments that stand for these old values.
pub fn arguments(cx: &mut ToLlvm, values: &[Value], bare: bool) -> Values {
    let mut all = Values::default();
    for &old in values {
        let (ty, new) = (cx.ty(old), cx.operand(old));
        spread(cx, new, ty, bare, &mut all);
    }
    all
}

/// Adds the arguments for a new value that has this old type.
pub fn spread(rw: &mut Rewriter, value: Value, ty: Type, bare: bool, arguments: &mut Values) {
    match ty.rank() {
        _ if !ty.is_memref() => arguments.push(value),
        Some(_) if bare => arguments.push(Descriptor(value).get(rw, Field::Aligned)),
        Some(rank) => arguments.extend(Field::all(rank).map(|field| Descriptor(value).get(rw, field))),
        None => arguments.extend([Unranked(value).rank(rw), Unranked(value).ranked(rw)]),
    }
}

/// The descriptor of a memref of this old type, if these are the parameters that stand for one.
pub fn gather_memref(cx: &mut ToLlvm, parts: &[Value], memref: Type) -> Option<Value> {
    let ty = cx.target.convert_type(Some(memref).filter(|ty| ty.is_memref())?)?;
    if let &[only] = parts {
        (is_pointer(cx.ty(only)) && is_static(memref)).then_some(())?;
        return Some(Descriptor::of_static(cx, memref, only, only)?.0);
    }
    let expected = parameter_types(cx, memref, false)?;
    cx.types(parts).eq(expected).then_some(())?;
    Some(match *parts {
        [rank, ranked] => Unranked::pack(cx, ty, rank, ranked).0,
        _ => Descriptor::pack(cx, ty, parts).0,
    })
}

/// What a function returns for these new values: nothing, the one, or a struct of all.
pub fn pack_results(rw: &mut Rewriter, values: &[Value]) -> Option<Value> {
    if values.len() < 2 {
        return values.first().copied();
    }
    let empty = emit::poison(rw, literal_struct(rw.types(values), false));
    Some((0..).zip(values).fold(empty, |whole, (index, &value)| emit::insert(rw, whole, &[index], value)))
}

/// Undoes `pack_results` for so many values.
pub fn unpack_results(rw: &mut Rewriter, packed: Option<Value>, count: usize) -> Values {
    match packed {
        Some(whole) if count > 1 => (0..count as i64).map(|index| emit::extract_at(rw, whole, &[index])).collect(),
        _ => packed.into_iter().collect(),
    }
}

/// The attributes of the new parameters, from those of the old ones and from how many each becomes. One that becomes
/// several loses them.
pub fn parameter_attrs(cx: &ToLlvm, old: &[Attr], counts: impl Iterator<Item = usize>) -> List<Attr> {
    let each = old.iter().zip(counts).flat_map(|(&attrs, count)| {
        std::iter::repeat_n(if count == 1 { with_new_types(cx, attrs) } else { Attr::dictionary([]) }, count)
    });
    each.collect()
}

fn with_new_types(cx: &ToLlvm, attrs: Attr) -> Attr {
    Attr::dictionary(attrs.as_dictionary().unwrap_or_default().iter().map(|&attr| {
        let names_type = [BY_VALUE, BY_REFERENCE, STRUCT_RETURN, IN_ALLOCA].iter().any(|key| key.is(attr));
        let new = attr.value.as_type().filter(|_| names_type).and_then(|ty| cx.target.convert_type(ty));
        new.map_or(attr, |ty| NamedAttr::new(attr.name, Attr::of_type(ty)))
    }))
}
