//! The `vector` dialect.

pub mod access;
mod arithmetic;
pub mod emit;
pub mod ops;
pub mod rewrite;
mod rules;
pub mod shape;
pub(super) mod syntax;
mod transfer;

use self::rewrite::{assemble, extract, insert, layout, masked, masks, reduce, reshape, slices, transfers};
use super::checks::{is_type, list_at, of_type};
use crate::data::{Name, Type};
use crate::ir::OpRef;
use crate::rewrite::hooks::{Effects, Fold};
use crate::schema::{Datum, DialectSource, Function, Predicate, Traits};
use crate::verify::hooks::Verify;

pub static DIALECT: DialectSource = DialectSource {
    name: "vector",
    table: table!("vector"),
    hooks: &[
        ("element_types", &super::common::shapes::ELEMENT_TYPES),
        ("outerproduct", &syntax::OUTERPRODUCT),
        ("contract", &syntax::CONTRACT),
        ("transfer_read", &syntax::TRANSFER_READ),
        ("transfer_write", &syntax::TRANSFER_WRITE),
        ("mask", &syntax::MASK),
        ("scalable", &Predicate(|item| is_type(item, |ty| scalable_dims(ty) > 0))),
        ("scalable_dims", &Function(|it| of_type(it, scalable_dims))),
        ("single", &Function(|it| of_type(it, |ty| ty.element_count() == Some(1) && scalable_dims(ty) == 0))),
        ("doubled", &Function(|it| of_type(it, shape::doubled))),
        ("shuffled", &Function(|it| of_type(it, |ty| Some(shape::shuffled(ty, list_at(it, 1)?.len()))))),
        (
            "reduced",
            &Function(|it| {
                of_type(it, |ty| Some(shape::reduced(ty, list_at(it, 1)?.iter().filter_map(Datum::as_int))))
            }),
        ),
        ("broadcasts_to", &Function(|it| of_type(it, |ty| Some(layout::broadcasts_to(ty, it.get(1)?.as_type()?))))),
        ("holds", &Function(|it| of_type(it, |ty| Some(holds(ty, list_at(it, 1)?))))),
        ("combines", &Function(|it| of_type(it, |ty| Some(arithmetic::combines(kind(it.get(1)?)?, ty))))),
        ("kind_name", &Function(kind_name)),
        ("reads_buffer", &Effects(|op| on_buffer(op, Traits::READS))),
        ("writes_buffer", &Effects(|op| on_buffer(op, Traits::WRITES))),
        ("broadcast", &Verify(rules::broadcast)),
        ("bitcast", &Verify(rules::bitcast)),
        ("type_cast", &Verify(rules::type_cast)),
        ("transpose", &Verify(rules::transpose)),
        ("shuffle", &Verify(rules::shuffle)),
        ("extract", &Verify(rules::extract)),
        ("insert", &Verify(rules::insert)),
        ("extract_slice", &Verify(rules::extract_slice)),
        ("insert_slice", &Verify(rules::insert_slice)),
        ("outerproduct", &Verify(arithmetic::outerproduct)),
        ("contract", &Verify(arithmetic::contract)),
        ("scan", &Verify(arithmetic::scan)),
        ("constant_mask", &Verify(transfer::constant_mask)),
        ("mask", &Verify(transfer::mask)),
        ("transfer_read", &Verify(transfer::read)),
        ("transfer_write", &Verify(transfer::write)),
        ("fold_broadcast", &Fold(reshape::fold_broadcast)),
        ("fold_shape_cast", &Fold(reshape::fold_shape_cast)),
        ("fold_transpose", &Fold(reshape::fold_transpose)),
        ("fold_bitcast", &Fold(reshape::fold_bitcast)),
        ("fold_from_elements", &Fold(assemble::fold_from_elements)),
        ("fold_to_elements", &Fold(assemble::fold_to_elements)),
        ("fold_shuffle", &Fold(assemble::fold_shuffle)),
        ("fold_extract", &Fold(extract::fold)),
        ("fold_insert", &Fold(insert::fold)),
        ("fold_extract_slice", &Fold(slices::fold_extract)),
        ("fold_constant_mask", &Fold(masks::fold_constant_mask)),
        ("fold_mask", &Fold(masks::fold_mask)),
        ("fold_cast", &Fold(masked::fold_cast)),
        ("fold_masked_cast", &Fold(super::memref::casts::fold_casts)),
        ("fold_transfer_read", &Fold(transfers::fold_read)),
        ("fold_transfer_write", &Fold(transfers::fold_write)),
        ("shape_cast_patterns", &reshape::SHAPE_CAST),
        ("transpose_patterns", &reshape::TRANSPOSE),
        ("from_elements_patterns", &assemble::FROM_ELEMENTS),
        ("to_elements_patterns", &assemble::TO_ELEMENTS),
        ("shuffle_patterns", &assemble::SHUFFLE),
        ("extract_patterns", &extract::PATTERNS),
        ("insert_patterns", &insert::PATTERNS),
        ("extract_slice_patterns", &slices::EXTRACT),
        ("insert_slice_patterns", &slices::INSERT),
        ("reduction_patterns", &reduce::PATTERNS),
        ("step_patterns", &masks::STEP),
        ("create_mask_patterns", &masks::CREATE_MASK),
        ("mask_patterns", &masks::MASK),
        ("access_patterns", &masked::PATTERNS),
        ("transfer_read_patterns", &transfers::READ),
        ("transfer_write_patterns", &transfers::WRITE),
    ],
};

/// An op that takes a tensor or a memref has this effect only on the latter.
fn on_buffer(op: OpRef, effect: Traits) -> Option<Traits> {
    Some(if op.operand_types().any(Type::is_memref) { effect } else { Traits::PURE })
}

fn scalable_dims(ty: Type) -> i64 {
    ty.scalable().iter().filter(|&&scalable| scalable).count() as i64
}

/// Whether these are the types of all the elements of `whole`.
fn holds(whole: Type, elements: &[Datum]) -> bool {
    whole.element_count() == Some(elements.len() as i64)
        && elements.iter().all(|it| it.as_type() == Some(whole.scalar()))
}

fn kind(attribute: &Datum) -> Option<i64> {
    attribute.as_int().or_else(|| attribute.as_attr()?.unwrapped().as_int())
}

fn kind_name(arguments: &[Datum]) -> Datum {
    arguments.first().and_then(kind).map(|kind| Datum::String(Name::new(arithmetic::kind_name(kind)))).into()
}
