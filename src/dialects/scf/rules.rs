//! The rules of structured control flow: what enters a region, and what leaves it, must agree in number and type.

use rustc_hash::FxHashSet;

use crate::data::Attr;
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::common::region_rules::{carried_values, edge};
use crate::dialects::common::shapes::dynamic_count;
use crate::ir::OpRef;

pub fn for_loop(op: OpRef) -> Verdict {
    let induction = op.body_arguments().first().map(|&variable| op.ir.ty(variable));
    if induction.is_some() {
        carried_values(op, op.values("initArgs"))?;
    }
    ensure!(op, induction == op.ty("lowerBound"), "expected induction variable to be same type as bounds and step");
    Ok(())
}

pub fn while_terminators(op: OpRef) -> Verdict {
    ends_with(op, 0, "scf.condition", "the 'before' region")?;
    ends_with(op, 1, "scf.yield", "the 'after' region")
}

fn ends_with(op: OpRef, region: usize, terminator: &str, what: &str) -> Verdict {
    let Some(last) = op.last_in(region).filter(|last| !last.is(terminator)) else { return Ok(()) };
    let error = op.error(format!("expects {what} to terminate with '{terminator}'"));
    Err(error.with_note(last.location(), "terminator here"))
}

pub fn while_edges(op: OpRef) -> Verdict {
    let (Some(condition), Some(repeat), &[before, after]) = (op.last_in(0), op.last_in(1), op.regions()) else {
        return Ok(());
    };
    let before = ("Region #0", op.ir.entry_arguments(before));
    let forwarded = (condition, condition.values("args"));
    edge(op, (op, op.operands()), before)?;
    edge(op, forwarded, ("Region #1", op.ir.entry_arguments(after)))?;
    edge(op, forwarded, ("parent", op.results()))?;
    edge(op, (repeat, repeat.operands()), before)
}

pub fn index_switch(op: OpRef) -> Verdict {
    let (cases, regions) = (op.ints_of("cases"), op.region_group(1).len());
    ensure!(op, cases.len() == regions, "has {regions} case regions but {} case values", cases.len());
    let mut seen = FxHashSet::default();
    for case in cases {
        ensure!(op, seen.insert(case), "has duplicate case value: {case}");
    }
    (0..=regions).try_for_each(|region| switch_region(op, region))
}

fn switch_region(op: OpRef, region: usize) -> Verdict {
    let Some(last) = op.last_in(region) else { return Ok(()) };
    ensure!(op, last.is("scf.yield"), "expected region to end with scf.yield, but got {}", last.name());
    let name = if region == 0 { "default region".into() } else { format!("case region #{}", region - 1) };
    let (wanted, given) = (op.results().len(), last.operands().len());
    if wanted != given {
        let error = op.error(format!("expected each region to return {wanted} values, but {name} returns {given}"));
        return Err(error.with_note(last.location(), "see yield operation here"));
    }
    match op.result_types().zip(last.operand_types()).enumerate().find(|(_, (wanted, given))| wanted != given) {
        Some((at, (wanted, given))) => Err((op
            .error(format!("expected result #{at} of each region to be '{wanted}'")))
        .with_note(last.location(), format!("{name} returns '{given}' here"))),
        None => Ok(()),
    }
}

pub fn parallel(op: OpRef) -> Verdict {
    let steps = op.values("step");
    let mut constants = steps.iter().filter_map(|&step| op.ir.constant(step)?.as_int());
    ensure!(op, constants.all(|step| step > 0), "constant step operand must be positive");
    let (variables, dims) = (op.body_arguments().len(), steps.len());
    ensure!(
        op,
        variables == dims,
        "expects the same number of induction variables: {variables} as bound and step values: {dims}"
    );
    let indices = op.ir.types(op.body_arguments()).all(|ty| ty.is_index());
    ensure!(op, indices, "expects arguments for the induction variable to be of index type");
    ends_with(op, 0, "scf.reduce", "body")?;
    let Some(reduce) = op.last_in(0) else { return Ok(()) };
    let results = op.results().len();
    for (what, count) in [("reductions", reduce.regions().len()), ("initial values", op.values("initVals").len())] {
        ensure!(
            op,
            results == count,
            "expects number of results: {results} to be the same as number of {what}: {count}"
        );
    }
    for (at, (operand, result)) in reduce.operand_types().zip(op.result_types()).enumerate() {
        ensure!(
            reduce,
            operand == result,
            "expects type of {at}-th reduction operand: '{operand}' to be the same as the {at}-th result type: '{result}'"
        );
    }
    Ok(())
}

