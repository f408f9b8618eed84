//! The `fir` dialect: flang's Fortran IR.

mod array_rules;
mod control_rules;
mod control_syntax;
mod memory_rules;
mod op_syntax;
pub mod ops;
mod patterns;
mod slots;
mod type_syntax;
pub mod types;
pub mod volatility_rules;

pub use control_rules::yields;
pub use memory_rules::declare as verify_declare;
use smallvec::SmallVec;

use self::types::{FirType, Kind};
use crate::data::{Attr, Item, Type};
use crate::ir::{OpRef, Value};
use crate::rewrite::hooks::Effects;
use crate::rewrite::slots::Promote;
use crate::schema::{Datum, DialectSource, Function, Predicate, Traits};
use crate::verify::hooks::{StrictRules, Verify, VerifyAlone, VerifyStrictly};

pub static DIALECT: DialectSource = DialectSource {
    name: "fir",
    table: table!("fir"),
    hooks: &[
        ("variables", &Promote(&slots::Variables)),
        ("array", &type_syntax::ARRAY),
        ("character_length", &type_syntax::CHARACTER_LENGTH),
        ("real", &type_syntax::REAL),
        ("record", &type_syntax::RECORD),
        ("variable_flags", &type_syntax::VARIABLE_FLAGS),
        ("call_type", &op_syntax::CALL_TYPE),
        ("callee_and_arguments", &op_syntax::CALLEE_AND_ARGUMENTS),
        ("cmpc", &op_syntax::CMPC),
        ("coordinate_of", &op_syntax::COORDINATE_OF),
        ("extents", &op_syntax::EXTENTS),
        ("field_name", &op_syntax::FIELD_NAME),
        ("global_name", &op_syntax::GLOBAL_NAME),
        ("pack_constraints", &op_syntax::PACK_CONSTRAINTS),
        ("prefetch_kind", &op_syntax::PREFETCH_KIND),
        ("range", &op_syntax::RANGE),
        ("string_lit", &op_syntax::STRING_LIT),
        ("word_or_string", &op_syntax::WORD_OR_STRING),
        ("concurrent_loop", &control_syntax::CONCURRENT_LOOP),
        ("do_loop", &control_syntax::DO_LOOP),
        ("if_results", &control_syntax::IF_RESULTS),
        ("iterate_while", &control_syntax::ITERATE_WHILE),
        ("select", &control_syntax::SELECT),
        ("allocation", &VerifyAlone(memory_rules::allocation)),
        ("convert", &VerifyAlone(memory_rules::convert)),
        ("coordinate_of", &Verify(memory_rules::coordinate_of)),
        ("declare", &VerifyAlone(memory_rules::declare)),
        ("insert_on_range", &Verify(memory_rules::insert_on_range)),
        ("save_result", &Verify(memory_rules::save_result)),
        ("string_lit", &Verify(memory_rules::string_lit)),
        ("strict_convert", &VerifyStrictly(StrictRules::VOLATILITY, volatility_rules::convert)),
        ("strict_embox", &VerifyStrictly(StrictRules::VOLATILITY, volatility_rules::embox)),
        ("volatile_cast", &Verify(memory_rules::volatile_cast)),
        ("array_element", &Verify(array_rules::array_element)),
        ("array_merge_store", &Verify(array_rules::array_merge_store)),
        ("array_update", &Verify(array_rules::array_update)),
        ("array_view", &Verify(array_rules::array_view)),
        ("embox", &Verify(array_rules::embox)),
        ("pack_array", &Verify(array_rules::pack_array)),
        ("rebox", &Verify(array_rules::rebox)),
        ("rebox_assumed_rank", &Verify(array_rules::rebox_assumed_rank)),
        ("unpack_array", &Verify(array_rules::unpack_array)),
        ("concurrent_loop", &Verify(control_rules::concurrent_loop)),
        ("do_concurrent", &Verify(control_rules::do_concurrent)),
        ("do_loop", &Verify(control_rules::do_loop)),
        ("iterate_while", &Verify(control_rules::iterate_while)),
        ("privatizer", &Verify(control_rules::privatizer)),
        ("reduction_recipe", &Verify(control_rules::reduction_recipe)),
        ("result", &Verify(control_rules::result)),
        ("select", &Verify(control_rules::select)),
        ("type_info", &Verify(control_rules::type_info)),
        ("fixed_aggregate", &Predicate(|item| type_holds(item, is_fixed_aggregate))),
        ("index_elements", &Predicate(is_index_elements)),
        ("polymorphic", &Predicate(|item| type_holds(item, types::is_polymorphic))),
        ("unknown_size_box", &Predicate(|item| type_holds(item, types::is_unknown_size_box))),
        ("value_type", &Predicate(|item| type_holds(item, is_value_type))),
        ("descriptor_of", &Function(|a| of_type(a, |ty| types::holding("fir.tdesc", ty)))),
        ("element", &Function(|a| of_type(a, types::element))),
        ("heap_of", &Function(|a| of_type(a, |ty| types::holding("fir.heap", ty)))),
        ("length_parameters", &Function(|a| of_type(a, |ty| ty.parameters().len() as i64))),
        ("pointee", &Function(|a| of_type(a, FirType::pointee))),
        ("rank", &Function(|a| of_type(a, |ty| types::rank(ty).map_or(-1, |rank| rank as i64)))),
        ("reference_to", &Function(|a| of_type(a, |ty| types::holding("fir.ref", ty)))),
        ("scalar", &Function(|a| of_type(a, types::scalar))),
        ("box_or_address", &Effects(|op| Some(when(op.operand_types().any(FirType::is_reference), Traits::READS)))),
        ("load", &Effects(|op| Some(Traits::READS | volatile_effects(op)))),
        ("store", &Effects(|op| Some(Traits::WRITES | volatile_effects(op)))),
        ("pack_array", &Effects(|op| Some(Traits::ALLOCATES | when(!op.has_attr("no_copy"), Traits::READS)))),
        (
            "unpack_array",
            &Effects(|op| Some(Traits::FREES | when(!op.has_attr("no_copy"), Traits::READS | Traits::WRITES))),
        ),
        ("array_coor", &patterns::ARRAY_COOR),
        ("total_elements", &patterns::TOTAL_ELEMENTS),
        ("contiguity", &patterns::CONTIGUITY),
    ],
};

