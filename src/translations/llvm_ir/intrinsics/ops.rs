//! The `llvm.intr` ops.

use super::Extras;
use crate::data::{self, Attr, Name, NamedAttr, Type};
use crate::dialects::llvm::case;
use crate::ir::OpRef;
use crate::schema::make_type;
use crate::translations::llvm_ir::constants::Constant;
use crate::translations::llvm_ir::instructions::{Operands, Translate, entry_at, result_type, returned_type};
use crate::translations::llvm_ir::metadata::{Metadata, write_record};
use crate::translations::llvm_ir::types::void;
use crate::translations::llvm_ir::writer::{Late, Operand, Writer, put};

/// For a name without `llvm.intr.`.
pub(in crate::translations::llvm_ir) fn translator(name: &str) -> Translate {
    match name {
        "dbg.declare" | "dbg.value" | "dbg.label" => write_record,
        "masked.load" | "masked.store" | "masked.gather" | "masked.scatter" => masked,
        "matrix.column.major.load" | "matrix.column.major.store" => matrix_access,
        // The op has a result, which the intrinsic has lost.
        "coro.end" => |writer, op| {
            let arguments = writer.operands(op.operands());
            writer.call("llvm.coro.end", &arguments, void())
        },
        "experimental.noalias.scope.decl" => declare_scope,
        _ if name.starts_with("experimental.constrained.") => constrained,
        _ => plain,
    }
}

pub(in crate::translations::llvm_ir) fn call_by_name(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let arguments = writer.operands(op.values("callee_operands"));
    writer.call_with(op.string("intrin")?, &arguments, returned_type(op), &own_extras(op))
}

fn plain(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let arguments = arguments(writer, op);
    call(writer, op, &arguments, &own_extras(op))
}

fn masked(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let mut arguments = arguments(writer, op);
    if arguments.len() == 2 {
        arguments.push(writer.constant(Constant::poison(result_type(op))));
    }
    call(writer, op, &arguments, &aligned(op, op.int("alignment")?))
}

fn matrix_access(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (arguments, matrix) = (arguments(writer, op), op.ty("res").or(op.ty("matrix"))?);
    let alignment = writer.folder.sizes.of(matrix.scalar()).alignment.required;
    call(writer, op, &arguments, &aligned(op, alignment as i64))
}

fn declare_scope(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let scopes = writer.hole_for(Late::Metadata(Metadata::List(vec![Metadata::Node(op.attr("scope")?)])));
    let scopes = metadata(writer, &|writer| put!(writer, scopes));
    call(writer, op, &[scopes], &Extras::default())
}

fn constrained(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (mut arguments, mut extras) = (arguments(writer, op), Extras::default());
    for (property, prefix) in [("roundingmode", "round."), ("fpExceptionBehavior", "fpexcept.")] {
        if op.has_attr(property) {
            arguments.push(metadata(writer, &|writer| put!(writer, "!\"", prefix, case(op, property), "\"")));
        }
    }
    extras.function.add("strictfp");
    call(writer, op, &arguments, &extras)
}

fn call(writer: &mut Writer, op: OpRef, arguments: &[Operand], extras: &Extras) -> Option<Operand> {
    let name = *writer.caches.intrinsic_names.entry(op.def().name).or_insert_with(|| {
        match op.def().mnemonic().trim_start_matches("intr.") {
            name @ ("vastart" | "vaend" | "vacopy") => Name::new(&format!("llvm.va_{}", &name[2..])),
            name => Name::new(&format!("llvm.{name}")),
        }
    });
    writer.check(writer.check_intrinsic(&name["llvm.".len()..], arguments));
    writer.call_with(name, arguments, returned_type(op), extras)
}

/// The operands, and the properties that are arguments too.
fn arguments(writer: &mut Writer, op: OpRef) -> Operands {
    const IMMEDIATES: [&str; 17] = [
        "len",
        "isVolatile",
        "rows",
        "columns",
        "lhs_rows",
        "lhs_columns",
        "rhs_columns",
        "rw",
        "hint",
        "cache",
        "bit",
        "is_int_min_poison",
        "is_zero_poison",
        "prob",
        "failureKind",
        "pos",
        "size",
    ];
    let mut arguments = writer.operands(if op.is("llvm.intr.assume") { op.values("cond") } else { op.operands() });
    if op.properties().iter().all(|property| property.name == "fastmathFlags") {
        return arguments;
    }
    for name in IMMEDIATES {
        let Some(number) = data::find(op.properties(), name).and_then(Attr::splat) else { continue };
        let number = if number.ty.is_index() { number.converted(Type::int(64)).unwrap_or(number) } else { number };
        // A size comes before the pointer that it is about.
        let position = arguments.len() - usize::from(name == "size");
        arguments.insert(position, writer.constant(number.into()));
    }
    arguments
}

fn metadata<'a>(writer: &mut Writer<'a>, write: &dyn Fn(&mut Writer<'a>)) -> Operand {
    let constant = writer.spelled(make_type("llvm.metadata", &[]), write);
    writer.constant(constant)
}

fn own_extras(op: OpRef) -> Extras {
    Extras { arguments: op.attr("arg_attrs"), result: entry_at(op.attr("res_attrs"), 0), ..Extras::default() }
}

/// With an alignment on the pointer, which is the first argument of a load and the second of a store.
fn aligned(op: OpRef, bytes: i64) -> Extras {
    let pointer = Attr::dictionary([NamedAttr::new("llvm.align", Attr::i64(bytes))]);
    let before = op.results().is_empty().then(|| Attr::dictionary([]));
    Extras { arguments: Some(Attr::array(before.into_iter().chain([pointer]))), ..Extras::default() }
}
