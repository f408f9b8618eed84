//! Modules, functions, graphs and global variables: what may stand where, and what a symbol must name.

use ::spirv::{Decoration, LinkageType};
use rustc_hash::FxHashSet;

use super::memory::points_to_physical;
use super::{constants, signature, symbol_type};
use crate::data::{Attr, find};
use crate::dialects::checks::{Required, Verdict, ensure};
use crate::dialects::spirv::types::{as_pointer, word};
use crate::ir::attrs_at;
use crate::ir::{OpRef, SymbolTable, Symbols};
use crate::schema::Traits;

pub fn in_module(op: OpRef) -> Verdict {
    let holds = op.parent().is_some_and(|parent| parent.has_trait(Traits::SYMBOL_TABLE));
    ensure!(op, holds, "failed to verify that op must appear in a module-like op's block");
    Ok(())
}

pub fn in_function(op: OpRef) -> Verdict {
    let outer = op.ancestors().find(|outer| outer.has_trait(Traits::FUNCTION | Traits::SYMBOL_TABLE));
    let holds = outer.is_some_and(|outer| !outer.has_trait(Traits::SYMBOL_TABLE));
    ensure!(op, holds, "failed to verify that op must appear in a function-like op's block");
    Ok(())
}

pub fn in_graph(op: OpRef) -> Verdict {
    let holds = op.ancestors().any(|outer| outer.is("spirv.ARM.Graph"));
    ensure!(op, holds, "failed to verify that op must appear in a spirv.ARM.Graph op's block");
    Ok(())
}

pub fn check_module(module: OpRef) -> Verdict {
    let (table, mut entry_points) = (SymbolTable::of(module), FxHashSet::default());
    let names = |reference: Attr, kind| {
        reference.as_flat_symbol().and_then(|name| table.get(name)).is_some_and(|found| module.ir.op(found).is(kind))
    };
    for op in module.children() {
        ensure!(plain op, op.def().dialect == "spirv", "'spirv.module' can only contain spirv.* ops");
        if let Some(function) = op.attr("fn").filter(|_| op.is("spirv.EntryPoint")) {
            let name = function.as_flat_symbol().map_or("", |name| name.as_str());
            ensure!(plain op, names(function, "spirv.func"), "function '{name}' not found in 'spirv.module'");
            for &variable in op.attr("interface").and_then(Attr::as_array).unwrap_or_default() {
                let holds = names(variable, "spirv.GlobalVariable");
                ensure!(plain op, holds, "expected spirv.GlobalVariable symbol reference instead of'{variable}'");
            }
            let is_new = entry_points.insert((function, op.attr("execution_model"), op.attr("name")));
            ensure!(plain op, is_new, "duplicate of a previous EntryPointOp");
        } else if op.is("spirv.func") {
            let linkage = op.attr("linkage_attributes").and_then(|linkage| word(linkage.field("linkage_type")?));
            ensure!(
                plain op,
                op.body().is_some() || linkage == Some(LinkageType::Import as u32),
                "'spirv.module' cannot contain external functions without 'Import' linkage_attributes (LinkageAttributes)"
            );
            if let Some(foreign) = op.children().find(|inner| inner.def().dialect != "spirv") {
                return Err(foreign.plain_error("functions in 'spirv.module' can only contain spirv.* ops"));
            }
        }
    }
    Ok(())
}

pub fn check_func(op: OpRef) -> Verdict {
    use Decoration::{Aliased, AliasedPointer, Restrict, RestrictPointer};
    let (inputs, results) = signature(op);
    ensure!(op, results.len() <= 1, "cannot have more than one result");
    for (index, &input) in inputs.iter().enumerate() {
        let decoration = find(attrs_at(op.attr("arg_attrs"), index), "spirv.decoration");
        let decoration = decoration.and_then(word).and_then(Decoration::from_u32);
        if as_pointer(input).is_some_and(|(pointee, _)| points_to_physical(pointee)) {
            ensure!(
                op,
                matches!(decoration, Some(AliasedPointer | RestrictPointer)),
                "with a pointer points to a physical buffer pointer must be decorated either 'AliasedPointer' or \
                 'RestrictPointer'"
            );
        } else if points_to_physical(input) {
            let holds = matches!(decoration, Some(Aliased | Restrict));
            ensure!(op, holds, "with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'");
        }
    }
    Ok(())
}