/// A question about a type, as a table's predicate.
pub fn type_holds(item: Item, test: fn(Type) -> bool) -> bool {
    matches!(item, Item::Type(ty) if test(ty))
}

/// A function of a type, as a function of a table's expressions.
pub fn of_type<T: Into<Datum>>(arguments: &[Datum], function: fn(Type) -> T) -> Datum {
    arguments.first().and_then(Datum::as_type).map(function).into()
}

fn is_fixed_aggregate(ty: Type) -> bool {
    let is_aggregate = |held: Type| matches!(held.fir(), Kind::Array | Kind::Char | Kind::Record);
    ty.pointee().is_some_and(|held| is_aggregate(held) && !types::has_dynamic_size(held))
}

fn is_index_elements(item: Item) -> bool {
    matches!(item, Item::Attr(attr) if attr.ty().is_some_and(|ty| ty.scalar().is_index()))
}

/// A type of `fir` or `builtin`.
fn is_value_type(ty: Type) -> bool {
    ty.entry().is_none_or(|entry| entry.starts_with("fir."))
}

pub fn when(condition: bool, effects: Traits) -> Traits {
    if condition { effects } else { Traits::empty() }
}

/// Even reading volatile memory may change something.
fn volatile_effects(op: OpRef) -> Traits {
    when(op.ty("memref").is_some_and(types::is_volatile), Traits::READS | Traits::WRITES)
}

/// What `field_indices` holds where a coordinate is an operand.
const DYNAMIC_COORDINATE: i64 = i32::MIN as i64;

/// One step of a `fir.coordinate_of`.
#[derive(Clone, Copy)]
pub enum Coordinate {
    Field(usize),
    Value(Value),
}

pub fn coordinates(op: OpRef) -> SmallVec<[Coordinate; 4]> {
    let mut values = op.values("coor").iter().copied().map(Coordinate::Value);
    let Some(indices) = op.attr("field_indices").and_then(Attr::as_dense_array) else { return values.collect() };
    let step =
        |index| if index == DYNAMIC_COORDINATE { values.next() } else { Some(Coordinate::Field(index as usize)) };
    indices.ints().filter_map(step).collect()
}

/// How many values a case of `fir.select_case` with this tag compares with.
fn compared_values(tag: Attr) -> usize {
    match tag.as_instance().map_or("", |instance| instance.entry.as_str()) {
        "fir.point" | "fir.lower" | "fir.upper" => 1,
        "fir.interval" => 2,
        _ => 0,
    }
}
