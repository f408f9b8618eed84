//! The rules of OpenMP's clauses: their lists agree in length, and their symbols name the right things.

use rustc_hash::FxHashSet;

use super::clause_syntax::case;
use super::pointee;
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Symbols, Value};

fn list(op: OpRef, property: &str) -> Option<&'static [Attr]> {
    op.attr(property)?.as_array()
}

fn are_distinct(values: &[Value]) -> bool {
    let mut seen = FxHashSet::default();
    values.len() < 2 || values.iter().all(|value| seen.insert(value))
}

fn declared_type(declaration: OpRef) -> Option<Type> {
    declaration.attr("type")?.as_type()
}

pub fn depend(op: OpRef) -> Result<(), Diagnostic> {
    let (variables, kinds) = (op.values("depend_vars").len(), list(op, "depend_kinds").map_or(0, <[Attr]>::len));
    let text =
        if variables == 0 { "unexpected depend values" } else { "expected as many depend values as depend variables" };
    op.require(variables == kinds, text)
}

pub fn simd(op: OpRef) -> Result<(), Diagnostic> {
    let (aligned, alignments) = (op.values("aligned_vars"), list(op, "alignments"));
    if aligned.is_empty() {
        op.require(alignments.is_none(), "unexpected alignment values attribute")?;
    }
    let alignments = alignments.unwrap_or_default();
    op.require(alignments.len() == aligned.len(), "expected as many alignment values as aligned variables")?;
    op.require(are_distinct(aligned), "aligned variable used more than once")?;
    op.require(alignments.iter().all(|alignment| alignment.as_int() > Some(0)), "alignment should be greater than 0")?;
    op.require(are_distinct(op.values("nontemporal_vars")), "nontemporal variable used more than once")
}

pub fn taskloop(op: OpRef) -> Result<(), Diagnostic> {
    let inherited: FxHashSet<_> = op.values("in_reduction_vars").iter().collect();
    let text = "the same list item cannot appear in both a reduction and an in_reduction clause";
    op.require_plain(!op.values("reduction_vars").iter().any(|variable| inherited.contains(variable)), text)
}

/// `clause` is `reduction`, `in_reduction` or `task_reduction`.
pub fn reduction(op: OpRef, symbols: &Symbols, clause: &str) -> Result<(), Diagnostic> {
    let (variables, names) = (op.values(&format!("{clause}_vars")), list(op, &format!("{clause}_syms")));
    if variables.is_empty() {
        return op.require(names.is_none(), "unexpected reduction symbol references");
    }
    let names = names.unwrap_or_default();
    op.require(names.len() == variables.len(), "expected as many reduction symbol references as reduction variables")?;
    let by_reference = op.attr(&format!("{clause}_byref")).and_then(Attr::as_dense_array);
    let text = "expected as many reduction variable by reference attributes as reduction variables";
    op.require_plain(by_reference.is_none_or(|flags| flags.len() == variables.len()), text)?;
    let mut seen = FxHashSet::default();
    for (&variable, &name) in variables.iter().zip(names) {
        op.require(seen.insert(variable), "accumulator variable used more than once")?;
        let Some(recipe) = symbols.lookup(op, name).filter(|recipe| recipe.is("omp.declare_reduction")) else {
            return Err(op.error(format!("expected symbol reference {name} to point to a reduction declaration")));
        };
        let found = op.ir.ty(variable);
        if let Some(expected) = accumulator(recipe).filter(|&expected| expected != found) {
            return Err(op.error(format!(
                "expected accumulator ('{found}') to be the same type as reduction declaration ('{expected}')"
            )));
        }
    }
    Ok(())
}

/// The type of the arguments of a recipe's atomic region.
fn accumulator(recipe: OpRef) -> Option<Type> {
    recipe.ir.types(recipe.ir.entry_arguments(recipe.region("atomicReductionRegion")?)).next()
}