pub fn check_graph(op: OpRef) -> Verdict {
    let (inputs, results) = signature(op);
    for (noun, types) in [("argument", inputs), ("result", results)] {
        for (index, ty) in types.iter().enumerate() {
            ensure!(op, ty.is("spirv.arm.tensor"), "type of {noun} #{index} must be a TensorArmType, but got '{ty}'");
        }
    }
    Ok(())
}

pub fn check_graph_outputs(op: OpRef) -> Verdict {
    let Some(graph) = op.ancestors().find(|outer| outer.is("spirv.ARM.Graph")) else { return Ok(()) };
    let (given, wanted) = (op.operands().len(), signature(graph).1);
    let count = wanted.len();
    ensure!(
        op,
        given == count,
        "is returning {given} value(s) but enclosing spirv.ARM.Graph requires {count} result(s)"
    );
    for (index, (found, &wanted)) in op.operand_types().zip(wanted).enumerate() {
        let holds = found == wanted;
        ensure!(plain op, holds, "type of return operand {index} ('{found}') doesn't match graph result type ('{wanted}')");
    }
    Ok(())
}

pub fn check_call(op: OpRef, symbols: &Symbols) -> Verdict {
    let Some(reference) = op.attr("callee") else { return Ok(()) };
    let Some(callee) = symbols.lookup(op, reference).filter(|found| found.is("spirv.func")) else {
        let name = reference.as_flat_symbol().map_or("", |name| name.as_str());
        return Err(op.error(format!("callee function '{name}' not found in nearest symbol table")));
    };
    let (inputs, results) = signature(callee);
    let (wanted, given) = (inputs.len(), op.operands().len());
    ensure!(
        op,
        wanted == given,
        "has incorrect number of operands for callee: expected {wanted}, but provided {given}"
    );
    for (index, (given, &wanted)) in op.operand_types().zip(inputs).enumerate() {
        ensure!(
            op,
            given == wanted,
            "operand type mismatch: expected operand type '{wanted}', but provided '{given}' for operand number {index}"
        );
    }
    let (wanted, given) = (results.len(), op.results().len());
    ensure!(
        op,
        wanted == given,
        "has incorrect number of results has for callee: expected {wanted}, but provided {given}"
    );
    for (given, &wanted) in op.result_types().zip(results) {
        ensure!(op, given == wanted, "result type mismatch: expected '{wanted}', but provided '{given}'");
    }
    Ok(())
}

pub fn check_global_variable(op: OpRef, symbols: &Symbols) -> Verdict {
    if let Some(initializer) = op.attr("initializer") {
        let is_spec = |found: OpRef| {
            matches!(found.name(), "spirv.SpecConstant" | "spirv.SpecConstantComposite" | "spirv.GlobalConstant")
        };
        let holds = symbols.lookup(op, initializer).is_some_and(is_spec);
        ensure!(op, holds, "initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op");
        ensure!(op, !op.has_attr("initial_value"), "cannot have both an initializer and an 'initial_value'");
    }
    match (op.attr("initial_value"), symbol_type(op).and_then(as_pointer)) {
        (Some(value), Some((pointee, _))) => constants::check_initial_value(op, symbols, value, pointee),
        _ => Ok(()),
    }
}

pub fn check_address(op: OpRef, symbols: &Symbols) -> Verdict {
    let variable = op.attr("variable").and_then(|name| symbols.lookup(op, name));
    let Some(variable) = variable.filter(|found| found.is("spirv.GlobalVariable")) else {
        return Err(op.error("expected spirv.GlobalVariable symbol"));
    };
    let agrees = symbol_type(variable) == Some(op.type_of("pointer"));
    ensure!(op, agrees, "result type mismatch with the referenced global variable's type");
    Ok(())
}
