//! The rules of FIR's loops, branches, type tables and recipes.

use super::types::{self, FirType, Kind};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Region, Value};

const FIRST_ARGUMENT: &str = "expected body first argument to be an index argument for the induction variable";
const CARRIED_COUNT: &str = "mismatch in number of loop-carried values and defined values";

pub fn result(op: OpRef) -> Result<(), Diagnostic> {
    let Some(parent) = op.parent() else { return Ok(()) };
    op.require(parent.results().len() == op.operands().len(), "parent of result must have same arity")?;
    op.require(parent.result_types().eq(op.operand_types()), "types mismatch between result op and its parent")
}

pub fn do_loop(op: OpRef) -> Result<(), Diagnostic> {
    op.require(op.ir.types(op.body_arguments()).next().is_some_and(Type::is_index), FIRST_ARGUMENT)?;
    if op.results().is_empty() {
        return Ok(());
    }
    op.require(!op.has_attr("finalValue") || !op.has_attr("unordered"), "unordered loop has no final value")?;
    let reductions = op.attr("reduceAttrs").and_then(Attr::as_array).map_or(0, <[Attr]>::len);
    carried_values(op, op.values("initArgs"))?;
    op.require(
        op.values("reduceOperands").len() == reductions,
        "mismatch in number of reduction variables and reduction attributes",
    )
}

pub fn iterate_while(op: OpRef) -> Result<(), Diagnostic> {
    let mut arguments = op.ir.types(op.body_arguments());
    let (counter, condition) = (arguments.next(), arguments.next());
    let text = "expected body second argument to be an index argument for the induction variable";
    op.require(condition.is_some_and(|ty| ty.is_int(1)), text)?;
    op.require(counter.is_some_and(Type::is_index), FIRST_ARGUMENT)?;
    let mut results = op.result_types();
    if op.has_attr("finalValue") {
        op.require(results.next().is_some_and(Type::is_index), "result #0 expected to be index")?;
        op.require(results.next().is_some_and(|ty| ty.is_int(1)), "result #1 expected to be i1")?;
    } else {
        op.require(results.next().is_some_and(|ty| ty.is_int(1)), "result #0 expected to be i1")?;
    }
    carried_values(op, op.operands().get(3..).unwrap_or_default())
}

/// The initial values, the block arguments after the counter, and the results after any final count, agree.
fn carried_values(op: OpRef, initial: &[Value]) -> Result<(), Diagnostic> {
    let results = op.results().get(usize::from(op.has_attr("finalValue"))..).unwrap_or_default();
    let arguments = op.body_arguments().get(1..).unwrap_or_default();
    op.require(initial.len() == results.len(), CARRIED_COUNT)?;
    op.require(arguments.len() == results.len(), "mismatch in number of basic block args and defined values")?;
    for (index, result) in op.ir.types(results).enumerate() {
        for (values, what) in [(initial, "operand"), (arguments, "region arg")] {
            if op.ir.ty(values[index]) != result {
                return Err(op.error(format!("types mismatch between {index}th iter {what} and defined value")));
            }
        }
    }
    Ok(())
}

pub fn do_concurrent(op: OpRef) -> Result<(), Diagnostic> {
    let last = op.body().and_then(|body| op.ir.last_op(body));
    op.require(
        last.is_some_and(|last| last.is("fir.do_concurrent.loop")),
        "must be terminated by 'fir.do_concurrent.loop'",
    )
}

pub fn concurrent_loop(op: OpRef) -> Result<(), Diagnostic> {
    let mut counters = op.ir.types(op.body_arguments()).take(op.values("step").len());
    op.require(counters.all(Type::is_index), "expects arguments for the induction variable to be of index type")?;
    let reductions = op.attr("reduce_attrs").and_then(Attr::as_array).map_or(0, <[Attr]>::len);
    op.require(
        op.values("reduce_vars").len() == reductions,
        "mismatch in number of reduction variables and reduction attributes",
    )
}

pub fn select(op: OpRef) -> Result<(), Diagnostic> {
    let Some(selector) = op.ty("selector") else { return Ok(()) };
    let is_integer = selector.is_integer() || selector.is_index() || selector.fir() == Kind::Int;
    let (is_tag, wrong_tag): (fn(Attr) -> bool, _) = match op.name() {
        "fir.select_case" => {
            let is_comparable = is_integer || matches!(selector.fir(), Kind::Logical | Kind::Char);
            op.require(is_comparable, "must be an integer, character, or logical")?;
            (|tag| super::compared_values(tag) > 0, "incorrect select case attribute type")
        }
        "fir.select_type" => {
            op.require(selector.is_descriptor(), "must be a fir.class or fir.box type")?;
            op.require(types::is_polymorphic(selector), "selector must be polymorphic")?;
            (|tag| tag.is("fir.type_is") || tag.is("fir.class_is"), "invalid type-case alternative")
        }
        _ => {
            op.require(is_integer, "must be an integer")?;
            (Attr::is_integer, "invalid case alternative")
        }
    };
    let tags = op.attr("case_tags").and_then(Attr::as_array).unwrap_or_default();
    if op.is("fir.select_type") {
        op.require(!tags.iter().rev().skip(1).any(|tag| tag.is_unit()), "default must be the last attribute")?;
    }
    op.require(!op.successors().is_empty(), "must have at least one successor")?;
    let is_integral = op.is("fir.select") || op.is("fir.select_rank");
    let text = if is_integral {
        "number of cases and targets don't match"
    } else {
        "number of conditions and successors don't match"
    };
    op.require(tags.len() == op.successors().len(), text)?;
    let splits = |sizes: &str, group: &str| {
        let Some(sizes) = op.attr(sizes).and_then(Attr::as_dense_array) else { return false };
        let total = sizes.ints().try_fold(0usize, |total, size| total.checked_add(usize::try_from(size).ok()?));
        sizes.len() == tags.len() && total == Some(op.values(group).len())
    };
    let compares = !op.is("fir.select_case") || splits("compare_operand_offsets", "compareArgs");
    op.require(compares, "incorrect number of compare operand groups")?;
    op.require(splits("target_operand_offsets", "targetArgs"), "incorrect number of successor operand groups")?;
    op.require(tags.iter().all(|&tag| tag.is_unit() || is_tag(tag)), wrong_tag)
}