pub fn reduce(op: OpRef) -> Verdict {
    let (regions, operands) = (op.regions().len(), op.operands().len());
    ensure!(
        op,
        regions == operands,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
    );
    for (at, (&region, ty)) in op.regions().iter().zip(op.operand_types()).enumerate() {
        let paired = op.ir.types(op.ir.entry_arguments(region)).eq([ty, ty]);
        ensure!(op, paired, "expected two block arguments with type '{ty}' in the {at}-th reduction region");
        let returns = op.last_in(at).is_some_and(|last| last.is("scf.reduce.return"));
        ensure!(op, returns, "reduction bodies must be terminated with an 'scf.reduce.return' op");
    }
    Ok(())
}

pub fn reduce_return(op: OpRef) -> Verdict {
    let Some(input) = op.block().and_then(|block| op.ir.types(op.ir.arguments(block)).next()) else { return Ok(()) };
    ensure!(op, op.type_of("result") == input, "must have type '{input}' (the type of the reduction inputs)");
    Ok(())
}

pub fn forall(op: OpRef) -> Verdict {
    let rank = op.ints_of("staticLowerBound").len();
    let mut arguments = op.ir.types(op.body_arguments());
    for (at, ty) in arguments.by_ref().take(rank).enumerate() {
        ensure!(op, ty.is_index(), "expects {at}-th block argument to be an index");
    }
    for (at, (argument, output)) in arguments.zip(op.types("outputs")).enumerate() {
        ensure!(op, argument == output, "type mismatch between {at}-th output and corresponding block argument");
    }
    let bounds = op.operands().len() - op.values("outputs").len();
    for (at, (output, result)) in (bounds..).zip(op.types("outputs").zip(op.result_types())) {
        ensure!(
            op,
            output == result,
            "expected type of operand #{at} ('{output}') to match type of corresponding result ('{result}')"
        );
    }
    if let Some(mapping) = op.attr("mapping").and_then(Attr::as_array).filter(|mapping| !mapping.is_empty()) {
        let masks = mapping.iter().filter(|entry| entry.is("gpu.mask")).count();
        ensure!(op, mapping.len() - masks == rank, "mapping attribute size must match op rank");
        ensure!(op, masks <= 1, "\"mapping\" supports at most one device masking attribute");
    }
    for (what, fixed, dynamic) in [
        ("lower bound", "staticLowerBound", "dynamicLowerBound"),
        ("upper bound", "staticUpperBound", "dynamicUpperBound"),
        ("step", "staticStep", "dynamicStep"),
    ] {
        let fixed = op.ints_of(fixed);
        ensure!(plain op, fixed.len() == rank, "expected {rank} {what} values, got {}", fixed.len());
        let open = dynamic_count(&fixed);
        ensure!(plain op, op.values(dynamic).len() == open, "expected {open} dynamic {what} values");
    }
    Ok(())
}

pub fn in_parallel(op: OpRef) -> Verdict {
    let Some(forall) = op.parent() else { return Ok(()) };
    let outputs = forall.body_arguments().get(forall.ints_of("staticLowerBound").len()..).unwrap_or_default();
    // An op without a table may combine too.
    for child in op.children().filter(|child| child.def().registered) {
        ensure!(op, child.def().tag("parallel_combining").is_some(), "expected only ParallelCombiningOpInterface ops");
        let shared = child.value("dest").is_none_or(|dest| outputs.contains(&dest));
        ensure!(child, shared, "may only insert into an output block argument");
    }
    Ok(())
}