pub fn atomic_reduction(op: OpRef) -> Result<(), Diagnostic> {
    let holds_the_type = |pointer: Type| pointer.is("llvm.ptr") || pointee(pointer) == declared_type(op);
    let text = "expects atomic reduction region arguments to be accumulators containing the reduction type";
    op.require(accumulator(op).is_none_or(holds_the_type), text)
}

pub fn privatizers(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let (variables, names) = (op.values("private_vars"), list(op, "private_syms").unwrap_or_default());
    if variables.len() != names.len() {
        return Err(op.plain_error(format!(
            "inconsistent number of private variables and privatizer op symbols, private vars: {} vs. privatizer op symbols: {}",
            variables.len(),
            names.len()
        )));
    }
    for (found, &name) in op.ir.types(variables).zip(names) {
        let Some(recipe) = symbols.lookup(op, name).filter(|recipe| recipe.is("omp.private")) else {
            return Err(op.plain_error(format!("failed to lookup privatizer op with symbol: '{name}'")));
        };
        let argument = recipe.regions().iter().find_map(|&region| op.ir.types(op.ir.entry_arguments(region)).next());
        if let Some(expected) = argument.filter(|&expected| expected != found) {
            let kind = case(recipe, "data_sharing_type").unwrap_or_default();
            return Err(op.plain_error(format!(
                "type mismatch between a {kind} variable and its privatizer op, var type: '{found}' vs. privatizer op type: '{expected}'"
            )));
        }
    }
    Ok(())
}

pub fn simd_privatizers(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    for &name in list(op, "private_syms").unwrap_or_default() {
        let Some(recipe) = symbols.lookup(op, name).filter(|recipe| recipe.is("omp.private")) else {
            return Err(op.plain_error(format!("Cannot find privatizer '{name}'")));
        };
        let is_private = case(recipe, "data_sharing_type") == Some("private");
        op.require_plain(is_private, "FIRSTPRIVATE cannot be used with SIMD")?;
    }
    Ok(())
}

pub fn copyprivate(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    let (variables, names) = (op.values("copyprivate_vars"), list(op, "copyprivate_syms").unwrap_or_default());
    if variables.len() != names.len() {
        let (variables, functions) = (variables.len(), names.len());
        return Err(op.error(format!(
            "inconsistent number of copyprivate vars (= {variables}) and functions (= {functions}), both must be equal"
        )));
    }
    for (variable, &name) in op.ir.types(variables).zip(names) {
        let function = symbols.lookup(op, name).filter(|function| function.is("func.func") || function.is("llvm.func"));
        let text = match function.map(parameter_types).as_deref() {
            None => format!("expected symbol reference {name} to point to a copy function"),
            Some(&[to, from]) if to != from => format!("expected copy function {name} arguments to have the same type"),
            Some(&[to, _]) if to == variable => continue,
            Some(&[to, _]) => format!(
                "expected copy function arguments' type ('{to}') to be the same as copyprivate variable's type ('{variable}')"
            ),
            Some(_) => format!("expected copy function {name} to have 2 operands"),
        };
        return Err(op.error(text));
    }
    Ok(())
}

fn parameter_types(function: OpRef) -> Vec<Type> {
    let Some(ty) = function.attr("function_type").and_then(Attr::as_type) else { return Vec::new() };
    let listed = || {
        ty.field("params").and_then(Attr::as_array).unwrap_or_default().iter().filter_map(|ty| ty.as_type()).collect()
    };
    ty.signature().map_or_else(listed, |signature| signature.0.to_vec())
}

pub fn critical(op: OpRef, symbols: &Symbols) -> Result<(), Diagnostic> {
    match op.attr("name") {
        Some(name) if !symbols.lookup(op, name).is_some_and(|lock| lock.is("omp.critical.declare")) => {
            Err(op.error(format!("expected symbol reference {name} to point to a critical declaration")))
        }
        _ => Ok(()),
    }
}
