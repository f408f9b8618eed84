//! The `hlfir` dialect: flang's high-level IR of Fortran variables and expressions.

mod intrinsic_rules;
pub mod ops;
mod patterns;
mod strict_rules;
mod syntax;
mod variable_rules;

use rustc_hash::FxHashSet;

use super::fir::types::{self, FirType, Kind};
use super::fir::{type_holds, when};
use crate::data::{DYNAMIC, Type};
use crate::ir::OpRef;
use crate::rewrite::hooks::Effects;
use crate::schema::{Datum, DialectSource, Function, Predicate, Traits};
use crate::verify::hooks::{StrictRules, Verify, VerifyAlone, VerifyStrictly};

pub static DIALECT: DialectSource = DialectSource {
    name: "hlfir",
    table: table!("hlfir"),
    hooks: &[
        ("cleanup_region", &syntax::CLEANUP_REGION),
        ("expr", &syntax::EXPR),
        ("forall_body", &syntax::FORALL_BODY),
        ("masked_body", &syntax::MASKED_BODY),
        ("part_of_complex", &syntax::PART_OF_COMPLEX),
        ("subscripts", &syntax::SUBSCRIPTS),
        ("user_defined_assign", &syntax::USER_DEFINED_ASSIGN),
        ("assignment_tree", &Verify(variable_rules::assignment_tree)),
        ("declare", &VerifyAlone(variable_rules::declare)),
        ("designate", &VerifyAlone(variable_rules::designate)),
        ("elemental_addr", &Verify(variable_rules::elemental_addr)),
        ("forall", &Verify(variable_rules::forall)),
        ("forall_mask", &Verify(variable_rules::forall_mask)),
        ("length_parameters", &Verify(variable_rules::length_parameters)),
        ("region_assign", &Verify(variable_rules::region_assign)),
        ("where", &Verify(variable_rules::masked)),
        ("location_reduction", &Verify(intrinsic_rules::location_reduction)),
        ("mask", &Verify(intrinsic_rules::mask)),
        ("matmul", &Verify(intrinsic_rules::matmul)),
        ("reshape", &Verify(intrinsic_rules::reshape)),
        ("shift", &Verify(intrinsic_rules::shift)),
        ("strings", &Verify(intrinsic_rules::strings)),
        ("value_reduction", &Verify(intrinsic_rules::value_reduction)),
        ("strict_mask", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::mask)),
        ("strict_product", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::product)),
        ("strict_reduction", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::reduction)),
        ("strict_reshape", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::reshape)),
        ("strict_shift", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::shift)),
        ("strict_transpose", &VerifyStrictly(StrictRules::INTRINSICS, strict_rules::transpose)),
        ("strict_designate", &VerifyStrictly(StrictRules::VOLATILITY, super::fir::volatility_rules::designate)),
        ("allocatable_components", &Predicate(|item| type_holds(item, has_allocatable_components))),
        ("polymorphic", &Predicate(|item| type_holds(item, is_polymorphic))),
        ("variable", &Predicate(|item| type_holds(item, is_variable))),
        (
            "conformable",
            &Function(|a| {
                a.first()
                    .and_then(Datum::as_type)
                    .zip(a.get(1).and_then(Datum::as_type))
                    .map(|(a, b)| are_conformable(a, b))
                    .into()
            }),
        ),
        ("intrinsic", &Effects(intrinsic_effects)),
        ("shape_of", &patterns::FOLD_SHAPE),
        ("shape_of", &patterns::SHAPE),
        ("forall_index", &patterns::FORALL_INDEX),
        ("matmul", &patterns::MATMUL),
    ],
};

/// A variable's type tells all that is needed to use it: a bare address will do only if its size is constant.
fn is_variable(ty: Type) -> bool {
    match ty.fir() {
        Kind::Ref | Kind::Ptr | Kind::Heap => !ty.held().is_some_and(types::has_dynamic_size),
        Kind::Box | Kind::Class | Kind::BoxChar | Kind::Vector => true,
        _ => false,
    }
}

fn is_polymorphic(ty: Type) -> bool {
    ty.field("polymorphic").is_some() || types::is_polymorphic(ty)
}

fn has_allocatable_components(record: Type) -> bool {
    let (mut seen, mut pending) = (FxHashSet::default(), vec![record]);
    while let Some(record) = pending.pop() {
        for component in record.components().iter().filter(|component| seen.insert(component.ty)) {
            if component.ty.is_descriptor() && component.ty.held().is_some_and(|held| held.fir() == Kind::Heap) {
                return true;
            }
            pending.push(types::element(component.ty));
        }
    }
    false
}

/// Whether the extents that two types both know are equal.
fn are_conformable(a: Type, b: Type) -> bool {
    let agree = |(a, b): (i64, i64)| a == b || a == DYNAMIC || b == DYNAMIC;
    types::entity(a).extents().into_iter().zip(types::entity(b).extents()).all(agree)
}

fn intrinsic_effects(op: OpRef) -> Option<Traits> {
    let is_in_memory =
        |ty: Type| ty.is_reference() || matches!(ty.fir(), Kind::Box | Kind::Class | Kind::BoxChar | Kind::BoxProc);
    let makes_expression = op.result_types().any(|ty| ty.fir() == Kind::Expr);
    Some(when(makes_expression, Traits::ALLOCATES) | when(op.operand_types().any(is_in_memory), Traits::READS))
}
