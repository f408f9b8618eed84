//! The `llvm` dialect.

mod attribute_rules;
mod attribute_syntax;
mod call_rules;
mod call_syntax;
mod constants;
pub mod emit;
mod folds;
mod global_rules;
mod global_syntax;
mod inlining;
mod instruction_rules;
mod instruction_syntax;
pub mod layout;
pub mod ops;
pub mod parameters;
pub mod scopes;
mod slots;
mod type_syntax;
pub mod types;

use crate::data::{AttrKind, Item, Name, Type};
use crate::ir::OpRef;
use crate::rewrite::hooks::Effects;
use crate::rewrite::slots::Promote;
use crate::schema::{self, Datum, DialectSource, EntryKind, EnumDef, Field, Function, Predicate, Spelling, Traits};
use crate::syntax::hooks::VerifyInstance;
use crate::verify::hooks::{Verify, VerifyAlone, VerifyDialectAttr, VerifySymbols};

pub static DIALECT: DialectSource = DialectSource {
    name: "llvm",
    table: table!("llvm"),
    hooks: &[
        // Types and attributes.
        ("struct_type", &type_syntax::STRUCT_TYPE),
        ("part", &type_syntax::PART),
        ("parameters", &type_syntax::PARAMETERS),
        ("target_parameters", &type_syntax::TARGET_PARAMETERS),
        ("function_type", &VerifyInstance(type_syntax::check_function_type)),
        ("bounds", &attribute_syntax::BOUNDS),
        ("expression_arguments", &attribute_syntax::EXPRESSION_ARGUMENTS),
        ("type_descriptor", &attribute_syntax::TYPE_DESCRIPTOR),
        ("target_features", &VerifyInstance(attribute_rules::check_target_features)),
        ("module_flag", &VerifyInstance(attribute_rules::check_module_flag)),
        ("discardable", &VerifyDialectAttr(attribute_rules::check_discardable)),
        // Constraints and functions of expressions.
        ("compatible", &Predicate(|item| holds(item, types::is_compatible))),
        ("sized", &Predicate(|item| holds(item, types::has_size))),
        ("loadable", &Predicate(|item| holds(item, types::is_loadable))),
        ("atomic", &Predicate(|item| holds(item, types::is_atomic))),
        ("scalable", &Predicate(|item| holds(item, types::is_scalable))),
        ("in_memory", &Predicate(|item| holds(item, types::fits_in_memory))),
        ("has_zero", &Predicate(|item| holds(item, types::has_zero))),
        ("global_value", &Predicate(|item| holds(item, types::is_global_value))),
        (
            "distinct",
            &Predicate(|item| matches!(item, Item::Attr(it) if matches!(it.kind(), AttrKind::Distinct { .. }))),
        ),
        ("case", &Function(|arguments| case_name(arguments).map_or(Datum::Absent, Datum::String))),
        ("is_intrinsic", &Function(|it| matches!(it, [Datum::String(name)] if name.starts_with("llvm.")).into())),
        ("members", &Function(|arguments| members(arguments).into())),
        ("struct_of", &Function(|arguments| struct_of(arguments).into())),
        ("with_length", &Function(|arguments| with_length(arguments).into())),
        // Instructions.
        ("predicate_name", &instruction_syntax::PREDICATE),
        ("part_type", &instruction_syntax::PART_TYPE),
        ("allocation", &instruction_syntax::ALLOCATION),
        ("indices", &instruction_syntax::INDICES),
        ("cases", &instruction_syntax::CASES),
        ("destinations", &instruction_syntax::DESTINATIONS),
        ("landing_clauses", &instruction_syntax::LANDING_CLAUSES),
        ("constant", &VerifyAlone(constants::check_constant)),
        ("extract_value", &VerifyAlone(instruction_rules::check_extract_value)),
        ("insert_value", &VerifyAlone(instruction_rules::check_insert_value)),
        ("shuffle", &Verify(instruction_rules::check_shuffle)),
        ("element_pointer", &VerifyAlone(instruction_rules::check_element_pointer)),
        ("load", &VerifyAlone(instruction_rules::check_load)),
        ("load", &Effects(instruction_rules::load_effects)),
        ("inline_asm", &Effects(|op| (!op.has_attr("has_side_effects")).then_some(Traits::empty()))),
        ("store", &VerifyAlone(instruction_rules::check_store)),
        ("atomic_update", &Verify(instruction_rules::check_atomic_update)),
        ("branch_weights", &Verify(instruction_rules::check_branch_weights)),
        ("switch", &Verify(instruction_rules::check_switch)),
        ("return", &Verify(instruction_rules::check_return)),
        ("landing_pad", &Verify(instruction_rules::check_landing_pad)),
        // Calls.
        ("target", &call_syntax::CALLEE),
        ("bundles", &call_syntax::BUNDLES),
        ("call_types", &call_syntax::SIGNATURE),
        ("bundles", &VerifyAlone(call_rules::check_bundles)),
        ("variadic_callee", &VerifyAlone(call_rules::check_variadic_callee)),
        ("invoke", &Verify(call_rules::check_invoke)),
        ("call", &VerifySymbols(call_rules::check_call)),
        // Functions and globals.
        ("qualifiers", &global_syntax::QUALIFIERS),
        ("prototype", &global_syntax::SIGNATURE),
        ("definition", &global_syntax::BODY),
        ("written_type", &global_syntax::GLOBAL_TYPE),
        ("function", &Verify(global_rules::check_function)),
        ("function_body", &Verify(global_rules::check_function_body)),
        ("global", &Verify(global_rules::check_global)),
        ("global_initializer", &Verify(global_rules::check_global_initializer)),
        ("alias_initializer", &Verify(global_rules::check_alias_initializer)),
        ("at_module_level", &Verify(global_rules::check_at_module_level)),
        ("comdat", &Verify(global_rules::check_comdat)),
        ("comdat_use", &VerifySymbols(global_rules::check_comdat_use)),
        ("address_of", &VerifySymbols(global_rules::check_address_of)),
        ("local_equivalent", &VerifySymbols(global_rules::check_local_equivalent)),
        ("block_address", &VerifySymbols(global_rules::check_block_address)),
        ("resolver", &VerifySymbols(global_rules::check_resolver)),
        ("structors", &VerifySymbols(global_rules::check_structors)),
        ("materialize", &folds::MATERIALIZE),
        ("constant", &folds::CONSTANT),
        ("extract_value", &folds::EXTRACT_VALUE),
        ("element_pointer", &folds::ELEMENT_POINTER),
        ("division", &folds::DIVISION),
        // Passes.
        ("call", &inlining::CALL),
        ("allocas", &Promote(&slots::Allocas)),
    ],
};