pub fn type_info(op: OpRef) -> Result<(), Diagnostic> {
    let mut entries = op.body().into_iter().flat_map(|table| op.ir.ops(table));
    match entries.find(|entry| !entry.is("fir.dt_entry") && !entry.is("fir.end")) {
        Some(stranger) => Err(stranger.error("dispatch table must contain dt_entry")),
        None => Ok(()),
    }
}

/// The regions of `fir.local` and `omp.private`.
pub fn privatizer(op: OpRef) -> Result<(), Diagnostic> {
    let mut arguments = op.regions().iter().flat_map(|&region| op.ir.types(op.ir.entry_arguments(region)));
    let variable = arguments.next();
    if let Some((expected, found)) = variable.zip(arguments.find(|&ty| Some(ty) != variable)) {
        return Err(op.plain_error(format!("Region argument type mismatch: got '{found}' expected '{expected}'.")));
    }
    for (&region, (name, count)) in op.regions().iter().zip([("init", 2), ("copy", 2), ("dealloc", 1)]) {
        let Some(entry) = op.ir.entry(region) else { continue };
        let found = op.ir.arguments(entry).len();
        if found != count {
            return Err(op.plain_error(format!("`{name}`: expected {count} region arguments, got: {found}")));
        }
        let exits = op.ir.blocks(region).iter().filter_map(|&block| op.ir.last_op(block));
        for exit in exits.filter(|exit| exit.successors().is_empty()) {
            privatizer_exit(op, exit, variable.filter(|_| count == 2))?;
        }
    }
    Ok(())
}

fn privatizer_exit(op: OpRef, exit: OpRef, expected: Option<Type>) -> Result<(), Diagnostic> {
    let dialect = op.def().dialect;
    let text = match expected {
        _ if exit.def().dialect != dialect || exit.def().mnemonic() != "yield" => {
            format!("expected exit block terminator to be an `{dialect}.yield` op.")
        }
        _ if exit.operand_types().eq(expected) => return Ok(()),
        None => "Did not expect any values to be yielded.".to_owned(),
        Some(expected) => {
            let found: Vec<String> = exit.operand_types().map(|ty| format!("'{ty}'")).collect();
            let found = if found.is_empty() { "None".to_owned() } else { found.join(", ") };
            format!("Invalid yielded value. Expected type: '{expected}', got: {found}")
        }
    };
    Err(Diagnostic::error(exit.location(), text))
}

/// The regions of `fir.declare_reduction` and `omp.declare_reduction`, less what only OpenMP asks of pointers.
pub fn reduction_recipe(op: OpRef) -> Result<(), Diagnostic> {
    let (Some(ty), &[alloc, init, combiner, atomic, cleanup, _]) =
        (op.attr("type").and_then(Attr::as_type), op.regions())
    else {
        return Ok(());
    };
    let exists = |region| op.ir.entry(region).is_some();
    let arguments = |region| op.ir.types(op.ir.entry_arguments(region));
    op.require(yields(op, alloc, ty), "expects alloc region to yield a value of the reduction type")?;
    op.require(exists(init), "expects non-empty initializer region")?;
    match arguments(init).len() {
        1 => op.require(
            !exists(alloc),
            "expects two arguments to the initializer region when an allocation region is used",
        ),
        2 => op
            .require(exists(alloc), "expects one argument to the initializer region when no allocation region is used"),
        _ => Err(op.error("expects one or two arguments to the initializer region")),
    }?;
    op.require(
        arguments(init).all(|own| own == ty),
        "expects initializer region argument to match the reduction type",
    )?;
    op.require(yields(op, init, ty), "expects initializer region to yield a value of the reduction type")?;
    op.require(exists(combiner), "expects non-empty reduction region")?;
    op.require(arguments(combiner).eq([ty, ty]), "expects reduction region with two arguments of the reduction type")?;
    op.require(yields(op, combiner, ty), "expects reduction region to yield a value of the reduction type")?;
    let is_pair = arguments(atomic).next().is_some_and(|first| arguments(atomic).eq([first, first]));
    op.require(!exists(atomic) || is_pair, "expects atomic reduction region with two arguments of the same type")?;
    op.require(
        !exists(cleanup) || arguments(cleanup).eq([ty]),
        "expects cleanup region with one argument of the reduction type",
    )
}

/// Whether each `yield` that ends a block of the region gives one value of this type.
pub fn yields(op: OpRef, region: Region, ty: Type) -> bool {
    let exits = op.ir.blocks(region).iter().filter_map(|&block| op.ir.last_op(block));
    exits.filter(|exit| exit.def().mnemonic() == "yield").all(|exit| exit.operand_types().eq([ty]))
}