/// The name of the enum's case that a property holds; empty without one.
pub fn case(op: OpRef, property: &str) -> &'static str {
    let name = || {
        let cases = cases_of(op.def().field(property)?)?;
        cases.case(cases.value_of(op.attr_or_default(property)?)?)
    };
    name().unwrap_or_default()
}

/// The enum that a field holds, itself or as the only field of an attribute.
fn cases_of(field: &Field) -> Option<&'static EnumDef> {
    match field.spelling {
        Spelling::Enum(cases) => Some(cases),
        Spelling::Stripped(entry) => cases_of_entry(entry),
        _ => None,
    }
}

fn cases_of_entry(entry: Name) -> Option<&'static EnumDef> {
    cases_of(schema::definition(EntryKind::Attr, &entry)?.fields.first()?)
}

fn holds(item: Item, test: fn(Type) -> bool) -> bool {
    match item {
        Item::Type(ty) => test(ty),
        Item::Attr(attr) => attr.as_type().is_some_and(test),
    }
}

fn case_name(arguments: &[Datum]) -> Option<Name> {
    let attr = arguments.first()?.as_attr()?;
    let cases = cases_of_entry(attr.as_instance()?.entry)?;
    cases.case(cases.value_of(attr)?).map(Name::new)
}

fn members(arguments: &[Datum]) -> Option<Datum> {
    Some(Datum::of_types(types::members(arguments.first()?.as_type()?)?.iter()))
}

fn struct_of(arguments: &[Datum]) -> Option<Type> {
    let members: Option<Vec<Type>> = arguments.iter().map(Datum::as_type).collect();
    Some(types::literal_struct(members?, false))
}

fn with_length(arguments: &[Datum]) -> Option<Type> {
    types::with_length(arguments.first()?.as_type()?, arguments.get(1)?.as_int()?)
}
